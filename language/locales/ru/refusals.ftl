movement-chaughts-pawn = Пешка ходит на одно поле вперёд, прямо или по диагонали, а со своей второй горизонтали — и на два поля прямо.
movement-pawn = Пешка ходит на одно поле прямо вперёд, а со своей второй горизонтали — и на два.
movement-knight = Конь ходит буквой «Г»: на два поля в одну сторону и на одно вбок.
movement-bishop = Слон ходит по диагоналям.
movement-rook = Ладья ходит по горизонталям и вертикалям.
movement-queen = Ферзь ходит по горизонталям, вертикалям и диагоналям.
movement-king = Король ходит на одно поле в любую сторону.
movement-orthogonal-man = Шашка ходит на одно поле прямо вперёд или вбок.
movement-diagonal-man = Шашка ходит на одно поле вперёд по диагонали.
movement-orthogonal-crowned = Дамка ходит по горизонталям и вертикалям.
movement-diagonal-crowned = Дамка ходит по диагоналям.
capture-chess-pawn = { CAPITAL(WORD($role)) } бьёт на одно поле вперёд по диагонали.
capture-chess = { CAPITAL(WORD($role)) } бьёт как в шахматах: встаёт на поле фигуры соперника.
capture-pawn = { CAPITAL(WORD($role)) } бьёт прыжком вперёд по диагонали через соседнюю фигуру соперника на пустое поле.
capture-knight = { CAPITAL(WORD($role)) } бьёт фигуру, стоящую от него на ход коня: встаёт сразу за ней по её вертикали или горизонтали, а дальше прыгает как ладья.
capture-crowned = { CAPITAL(WORD($role)) } бьёт прыжком через одну фигуру соперника на своей линии, на любое пустое поле за ней.
capture-straight = { CAPITAL(WORD($role)) } бьёт прыжком через соседнюю по горизонтали или вертикали фигуру соперника, на пустое поле сразу за ней.
capture-diagonal = { CAPITAL(WORD($role)) } бьёт прыжком через соседнюю по диагонали фигуру соперника, на пустое поле сразу за ней.
capture-any-way = { CAPITAL(WORD($role)) } бьёт прыжком через соседнюю фигуру соперника, на пустое поле сразу за ней.
refusal-unfinished = Ход { $typed } не дописан. Это может быть { $moves }.
refusal-another = другой ход
refusal-do-you-mean = Вы имели в виду { $moves }?
refusal-instead = Можно сыграть { $moves }.
refusal-foreign-letter = Ход не сделан: в { $typed } есть буква { $letter }, а фигуры обозначаются русскими Кр, Ф, Л, С, К или латинскими K, Q, R, B, N.
refusal-ambiguous = Ход не сделан: { $typed } можно понять по-разному.
refusal-too-short = Ход не сделан: запись { $typed } слишком коротка для позиции, где так много серий.
refusal-wrong-line = Ход не сделан: в { $typed } указана вертикаль или горизонталь, где у вас нет такой фигуры.
refusal-in-line = В варианте ошибка на { $number }-м ходу { WORD($color, "genitive") }. { $refusal }
fen-refused = Эта позиция не подходит для игры «{ WORD($variant) }»: { $fault }.
fen-fields = в FEN от 2 до 6 частей (доска, очередь хода, рокировки, взятие на проходе, два счётчика), а здесь их { $count }
fen-ranks = нужно 8 горизонталей, разделённых знаком /, а здесь их { $count }
fen-rank-length = на горизонтали { $rank } не 8 полей
fen-letter = { $letter } — не фигура и не число пустых полей
fen-turn = очередь хода обозначается w или b
fen-castling = рокировки обозначаются знаком - или буквами из KQkq без повторов
fen-en-passant = взятие на проходе обозначается знаком - или полем
fen-half-moves = счётчик полуходов должен быть целым числом от 0
fen-move-number = номер хода должен быть целым числом
fen-foreign-piece = { WORD($role) } на { $square } в этой игре не входит в армию { WORD($color, "genitive") }
fen-too-many-pieces = у { WORD($color, "genitive") } больше фигур, чем в начале партии ({ $most })
fen-pawn-on-edge = пешка на { $square } стоит на 1-й или 8-й горизонтали
fen-uncrowned-man = шашка на { $square } стоит на своей последней горизонтали и должна быть дамкой (C или c)
fen-castling-pieces = для права на рокировку { $right } король и ладья должны стоять на исходных полях
fen-too-many-kings = у { WORD($color, "genitive") } больше одного короля
fen-missing-king = у { WORD($color, "genitive") } нет короля
fen-no-pieces = у { WORD($color, "genitive") } не осталось фигур, но ход не их
fen-opposite-check = { WORD($color) } под шахом, но ход не их
refusal-too-long = Слишком длинно: в ходе может быть не больше { $most ->
        [one] { $most } символа
       *[other] { $most } символов
    }.
refusal-not-a-square = Поля { $typed } нет. Поля обозначаются от a1 до h8.
refusal-unreadable = Не могу прочитать { $typed } как ход. Укажите исходное поле, а затем каждое поле, куда встаёт фигура, например { $example }.
refusal-game-over = В этой позиции партия окончена, ходить больше нельзя.
refusal-no-piece = На { $square } нет фигуры.
refusal-opponents-piece = На { $square } стоит фигура { WORD($other, "genitive") }, а сейчас ход { WORD($turn, "genitive") }.
refusal-wrong-piece = На { $square } стоит { WORD($found) }, а не { WORD($named) }.
refusal-immobile = У { WORD($role, "genitive") } на { $square } нет ходов.
refusal-no-such-piece = У вас нет { WORD($role, "genitive") }.
refusal-no-such-move = { WORD($role, "gender") ->
        [feminine] Ни одна ваша { WORD($role) } не может пойти на { $to }.
       *[masculine] Ни один ваш { WORD($role) } не может пойти на { $to }.
    }
refusal-cannot-reach = { CAPITAL(WORD($role)) } с { $from } не может пойти на { $to }.
refusal-blocked = { CAPITAL(WORD($role)) } с { $from } не может пойти на { $to }: мешает фигура на { $blocker }.
refusal-own-piece = { CAPITAL(WORD($role)) } с { $from } не может пойти на { $to }: там стоит ваша фигура.
refusal-occupied = { CAPITAL(WORD($role)) } с { $from } не может встать на { $to }: поле занято.
refusal-lands-on-victim = { CAPITAL(WORD($role)) } с { $from } бьёт фигуру на { $victim }, перепрыгивая её. Укажите поле приземления, а не поле этой фигуры.
refusal-not-a-jump = { CAPITAL(WORD($role)) } не может прыгнуть с { $from } на { $to }, а серия состоит только из прыжков.
refusal-nothing-to-capture = Ход с { $from } на { $to } ничего не бьёт, а знаки «x» и «:» означают взятие.
refusal-which-victim = Конь может попасть туда через { $one } или через { $other }.
refusal-wrong-victim = Ход на { $landing } не бьёт фигуру на { $named }.
refusal-chess-must-capture = { CAPITAL(WORD($turn)) } обязаны бить, если могут, даже подставляя своего короля.
refusal-must-capture = Нужно бить: в Chaughts взятие обязательно.
refusal-must-continue = Серию нельзя закончить на { $at }: её нужно продолжать, пока это возможно.
refusal-ends-earlier = Ход заканчивается на { $at }.
refusal-still-in-check = Вам шах, и после этого хода { WORD($role) } с { $from } возьмёт вашего короля: { $chain }.
refusal-into-check = Подставлять короля под шах нельзя: после этого хода его возьмёт { WORD($role) } с { $from } ходом { $chain }.
refusal-men-do-not-castle = У шашек нет рокировки.
refusal-no-castling-right = { $wing ->
        [kingside] Короткая рокировка невозможна: король или эта ладья уже ходили.
       *[queenside] Длинная рокировка невозможна: король или эта ладья уже ходили.
    }
refusal-castling-blocked = Рокировка невозможна: мешает фигура на { $blocker }.
refusal-castling-in-check = Нельзя рокировать из-под шаха, через битое поле или под шах. На { $square } вашего короля возьмёт { WORD($role) } с { $from } ходом { $chain }.
refusal-promotion-missing = На { $square } пешка превращается в ферзя, ладью, слона или коня.
refusal-no-promotion = На { $square } выбирать фигуру не нужно: превращается только пешка на последней горизонтали.
refusal-chess-has-no-chains = Шахматные фигуры не бьют сериями.
refusal-promotion-ends = Превратившись, пешка останавливается.
refusal-king-ends = Взятие короля завершает серию.
refusal-after-the-end = Партия заканчивается до хода { $played } со счётом { $score }: { $reason }.
