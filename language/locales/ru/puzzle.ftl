course-diagonal = Диагональные шашки
course-chess = Шахматы против шашек
course-orthogonal = Прямые шашки
puzzle-title-lesson = **{ $title }** · { $course }, урок { $number } из { $lessons }
puzzle-title-mistake = **Вторая попытка** · из партии { $number }
puzzle-title = **Задача { $number }** · { WORD($variant) }
puzzle-title-daily = **Задача дня** · { WORD($variant) }
puzzle-aim-win = Выиграйте партию в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
puzzle-aim-material = Выиграйте материал в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
puzzle-aim-crown = Пройдите в дамки за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
puzzle-aim-promote = Проведите пешку за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
puzzle-aim-better = Найдите ход сильнее, чем { $played }.
puzzle-side = У вас { $side }.
puzzle-moves-left = { $moves ->
        [one] Остался { $moves } ход.
        [few] Осталось { $moves } хода.
       *[many] Осталось { $moves } ходов.
    }
puzzle-right = { $played } — **верно.**
puzzle-answer = { CAPITAL(WORD($color)) } отвечают { $answer }.
puzzle-all-seen = Вы видели все такие задачи, поэтому вот самая давняя.
puzzle-hint-piece = Ходите { WORD($role, "instrumental") } с { $square }.
puzzle-hint-not-rated = С подсказкой задача не идёт в рейтинг.
puzzle-hint = **Подсказка:** { $advice }
puzzle-solution = Решение: { $moves }.
puzzle-misses-the-goal = Этот ход (он показан на доске) возможен, но к цели не ведёт.
puzzle-refuted = { $upshot ->
        [wins] { CAPITAL(WORD($color)) } отвечают { $answer } (показано красным) и выигрывают.
        [better] { CAPITAL(WORD($color)) } отвечают { $answer } (показано красным) и стоят лучше.
        [level] { CAPITAL(WORD($color)) } отвечают { $answer } (показано красным), а у вас есть ход сильнее.
       *[unsaid] { CAPITAL(WORD($color)) } отвечают { $answer } (показано красным).
    }
puzzle-leaves-a-draw = Этот ход ведёт к ничьей.
puzzle-wrong = { $played } — **не то.**
course-finished = Это был последний урок курса.
puzzle-themes = Темы: { $themes }.
puzzle-computers-choice = Компьютер выбрал тот же ход.
puzzle-as-good = Это примерно так же сильно, как ход компьютера { $better }.
puzzle-theme = { $theme ->
        [material] выигрыш материала
        [king-taken] взятие короля
        [all-taken] взятие всех фигур
        [turnabout] поворот обратно
        [crowning-in-mid-chain] проход в дамки посреди серии
        [checkmate] мат
        [stalemate] пат
        [crowning] проход в дамки
        [promotion] превращение пешки
        [long-chain] длинная серия
        [forcing-sacrifice] форсирующая жертва
        [sacrifice] жертва
        [fork] вилка
        [defence] защита
       *[other] { $theme }
    }
course-progress = **{ $course }** · пройдено { $done } из { $all }
courses = Для каждой армии есть короткий курс, в котором ходы делаете вы.
puzzle-games = По какой игре дать задачи?
puzzle-solvers = { $solvers ->
        [0] Её ещё никто не решил.
        [one] Её решил { $solvers } игрок.
        [few] Её решили { $solvers } игрока.
       *[many] Её решили { $solvers } игроков.
    }
puzzle-tries-are-private = Ваши попытки видны только вам. Решивших я называю здесь, если они не отключили это в `/settings`.
puzzle-gone = Эта позиция больше недоступна. Новые есть в `/puzzle` и `/review`.
puzzle-other-step = Это относилось к другому шагу задачи. Вот где вы остановились.
puzzle-in-check = **Вам шах.**
puzzle-unreadable = Не могу прочитать { $typed } как ход. Укажите исходное поле, а затем каждое поле, куда встаёт фигура.
puzzle-solver = { $streak ->
        [1] { $rank }. { $player }
       *[other] { $rank }. { $player }, дней подряд: { $streak }
    }
puzzle-yesterday = Решение вчерашней задачи: { $moves }.
training-focus = { $focus ->
        [long-chain] Длинные серии
        [crowning-in-mid-chain] В дамки посреди серии
        [forcing-sacrifice] Форсирующие жертвы
        [fork] Вилки
        [mate] Маты
        [defence] Защита
        [failures] Мои ошибки
       *[all] Все задачи
    }
training-score = решено { $solved } из { $tried }
training-untried = ещё не пробовали
training-weakest = Ваша самая слабая тема — **{ $theme }**. Что будем тренировать?
training-choose = Что будем тренировать?
training-now = Вы тренируете: **{ $focus }**. `/puzzle theme:all` вернёт все задачи.
training-failures = { $count ->
        [0] Нерешённых задач для повтора не осталось.
       *[other] Нерешённых задач для повтора: { $count }.
    }
