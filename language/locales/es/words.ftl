### Spanish. Model-translated, and not reviewed by a native speaker.
### Neutral between Spain and Latin America. The player is "tú", and has no gender.
###
### Glossary:
###   game (one played) = partida; game (variant) = juego; match of two games = encuentro; challenge = reto
###   queen = dama; man = ficha; crowned piece = ficha coronada; draughts = las damas
###   side = bando; army = ejército; rank = fila; file = columna; square = casilla; move = jugada
###   jump = salto; chain = cadena (a captura múltiple); to land = caer; to crown or promote = coronar
###   castling = enroque; stalemate = ahogado; draw = tablas; rulings = aclaraciones
###   resign = abandonar; abort = cancelar; annul = anular; take back = deshacer; withdraw = retirarse
###   rating = puntuación; rated = puntuable; casual = no puntuable; puzzle = problema; review = revisión
###   computer = la máquina; moderators = la moderación; round robin = liga; bye = descanso

language-name = Español
language-names = español, espanol, castellano, spanish, espagnol, испанский
language-discord-locales = es-ES, es-419

-white = blancas
    .the = las blancas
    .masculine = blanco
    .feminine = blanca
-black = negras
    .the = las negras
    .masculine = negro
    .feminine = negra

-pawn = peón
    .plural = peones
    .the = el peón
    .a = un peón
    .gender = masculine
-knight = caballo
    .plural = caballos
    .the = el caballo
    .a = un caballo
    .gender = masculine
-bishop = alfil
    .plural = alfiles
    .the = el alfil
    .a = un alfil
    .gender = masculine
-rook = torre
    .plural = torres
    .the = la torre
    .a = una torre
    .gender = feminine
-queen = dama
    .plural = damas
    .the = la dama
    .a = una dama
    .gender = feminine
-king = rey
    .plural = reyes
    .the = el rey
    .a = un rey
    .gender = masculine
-man = ficha
    .plural = fichas
    .the = la ficha
    .a = una ficha
    .gender = feminine
-crowned = ficha coronada
    .plural = fichas coronadas
    .the = la ficha coronada
    .a = una ficha coronada
    .gender = feminine

-chaughts = Chaughts
-vs-checkers = Ajedrez vs damas
-vs-checkers-24 = Ajedrez vs damas 24
-vs-checkers-16 = Ajedrez vs damas 16
-vs-orthogonal = Ajedrez vs ortogonal
-diagonal-vs-orthogonal = Diagonal vs ortogonal
-vs-checkers-fair = Ajedrez vs damas equilibrado
-chaughts-queen-odds = Chaughts sin dama
-chaughts-knights-odds = Chaughts sin caballos
-orthogonal-queen-odds = Ortogonal sin dama
-orthogonal-men-odds = Ortogonal con 12 fichas

time = el { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    } { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    } a las { $clock } { $zone }

name-of-game = { WORD($layout) }
name-of-side = { WORD($color) }
name-of-computer = Máquina (nivel { $level })
name-of-forgotten = Anónimo
name-of-unknown = alguien

pace-days = { $days ->
        [one] { $days } día
       *[other] { $days } días
    } por jugada
name-of-club = Club
