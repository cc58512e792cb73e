general-needs-a-club = Это работает в канале или комнате, но не в личных сообщениях.
general-cannot-post-here = Здесь я не могу публиковать доски. Попробуйте в канале, где мне это разрешено.
general-failed = У меня произошёл сбой. Ничего не изменилось.
file-review = График перевеса сторон после каждого хода; переломные моменты пронумерованы.
file-ratings = График рейтинга после каждой партии.
file-crosstable = Турнирная таблица с результатами из этого сообщения.
file-replay = Анимация ходов партии.
file-pgn = Партии в формате PGN.
file-json = Ваши данные в формате JSON.
file-refused = Файл не принят: он слишком велик или загрузка файлов здесь ограничена.
link-open-board = Открыть доску
link-sign-in = Войти на веб-доску
army-of-men = { $army ->
        [diagonal] { $count ->
                [one] { $count } диагональная шашка
                [few] { $count } диагональные шашки
               *[many] { $count } диагональных шашек
            }
       *[orthogonal] { $count ->
                [one] { $count } прямая шашка
                [few] { $count } прямые шашки
               *[many] { $count } прямых шашек
            }
    }
army-of-chaughts = { $lacking ->
        [queen] прыгающие фигуры без ферзя
        [knights] прыгающие фигуры без обоих коней
       *[nothing] прыгающие шахматные фигуры
    }
army-of-chess = { $lacking ->
        [queen] шахматы без ферзя
        [bishop] шахматы без одного слона
       *[nothing] шахматы
    }
armies-of-chaughts = шахматные фигуры бьют прыжком
armies-at-odds = у белых { $white }, у чёрных полный набор
armies = у белых { $white }, у чёрных { $black }
side-and-army = { $army ->
        [diagonal] { WORD($color) }, диагональные шашки
        [orthogonal] { WORD($color) }, прямые шашки
        [chess] { WORD($color) }, шахматы
       *[chaughts] { WORD($color) }
    }
mode = { $rated ->
        [yes] на рейтинг
       *[no] без рейтинга
    }
pace-none = без часов
either = { $one } или { $other }
both = { $one } и { $other }
versus = { $one } — { $other }
described = { $name }: { $description }
game-number = Партия { $number }
left-none = время истекло
left-days = ещё { $days } д { $hours } ч
left-hours = ещё { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
       *[many] { $hours } часов
    }
left-minutes = ещё { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }
