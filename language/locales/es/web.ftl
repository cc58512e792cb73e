web-piece = { WORD($role, "gender") ->
        [feminine] { WORD($role) } { WORD($color, "feminine") }
       *[masculine] { WORD($role) } { WORD($color, "masculine") }
    }
web-wrong-host = Este tablero está en { $origin }. Si hay un proxy, debe transmitir la cabecera Host.
web-wrong-origin = Eso solo pueden pedirlo las páginas de este tablero.
web-too-fast = Superaste el límite de { $most ->
        [one] { $most } petición
       *[other] { $most } peticiones
    } por minuto. Espera un momento.
web-too-big = Una petición tiene como máximo { $most ->
        [one] { $most } byte
       *[other] { $most } bytes
    }.
web-too-slow = La petición tardó demasiado en llegar.
web-offline = Sin conexión. Deja esta página abierta y volverá a intentarlo.
web-needs-javascript = El tablero web necesita JavaScript. También se puede jugar a todo en el chat.
web-square-movable = puede moverse
web-square-target = destino posible
web-square-chosen = casilla elegida
web-board = Tablero
web-type-a-move = Escribe una jugada
web-or-type-a-move = O escribe una jugada
web-go = Jugar
web-sign-in = Iniciar sesión
web-sign-in-warning = Continúa solo si fuiste tú quien pidió este enlace al bot.
web-moves = Jugadas
web-graph = Qué bando estaba mejor tras cada jugada. Cuanto más arriba, mejor para las blancas.
web-no-such-page = Esa página no existe.
web-no-database = La base de datos no responde. Reintentando…
web-busy = El tablero web está ocupado. Reintentando…
web-too-many-boards = Ya tienes { $most ->
        [one] { $most } tablero abierto
       *[other] { $most } tableros abiertos
    }.
web-offer-waits = Tu oferta espera la respuesta de { $player }.
web-rematch-offered = { $player } ofrece la revancha.
tournament-number = Torneo { $number }
web-only-in-the-chat = Eso solo se puede hacer en el chat.
web-game-out-of-sight = Desde aquí no puedes ver ninguna partida { $number }. Si está en otro servidor o sala, usa `/web` allí. Las partidas de un canal solo las ven quienes las juegan y quienes pueden ver ese canal.
web-not-a-member = Ya no estás en ese servidor o sala, así que aquí solo ves tus propias partidas. Para jugar en otro, usa `/web` allí.
web-channel-out-of-sight = Ya no puedes ver ese canal. Usa `/web` en uno donde puedas jugar.
web-cannot-check = El chat aún no me ha dicho si puedes ver esto. Lo vuelvo a intentar…
web-needs-printed-link = Abre el enlace que chaughts play --web mostró en tu terminal. Cada vez es uno nuevo.
web-tap-each-landing = Toca, una tras otra, las casillas donde cae la pieza. Los puntos muestran por dónde puede seguir.
web-not-signed-in = Para iniciar sesión, elige Tablero web bajo cualquiera de tus tableros en el chat, o escribe `/web` allí (!web en Matrix). Te enviaré un enlace privado, y entonces se abrirá esta página.
web-link-spent = Ese enlace ya se usó o ha vencido. Para pedir otro, escribe /web en Discord o !web en Matrix.
web-welcome = El ajedrez y las damas se cruzan en seis juegos, en los que una jugada puede capturar toda una cadena de piezas.
web-menu-games = Partidas
web-menu-play = Jugar
web-menu-learn = Cursos
web-menu-puzzles = Táctica
web-menu-watch = Ver
web-menu-events = Torneos
web-menu-settings = Ajustes
sign-in-terms = Este enlace es solo para ti, sirve una vez y dura { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }. Después, durante { $days ->
        [one] { $days } día
       *[other] { $days } días
    }, «Abrir tablero», debajo de una partida, te lleva directamente a ella.
sign-in-signed-out = Tu sesión se cerró en todos los navegadores.
sign-in-no-web-board = Este bot no tiene tablero web. En tu propio equipo, `chaughts play --web` abre uno.
web-before-time = el
web-bad-request = No he podido leer esa petición. Recarga la página y vuelve a intentarlo.
web-failed = No ha funcionado. Vuelve a intentarlo.
web-not-here = Aquí no hay nada
web-one-moment = Un momento
web-did-not-work = No ha funcionado
web-menu = Menú
web-menu-club = Club
web-clubs = Tus clubes
web-unnamed-server = Servidor de Discord
web-unnamed-room = Sala de Matrix
web-waiting = Partidas que te esperan: { $count }
web-analysis = Análisis
web-leaderboard = Ránking
web-you-challenge = Retas a { $opponent }
web-you-challenge-anyone = Tu reto abierto
web-challenges-you = { $challenger } te reta
web-challenges-anyone = { $challenger } reta a quien quiera
web-challenge-posted = Tu reto está publicado en el chat. La partida empieza cuando alguien lo acepte.
web-challenge-declined = Has rechazado el reto.
web-challenge-cancelled = Tu reto queda cancelado.
web-about-chaughts = Piezas de ajedrez que capturan saltando, como en las damas.
web-about-fair = Un ejército de fichas de damas contra uno de ajedrez, en igualdad de fuerzas.
web-about-orthogonal = Fichas que avanzan por filas y columnas se enfrentan a un ejército de ajedrez.
web-which-game = Juego
web-more-games = Más juegos
web-opponent = Rival
web-computer = Ordenador
web-friend = Alguien en esta pantalla
web-anyone-in = Cualquiera de { $club }
web-your-side = Tu bando
web-random = Al azar
web-level = Nivel, desde 1 para principiantes
web-start-game = Empezar
web-to-move = Mueve { $player }
web-next-game = Siguiente partida
web-analyse-and-plan = Analizar o dejar jugadas condicionales
web-save-pgn = Descargar en PGN
web-save-gif = Descargar como animación
web-review-of = Revisión de la partida { $number }
web-review-offer = El ordenador puede mostrar dónde cambió la partida.
web-back-to-the-review = Volver a las jugadas de la partida
web-play-better = Mejor: { $better }
web-analysis-of = Análisis de la partida { $number }
web-analysis-empty = Mueve las piezas de ambos bandos. Tus líneas se guardan aquí, y solo tú las ves.
web-promote = Poner esta línea primero
web-delete-from-here = Borrar desde esta jugada
web-clear-lines = Borrar todas mis líneas
web-clear-lines-question = ¿Borrar todas las líneas que has probado aquí?
web-conditions-how = Haz una jugada por tu rival y luego tu respuesta, y guarda esa línea. Si hace esa jugada, respondo por ti al instante.
web-condition-removed = Esa línea condicional se ha quitado.
web-remove = Quitar
web-set-up = Colocar una posición
web-set-up-how = Elige una pieza y toca sus casillas. Un segundo toque la quita.
web-piece-to-place = Pieza que colocar
web-side-to-move = Bando que mueve
web-empty-board = Vaciar el tablero
web-paste = O pega un FEN o un PGN
web-next-lesson = Siguiente lección
web-lesson-of = Lección { $number } de { $lessons }
web-done = Hecha
web-puzzle = Problema { $number }
web-next-puzzle = Siguiente problema
web-solution = Solución
web-skip = Saltar
web-try-the-rules = Puedes mover las piezas en cada diagrama.
web-fine-points = Los detalles
web-start-again = Volver a empezar
web-no-running-games = Ahora mismo no se juega ninguna partida aquí.
web-no-events = Aquí aún no hay ningún torneo. Cualquiera puede anunciar uno en el chat con `/tournament create`.
web-joined = Te has inscrito.
web-left = Has dejado el torneo.
web-crosstable = Tabla cruzada
web-crosstable-star = Un asterisco marca un encuentro que aún se juega.
web-pairings = Emparejamientos
web-round = Ronda { $round }
web-to-come = pendiente
web-by-forfeit = { $score } por incomparecencia
web-column-rank = N.º
web-column-player = Jugador
web-column-points = Puntos
web-column-tie-break = Desempate
web-column-game = Partida
web-column-rating = Puntuación
web-column-wins = Ganó
web-column-draws = Tablas
web-column-losses = Perdió
web-results = Resultados
web-opponents = Rivales
web-tournaments-won = Torneos ganados
web-past-games = Partidas anteriores
web-no-past-games = Aún no hay partidas terminadas.
web-signed-in-as = Has iniciado sesión como
web-sign-out = Cerrar sesión aquí
web-saved = Guardado.
web-language = Idioma
web-theme = Colores
web-theme-brown = Marrón
web-theme-green = Verde
web-theme-colour-blind = Para daltonismo
web-orientation = Abajo
web-sounds = Sonidos
web-sounds-about = en este navegador
web-in-the-chat = En el chat
web-time-zone = Zona horaria
web-asks-takeback = { $plies ->
        [2] { $player } pide deshacer su última jugada y tu respuesta.
       *[other] { $player } pide deshacer su última jugada.
    }
web-tie-break = { $is_swiss ->
        [yes] Los empates se deciden por Buchholz y luego por el resultado particular.
       *[no] Los empates se deciden por Sonneborn–Berger y luego por el resultado particular.
    }
web-rating-and-streak = Nivel **{ $rating }**, racha **{ $streak }**
web-system = { $is_swiss ->
        [yes] Suizo
       *[no] Liga a doble vuelta
    }
web-other-positions = Tus otras posiciones
web-invited = Alguien, por enlace
web-pace = Tiempo
web-prospects = A la espera de rival
web-invitation = Una invitación
web-invitation-created = Envía el enlace de abajo. La partida empezará cuando lo acepten.
web-invitation-in-the-chat = Te invitan a una partida de un juego que cruza el ajedrez con las damas. Para aceptar, envía esto en cualquier chat donde esté el bot Chaughts, o al propio bot.
web-invites-you = { $player } te invita a una partida.
web-pool-rating = { WORD($layout) }, entre todos los clubes
web-challenge-player = Retar a { $player }
web-column-challenging = Reta a
web-notes = Tus notas, que solo ves tú
web-save-notes = Guardar notas
web-opening-move = Jugada
web-opening-chances = Posibilidades
web-opening-games = Partidas
web-opening-results = Resultados
web-opening-latest = Últimas
web-evaluation = Posibilidades de las blancas
