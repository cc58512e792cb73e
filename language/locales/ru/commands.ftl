menu-word = { $word ->
        [rated] на рейтинг
        [casual] без рейтинга
        [match] матч
        [on] вкл.
        [off] выкл.
        [here] здесь
        [anywhere] везде
        [white] белые
        [black] чёрные
        [draw] ничья
        [mine] мои фигуры
        [brown] коричневая
        [green] зелёная
        [colour-blind] для дальтоников
        [finished] сыгранные
        [club] партии клуба
        [all] все
        [diagonal] диагональные шашки
        [chess] шахматы
        [orthogonal] прямые шашки
        [chaughts] Chaughts
        [round-robin] круговая
        [swiss] швейцарская
        [weekly] каждую неделю
        [monthly] каждый месяц
        [ladder] лестница
        [after-last] после окончания прошлого
        [rounds] туров
        [end] закончить
        [long-chain] длинные серии
        [crowning-in-mid-chain] в дамки посреди серии
        [forcing-sacrifice] форсирующие жертвы
        [fork] вилки
        [mate] маты
        [defence] защита
        [failures] мои ошибки
        [sign-out] выйти
       *[other] { $word }
    }
menu-this-channel = Этот канал
menu-my-account = Мой аккаунт
about-help = Как здесь играть
about-group-game = Подсказки, возврат хода, реванш и другое
about-group-clock = Сроки и отпуск
about-group-tournament = Круговые и швейцарские турниры, лестницы
about-group-privacy = Ваши данные и кто может вас вызывать
about-group-mod = Для модераторов
about-option-challenge = Номер вызова, если их несколько
about-challenge = Вызвать на партию игрока или любого желающего
about-option-opponent = Не указывайте, чтобы вызов мог принять любой
about-challenge-days = Дней на ход, обычно 3; 0 — без часов
about-option-format = Две партии со сменой цвета и общим счётом
about-challenge-level = Если вызываете меня: от 1 (для новичков) до 5
about-accept = Принять вызов или предложение
about-decline = Отклонить вызов или предложение
about-cancel = Отменить свой вызов
menu-side-white = Белые: ходят первыми, против шахмат играют шашками
menu-side-black = Чёрные: против шашек играют шахматами
menu-side-random = По жребию
about-claim = Завершить партию, если у соперника истекло время
about-extend = Добавить время опаздывающему сопернику
about-extend-days = Для модераторов: сколько дней добавить в любой партии
about-vacation = Остановить свои часы на несколько дней
about-vacation-days = Сколько дней с этого момента; 0 завершает отпуск
about-option-game = Номер партии, если у вас их здесь несколько
about-option-variant = Какая игра или какая фора
about-option-fen = Начальная позиция в формате FEN
about-option-side = Ваш цвет; если не указан — по жребию
about-option-mode = На рейтинг или без рейтинга
about-option-player = Кто-нибудь из здешних игроков
about-option-name = Или имя либо ID игрока на связанной платформе
about-option-days = Дней на ход
about-if = Задать тайные ответы на следующие ходы соперника
about-if-moves = Ход соперника, затем ваш и так далее: e7-e5, d3-d4
about-option-what = Этот канал или ваш аккаунт
about-link = Связать канал или свой аккаунт между Discord и Matrix
about-option-code = Код, полученный на другой платформе
about-unlink = Убрать связь
about-moderation-language = Какой язык
about-defaults = Задать условия вызова по умолчанию
about-channel = Вести партии клуба в этом канале
about-option-where = Здесь или снова везде
about-language = Выбрать язык общих сообщений клуба
about-daily = Каждый день публиковать в этом канале задачу
about-option-puzzle = Включить или выключить
about-adjudicate = Присудить результат в текущей партии или исправить его
about-option-result = Кто побеждает
about-annul = Аннулировать партию и её влияние на рейтинги
about-bar = Запретить игроку начинать партии в этом клубе
about-unbar = Снять с игрока запрет
about-games = Ваши партии, сначала те, где ваш ход
about-games-which = Сыгранные партии или все текущие партии клуба
about-rules = Изучить правила по картинкам
about-move = Сделать ход
about-option-move = Например, e2-e4, Nc3 или c3xe5xg7. Фигуры можно писать и по-русски: Кр, Ф, Л, С, К
about-board = Показать доску партии
about-history = Показать ходы партии
about-resign = Сдать партию
about-draw = Предложить ничью или согласиться на неё
about-abort = Прервать партию, пока хотя бы одна сторона не ходила
about-takeback = Попросить вернуть последний ход или разрешить возврат
about-rematch = Сыграть ещё раз со сменой цвета
about-here = Впредь получать доски партии здесь
about-practice = Сыграть с компьютером
about-practice-level = От 1 (для новичков) до 5
about-hint = Получить подсказку в тренировочной партии
about-forget = Удалить все данные о вас после подтверждения
about-download = Получить все данные, которые о вас хранятся
about-block = Не принимать вызовы от игрока и не встречать его при поиске соперника
about-unblock = Снова принимать вызовы от игрока
about-learn = Пройти короткий курс за одну из армий
about-option-army = Какая армия
about-puzzle = Решить задачу своего уровня
about-profile = Показать результаты и рейтинги игрока
about-leaderboard = Показать лучших игроков клуба по рейтингу
about-stats = Показать результаты каждой армии в этом клубе
about-replay = Посмотреть партию в виде GIF или по ходам
about-export = Скачать в PGN одну партию, все свои или партии турнира
about-export-which = Все ваши партии здесь
about-export-tournament = Номер турнира, чтобы получить все его партии
about-import = Посмотреть партии из PGN
about-option-file = Файл PGN до 1 МБ
about-option-pgn = Или сам текст PGN
about-captions = Выключить подписи, если в вашем клиенте доски приходят без текста
about-option-captions = Отправлять ли доску и её текст одним сообщением
about-settings = Настроить вид доски и ввод ходов
about-option-orientation = Чьи фигуры внизу доски
about-option-theme = Цвета доски
about-option-confirm = Показывать введённый текстом ход, прежде чем сделать его
about-option-lastlook = Показывать выбранный кнопками ход, прежде чем сделать его
about-option-automove = Делать за вас единственный возможный ход
about-option-textboard = Дублировать доску текстом для программ чтения с экрана
about-option-dm = Дублировать напоминания в личные сообщения
about-option-timezone = Ваш часовой пояс, например Europe/Moscow
about-settings-language = Язык ответов вам
about-web = Войти на веб-доску, где ходят нажатием на фигуры
about-option-instead = Выйти во всех браузерах
about-analyse = Посмотреть партию по ходам или походить за обе стороны
about-analyse-moves = Какие ходы сделать сначала, через запятую
about-option-at = С какого хода партии начать
about-review = Найти с компьютером свои ошибки в сыгранной партии
about-tournament-tournament = Номер турнира, если их несколько
about-tournament-create = Объявить турнир
about-option-system = Круговая система (до 12 игроков), швейцарская (до 64) или бессрочная лестница
about-option-title = Название турнира
about-option-start = Когда он начнётся сам, например: суббота 18:00 или 9 января
about-option-repeat = Для модераторов: вести сезон. Если повторять после окончания, турниры не копятся
about-tournament-join = Записаться на турнир
about-tournament-leave = Выйти из турнира до его начала
about-tournament-start = Начать свой турнир
about-tournament-standings = Показать таблицу и партии
about-standings-which = Показать список турниров клуба
about-tournament-withdraw = Сняться, проиграв оставшиеся партии, или исключить игрока, если вы организатор
about-tournament-cancel = Отменить свой турнир
about-play = Начните здесь: найдите соперника, сыграйте с компьютером или научитесь
about-play-code = Код из приглашения друга
about-pool = Разрешить или запретить поиск соперников в других клубах
about-option-rounds = Число туров в швейцарской системе
about-tournament-climb = Вызвать игрока, стоящего выше на лестнице
about-option-named = Показывать ваше имя под решённой задачей дня
about-vote = Начать партию этого канала против компьютера, голосованием
about-vote-side = Сторона клуба; по умолчанию белые
about-vote-instead = Закончить текущую партию
about-posts = Выбрать, публиковать ли результаты и итоги недели
about-posts-results = Сообщение об окончании партии
about-posts-week = Итоги после каждой недели игры
about-note = Дополнить или прочитать свои личные заметки к партии
about-note-text = Что записать
about-puzzle-theme = Тренировать одну тему или свои ошибки, пока вы снова не выберете всё
