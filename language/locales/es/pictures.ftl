alt-game = { CAPITAL(WORD($layout)) }, desde el lado de { WORD($bottom, "the") }. Juegan { WORD($turn, "the") }.
alt-last-move = Última jugada de { WORD($color, "the") }: { WORD($role) } de { $from } a { $landings }{ $victims ->
        [0] { "" }
       *[other] , captura { $taken }
    }{ $becomes ->
        [none] { "" }
        [crowned] , y corona
       *[other] , y corona { WORD($becomes) }
    }.
alt-last-castling = { $wing ->
        [kingside] Última jugada de { WORD($color, "the") }: enroque corto.
       *[queenside] Última jugada de { WORD($color, "the") }: enroque largo.
    }
alt-taken-piece = { WORD($role) } { $square }
alt-check = El rey { WORD($color, "masculine") } de { $square } recibe jaque desde { $attacker }.
alt-danger = El rey { WORD($color, "masculine") } de { $square } está amenazado desde { $attacker }.
alt-army = { $army ->
        [diagonal] { CAPITAL(WORD($color)) } (diagonales): { $pieces }.
        [orthogonal] { CAPITAL(WORD($color)) } (ortogonales): { $pieces }.
       *[other] { CAPITAL(WORD($color)) }: { $pieces }.
    }
alt-pieces = { $count ->
        [1] { WORD($role) } { $squares }
       *[other] { WORD($role, "plural") } { $squares }
    }
alt-army-empty = { $army ->
        [diagonal] { CAPITAL(WORD($color)) } (diagonales): sin piezas.
        [orthogonal] { CAPITAL(WORD($color)) } (ortogonales): sin piezas.
       *[other] { CAPITAL(WORD($color)) }: sin piezas.
    }

alt-selected = Pieza elegida: { WORD($role) } en { $square }.
alt-move-so-far = Jugada en curso de { WORD($color, "the") }: { WORD($role) } de { $from } a { $landings }{ $victims ->
        [0] { "" }
       *[other] , captura { $taken }
    }.
alt-options = { $count ->
        [1] Opción: { $squares }.
       *[other] Opciones: { $squares }.
    }
alt-threat = Amenaza: { WORD($role) } de { $from } a { $landings }{ $victims ->
        [0] { "" }
       *[other] , captura { $taken }
    }.
alt-arrow = Flecha: { WORD($role) } de { $from } a { $landings }{ $victims ->
        [0] { "" }
       *[other] , captura { $taken }
    }.
alt-can-be-taken = { $count ->
        [1] Se puede capturar: { $squares }.
       *[other] Se pueden capturar: { $squares }.
    }
alt-guarded = { $square } está controlada desde { $guard }.
alt-cut-short = Hay más marcas que no se enumeran.

picture-legend-man = { $army ->
        [diagonal] { $letter }=diagonal
       *[orthogonal] { $letter }=ortogonal
    }
picture-legend-crowned = { $letter }=coronada

picture-no-progress = Sin progreso: tablas en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
picture-side = { CAPITAL(WORD($color)) }
picture-game-axis = Partida

picture-table-place = #
picture-table-player = Nombre
picture-table-points = Pts
picture-table-tie-break = Desp.
picture-table-unnamed = N.º { $place }
picture-table-running = en juego
picture-turn-of = Juega { $player } ({ WORD($color) })
file-games = La posición inicial de cada uno de estos juegos
