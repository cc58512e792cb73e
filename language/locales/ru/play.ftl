clock-time-up = { $loses ->
        [yes] Ваше время истекло. Ход ещё можно сделать, иначе { $time } вам будет засчитано поражение по времени.
       *[no] Ваше время истекло. Ход ещё можно сделать, иначе { $time } будет засчитана ничья по времени.
    }
clock-running-out = Ваше время истекает { $time }.
clock-closing = Если хода не будет, партия закроется { $time }.
clock-reminder-due = { $player }, ваш ход (соперник — { $opponent }). Срок истекает { $time }.
clock-reminder = { $player }, ваш ход (соперник — { $opponent }).
clock-may-claim = { $wins ->
        [yes] { $player }, вы можете засчитать себе победу или добавить сопернику время.
       *[no] { $player }, вы можете засчитать ничью или добавить сопернику время.
    }
clock-no-extensions = В турнире просрочка времени — поражение. Добавить дни может только модератор, и только до просрочки.
clock-own-clock = Сейчас ваш ход, так что идут только ваши часы.
clock-not-late = { $player } ещё может думать: срок хода истекает { $time }.
clock-none = Эта партия играется без часов.
clock-cut-off = У меня сейчас нет связи с игроком { $player }, а ход, возможно, уже отправлен. Время без связи будет возвращено. Попробуйте чуть позже.
clock-more-time = { $player } добавляет время.
vacation-on = Вы в отпуске, ваши часы остановлены. Отпуск закончится { $time }.
vacation-off = Вы не в отпуске. Отпуск останавливает ваши часы во всех партиях, где ваше время ещё не истекло.
vacation-left = Остаток отпуска в этом году: { $left ->
        [one] { $left } день
        [few] { $left } дня
       *[many] { $left } дней
    } из { $most }.
vacation-too-few-days = В этом году у вас всего { $left ->
        [one] { $left } день
        [few] { $left } дня
       *[many] { $left } дней
    } отпуска в запасе. См. `/vacation`.
conditional-pair = если { $theirs }, то { $yours }
conditional-line = `{ $line }`
conditional-none = У вас нет условных ходов.
conditional-list = Ваши условные ходы (больше я их никому не показываю):
conditional-how = Чтобы добавить вариант, разыграйте его на доске анализа и сохраните или укажите ходы в `/if`.
conditional-saved = { $contradicted ->
        [0] Сохранено.
        [one] Сохранено вместо { $contradicted } варианта с другим ответом.
       *[other] Сохранено вместо { $contradicted } вариантов с другим ответом.
    }
conditional-overheard = Вы написали это там, где могут прочитать другие. Чтобы вариант остался тайной, пишите его здесь.
conditional-your-turn = Сейчас ваш ход. Условные ходы задают, пока ждут хода соперника.
conditional-needs-an-answer = Вариант — это ход соперника, затем ваш ответ и так далее. Он должен заканчиваться вашим ходом.
conditional-too-many = В партии можно хранить { $lines ->
        [one] { $lines } вариант
        [few] { $lines } варианта
       *[many] { $lines } вариантов
    } длиной до { $moves ->
        [one] { $moves } хода
       *[other] { $moves } ходов
    } каждой стороны. Этот не сохранён.
games-your-move = Ваш ход
games-their-move = Ход соперника
games-challenges = Вызовы
games-finished = Сыгранные
games-none = У вас здесь пока нет партий. Начните с `/play`.
games-of-club = Текущие партии клуба
games-running-of = { $player }: текущие партии
games-finished-of = { $player }: сыгранные партии
games-none-in-sight = Партий, которые видны вам отсюда, нет.
games-side = { WORD($color, "instrumental") }, соперник { $opponent }
games-in-tournament = турнир { $number }, { $mode }
games-practice = тренировка
games-won = победа: { $reason }
games-lost = поражение
games-lost-by = поражение: { $reason }
suggestion-your-move = ваш ход
suggestion-finished = окончена
thread-match = Партии { $first } и { $second }
board-after = После нескольких ходов:
board-played-automatically = { $taken ->
        [0] { $player } автоматически играет { $written }.
       *[other] { $player } автоматически играет { $written } и берёт { $taken ->
                [one] { $taken } фигуру
                [few] { $taken } фигуры
               *[many] { $taken } фигур
            }.
    }
board-played = { $taken ->
        [0] { $player } играет { $written }.
       *[other] { $player } играет { $written } и берёт { $taken ->
                [one] { $taken } фигуру
                [few] { $taken } фигуры
               *[many] { $taken } фигур
            }.
    }
board-turn-due = Ходит { $player } ({ $side }), срок истекает { $time }.
board-turn = Ходит { $player } ({ $side }).
board-draw-offered = { $player } предлагает ничью.
clock-new-deadline = Ходит { $player }, срок истекает { $time }.
board-danger = { $is_check ->
        [yes] **Шах!** Грозит { $chain } со взятием короля.
       *[no] **Король под боем!** Грозит { $chain } со взятием короля.
    }
board-must-capture = **{ CAPITAL(WORD($color)) } обязаны бить.**
board-stalling = Без взятий и продвижения через { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    } будет ничья.
result-none = Без результата
match-level = Счёт в матче { $score }, осталось доиграть партию { $number }.
match-led = { $player } ведёт в матче со счётом { $score }, осталось доиграть партию { $number }.
match-drawn = Матч закончился вничью: { $score }.
match-won = { $player } выигрывает матч со счётом { $score }.
reason-checkmate = мат
reason-stalemate = у проигравшей стороны нет ходов
reason-king-taken = король взят
reason-all-taken = взяты все фигуры
reason-resignation = сдача
reason-time-drawn = время истекло, но у другой стороны мало сил для победы
reason-time = время истекло
reason-repetition = троекратное повторение позиции
reason-no-progress = 50 ходов каждой стороны без взятий и продвижения
reason-too-little = одной ладье или одному слону не одолеть короля
reason-bare-kings = остались только короли
reason-agreement = по соглашению сторон
reason-adjudicated = по решению модератора
reason-annulled = аннулирована модератором
reason-aborted = прервана до того, как обе стороны сделали ход
reason-abandoned = закрыта после 90 дней без ходов
result-won = { $winner } ({ WORD($color) }) побеждает, { $loser } проигрывает: { $reason }.
result-void = Партия { $white } — { $black } { $reason }.
result-drawn = { $white } и { $black } заканчивают вничью: { $reason }.
board-away = { $player } в отпуске, часы остановлены. Отпуск закончится { $time }.
history-page = страница { $page } из { $pages }
history-start = С позиции { $fen }
history-empty = Ходов не было.
history-position = Позиция: { $fen }
play-no-such-game = Здесь нет партии { $number }. Ваши партии — в `/games`.
play-no-game = У вас здесь нет партий. Начните с `/play`.
play-which-game-for-move = Для какой партии ход { $typed }? Пока он не сделан.
play-which-game = Какую партию вы имеете в виду?
play-which-game-hint = Выберите партию или добавьте её номер к команде.
play-spectator = Это могут только участники партии ({ $players }). Пробовать ходы можно на своей доске.
play-over = Эта партия окончена.
play-outdated = Этот выбор относится к прежней позиции, поэтому ничего не изменилось.
play-not-your-turn = Сейчас не ваш ход: ходит { $player }. Пока можно обдумать ответ.
play-risk = Тогда вашего короля смогут взять ходом { $chain }.
play-confirm = Сыграть { $played }?
play-last-move-now = Теперь последний ход — { $played }.
play-sent-too-early = Вы отправили это до того, как позиция изменилась.
play-meant-for = Возможно, это был ход для партии { $number }, которая только что закончилась.
play-could-not-post = В партии { $number } есть новости, но опубликовать их не удалось. См. `/board`.
play-played = Вы сыграли { $played }.
play-automove-tip = Три раза подряд у вас был только один возможный ход. Я могу делать такие ходы за вас.
play-automatic-moves-paused = Автоматические ходы приостановлены, пока кто-нибудь не сделает ход вручную.
receipt-taken-back = Ход возвращён.
receipt-offer-posted = Ваше предложение отправлено.
receipt-declined = Вы отказались.
receipt-time-given = Вы добавили время.
receipt-done = Готово.
play-moved-here = Партия продолжается здесь.
play-goes-on = Партия { $players } продолжается в этой комнате.
play-place-lost = Я больше не могу писать там, где шла эта партия, поэтому она продолжается здесь.
play-board-or-game = { $board ->
        [lesson] Ход { $typed } — для урока или для партии? Пока он не сделан.
        [puzzle] Ход { $typed } — для задачи или для партии? Пока он не сделан.
       *[analysis] Ход { $typed } — для анализа или для партии? Пока он не сделан.
    }
play-finished-position = { $is_won ->
        [yes] В этой позиции партия уже выиграна: { $reason }. Начать с неё нельзя.
       *[no] В этой позиции уже ничья: { $reason }. Начать с неё нельзя.
    }
play-rated-from-a-position = Партию с заданной позиции нельзя играть на рейтинг. Уберите позицию или играйте без рейтинга.
play-rated-handicap = Партию с форой нельзя играть на рейтинг. Выберите другую игру или играйте без рейтинга.
play-started = { $game }. Игра началась: { $players }, { $mode }, { $pace }.
play-never-rated = Партии с компьютером в рейтинг не идут.
play-counts-for = Партия идёт в зачёт турнира { $number }.
thread-practice = Тренировка: { $player }
thread-game = Партия { $number }: { $players }
play-accepted = { $game }. Игра началась. Вы играете { WORD($color, "instrumental") }, ваш соперник — { $opponent }.
resign-confirm = Сдать эту партию? Тогда победит { $opponent }.
abort-in-tournament = Турнирную партию прервать нельзя.
abort-too-late = Прерывать уже поздно: обе стороны уже сделали ход.
abort-instead = Можно предложить ничью (`/draw`) или сдаться (`/resign`).
play-match-under-way = Матч прерывают только целиком, а другая его партия зашла для этого слишком далеко.
offer-takeback-of-two = { $to }: { $player } просит вернуть свой последний ход и ваш ответ на него. Просьба действует до следующего хода.
offer-takeback = { $to }: { $player } просит вернуть свой последний ход. Просьба действует до следующего хода.
offer-draw = { $to }: { $player } предлагает ничью. Предложение действует, пока вы не сделаете ход.
offer-repeated = { $kind ->
        [draw] Вы уже предлагали ничью. Повторить можно позже в этой партии.
       *[takeback] Вы уже просили вернуть ход. Повторить можно позже в этой партии.
    }
offer-none = { $kind ->
        [draw] Соперник сейчас не предлагает ничью, так что отвечать не на что.
       *[takeback] Соперник сейчас не просит вернуть ход, так что отвечать не на что.
    }
play-nothing-to-take-back = Вы ещё не ходили, так что возвращать нечего.
offer-declined = { $kind ->
        [draw] { $player } отказывается от ничьей.
       *[takeback] { $player } не разрешает вернуть ход.
    }
taken-back = { $plies ->
        [one] Возвращён { $plies } ход.
        [few] Возвращены { $plies } хода.
       *[many] Возвращено { $plies } ходов.
    }
taken-back-by-agreement = По соглашению { $plies ->
        [one] возвращён { $plies } ход
        [few] возвращены { $plies } хода
       *[many] возвращено { $plies } ходов
    }.
play-not-in-a-rated-game = В рейтинговых и турнирных партиях ходы не возвращают.
offer-computer-plays-on = Компьютер играет дальше. Он соглашается на ничью, когда проигрывает или когда в равной позиции нет продвижения. Тренировка не идёт в рейтинг, так что можно сдаться без потерь.
pick-move = Какой ход?
pick-piece = Какой фигурой?
pick-square = Куда?
pick-must-go-on = Серию нужно продолжить. Куда?
pick-end = Дальше хода нет.
pick-jump-or-stop = Прыгнуть ещё или закончить ход?
pick-promotion = В какую фигуру превратить пешку?
practice-which = Выберите свой цвет и уровень компьютера: от 1 (для новичков) до 5. Начинают белые.
practice-thinking = Компьютер думает. Его ответ скоро появится.
practice-hint = Подсказка: { $played }.
practice-no-help = Подсказки бывают только в тренировках, и не для позиции, которая стоит в вашей партии с человеком. После партии поможет `/review`.
practice-declined = { $player }, эта позиция стоит в вашей партии с человеком, поэтому компьютер не отвечает. Верните ход или повторите запрос, когда в той партии позиция изменится.
practice-live-position = Эта позиция стоит в вашей партии с человеком, и компьютер не станет её играть, пока в той партии она не изменится.
result-resigned = { $loser } сдаётся. Побеждает { $winner }.
clock-other-games = Ваш ход и в этих партиях:
clock-more-games = Других партий, где ждут вашего хода: { $count }.
