expected-no-game = не указывать его, если задан турнир
pgn-in-game = Партия { $game }: { $problem }
pgn-refused = Ничего не импортировано.
pgn-too-large = Этот файл больше { $megabytes } МБ. Разбейте его на несколько.
pgn-empty = В этом файле нет партий. Партия начинается с тега вроде [Variant "chaughts"].
pgn-bad-tag = не удаётся прочитать тег, который начинается с «{ $text }». Тег выглядит так: [White "Имя"].
pgn-unclosed = скобка { $bracket } не закрыта.
pgn-unopened = скобка { $bracket } ничего не закрывает.
pgn-repeated-tag = тег { $tag } встречается дважды. Если две партии слились, поставьте в конце первой её результат.
pgn-no-variant = нет тега Variant. Добавьте его перед ходами, например [Variant "chaughts"].
pgn-stray-moves = текст «{ $text }» стоит вне партий и, похоже, содержит ходы. Удалите его или возьмите в { "{" }фигурные скобки{ "}" }.
pgn-text-among-tags = текст, который начинается с «{ $text }», — не тег и не ход. Удалите его или возьмите в { "{" }фигурные скобки{ "}" }.
pgn-null-move = «{ $text }» — пропуск хода, а в этих играх пропускать ход нельзя.
pgn-swallowed = знак ; в «{ $text }» делает остаток строки комментарием, и часть записи пропала бы. Возьмите комментарий в { "{" }фигурные скобки{ "}" }.
pgn-unknown-variant = в теге Variant стоит «{ $text }», а допустимы только { $ids }.
pgn-bad-fen = ошибка в теге FEN: { $fault }.
pgn-unknown-result = в теге Result стоит «{ $text }», а допустимы только 1-0, 0-1, 1/2-1/2 и *.
pgn-two-results = в теге Result стоит { $tagged }, а после ходов — { $written }.
pgn-wrong-result = указан результат { $given }, но по правилам партия заканчивается со счётом { $actual }.
pgn-after-the-end = { $played } сделан, когда партия по правилам уже закончилась со счётом { $result }.
pgn-too-many-moves = в ней больше { $most ->
        [one] { $most } полухода
       *[other] { $most } полуходов
    }, а это предел для одной партии.
pgn-too-much-work = в файле слишком много ходов и возможных прыжков, чтобы проверить всё сразу. Пришлите меньше партий.
pgn-move = { $number }-й ход { WORD($color, "genitive") } «{ $text }»
pgn-move-unreadable = { $played } не удаётся прочитать.
pgn-move-unfinished = { $played } не дописан.
pgn-move-unclear = { $played } неясен.
pgn-move-ambiguous = { $played } можно понять по-разному.
pgn-move-illegal = { $played } нарушает правила.
export-game = { $players }, в формате PGN.
export-all = { $games ->
        [one] { $games } ваша партия
        [few] { $games } ваши партии
       *[many] { $games } ваших партий
    } в формате PGN.
export-no-games = В этом турнире не сыграно ни одной партии.
export-tournament = { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    } в формате PGN.
import-no-result = без результата
import-how-to-import = Передайте команде `/import` файл PGN до 1 МБ или сам текст PGN. В Matrix отправьте файл и ответьте на него этой командой.
import-import-gone = Этот импорт чужой или больше не хранится. Импортируйте файл заново.
number = № { $number }
import-done = { $games ->
        [one] Импортирована { $games } партия
        [few] Импортированы { $games } партии
       *[many] Импортировано { $games } партий
    }, только для просмотра.
import-title = **Импорт**
replay-too-long = В GIF помещается не больше { $most ->
        [one] { $most } хода
       *[other] { $most } ходов
    } каждой стороны, поэтому смотрите эту партию по ходам.
expected-move-number = номер хода
analysis-of-game = **Анализ** · из партии { $number }
analysis-of-layout = **Анализ** · { WORD($layout) }
analysis-turn = Ход { WORD($color, "genitive") }.
analysis-result = { $score }, { $reason }.
study-best-line = Компьютер сыграл бы { $moves }. Шансы { WORD($color, "genitive") }: { $percent }%.
study-gone = Эта доска анализа чужая, или ей больше 30 дней.
analysis-too-long = На доске анализа помещается не больше { $most ->
        [one] { $most } хода
       *[other] { $most } ходов
    } каждой стороны.
study-no-line = Компьютер не помогает ни в идущей партии между людьми, ни в позиции, которая стоит в такой партии.
study-review-must-wait = Одна из позиций этой партии стоит в текущей партии между людьми. Запросите разбор, когда там позиция изменится.
study-review-after-the-game = Разобрать партию можно после её окончания.
study-nothing-to-review = Ходов не было, разбирать нечего.
replay-start = Начальная позиция.
replay-move = Ход { $number } из { $moves }: { $played }
review-forced-loss = { $was_decisive ->
        [yes] Решающая ошибка: теперь { WORD($color) } форсированно выигрывают.
       *[no] Теперь { WORD($color) } форсированно выигрывают.
    }
review-chances-fell = { $was_decisive ->
        [yes] Решающая ошибка: шансы { WORD($color, "genitive") } упали с { $from }% до { $to }%.
       *[no] Шансы { WORD($color, "genitive") } упали с { $from }% до { $to }%.
    }
review-answer = Ответ (показан красным): { $moves }.
review-better = Сильнее было { $better } (показано на доске).
replay-jump = К какому ходу перейти? К любому другому ведёт `/analyse` с параметром вроде `at:12`.
review-mistake = Ошибка { $number }
review-no-mistake = Компьютер не нашёл грубых ошибок.
review = Разбор: { $game }. Чем выше линия, тем лучше стояли белые.
analysis-is-full = В анализе может быть не больше { $most } полуходов, поэтому ничего не добавлено. Удалите часть вариантов, чтобы освободить место.
analysis-line-is-gone = Этот вариант уже удалён.
analysis-game-has-moved-on = В партии сделан новый ход, и этот вариант начинается не с текущей позиции.
analysis-is-conditional = Этот вариант сохранён как условные ходы. Сначала уберите его из их списка.
analysis-one-game = Здесь больше одной партии. Вставляйте их по одной.
analysis-too-many-positions = Позиций с вашими вариантами может быть не больше { $most }, поэтому эта не добавлена. Чтобы освободить место, откройте другую позицию и удалите её варианты.
analysis-not-a-record = Я не вижу здесь ни позиции, ни ходов. Вставьте FEN, PGN или ходы, например `1. e2-e3 e7-e6`.
notes-yours = **Ваши заметки**
notes-how = Ваши заметки к партии видите только вы. `/game note` добавляет в них строку.
notes-too-long = Наибольшее число знаков в заметках к одной партии — { $most }, поэтому я ничего не изменил.
openings-book = **Дебютная книга** — это лишь мнение компьютера. В ней указаны шансы { WORD($color, "genitive") } и итоги партий компьютера с самим собой.
openings-book-move = { $played } · { $percent }% · { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }: { $results }
openings-club-move = { $played } · { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }: { $results }
openings-out-of-book = В дебютной книге здесь нет ходов.
openings-club = **Сыграно в этом клубе**
openings-not-in-club = Я не могу показать ни одной оконченной партии этого клуба с такой позицией.
openings-key = Итоги: победы белых / ничьи / победы чёрных.
study-solved-win = Это окончание решено: { WORD($color) } выигрывают за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
study-solved-draw = Это окончание решено: ничья.
review-grade = **{ WORD($color) }**: точность { $percent }%, { $inaccuracies ->
        [one] { $inaccuracies } неточность
        [few] { $inaccuracies } неточности
       *[many] { $inaccuracies } неточностей
    }, { $mistakes ->
        [one] { $mistakes } ошибка
        [few] { $mistakes } ошибки
       *[many] { $mistakes } ошибок
    } и { $blunders ->
        [one] { $blunders } зевок
        [few] { $blunders } зевка
       *[many] { $blunders } зевков
    }.
review-left-the-book = Партия вышла из дебютной книги ходом { $played }.
notes-which-game-hint = Поставьте перед заметкой номер партии, например `#12`.
review-marked = Ходы, к которым стоит вернуться: { $moves }
