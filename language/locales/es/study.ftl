expected-no-game = un valor solo si no se indica un torneo
pgn-in-game = En la partida { $game }, { $problem }
pgn-refused = No se importó nada.
pgn-too-large = Este archivo ocupa más de { $megabytes } MB. Divídelo en archivos más pequeños.
pgn-empty = Este archivo no contiene partidas. Una partida empieza con una etiqueta como [Variant "chaughts"].
pgn-bad-tag = no se puede leer la etiqueta que empieza por «{ $text }». Las etiquetas tienen la forma [White "Nombre"].
pgn-unclosed = hay un { $bracket } que nunca se cierra.
pgn-unopened = hay un { $bracket } que no cierra nada.
pgn-repeated-tag = hay dos etiquetas { $tag }. Si se han juntado dos partidas, termina la primera con su resultado.
pgn-no-variant = falta la etiqueta Variant. Pon una como [Variant "chaughts"] antes de las jugadas.
pgn-stray-moves = «{ $text }» está fuera de toda partida y parece contener jugadas. Quítalo o ponlo entre { "{" }llaves{ "}" }.
pgn-text-among-tags = el texto que empieza por «{ $text }» no es una etiqueta ni una jugada. Quítalo o ponlo entre { "{" }llaves{ "}" }.
pgn-null-move = «{ $text }» es una jugada nula, y en estos juegos no se puede pasar.
pgn-swallowed = el ; de «{ $text }» convierte el resto de la línea en un comentario, y se perdería parte de la partida. Pon el comentario entre { "{" }llaves{ "}" }.
pgn-unknown-variant = el valor de Variant, «{ $text }», no es ninguno de estos: { $ids }.
pgn-bad-fen = la etiqueta FEN es incorrecta: { $fault }.
pgn-unknown-result = el valor de Result, «{ $text }», no es 1-0, 0-1, 1/2-1/2 ni *.
pgn-two-results = la etiqueta Result dice { $tagged }, pero las jugadas terminan con { $written }.
pgn-wrong-result = el resultado indicado es { $given }, pero según las reglas es { $actual }.
pgn-after-the-end = { $played } llega cuando, según las reglas, la partida ya terminó { $result }.
pgn-too-many-moves = hay más de { $most ->
        [one] { $most } media jugada
       *[other] { $most } medias jugadas
    }, que es el máximo por partida.
pgn-too-much-work = el archivo tiene demasiadas jugadas y saltos posibles para comprobarlos de una vez. Envía menos partidas.
pgn-move = la jugada { $number } de { WORD($color, "the") }, «{ $text }»,
pgn-move-unreadable = { $played } no se puede leer.
pgn-move-unfinished = { $played } está incompleta.
pgn-move-unclear = { $played } no está clara.
pgn-move-ambiguous = { $played } puede referirse a más de una jugada.
pgn-move-illegal = { $played } es ilegal.
export-game = { $players }, en PGN.
export-all = { $games ->
        [one] { $games } partida tuya
       *[other] { $games } partidas tuyas
    }, en PGN.
export-no-games = En este torneo no se ha jugado ninguna partida.
export-tournament = { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, en PGN.
import-no-result = sin resultado
import-how-to-import = Usa `/import` con un archivo PGN de hasta 1 MB o con el propio texto PGN. En Matrix, envía el archivo y respóndele con el comando.
import-import-gone = Esa importación es de otra persona o ya no se conserva. Vuelve a importar el archivo.
number = N.º { $number }
import-done = { $games ->
        [one] { $games } partida importada
       *[other] { $games } partidas importadas
    }, solo para reproducir.
import-title = **Importada**
replay-too-long = En un GIF { $most ->
        [one] cabe hasta { $most } jugada
       *[other] caben hasta { $most } jugadas
    } por bando, así que mira esta partida paso a paso.
expected-move-number = el número de una jugada
analysis-of-game = **Análisis** · de la partida { $number }
analysis-of-layout = **Análisis** · { WORD($layout) }
analysis-turn = Juegan { WORD($color, "the") }.
analysis-result = { $score } { $reason }.
study-best-line = La máquina jugaría { $moves }. Posibilidades de { WORD($color, "the") }: { $percent }%.
study-gone = Ese tablero de análisis es de otra persona o tiene más de 30 días.
analysis-too-long = En un tablero de análisis { $most ->
        [one] cabe hasta { $most } jugada
       *[other] caben hasta { $most } jugadas
    } por bando.
study-no-line = La máquina no ayuda en una partida en curso entre personas, ni en una posición que se dé en una de ellas.
study-review-must-wait = Una posición de esta partida está en juego en una partida entre personas, así que pide la revisión cuando esa haya avanzado.
study-review-after-the-game = Una partida se puede revisar cuando ha terminado.
study-nothing-to-review = No se hizo ninguna jugada, así que no hay nada que revisar.
replay-start = Posición inicial.
replay-move = Jugada { $number } de { $moves }: { $played }
review-forced-loss = { $was_decisive ->
        [yes] Esto costó la partida: permite a { WORD($color, "the") } ganar de forma forzada.
       *[no] Permite a { WORD($color, "the") } ganar de forma forzada.
    }
review-chances-fell = { $was_decisive ->
        [yes] Esto costó la partida: las posibilidades de { WORD($color, "the") } cayeron del { $from }% al { $to }%.
       *[no] Las posibilidades de { WORD($color, "the") } cayeron del { $from }% al { $to }%.
    }
review-answer = La respuesta, en rojo, es { $moves }.
review-better = Era mejor { $better }, como ves en la imagen.
replay-jump = ¿A qué jugada quieres ir? `/analyse` con `at:12` te lleva a cualquiera.
review-mistake = Error { $number }
review-no-mistake = La máquina no encontró errores graves.
review = Revisión: { $game }. Cuanto más alta la línea, mejor estaban las blancas.
analysis-is-full = Un análisis admite hasta { $most } medias jugadas, así que eso no se ha añadido. Borra algunas líneas para hacer sitio.
analysis-line-is-gone = Esa línea se ha borrado entretanto.
analysis-game-has-moved-on = La partida ha seguido, y esa línea no parte de su posición actual.
analysis-is-conditional = Esa línea está guardada como jugadas condicionales. Quítala primero de su lista.
analysis-one-game = Eso es más de una partida. Pégalas de una en una.
analysis-too-many-positions = Guardo tus líneas de hasta { $most } posiciones, así que esta no se ha añadido. Para hacer sitio, abre otra de tus posiciones y borra sus líneas.
analysis-not-a-record = Ahí no veo ninguna posición ni jugadas. Pega un FEN, un PGN o jugadas como `1. e2-e3 e7-e6`.
notes-yours = **Tus notas**
notes-how = Solo tú ves tus notas de una partida. `/game note` les añade una línea.
notes-too-long = Tus notas de una partida pueden tener { $most } caracteres como máximo, así que no he cambiado nada.
openings-book = **El libro de aperturas** es solo la opinión de la máquina. Da las posibilidades de { WORD($color, "the") } y los resultados de las partidas de la máquina contra sí misma.
openings-book-move = { $played } · { $percent } % · { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }: { $results }
openings-club-move = { $played } · { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }: { $results }
openings-out-of-book = El libro de aperturas no tiene ninguna jugada aquí.
openings-club = **Jugado en este club**
openings-not-in-club = No puedo mostrarte ninguna partida terminada de este club que siguiera desde aquí.
openings-key = Los resultados son victorias blancas / tablas / victorias negras.
study-solved-win = Este final está resuelto: ganan { WORD($color, "the") } en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
study-solved-draw = Este final está resuelto: son tablas.
review-grade = **{ WORD($color) }**: { $percent } % de precisión, con { $inaccuracies ->
        [one] { $inaccuracies } imprecisión
       *[other] { $inaccuracies } imprecisiones
    }, { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    } y { $blunders ->
        [one] { $blunders } error grave
       *[other] { $blunders } errores graves
    }.
review-left-the-book = La partida salió del libro de aperturas con { $played }.
notes-which-game-hint = Pon el número de la partida delante de tu nota, como en `#12`.
review-marked = Jugadas para repasar: { $moves }
