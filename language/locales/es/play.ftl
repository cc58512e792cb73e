clock-time-up = { $loses ->
        [yes] Se te acabó el tiempo. Aún puedes mover; si no, perderás por tiempo { $time }.
       *[no] Se te acabó el tiempo. Aún puedes mover; si no, la partida será tablas por tiempo { $time }.
    }
clock-running-out = Tu tiempo se acaba { $time }.
clock-closing = Si no mueves, la partida se cerrará { $time }.
clock-reminder-due = { $player }, te toca mover contra { $opponent }. El plazo vence { $time }.
clock-reminder = { $player }, te toca mover contra { $opponent }.
clock-may-claim = { $wins ->
        [yes] { $player }, ya puedes reclamar la victoria, o dar más tiempo.
       *[no] { $player }, ya puedes reclamar tablas, o dar más tiempo.
    }
clock-no-extensions = En un torneo, quien agota su tiempo pierde. Solo la moderación puede añadir días, y antes de que eso ocurra.
clock-own-clock = Te toca mover, así que solo corre tu reloj.
clock-not-late = A { $player } aún le queda tiempo: su plazo vence { $time }.
clock-none = Esta partida no tiene reloj.
clock-cut-off = Ahora mismo no tengo conexión con { $player }, y puede haber una jugada en espera. El tiempo que paso sin conexión con alguien se le devuelve. Vuelve a intentarlo en un rato.
clock-more-time = { $player } dio más tiempo.
vacation-on = Estás de vacaciones y tus relojes están detenidos. Tus vacaciones terminan { $time }.
vacation-off = No estás de vacaciones. Las vacaciones detienen tu reloj en todas las partidas en las que aún te queda tiempo.
vacation-left = Este año te { $left ->
        [one] queda
       *[other] quedan
    } { $left } de { $most ->
        [one] { $most } día
       *[other] { $most } días
    }.
vacation-too-few-days = Este año solo te { $left ->
        [one] queda { $left } día
       *[other] quedan { $left } días
    } de vacaciones. Consulta `/vacation`.
conditional-pair = si { $theirs } entonces { $yours }
conditional-line = `{ $line }`
conditional-none = No tienes jugadas condicionales.
conditional-list = Tus jugadas condicionales, que no muestro a nadie más:
conditional-how = Para añadir una línea, juégala en el tablero de análisis y guárdala, o escribe las jugadas en `/if`.
conditional-saved = { $contradicted ->
        [0] Línea guardada.
        [one] Línea guardada, en lugar de { $contradicted } línea que respondía de otro modo.
       *[other] Línea guardada, en lugar de { $contradicted } líneas que respondían de otro modo.
    }
conditional-overheard = La escribiste donde otras personas pueden leerla. Para que una línea sea secreta, escríbela aquí.
conditional-your-turn = Te toca mover. Las jugadas condicionales se preparan mientras esperas a tu rival.
conditional-needs-an-answer = Una línea es la jugada de tu rival, luego tu respuesta, y así sucesivamente. Debe terminar con una jugada tuya.
conditional-too-many = En cada partida puedes guardar { $lines ->
        [one] { $lines } línea
       *[other] { $lines } líneas
    } de hasta { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } por bando. Esa no se guardó.
games-your-move = Te toca
games-their-move = Le toca a tu rival
games-challenges = Retos
games-finished = Terminadas
games-none = Aún no tienes partidas aquí. Inicia una con `/play`.
games-of-club = Partidas en curso en el club
games-running-of = Partidas en curso de { $player }
games-finished-of = Partidas terminadas de { $player }
games-none-in-sight = No hay ninguna que puedas ver desde aquí.
games-side = { WORD($color) } vs { $opponent }
games-in-tournament = torneo { $number }, { $mode }
games-practice = práctica
games-won = ganada { $reason }
games-lost = perdida
games-lost-by = perdida { $reason }
suggestion-your-move = te toca
suggestion-finished = terminada
thread-match = Partidas { $first } y { $second }
board-after = Tras varias jugadas:
board-played-automatically = { $taken ->
        [0] { $player } jugó { $written } automáticamente.
        [one] { $player } jugó { $written } automáticamente y capturó { $taken } pieza.
       *[other] { $player } jugó { $written } automáticamente y capturó { $taken } piezas.
    }
board-played = { $taken ->
        [0] { $player } jugó { $written }.
        [one] { $player } jugó { $written } y capturó { $taken } pieza.
       *[other] { $player } jugó { $written } y capturó { $taken } piezas.
    }
board-turn-due = Juega { $player } ({ $side }). El plazo vence { $time }.
board-turn = Juega { $player } ({ $side }).
board-draw-offered = { $player } ofrece tablas.
clock-new-deadline = Juega { $player }. El plazo vence { $time }.
board-danger = { $is_check ->
        [yes] **¡Jaque!** { $chain } capturaría el rey.
       *[no] **¡Rey en peligro!** { $chain } capturaría el rey.
    }
board-must-capture = **{ CAPITAL(WORD($color, "the")) } deben capturar.**
board-stalling = Sin capturas ni avances, serán tablas en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } por bando.
result-none = Sin resultado
match-level = El encuentro va { $score }, y falta terminar la partida { $number }.
match-led = { $player } va ganando el encuentro { $score }, y falta terminar la partida { $number }.
match-drawn = El encuentro termina en empate: { $score }.
match-won = { $player } gana el encuentro por { $score }.
reason-checkmate = por jaque mate
reason-stalemate = por ahogado (sin jugadas legales)
reason-king-taken = por captura del rey
reason-all-taken = por captura de todas las piezas
reason-resignation = por abandono
reason-time-drawn = por tiempo agotado ante material insuficiente
reason-time = por tiempo
reason-repetition = por triple repetición de la posición
reason-no-progress = tras 50 jugadas por bando sin capturas ni avances
reason-too-little = porque una torre o un alfil no bastan para ganar
reason-bare-kings = porque solo quedan los reyes
reason-agreement = de mutuo acuerdo
reason-adjudicated = por decisión de la moderación
reason-annulled = anulada por la moderación
reason-aborted = cancelada antes de que ambos movieran
reason-abandoned = cerrada tras 90 días sin jugadas
result-won = { $winner } ({ WORD($color) }) gana a { $loser } { $reason }.
result-void = La partida entre { $white } y { $black } fue { $reason }.
result-drawn = { $white } y { $black } hacen tablas { $reason }.
board-away = { $player } está de vacaciones, con el reloj detenido. Vuelve { $time }.
history-page = página { $page } de { $pages }
history-start = Desde { $fen }
history-empty = No se ha hecho ninguna jugada.
history-position = Posición: { $fen }
play-no-such-game = Aquí no existe la partida { $number }. `/games` muestra las tuyas.
play-no-game = No tienes ninguna partida aquí. Inicia una con `/play`.
play-which-game-for-move = ¿Para qué partida es { $typed }? Aún no se ha jugado nada.
play-which-game = ¿A qué partida te refieres?
play-which-game-hint = Elige una o añade su número al comando.
play-spectator = Solo pueden hacerlo quienes juegan ({ $players }). Puedes probar jugadas en tu propio tablero.
play-over = Esta partida ya terminó.
play-outdated = Esa opción es de una posición anterior, así que no cambió nada.
play-not-your-turn = No es tu turno: juega { $player }. Mientras tanto, puedes preparar tu respuesta.
play-risk = Después, { $chain } podría capturar tu rey.
play-confirm = ¿Jugar { $played }?
play-last-move-now = Ahora la última jugada es { $played }.
play-sent-too-early = Enviaste esto antes de que cambiara la posición.
play-meant-for = Quizá esto era para la partida { $number }, que acaba de terminar.
play-could-not-post = Hay novedades en la partida { $number } que no pude publicar. Consulta `/board`.
play-played = Jugaste { $played }.
play-automove-tip = Llevas tres turnos seguidos con una sola jugada legal. Puedo hacer esas jugadas por ti.
play-automatic-moves-paused = Las jugadas automáticas se detienen aquí, hasta que alguien mueva a mano.
receipt-taken-back = Jugada deshecha.
receipt-offer-posted = Tu oferta está publicada.
receipt-declined = Oferta rechazada.
receipt-time-given = Diste más tiempo.
receipt-done = Hecho.
play-moved-here = La partida continúa aquí.
play-goes-on = La partida { $players } continúa en esta sala.
play-place-lost = Ya no puedo publicar donde estaba esta partida, así que continúa aquí.
play-board-or-game = { $board ->
        [lesson] ¿{ $typed } es para tu lección o para una partida? No se jugó nada.
        [puzzle] ¿{ $typed } es para tu problema o para una partida? No se jugó nada.
       *[analysis] ¿{ $typed } es para tu análisis o para una partida? No se jugó nada.
    }
play-finished-position = { $is_won ->
        [yes] En esa posición la partida ya terminó: está ganada { $reason }. No sirve como posición inicial.
       *[no] En esa posición la partida ya terminó: son tablas { $reason }. No sirve como posición inicial.
    }
play-rated-from-a-position = Una partida desde una posición propia no puede puntuar. Omite la posición o hazla no puntuable (casual).
play-rated-handicap = Una partida con hándicap no puede puntuar. Elige otro juego o hazla no puntuable (casual).
play-started = { $game } ha comenzado: { $players }, { $mode }, { $pace }.
play-never-rated = Las partidas contra la máquina nunca puntúan.
play-counts-for = Cuenta para el torneo { $number }.
thread-practice = Práctica: { $player }
thread-game = Partida { $number }: { $players }
play-accepted = { $game } ha comenzado. Juegas con { WORD($color) } contra { $opponent }.
resign-confirm = ¿Abandonar esta partida? Ganaría { $opponent }.
abort-in-tournament = Una partida de torneo no se puede cancelar.
abort-too-late = Ya es tarde para cancelar: solo se puede antes de que hayan movido los dos bandos.
abort-instead = Puedes usar `/draw` o `/resign`.
play-match-under-way = Un encuentro se cancela entero, y su otra partida ya está demasiado avanzada.
offer-takeback-of-two = { $to }: { $player } pide deshacer su última jugada y tu respuesta. La petición vence con la próxima jugada.
offer-takeback = { $to }: { $player } pide deshacer su última jugada. La petición vence con la próxima jugada.
offer-draw = { $to }: { $player } ofrece tablas. La oferta sigue en pie hasta que muevas.
offer-repeated = { $kind ->
        [draw] Ya ofreciste tablas. Podrás volver a hacerlo más adelante en la partida.
       *[takeback] Ya pediste deshacer una jugada. Podrás volver a hacerlo más adelante en la partida.
    }
offer-none = { $kind ->
        [draw] No hay ninguna oferta de tablas de tu rival, así que no tienes nada que responder.
       *[takeback] No hay ninguna petición de tu rival para deshacer, así que no tienes nada que responder.
    }
play-nothing-to-take-back = Aún no has movido, así que no hay nada que deshacer.
offer-declined = { $kind ->
        [draw] { $player } rechazó las tablas.
       *[takeback] { $player } no aceptó deshacer la jugada.
    }
taken-back = { $plies ->
        [one] Se deshizo { $plies } jugada
       *[other] Se deshicieron { $plies } jugadas
    }.
taken-back-by-agreement = { $plies ->
        [one] Se deshizo { $plies } jugada
       *[other] Se deshicieron { $plies } jugadas
    } de mutuo acuerdo.
play-not-in-a-rated-game = En las partidas puntuables y en las de torneo no se deshacen jugadas.
offer-computer-plays-on = La máquina sigue jugando. Acepta tablas cuando va perdiendo o cuando una partida igualada no progresa. Las partidas de práctica no puntúan, así que abandonar no te cuesta nada.
pick-move = ¿Qué jugada?
pick-piece = ¿Qué pieza?
pick-square = ¿Adónde?
pick-must-go-on = La cadena debe seguir. ¿Adónde?
pick-end = No puede seguir.
pick-jump-or-stop = ¿Saltas otra vez o paras aquí?
pick-promotion = ¿En qué pieza se convierte el peón?
practice-which = Elige tu bando y el nivel de la máquina, de 1 (principiantes) a 5. Empiezan las blancas.
practice-thinking = La máquina está pensando. Su respuesta llegará en un momento.
practice-hint = Pista: { $played }.
practice-no-help = Las pistas son para partidas de práctica, y no para una posición que tengas en una partida contra otra persona. Al terminar una partida, usa `/review`.
practice-declined = { $player }, tienes esta posición en una partida contra otra persona, así que la máquina no responde. Deshaz tu jugada o vuelve a pedirlo cuando esa partida haya avanzado.
practice-live-position = Tienes esa posición en una partida contra otra persona, así que la máquina no la jugará hasta que esa partida avance.
result-resigned = { $loser } abandona. Gana { $winner }.
clock-other-games = También te toca mover en estas partidas:
clock-more-games = { $count ->
        [one] Hay otra partida que espera tu jugada.
       *[other] Hay otras { $count } partidas que esperan tu jugada.
    }
