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
web-board-link = доска { $number }
web-save = Сохранить { $file }
web-moves = Ходы
web-graph = Перевес сторон после каждого хода. Чем выше, тем лучше для белых.
web-taken = взято: { WORD($role) }
web-no-such-page = Такой страницы нет.
web-no-database = База данных не отвечает. Пробую снова…
web-busy = Веб-доска перегружена. Пробую снова…
web-no-such-step = Так пойти нельзя.
web-bad-tap = Нет такой позиции или такого поля.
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
web-cannot-check = Чат пока не ответил, можно ли вам это видеть. Попробуйте чуть позже. Ваши собственные партии доступны как обычно.
web-needs-printed-link = Откройте ссылку, которую команда chaughts play --web вывела в терминале. Каждый раз она новая.
web-tap-each-landing = Нажимайте по очереди на каждое поле, куда встаёт фигура. Точки показывают, куда она может пойти дальше.
web-tap-a-piece = Нажмите на фигуру, чтобы увидеть её ходы.
web-not-signed-in = Чтобы войти, отправьте /web в канале Discord, где вы играете, или !web в своей комнате Matrix. Я пришлю личную ссылку, и этот браузер запомнит вход.
web-link-spent = Эта ссылка уже использована или устарела. Чтобы получить новую, отправьте /web в Discord или !web в Matrix.
web-welcome = Шесть игр на стыке шахмат и шашек. Начатых партий у вас нет. Урок займёт всего минуту.
web-no-games = У вас здесь пока нет партий. Чтобы сыграть с человеком, отправьте `/challenge` в чате.
web-menu-games = Партии
web-menu-play = Игра
web-menu-learn = Уроки
web-menu-puzzles = Задачи
web-menu-watch = Клуб
web-menu-events = Турниры
web-menu-settings = Опции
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
