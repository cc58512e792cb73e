web-piece = { WORD($role, "gender") ->
        [feminine] { WORD($color, "feminine") } { WORD($role) }
       *[masculine] { WORD($color, "masculine") } { WORD($role) }
    }
web-wrong-host = Адрес этой доски — { $origin }. Прокси должен передавать заголовок Host.
web-wrong-origin = Такой запрос могут отправлять только страницы самой доски.
web-too-fast = Это больше { $most ->
        [one] { $most } запроса
       *[other] { $most } запросов
    } в минуту. Подождите немного.
web-too-big = В запросе может быть не больше { $most ->
        [one] { $most } байта
       *[other] { $most } байт
    }.
web-too-slow = Запрос шёл слишком долго.
web-offline = Нет связи. Не закрывайте страницу: она подключится снова.
web-needs-javascript = Для веб-доски нужен JavaScript. Во всё можно играть и в чате.
web-square-movable = может ходить
web-square-target = можно пойти сюда
web-square-chosen = выбрано
web-board = Доска
web-type-a-move = Введите ход
web-or-type-a-move = Или введите ход
web-go = ОК
web-sign-in = Войти
web-sign-in-warning = Продолжайте, только если вы сами запросили эту ссылку у бота.
web-moves = Ходы
web-graph = Перевес сторон после каждого хода. Чем выше, тем лучше для белых.
web-no-such-page = Такой страницы нет.
web-no-database = База данных не отвечает. Пробую снова…
web-busy = Веб-доска перегружена. Пробую снова…
web-too-many-boards = У вас уже { $most ->
        [one] открыта { $most } доска
        [few] открыты { $most } доски
       *[many] открыто { $most } досок
    }.
web-offer-waits = { $player } пока не отвечает на ваше предложение.
web-rematch-offered = { $player } предлагает реванш.
tournament-number = Турнир { $number }
web-only-in-the-chat = Это можно сделать только в чате.
web-game-out-of-sight = Партия { $number } отсюда вам не видна. Если она на другом сервере или в другой комнате, отправьте `/web` там. Партии канала видны только их участникам и тем, кому доступен этот канал.
web-not-a-member = Вас больше нет на том сервере или в той комнате, поэтому здесь видны только ваши партии. Чтобы играть в другом месте, отправьте `/web` там.
web-channel-out-of-sight = Тот канал вам больше недоступен. Отправьте `/web` в канале, где можете играть.
web-cannot-check = Чат ещё не ответил, доступно ли вам это. Пробую снова…
web-needs-printed-link = Откройте ссылку, которую команда chaughts play --web вывела в терминале. Каждый раз она новая.
web-tap-each-landing = Нажимайте по очереди на каждое поле, куда встаёт фигура. Точки показывают, куда она может пойти дальше.
web-not-signed-in = Чтобы войти, выберите «Веб-доска» под любой своей доской в чате или отправьте там `/web` (в Matrix — !web). Я пришлю личную ссылку, и тогда эта страница откроется.
web-link-spent = Эта ссылка уже использована или устарела. Чтобы получить новую, отправьте /web в Discord или !web в Matrix.
web-welcome = Шесть игр на стыке шахмат и шашек, где одним ходом можно взять целую цепочку фигур.
web-menu-games = Партии
web-menu-play = Игра
web-menu-learn = Уроки
web-menu-puzzles = Задачи
web-menu-watch = Смотреть
web-menu-events = Турниры
web-menu-settings = Настройки
sign-in-terms = Эта ссылка только для вас: она одноразовая и действует { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }. После входа кнопка «Открыть доску» под партией ещё { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } будет вести прямо на доску.
sign-in-signed-out = Вы вышли во всех браузерах.
sign-in-no-web-board = У этого бота нет веб-доски. На своём компьютере её можно открыть командой `chaughts play --web`.
web-before-time = в
web-bad-request = Не удалось разобрать запрос. Обновите страницу и попробуйте снова.
web-failed = Не получилось. Попробуйте ещё раз.
web-not-here = Здесь ничего нет
web-one-moment = Минутку
web-did-not-work = Не получилось
web-menu = Меню
web-menu-club = Клуб
web-clubs = Ваши клубы
web-unnamed-server = Сервер Discord
web-unnamed-room = Комната Matrix
web-waiting = Партий ждут вашего хода: { $count }
web-analysis = Анализ
web-leaderboard = Рейтинг
web-you-challenge = Ваш вызов: { $opponent }
web-you-challenge-anyone = Ваш открытый вызов
web-challenges-you = { $challenger } вызывает вас
web-challenges-anyone = { $challenger } вызывает любого
web-challenge-posted = Ваш вызов опубликован в чате. Партия начнётся, когда кто-нибудь его примет.
web-challenge-declined = Вы отклонили вызов.
web-challenge-cancelled = Ваш вызов отменён.
web-about-chaughts = Шахматные фигуры, которые бьют прыжком, как в шашках.
web-about-fair = Армия шашек против шахматной армии, силы равны.
web-about-orthogonal = Шашки, которые ходят по вертикалям и горизонталям, против шахматной армии.
web-which-game = Игра
web-more-games = Другие игры
web-opponent = Соперник
web-computer = Компьютер
web-friend = Друг за этим экраном
web-anyone-in = Любой из клуба { $club }
web-your-side = Ваша сторона
web-random = Жребий
web-level = Уровень (1 — для новичков)
web-start-game = Начать
web-to-move = Ходит { $player }
web-next-game = Следующая партия
web-analyse-and-plan = Анализ и условные ходы
web-save-pgn = Скачать PGN
web-save-gif = Скачать анимацию
web-review-of = Разбор партии { $number }
web-review-offer = Компьютер покажет, где партия переломилась.
web-back-to-the-review = Вернуться к ходам партии
web-play-better = Лучше: { $better }
web-analysis-of = Анализ партии { $number }
web-analysis-empty = Ходите за обе стороны. Ваши варианты сохраняются здесь, и видите их только вы.
web-promote = Поставить вариант первым
web-delete-from-here = Удалить с этого хода
web-clear-lines = Удалить все мои варианты
web-clear-lines-question = Удалить все варианты, которые вы здесь пробовали?
web-conditions-how = Сделайте ход за соперника, затем свой ответ, и сохраните вариант. Если соперник так и сыграет, я сразу отвечу за вас.
web-condition-removed = Этот условный вариант убран.
web-remove = Убрать
web-set-up = Расставить позицию
web-set-up-how = Выберите фигуру и нажимайте на поля. Повторное нажатие убирает её.
web-piece-to-place = Какую фигуру ставить
web-side-to-move = Чей ход
web-empty-board = Очистить доску
web-paste = Или вставьте FEN или PGN
web-next-lesson = Следующий урок
web-lesson-of = Урок { $number } из { $lessons }
web-done = Пройден
web-puzzle = Задача { $number }
web-next-puzzle = Следующая задача
web-solution = Решение
web-skip = Другая
web-try-the-rules = На каждой диаграмме можно делать ходы.
web-fine-points = Тонкости
web-start-again = Сначала
web-no-running-games = Сейчас здесь никто не играет.
web-no-events = Турниров здесь пока нет. Любой может объявить турнир в чате командой `/tournament create`.
web-joined = Вы записаны.
web-left = Вы вышли из турнира.
web-crosstable = Турнирная таблица
web-crosstable-star = Звёздочкой отмечен матч, который ещё идёт.
web-pairings = Пары
web-round = Тур { $round }
web-to-come = впереди
web-by-forfeit = { $score } без игры
web-column-rank = №
web-column-player = Игрок
web-column-points = Очки
web-column-tie-break = Коэфф.
web-column-game = Партия
web-column-rating = Рейтинг
web-column-wins = Побед
web-column-draws = Ничьих
web-column-losses = Пораж.
web-results = Результаты
web-opponents = Соперники
web-tournaments-won = Выиграно турниров
web-past-games = Сыгранные партии
web-no-past-games = Законченных партий пока нет.
web-signed-in-as = Вы вошли как
web-sign-out = Выйти здесь
web-saved = Сохранено.
web-language = Язык
web-theme = Цвета
web-theme-brown = Коричневая
web-theme-green = Зелёная
web-theme-colour-blind = Для дальтоников
web-orientation = Внизу
web-sounds = Звуки
web-sounds-about = в этом браузере
web-in-the-chat = В чате
web-time-zone = Часовой пояс
web-asks-takeback = { $plies ->
        [2] { $player } просит вернуть свой последний ход и ваш ответ.
       *[other] { $player } просит вернуть свой последний ход.
    }
web-tie-break = { $is_swiss ->
        [yes] При равенстве очков решает коэффициент Бухгольца, затем личная встреча.
       *[no] При равенстве очков решает коэффициент Бергера, затем личная встреча.
    }
web-rating-and-streak = Рейтинг **{ $rating }**, серия **{ $streak }**
web-system = { $is_swiss ->
        [yes] Швейцарская система
       *[no] Двухкруговой турнир
    }
web-other-positions = Другие ваши позиции
web-invited = Друг по ссылке
web-pace = Контроль времени
web-prospects = В ожидании соперника
web-invitation = Приглашение
web-invitation-created = Отправьте другу ссылку ниже. Партия начнётся, когда он согласится.
web-invitation-in-the-chat = Друг приглашает вас сыграть в гибрид шахмат и шашек. Чтобы согласиться, отправьте это в любой чат, где есть бот Chaughts, или самому боту.
web-invites-you = { $player } приглашает вас сыграть.
web-pool-rating = { WORD($layout) }, в общем зале
web-challenge-player = Вызвать: { $player }
web-column-challenging = Вызывает
web-notes = Ваши заметки, которые видите только вы
web-save-notes = Сохранить заметки
web-opening-move = Ход
web-opening-chances = Шансы
web-opening-games = Партии
web-opening-results = Итоги
web-opening-latest = Последние
web-evaluation = Шансы белых
