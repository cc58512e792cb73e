### Russian is model-translated, and has not been reviewed by a native speaker.
###
### The player is "вы". Names are never declined, and what players do is in the present tense, which has no gender.
###
### game: партия; game variant: игра; match: матч; challenge: вызов; rematch: реванш; handicap: фора
### man: шашка (diagonal: диагональная; orthogonal: прямая); crowned piece: дамка; to be crowned: пройти в дамки
### capture: взятие, бить; jump: прыжок; chain: серия; landing square: поле приземления
### square: поле; rank: горизонталь; file: вертикаль; ruling: уточнение
### line of moves: вариант; conditional move: условный ход; takeback: возврат хода; abort: прервать
### rated: на рейтинг; casual: без рейтинга; practice: тренировка; puzzle: задача; review: разбор
### round: тур; bye: пропуск тура; vacation: отпуск; thread: ветка; to link: связать

language-name = Русский
language-names = русский, russian, ruso, russe
language-discord-locales = ru

-white = белые
    .genitive = белых
    .instrumental = белыми
    .masculine = белый
    .feminine = белая
-black = чёрные
    .genitive = чёрных
    .instrumental = чёрными
    .masculine = чёрный
    .feminine = чёрная

-pawn = пешка
    .plural = пешки
    .genitive = пешки
    .accusative = пешку
    .instrumental = пешкой
    .gender = feminine
-knight = конь
    .plural = кони
    .genitive = коня
    .accusative = коня
    .instrumental = конём
    .gender = masculine
-bishop = слон
    .plural = слоны
    .genitive = слона
    .accusative = слона
    .instrumental = слоном
    .gender = masculine
-rook = ладья
    .plural = ладьи
    .genitive = ладьи
    .accusative = ладью
    .instrumental = ладьёй
    .gender = feminine
-queen = ферзь
    .plural = ферзи
    .genitive = ферзя
    .accusative = ферзя
    .instrumental = ферзём
    .gender = masculine
-king = король
    .plural = короли
    .genitive = короля
    .accusative = короля
    .instrumental = королём
    .gender = masculine
-man = шашка
    .plural = шашки
    .genitive = шашки
    .accusative = шашку
    .instrumental = шашкой
    .gender = feminine
-crowned = дамка
    .plural = дамки
    .genitive = дамки
    .accusative = дамку
    .instrumental = дамкой
    .gender = feminine

-chaughts = Chaughts
-vs-checkers = Шахматы против шашек
-vs-checkers-24 = Шахматы против 24 шашек
-vs-checkers-16 = Шахматы против 16 шашек
-vs-orthogonal = Шахматы против прямых шашек
-diagonal-vs-orthogonal = Диагональные против прямых
-vs-checkers-fair = Шахматы и шашки на равных
-chaughts-queen-odds = Chaughts с форой в ферзя
-chaughts-knights-odds = Chaughts с форой в два коня
-orthogonal-queen-odds = Прямые с форой в ферзя
-orthogonal-men-odds = Прямые с форой в 4 шашки

time = { $weekday ->
        [1] в пн
        [2] во вт
        [3] в ср
        [4] в чт
        [5] в пт
        [6] в сб
       *[7] в вс
    }, { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }, в { $clock } { $zone }

name-of-game = { WORD($layout) }
name-of-side = { CAPITAL(WORD($color)) }
name-of-computer = Компьютер (уровень { $level })
name-of-forgotten = Аноним
name-of-unknown = кто-то

pace-days = { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } на ход
name-of-club = Клуб
