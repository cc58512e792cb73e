link-explanation = Модераторы могут связать канал Discord с комнатой Matrix, чтобы вызовы были видны и там и там. А вы можете связать два своих аккаунта и ходить с любого из них. Получите код здесь и введите его на другой платформе.
    Чтобы убрать связь, отправьте `/unlink` со словом `channel` или `account`.
link-enter-in-channel = Введите { $entry } в канале Discord, где вы модератор.
link-enter-on-discord = Введите { $entry } в Discord.
link-enter-in-room = Введите { $entry } в комнате Matrix, где вы модератор.
link-enter-on-matrix = Отправьте мне { $entry } личным сообщением в Matrix.
link-keep-secret = Тот, кто его введёт, сможет ходить за вас, поэтому никому его не давайте.
link-code-terms = Код одноразовый и действует { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }.
link-new-code = Новый код можно получить командой `/link`.
link-bad-code = Этот код неверен, уже использован или просрочен.
link-overheard = Эту комнату могут читать другие, поэтому код отменён. Код для аккаунта присылайте мне личным сообщением.
link-same-platform = Код нужно вводить на другой платформе, а этот больше не действует.
link-playing-each-other = Эти два аккаунта сейчас играют в одной партии или одном турнире. Связать их можно будет после окончания.
link-needs-a-moderator = Связать или отвязать канал или комнату может только модератор, и только оттуда.
link-channel-taken = У канала или у комнаты уже есть связь. Сначала отправьте там `/unlink`.
link-account-taken = Один из двух аккаунтов уже связан с другим. Сначала отправьте с него `/unlink`.
link-not-linked = Такой связи нет.
link-games-running = Прежде чем отвязывать аккаунты, закончите текущие партии и турниры.
link-channels-linked = { $player } связывает этот чат между Discord и Matrix. Теперь вызовы видны и там и там, и принять их может любой.
link-channels-unlinked = { $player } убирает связь этого чата между Discord и Matrix. Начатые партии и турниры продолжаются.
link-accounts-linked = Ваши аккаунты Discord и Matrix связаны. Ходить в своих партиях можно с любого.
link-account-unlinked = Этот аккаунт отвязан. Ваши прошлые партии остаются на другом.
privacy-yourself = Заблокировать себя нельзя.
privacy-blocked = { $is_blocked ->
        [yes] { $player } больше не может вызывать вас и принимать ваши вызовы. Снять блокировку: `/unblock`.
       *[no] { $player } снова может вызывать вас.
    }
privacy-download = Вот что я о вас храню. Удалить эти данные: `/forget`.
privacy-confirm-forget = Удалить все данные о вас во всех клубах и в связанных аккаунтах? Ваши текущие партии будут сданы. У соперников партии с вами сохранятся, но вместо вашего имени будет «Аноним». Отменить это нельзя.
privacy-forgotten = Ваши данные удалены. Если вы снова отправите команду, то начнёте как новый игрок.
expected-zone = название вроде Europe/Moscow или сдвиг в целых часах вроде UTC+3
setting-switch = { $is_on ->
        [yes] { $name }: вкл.
       *[no] { $name }: выкл.
    }
setting-orientation = { $side ->
        [mine] Внизу: мои
        [white] Внизу: белые
       *[black] Внизу: чёрные
    }
setting-orientation-about = чьи фигуры внизу доски
setting-theme = { $theme ->
        [brown] Тема: коричневая
        [green] Тема: зелёная
       *[colour-blind] Тема: для дальтоников
    }
setting-theme-about = коричневая, зелёная или для дальтоников
setting-confirm = Проверка ввода
setting-confirm-about = показывать введённый текстом ход, прежде чем сделать его
setting-last-look = Проверка выбора
setting-last-look-about = показывать выбранный кнопками ход, прежде чем сделать его
setting-automove = Автоход
setting-automove-about = если у вас только один возможный ответ, он делается за вас
setting-text-board = Доска текстом
setting-text-board-about = дублировать доску текстом для программ чтения с экрана
setting-dm = ЛС
setting-dm-about = дублировать напоминания в личные сообщения
setting-zone-none = не задан
setting-zone = **Часовой пояс: { $zone }** · для Matrix; задаётся так: `/settings` `timezone Europe/Berlin`
setting-language = **Язык: { $language }** · для ответов вам и для букв фигур в ваших ходах
settings-choose = Выберите настройку, чтобы изменить её.
language-automatic = Авто
settings-languages = На каком языке вам отвечать? «Авто» — это язык вашего приложения или браузера, а если он не подходит, то язык клуба. Переводы сделаны нейросетью, носители языка их не проверяли.
