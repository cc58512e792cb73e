member-unknown = Игроков с именем { $name } в этом клубе не было.
member-ambiguous = Здесь несколько игроков с именем { $name }. Укажите ID в Matrix или ID пользователя Discord.
member-you-are-barred = Вам запрещено начинать партии и записываться на турниры в этом клубе: это решение модератора.
misuse-needs-result = В этой команде нужно указать результат: white (победа белых), black (победа чёрных) или draw (ничья).
moderation-needs-a-moderator = Это может сделать только модератор на своём сервере или в своей комнате.
moderation-only-in-this-channel = Ваши права действуют только для партий этого канала. Здесь нужно право «Управлять сервером» или «Управлять каналами» на всём сервере.
moderation-which-game = Какая партия? Укажите её номер в параметре `game` или отправьте команду в её ветке.
moderation-daily-off = Модератор { $by } выключает задачу дня в этом канале.
moderation-daily-of-a-game = Модератор { $by } включает в этом канале задачу дня по игре «{ WORD($variant) }».
moderation-daily-on = Модератор { $by } включает в этом канале задачу дня по любой из игр.
moderation-defaults-set = Модератор { $by } задаёт для клуба условия по умолчанию: { WORD($layout) }, { $mode }, { $pace }.
moderation-defaults = Условия по умолчанию в клубе: { WORD($layout) }, { $mode }, { $pace }.
moderation-language = Язык общих сообщений клуба: { $language }. На каком языке их писать? Свой язык каждый игрок выбирает в `/settings`.
moderation-language-set = Модератор { $by } выбирает язык клуба: { $language }. Свой язык каждый игрок выбирает в `/settings`.
moderation-game-channel = { $is_here ->
        [yes] Модератор { $by } делает этот канал игровым каналом клуба. Новые партии и турниры публикуются здесь.
       *[no] Модератор { $by } разрешает начинать партии в любом канале.
    }
moderation-barred = { $is_barred ->
        [yes] Модератор { $by } вводит запрет: { $player } не может начинать партии и записываться на турниры в этом клубе.
       *[no] Модератор { $by } снимает запрет: { $player } снова может играть.
    }
moderation-corrected = Модератор { $by } исправляет результат (было: { $score }). Рейтинги, если они затронуты, пересчитаны.
moderation-ruled = Модератор { $by } выносит решение по этой партии.
moderation-change-to-win = Изменить результат на «побеждает { $player }»? Рейтинги и таблицы будут пересчитаны.
moderation-change-to-draw = Изменить результат на ничью? Рейтинги и таблицы будут пересчитаны.
moderation-extended = Модератор { $by } добавляет на этот ход { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }.
rating-provisional = Знаком ? отмечен предварительный рейтинг.
rating-tally = { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }, { $draws ->
        [one] { $draws } ничья
        [few] { $draws } ничьи
       *[many] { $draws } ничьих
    }, { $losses ->
        [one] { $losses } поражение
        [few] { $losses } поражения
       *[many] { $losses } поражений
    }
rating-rated = рейтинг { $rating }
rating-too-short = Партия не идёт в рейтинг: она закончилась раньше, чем обе стороны сделали ход.
rating-changes = Рейтинги: { $changes }.
rating-of-puzzles = Ваш рейтинг в задачах: { $rating } ({ $change }).
rating-streak = Решено подряд: { $streak }.
profile-puzzle-figures = решено: { $solved }, подряд: { $streak }, рекорд: { $best_streak } подряд
profile-puzzles = **Задачи**
profile-empty = У игрока { $player } в этом клубе пока нет законченных партий с людьми.
profile-against = Соперник — { $opponent }: { $tally }
profile = { $player } в этом клубе
leaderboard-handicap = Партии с форой в рейтинг не идут.
leaderboard-empty = Здесь пока ни у кого нет рейтинга. Начните партию на рейтинг: `/challenge` с `mode: rated`.
leaderboard-row = { $rank }. { $player } { $rating } ({ $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    })
stats-wins = { WORD($color) } ({ $army }) — { $wins }
stats-game = **{ WORD($layout) }** · { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    } · у белых { $share }% очков
stats-results = Победы: { $white }, { $black }. Ничьи: { $draws }
stats-none = В этом клубе пока нет законченных партий между людьми.
stats = Партии между людьми в этом клубе, кроме начатых с особой позиции:
moderation-daily-no-zone = Чтобы задача учитывала летнее время, модератору нужно указать часовой пояс в `/settings`.
moderation-pool = { $is_on ->
        [yes] Модератор { $by } разрешает искать соперников в других клубах.
       *[no] Модератор { $by } выключает поиск соперников в других клубах. Начатые партии продолжаются.
    }
moderation-between-clubs = Эта партия не принадлежит ни одному клубу, поэтому модераторы не могут выносить по ней решения.
moderation-posts-changed = Модератор { $by } выбирает, что мне публиковать.
moderation-posts-results = { $is_on ->
        [yes] Результат партии публикуется в её канале.
       *[no] Результаты в канале не публикуются.
    }
moderation-posts-digest = { $is_on ->
        [yes] После недели игры выходят её итоги.
       *[no] Итоги недели не публикуются.
    }
