course-diagonal = Fichas diagonales
course-chess = Ajedrez contra fichas
course-orthogonal = Fichas ortogonales
puzzle-title-lesson = **{ $title }** · { $course }, lección { $number } de { $lessons }
puzzle-title-mistake = **Inténtalo de nuevo** · de la partida { $number }
puzzle-title = **Problema { $number }** · { WORD($variant) }
puzzle-title-daily = **Problema del día** · { WORD($variant) }
puzzle-aim-win = Gana la partida en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
puzzle-aim-material = Gana material en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
puzzle-aim-crown = Corona una ficha en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
puzzle-aim-promote = Corona un peón en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
puzzle-aim-better = Encuentra una jugada mejor que { $played }.
puzzle-side = Juegas con { $side }.
puzzle-moves-left = { $moves ->
        [one] Falta { $moves } jugada
       *[other] Faltan { $moves } jugadas
    }.
puzzle-right = { $played } es **correcta.**
puzzle-answer = { CAPITAL(WORD($color, "the")) } responden { $answer }.
puzzle-all-seen = Ya viste todos los problemas de este tipo, así que aquí va el que viste hace más tiempo.
puzzle-hint-piece = Mueve { WORD($role, "the") } de { $square }.
puzzle-hint-not-rated = Con pista, el problema no puntúa.
puzzle-hint = **Pista:** { $advice }
puzzle-solution = La solución es { $moves }.
puzzle-misses-the-goal = Es legal, como ves en la imagen, pero no logra el objetivo.
puzzle-refuted = { $upshot ->
        [wins] { CAPITAL(WORD($color, "the")) } responden { $answer }, en rojo, y ganan.
        [better] { CAPITAL(WORD($color, "the")) } responden { $answer }, en rojo, y quedan mejor.
        [level] { CAPITAL(WORD($color, "the")) } responden { $answer }, en rojo, y tenías una jugada mejor.
       *[unsaid] { CAPITAL(WORD($color, "the")) } responden { $answer }, en rojo.
    }
puzzle-leaves-a-draw = Lleva a tablas.
puzzle-wrong = { $played } **no es la solución.**
course-finished = Esa era la última lección de este curso.
puzzle-themes = Temas: { $themes }.
puzzle-computers-choice = Es también la que elige la máquina.
puzzle-as-good = Es más o menos tan buena como { $better }, la de la máquina.
puzzle-theme = { $theme ->
        [material] ganancia de material
        [king-taken] captura del rey
        [all-taken] captura de todas las piezas
        [turnabout] media vuelta
        [crowning-in-mid-chain] coronación en plena cadena
        [checkmate] jaque mate
        [stalemate] ahogado
        [crowning] coronación de ficha
        [promotion] coronación de peón
        [long-chain] cadena larga
        [forcing-sacrifice] sacrificio que obliga a capturar
        [sacrifice] sacrificio
        [fork] ataque doble
        [defence] defensa
       *[other] { $theme }
    }
course-progress = **{ $course }** · llevas { $done } de { $all }
courses = Cada ejército tiene un curso breve, en el que tú haces las jugadas.
puzzle-games = ¿Problemas de qué juego?
puzzle-solvers = { $solvers ->
        [0] Nadie lo ha resuelto todavía.
        [one] Lo ha resuelto { $solvers } persona.
       *[other] Lo han resuelto { $solvers } personas.
    }
puzzle-tries-are-private = Solo tú ves tus intentos. Quien lo resuelve aparece aquí, salvo que lo desactive en `/settings`.
puzzle-gone = Esa posición ya no está disponible. `/puzzle` y `/review` te dan otras.
puzzle-other-step = Eso era para otro paso de este problema. Vas por aquí.
puzzle-in-check = **Estás en jaque.**
puzzle-unreadable = No entiendo { $typed } como jugada. Escribe la casilla de salida y luego cada casilla donde cae la pieza.
puzzle-solver = { $streak ->
        [1] { $rank }. { $player }
       *[other] { $rank }. { $player }, { $streak } días seguidos
    }
puzzle-yesterday = La solución del problema de ayer era { $moves }.
training-focus = { $focus ->
        [long-chain] Cadenas largas
        [crowning-in-mid-chain] Coronar en plena cadena
        [forcing-sacrifice] Sacrificios forzantes
        [fork] Ataques dobles
        [mate] Mates
        [defence] Defensa
        [failures] Mis fallos
       *[all] Todos los problemas
    }
training-score = resueltos: { $solved } de { $tried }
training-untried = aún sin probar
training-weakest = Tu tema más flojo es **{ $theme }**. ¿Qué quieres entrenar?
training-choose = ¿Qué quieres entrenar?
training-now = Estás entrenando: **{ $focus }**. Con `/puzzle theme:all` vuelves a todos los problemas.
training-failures = { $count ->
        [0] No te queda ningún problema fallado por repetir.
        [one] Tienes un problema fallado por repetir.
       *[other] Tienes { $count } problemas fallados por repetir.
    }
