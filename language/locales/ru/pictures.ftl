alt-game = { CAPITAL(WORD($layout)) }, вид со стороны { WORD($bottom, "genitive") }. Ход { WORD($turn, "genitive") }.
alt-last-move = Последний ход { WORD($color, "genitive") }: { WORD($role) } с { $from } на { $landings }{ $victims ->
        [0] { "" }
       *[other] , бьёт { $taken }
    }{ $becomes ->
        [none] { "" }
        [crowned] , проходит в дамки
       *[other] , превращается в { WORD($becomes, "accusative") }
    }.
alt-last-castling = { $wing ->
        [kingside] Последний ход { WORD($color, "genitive") }: короткая рокировка.
       *[queenside] Последний ход { WORD($color, "genitive") }: длинная рокировка.
    }
alt-taken-piece = { WORD($role, "accusative") } { $square }
alt-check = Король { WORD($color, "genitive") } на { $square } под шахом с { $attacker }.
alt-danger = Король { WORD($color, "genitive") } на { $square } под боем с { $attacker }.
alt-army = { $army ->
        [diagonal] { CAPITAL(WORD($color)) } (диагональные): { $pieces }.
        [orthogonal] { CAPITAL(WORD($color)) } (прямые): { $pieces }.
       *[other] { CAPITAL(WORD($color)) }: { $pieces }.
    }
alt-pieces = { $count ->
        [1] { WORD($role) } { $squares }
       *[other] { WORD($role, "plural") } { $squares }
    }
alt-army-empty = { $army ->
        [diagonal] { CAPITAL(WORD($color)) } (диагональные): шашек нет.
        [orthogonal] { CAPITAL(WORD($color)) } (прямые): шашек нет.
       *[other] { CAPITAL(WORD($color)) }: фигур нет.
    }

alt-selected = Выбрано: { WORD($role) } на { $square }.
alt-move-so-far = Начатый ход { WORD($color, "genitive") }: { WORD($role) } с { $from } на { $landings }{ $victims ->
        [0] { "" }
       *[other] , бьёт { $taken }
    }.
alt-options = На выбор: { $squares }.
alt-threat = Угроза: { WORD($role) } с { $from } на { $landings }{ $victims ->
        [0] { "" }
       *[other] , бьёт { $taken }
    }.
alt-arrow = Стрелка: { WORD($role) } с { $from } на { $landings }{ $victims ->
        [0] { "" }
       *[other] , бьёт { $taken }
    }.
alt-can-be-taken = Под боем: { $squares }.
alt-guarded = Поле { $square } под ударом с { $guard }.
alt-cut-short = Остальные пометки не перечислены.

picture-legend-man = { $army ->
        [diagonal] { $letter }=диагональная
       *[orthogonal] { $letter }=прямая
    }
picture-legend-crowned = { $letter }=дамка

picture-no-progress = Нет продвижения: ничья через { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
picture-side = { CAPITAL(WORD($color)) }
picture-game-axis = Партия

picture-table-place = №
picture-table-player = Игрок
picture-table-points = Очки
picture-table-tie-break = Коэф.
picture-table-unnamed = Игрок { $place }
picture-table-running = ещё играют
picture-turn-of = Ходит { $player } ({ WORD($color) })
file-games = Начальная позиция каждой из этих игр
