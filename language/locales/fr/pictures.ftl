alt-game = { WORD($layout) }, vu du côté des { WORD($bottom) }. Trait aux { WORD($turn) }.
alt-last-move = Dernier coup des { WORD($color) } : { WORD($role) } de { $from } à { $landings }{ $victims ->
        [0] { "" }
       *[other] , qui prend { $taken }
    }{ $becomes ->
        [none] { "" }
        [crowned] , et il est couronné
       *[other] , promu en { WORD($becomes) }
    }.
alt-last-castling = { $wing ->
        [kingside] Dernier coup des { WORD($color) } : petit roque.
       *[queenside] Dernier coup des { WORD($color) } : grand roque.
    }
alt-taken-piece = { WORD($role, "the") } { $square }
alt-check = Le roi { WORD($color, "masculine") } en { $square } est mis en échec depuis { $attacker }.
alt-danger = Le roi { WORD($color, "masculine") } en { $square } est menacé depuis { $attacker }.
alt-army = { $army ->
        [diagonal] { WORD($color) } (diagonaux) : { $pieces }.
        [orthogonal] { WORD($color) } (orthogonaux) : { $pieces }.
       *[other] { WORD($color) } : { $pieces }.
    }
alt-pieces = { $count ->
        [1] { WORD($role) } { $squares }
       *[other] { WORD($role, "plural") } { $squares }
    }
alt-army-empty = { $army ->
        [diagonal] { WORD($color) } (diagonaux) : aucune pièce.
        [orthogonal] { WORD($color) } (orthogonaux) : aucune pièce.
       *[other] { WORD($color) } : aucune pièce.
    }

alt-selected = Sélection : { WORD($role) } en { $square }.
alt-move-so-far = Coup en cours des { WORD($color) } : { WORD($role) } de { $from } à { $landings }{ $victims ->
        [0] { "" }
       *[other] , qui prend { $taken }
    }.
alt-options = Au choix : { $squares }.
alt-threat = Menace : { WORD($role) } de { $from } à { $landings }{ $victims ->
        [0] { "" }
       *[other] , qui prend { $taken }
    }.
alt-arrow = Flèche : { WORD($role) } de { $from } à { $landings }{ $victims ->
        [0] { "" }
       *[other] , qui prend { $taken }
    }.
alt-can-be-taken = En prise : { $squares }.
alt-guarded = La case { $square } est contrôlée depuis { $guard }.
alt-cut-short = Les autres marques ne sont pas décrites.

picture-legend-man = { $army ->
        [diagonal] { $letter }=diagonal
       *[orthogonal] { $letter }=orthogonal
    }
picture-legend-crowned = { $letter }=couronné

picture-no-progress = Sans progrès, nulle dans { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
picture-side = { WORD($color) }
picture-game-axis = Partie

picture-table-place = Pl
picture-table-player = Joueur
picture-table-points = Pts
picture-table-tie-break = Dép.
picture-table-unnamed = Joueur { $place }
picture-table-running = en cours
picture-turn-of = À { $player } de jouer ({ WORD($color) })
file-games = La position de départ de chacun de ces jeux
