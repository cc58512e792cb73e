expected-date = Напишите, например: 9 января 18:00, в субботу в 18:00, 2027-01-09 18:00 UTC+2 или через 3 дня.
crosstable-bye = своб
crosstable-against = №{ $row }
crosstable-round = Т{ $column }
pairings-more = Другие партии турнира.
pairings-bye = { $player } пропускает тур
pairings-heading = Тур { $round } · { $players }
pairings-turn = ходит { $player }, { $left }
pairings-over = окончена
pairings-game = партия { $number }: { $state }
pairings-to-come = { $pairing }, ещё впереди
pairings-forfeit = { $pairing }, { $score } без игры
pairings-so-far = { $pairing }, пока { $score }
pairings-late = **В цейтноте**, время на исходе: { $players }.
pairings-games = { $pairing }: партии { $first } и { $second }
pairings-new = Начались новые партии.
pairings-rest = Ещё { $more ->
        [one] { $more } пара
        [few] { $more } пары
       *[many] { $more } пар
    } — в таблице.
pairings-first-board = { $title }, тур { $round }, { $mode }: { $players }, по партии каждым цветом.
season-row = { $row }. { $player } — { $points } за { $events ->
        [one] { $events } турнир
        [few] { $events } турнира
       *[many] { $events } турниров
    }
season-wins = { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }
standings-joint = делит { $rank }-е место
season-not-begun = Ни один турнир ещё не начался.
season-events = { $events ->
        [one] { $events } турнир
        [few] { $events } турнира
       *[many] { $events } турниров
    }{ $running ->
        [0] { "" }
        [one] , { $running } ещё идёт
       *[other] , { $running } ещё идут
    }.
season-scoring = Очки всех турниров складываются; при равенстве выше тот, кто выиграл больше турниров.
season-table = Таблица сезона
standings-players = Пока { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[many] { $players } игроков
    }.
standings-players-when-cancelled = На момент отмены — { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[many] { $players } игроков
    }.
standings-withdrawn = вне турнира
standings-not-counted = вне зачёта
standings-why-not-counted = Партии игрока, сыгравшего меньше половины своих партий, никому не идут в зачёт.
standings-tie-break = { $is_swiss ->
        [yes] При равенстве очков решает коэффициент Бухгольца (в скобках), затем личная встреча.
       *[no] При равенстве очков решает коэффициент Зоннеборна — Бергера (в скобках), затем личная встреча.
    }
standings-ended-early = Турнир закончился досрочно: из оставшихся игроков не удалось составить новые пары.
standings-all-withdrew = Итоги: все игроки снялись.
standings-won = Итоги: побеждает { $winner }!
standings-shared = Итоги: первое место поделено.
standings-cancelled = Таблица на момент отмены.
standings-running = Таблица. Сыграно туров: { $complete } из { $rounds }.
tournament-names = { $more ->
        [0] { $names }
       *[other] { $names } и ещё { $more }
    }
tournament-starts-if = Турнир начнётся { $time }, если запишутся хотя бы двое.
tournament-repeats = { $period ->
        [after-last] Следующий будет объявлен, когда закончится этот. Ведётся таблица сезона.
        [weekly] Он повторяется каждую неделю, ведётся таблица сезона.
       *[monthly] Он повторяется каждый месяц, ведётся таблица сезона.
    }
tournament-invitation = { $creator } приглашает до { $most ->
        [one] { $most } игрока
       *[other] { $most } игроков
    } на { $is_swiss ->
        [yes] турнир по швейцарской системе
       *[no] двухкруговой турнир
    }. Игра — { $game }: { $mode }, { $pace }.
tournament-rules = Каждая пара играет две партии со сменой цвета, а просрочка времени — сразу поражение.
tournament-entrants = { $count ->
        [0] Пока никто не записался.
        [one] { $count } игрок: { $players }.
        [few] { $count } игрока: { $players }.
       *[many] { $count } игроков: { $players }.
    }
tournament-does-not-take-place = Турнир не состоится.
tournament-has-begun = Турнир начался.
tournament-created = Турнир объявлен. Если хотите играть, запишитесь и вы. Начните его, когда все соберутся.
tournament-created-with-date = Турнир объявлен. Если хотите играть, запишитесь и вы. Он начнётся { $time }.
tournament-time-is-utc = Время считается по UTC, пока вы не укажете свой часовой пояс в `/settings`.
tournament-joined = { $player } записывается, теперь в турнире { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }.
tournament-joined-late = { $player } присоединяется после старта, без очков, и играет с { $round }-го тура.
tournament-left = { $player } выходит из турнира.
tournament-withdrew = { $player } снимается с турнира и получает поражения в оставшихся партиях.
tournament-removal-swiss = Текущие партии этого игрока продолжаются, но новых пар у него не будет.
tournament-removal-round-robin = Текущие партии этого игрока продолжаются, а в неначатых матчах ему засчитываются поражения.
tournament-confirm-removal = Исключить игрока { $player } из турнира?
tournament-removal-is-final = Он уже не сможет ни выиграть турнир, ни вернуться в него.
tournament-removal-needs-a-moderator = Турнир уже начался, а { $player } не в цейтноте, поэтому исключить этого игрока может только модератор, который сам в нём не играет.
tournament-absent = { $player } проигрывает по времени, не сделав в матче ни одного хода, и выбывает из турнира.
tournament-may-come-back = Чтобы играть дальше, вернитесь до следующей жеребьёвки.
tournament-came-back = { $player } возвращается в турнир и снова участвует в жеребьёвке.
tournament-no-later-round = { $player } не играет в следующих турах, так что исключать не из чего.
tournament-removed = { $by } исключает из турнира игрока { $player }.
tournament-started = Турнир начался: { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[many] { $players } игроков
    }, { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
       *[many] { $rounds } туров
    }. Партии начинаются сами, у каждого игрока — не больше { $at_once } одновременно.
tournament-bye = { $player } пропускает { $round }-й тур и получает за него 2 очка.
tournament-cancelled = { $by } отменяет турнир.
tournament-games-go-on = Начатые партии продолжаются, новых не будет.
tournament-season-ends = На этом заканчивается и сезон.
tournament-called-off-for-one = Турнир отменён: в списке участников только { $player }.
tournament-called-off = Турнир отменён: никто не записался.
season-lapsed = Сезон окончен, повторов больше не будет: { $misses ->
        [one] отменён { $misses } турнир
        [few] отменены { $misses } турнира
       *[many] отменено { $misses } турниров
    } подряд.
season-begun = { $period ->
        [after-last] Модератор { $by } включает повтор турнира после каждого окончания. Результаты складываются в таблицу сезона.
        [weekly] Модератор { $by } делает турнир еженедельным. Результаты складываются в таблицу сезона.
       *[monthly] Модератор { $by } делает турнир ежемесячным. Результаты складываются в таблицу сезона.
    }
season-ended = Модератор { $by } завершает сезон. Уже объявленный турнир остаётся в силе.
tournament-repeats-need-a-moderator = Включить или выключить повтор турнира может только модератор.
tournament-season-is-the-moderators = Турнир входит в сезон, поэтому отменить его или начать досрочно может только модератор.
tournament-no-season = Этот турнир не повторяется.
tournament-bad-start = { $typed } не подходит: нужна дата в будущем, не позже чем через { $most_days ->
        [one] { $most_days } день
        [few] { $most_days } дня
       *[many] { $most_days } дней
    }.
tournament-is-over = Турнир окончен.
tournament-organise = Что вы хотите сделать?
tournament-organise-more = Модератор может также добавить дни на ход (`/extend`) и исправить результат (`/adjudicate`).
tournament-listed-with-date = идёт запись, { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[many] { $players } игроков
    }, старт { $time }
tournament-listed-open = идёт запись, { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[many] { $players } игроков
    }
tournament-listed-running = идёт тур { $round } из { $rounds }, { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[many] { $players } игроков
    }
tournament-listed-won = победитель — { $winner }
tournament-listed-finished = окончен
tournament-listed-cancelled = отменён
tournament-record = **Турниры**: выиграно { $won } из { $entered }.
tournament-confirm-withdrawal = Сняться с турнира? Ваши текущие партии в нём будут сданы, а в остальных вам засчитают поражения.
tournament-cancel-ends-season = Сезон тоже закончится.
tournament-confirm-cancel = Отменить турнир для всех? Вернуть его будет нельзя.
tournament-none-here = Здесь нет такого турнира. Объявить турнир: `/tournament create`.
tournament-which-row = { $is_open ->
        [yes] { $title } · ещё не начался
       *[no] { $title } · идёт
    }
tournament-which = Какой турнир вы имеете в виду?
tournament-needs-a-clock = Турнир играют с часами: укажите от 1 до 14 дней на ход.
tournament-name-too-long = В названии турнира может быть не больше { $most ->
        [one] { $most } символа
       *[other] { $most } символов
    }.
tournament-was-cancelled = Турнир отменён.
tournament-in-last-round = Уже начался последний тур.
tournament-already-begun = Турнир уже начался.
tournament-not-the-organiser = Это может сделать только { $creator } или модератор.
tournament-not-entered = Вы не участвуете в этом турнире.
tournament-is-not-in = { $player } не участвует в этом турнире.
tournament-no-way-back = Вы выбыли из турнира и не можете вернуться.
tournament-already-entered = Вы уже записаны.
tournament-join-there = Запишитесь в том канале, где объявлен турнир.
tournament-full = Мест нет: в турнире уже { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[many] { $players } игроков
    }.
tournament-too-few = Нужны хотя бы два игрока.
date-unknown-word = Я не понимаю { $word } в дате { $typed }.
date-two-meanings = { $typed } можно понять по-разному. Укажите месяц словом, а час — двумя цифрами, от 00 до 23.
date-no-such-day = { $typed } не сходится с календарём. Проверьте день недели, число и время.
length-weeks = { $weeks ->
        [one] { $weeks } неделю
        [few] { $weeks } недели
       *[other] { $weeks } недель
    }
length-months = { $months ->
        [one] { $months } месяц
        [few] { $months } месяца
       *[other] { $months } месяцев
    }
tournament-length = Если игроков будет { $players }, он продлится примерно { $length }.
tournament-length-swiss = Если игроков будет { $players }, в нём будет { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
       *[other] { $rounds } туров
    }, и он продлится примерно { $length }.
tournament-piles-up = Следующий начался бы раньше, чем закончится этот, и турниры копились бы. Советую повторять его после окончания.
tournament-play-again = { $players }: вы играли в прошлом турнире, а в этот можно записаться одним нажатием.
tournament-rounds-need-a-swiss = Число туров можно выбрать только в швейцарской системе.
