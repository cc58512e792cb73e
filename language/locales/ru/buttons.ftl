button-review = Разбор
button-claim-the-game = Завершить по времени
button-give-more-time = Добавить время
button-hint = Подсказка
button-ask-again = Повторить запрос
button-side-and-level = Цвет и уровень
button-conditional-moves = Условные ходы
button-take-back = Вернуть ход
button-offer-a-draw = Предложить ничью
button-resign = Сдаться
button-rematch-game = Реванш: партия { $number }
button-rematch-offered = Реванш предложен
button-accept-rematch = Принять реванш
button-analyse = Анализ
button-rules = Правила
button-pgn = PGN
button-first-lesson = Первый урок
button-new-game = Новая партия
button-learn-the-rules = Изучить правила
button-play-the-computer = Игра с компьютером
button-accept = Принять
button-decline = Отклонить
button-cancel = Отменить
button-respond = { $response ->
        [accept] Принять { $number }
        [decline] Отклонить { $number }
       *[cancel] Отменить { $number }
    }
button-draw-in-game = Ничья в партии { $number }
button-takeback-in-game = Возврат в партии { $number }
button-claim = { $wins ->
        [yes] Засчитать победу
       *[no] Засчитать ничью
    }
button-take-days = На { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
button-end-it-now = Завершить
button-clear-all = Удалить все
button-add-a-line = Добавить вариант
button-previous = Назад
button-next = Далее
button-try-it = Попробовать
button-other-games = Другие игры
button-lessons = Уроки
button-rulings = Уточнения
button-my-games = Мои партии
button-link-this-channel = Связать канал
button-link-my-account = Связать аккаунт
button-change-the-result = Изменить результат
button-clubs-games = Партии клуба
button-finished = Сыгранные
button-play = Сыграть { $played }
button-move = Ход
button-show-the-board = Показать доску
button-accept-draw = Принять ничью
button-more = Ещё
button-play-level = Играть: уровень { $level }
button-rematch = Реванш
button-back = Назад
button-add-a-conditional-move = Задать условный ход
button-next-game = Далее: партия { $number }
button-next-game-of = { $player }, далее: партия { $number }
button-turn-automove-on = Включить автоход
button-history = Ходы
button-replay = Просмотр
button-export = Экспорт
button-settings = Настройки
button-play-here = Играть здесь
button-play-in-game = Сыграть в партии { $number }
button-for-board = { $board ->
        [lesson] Для урока
        [puzzle] Для задачи
       *[analysis] Для анализа
    }
button-abort-instead = Прервать партию
button-keep-playing = Играть дальше
button-accept-takeback = Разрешить возврат
button-other-choices = Другие
button-castle = { $landing } (рокировка)
button-hop-on = { $hop }, затем { $landing }
button-jump-over = { $landing } через { $victim }
button-take = Взять { $landing }
button-stop-here = Закончить ход
button-promote = { CAPITAL(WORD($role)) }
button-piece = { $role ->
        [crowned] Дамка { $square }
       *[other] { CAPITAL(WORD($role)) } { $square }
    }
button-pick-a-move = Выбрать ход
button-side-and-level-choice = { $side ->
        [white] Бел. { $level }
       *[black] Чёрн. { $level }
    }
button-download-my-data-first = Сначала скачать данные
button-forget-me = Удалить мои данные
button-next-exercise = Далее
button-all-courses = Все курсы
button-back-to-the-game = К партии
button-show = Показать ответ
button-play-it = Сыграть
button-try-again = Ещё раз
button-solve-a-puzzle = Решить задачу
button-solve-it = Решить
button-all-my-games = Все мои партии
button-older-games = Более ранние
button-step-through = По ходам
button-captions = { $are_on ->
        [yes] Выключить
       *[no] Включить
    }
button-vacation = Отпуск
button-language = 🌐 Язык
button-sign-out-everywhere = Выйти везде
button-back-to-the-rules = К правилам
button-undo = Вернуть ход
button-save-as-conditional = В условные ходы
button-flip = Перевернуть
button-best-line = Лучший вариант
button-next-mistake = След. ошибка
button-replay-start = Начало
button-replay-previous = Назад
button-replay-next = Далее
button-replay-end = Конец
button-jump = К ходу
button-try-a-move = Свой ход
button-gif = GIF
button-show-played = Как сыграно
button-show-better = Как лучше
button-join-late = Присоединиться
button-all-tournaments = Все турниры
button-season = Сезон
button-organise = Управление
button-standings = Таблица
button-join = Записаться
button-leave = Выйти
button-players = Игроки
button-start-tournament = Начать
button-come-back = Вернуться
button-take-out = Исключить
button-take-out-player = Исключить: { $player }
button-repeat-weekly = Каждую неделю
button-repeat-monthly = Каждый месяц
button-stop-repeating = Не повторять
button-cancel-it = Отменить турнир
button-withdraw = Сняться
button-whole-move = { $written } ({ WORD($role) })
button-web-board = Веб-доска
button-start-playing = Играть
button-learn = Научиться
button-find-an-opponent = Найти соперника
button-new-opponent = Новый соперник
button-play-a-friend = Игра с другом
button-a-puzzle = Задача
button-a-lesson = Урок
button-stop-looking = Остановить поиск
button-another-game-too = Ещё одна игра
button-challenge-anyone-here = Вызвать любого здесь
button-withdraw-invitation = Отозвать
button-withdraw-invitation-to = Отозвать: { WORD($layout) }
button-block = Заблокировать игрока
button-unblock = Разблокировать
button-climb = Бросить вызов
button-play-again = Сыграть снова
button-repeat-after-last = Повторять после окончания
button-replay-game = Повтор { $number }
button-challenge-the-winner = Вызвать победителя
button-challenge-winner-of = Вызвать победителя { $number }
button-vote-in-private = Голосовать тайно
button-vote-for = Голос за { $played }
button-vote-for-a-draw = Голос за ничью
button-vote-to-resign = Голос за сдачу
button-notes = Заметки
button-clear-notes = Удалить мои заметки
button-openings = Дебюты
button-back-to-the-board = Назад к доске
button-themes = Темы
