typed-greetings = привет, приветик, приветствую, всем привет, здравствуй, здравствуйте, здрасте, здорово, салют, хай, добрый день, доброе утро, добрый вечер, помощь
expected-clear-days = число, которое не спутать с номером партии, например #12 2 дня
help = **Chaughts** — это шесть гибридов шахмат и шашек; на ход даётся несколько дней.
    `/play` · начните здесь
    `/challenge` · сыграть с человеком
    `/practice` · сыграть с компьютером
    `/games` · ваши партии
    `/learn`, `/puzzle`, `/rules` · научиться играть
    Чтобы сделать ход, выберите фигуру под доской. Впервые здесь? Начните с игры «**{ WORD($layout) }**»: её легко освоить, а шансы в ней примерно равны.
help-privacy = Политика конфиденциальности: { $url }
misuse-too-long = Слишком длинно: в команде может быть не больше { $most ->
        [one] { $most } символа
       *[other] { $most } символов
    }.
misuse-unknown-command = Нет такой команды: { $typed }. Команды пишутся по-английски, см. `/help`.
misuse-unknown-button = Я не знаю этой кнопки. Ваши партии — в `/games`.
misuse-unknown-person = Не понимаю, кто или что такое { $typed }. Упомяните игрока или посмотрите названия игр в `/rules`.
misuse-bad-value = { $typed } не подходит для параметра { $option }. Допустимо: { $expected }.
misuse-no-such-choice = Такого номера в списке нет.
misuse-other-bot = Другие боты не играют. Укажите человека или меня, чтобы сыграть с компьютером.
misuse-file-too-big = Этот файл больше допустимого 1 МБ. Пришлите меньше партий.
misuse-unreadable-file = Не могу прочитать этот файл: { $why }.
misuse-edited = Я не учитываю правки сообщений, поэтому ничего не изменилось. Отправьте новое сообщение.
misuse-undecryptable = Это сообщение не удалось расшифровать. Если оно для меня, отправьте его ещё раз.
misuse-before-joining = Этот ход отправлен до моего появления здесь, поэтому он не сделан. Отправьте его ещё раз.
misuse-busy = Я ещё выполняю ваши прошлые запросы. Повторите, когда придут ответы на них.
misuse-game-and-position = Для доски анализа укажите что-то одно: партию или позицию.
misuse-no-options = { $typed } не подходит для команды { $command }: у неё нет параметров.
misuse-unexpected = { $typed } не подходит для команды { $command }. Её параметры, каждый не больше одного раза: { $options }.
misuse-title-in-quotes = Название берите в кавычки: «Кубок клуба».
help-reply-with-a-number = Ответьте числом: { $list }
help-board-is-in-the-thread = Доска — в ветке этого сообщения.
help-sent-in-private = Мой ответ — в личных сообщениях. Если мы ещё не переписывались, примите моё приглашение.
help-answer-refused = Команда выполнена, но мой ответ не удалось отправить. Возможно, он слишком велик.
help-database-trouble = У меня нет связи с базой данных, и я не знаю, выполнена ли команда. Через минуту проверьте в `/games` и, если нет, отправьте её снова.
topic-starting = Начало
topic-playing = Игра
topic-planning = Анализ
topic-settings = Настройки
topic-the-club = Клуб
topic-privacy = Приватность
topic-moderating = Модерация
expected-number = число
expected-one-of = одно из значений { $words }
expected-days = целое число дней от 1 до { $most } или 0
expected-level = от 1 до 5
misuse-needs-player = В этой команде нужно указать игрока.
typed-dates =
    через неделю=in 1 week, через день=in 1 day, через сутки=in 1 day, через час=in 1 hour, через месяц=in 1 month,
    часа дня=pm, часов дня=pm, в час дня=at 1 pm, днём=pm, днем=pm,
    утром=morning, вечером=pm, ночи=night, полночь=midnight, го=th, эту=this, этот=this, это=this,
    ближайший=this, ближайшую=this, ближайшее=this, следующий=next, следующую=next, следующее=next,
    без часов=none, на ход=per move,
    послезавтра=overmorrow, сегодня=today, завтра=tomorrow, полдень=noon, утра=morning, вечера=pm,
    понедельник=monday, вторник=tuesday, среда=wednesday, среду=wednesday, четверг=thursday,
    пятница=friday, пятницу=friday, суббота=saturday, субботу=saturday, воскресенье=sunday,
    пн=monday, вт=tuesday, ср=wednesday, чт=thursday, пт=friday, сб=saturday, вс=sunday,
    января=january, январь=january, янв=january,
    февраля=february, февраль=february, февр=february, фев=february,
    марта=march, март=march, мар=march,
    апреля=april, апрель=april, апр=april,
    мая=may, май=may,
    июня=june, июнь=june, июн=june,
    июля=july, июль=july, июл=july,
    августа=august, август=august, авг=august,
    сентября=september, сентябрь=september, сент=september, сен=september,
    октября=october, октябрь=october, окт=october,
    ноября=november, ноябрь=november, нояб=november, ноя=november,
    декабря=december, декабрь=december, дек=december,
    день=day, дня=daytime, дней=days, дн.=days, дн=days, сутки=day, суток=days,
    неделя=week, неделю=week, недели=weeks, недель=weeks, нед.=weeks, нед=weeks,
    месяц=month, месяца=months, час=hour, часа=hours, часов=hours, ч=hours,
    один=one, одна=one, одну=one, два=two, две=two, три=three, четыре=four, пять=five,
    шесть=six, семь=seven, восемь=eight, девять=nine, десять=ten,
    через=in, во=on, в=at, года=of, г=of
limit-commands = Команда не выполнена: можно отправлять не больше { $most ->
        [one] { $most } команды
       *[other] { $most } команд
    } в минуту. Подождите минуту и повторите.
limit-moves = Ход не сделан: можно отправлять не больше { $most ->
        [one] { $most } хода
       *[other] { $most } ходов
    } в минуту. Подождите минуту и повторите.
limit-posts = Эта команда пишет в чат, а таких можно отправлять не больше { $most } в минуту. Подождите минуту и повторите. Играть при этом можно.
limit-files = Можно запрашивать не больше { $most ->
        [one] { $most } файла
       *[other] { $most } файлов
    } в минуту. Подождите минуту и повторите. Играть при этом можно.
limit-challenges = У вас { $most ->
        [one] { $most } открытый вызов
        [few] { $most } открытых вызова
       *[many] { $most } открытых вызовов
    }, и это предел. Дождитесь ответа или отмените один: `/cancel`.
limit-games = { $player } уже играет { $most ->
        [one] { $most } партию
        [few] { $most } партии
       *[many] { $most } партий
    }, и это предел. Новую можно начать, когда закончится одна из них.
limit-practice-games = У вас { $most ->
        [one] { $most } партия
        [few] { $most } партии
       *[many] { $most } партий
    } с компьютером, и это предел. Сначала доиграйте или сдайте одну: `/resign`.
limit-tournaments = У вас здесь { $most ->
        [one] { $most } неначатый турнир
        [few] { $most } неначатых турнира
       *[many] { $most } неначатых турниров
    }, и это предел. Сначала начните или отмените один.
limit-file-not-kept = Файл потерялся по пути к вам. Запросите его ещё раз.
help-default = Если игру не назвать, `/challenge` и `/practice` начнут игру «**{ WORD($layout) }**».
misuse-needs-switch = Укажите `on` или `off`.
expected-rounds = от 1 до { $most } туров
