challenge-title = **Вызов { $number }**
challenge-to-someone = { $is_rematch ->
        [yes] { $opponent }, { $challenger } вызывает вас на реванш. Игра — **{ WORD($layout) }**: { $armies }.
       *[no] { $opponent }, { $challenger } вызывает вас. Игра — **{ WORD($layout) }**: { $armies }.
    }
challenge-to-anyone = { $challenger } вызывает любого желающего. Игра — **{ WORD($layout) }**: { $armies }.
challenge-sides-match = Матч из двух одновременных партий, по одной каждым цветом
challenge-sides-chosen = { $challenger } играет { WORD($color, "instrumental") }
challenge-sides-random = Цвет по жребию
challenge-terms-from-position = { $sides }, { $mode }, { $pace }, с этой позиции, ход { WORD($color, "genitive") }.
challenge-terms = { $sides }, { $mode }, { $pace }.
challenge-expiry = { $is_match ->
        [yes] Срок вызова истекает { $time }; до тех пор обе партии можно начать командой `/accept`.
       *[no] Срок вызова истекает { $time }; до тех пор партию можно начать командой `/accept`.
    }
challenge-summary-game = { $is_match ->
        [yes] { WORD($layout) }, матч
       *[no] { WORD($layout) }
    }
challenge-summary-to-someone = { $challenger } → { $opponent }
challenge-summary-to-anyone = { $challenger } → любой желающий
challenge-which = { $response ->
        [accept] Что вы хотите принять?
        [decline] Что вы хотите отклонить?
       *[cancel] Что вы хотите отменить?
    }
challenge-none-to-answer = { $response ->
        [accept] Здесь нет вызова, который вы могли бы принять. Создайте свой: `/challenge`.
        [decline] Здесь нет вызова, который вы могли бы отклонить. Создайте свой: `/challenge`.
       *[cancel] Здесь нет вызова, который вы могли бы отменить. Создать вызов: `/challenge`.
    }
challenge-posted-elsewhere = **Вызов { $number }** опубликован в игровом канале клуба{ $link }.
challenge-posted = **Вызов { $number }** опубликован.
challenge-unknown = Здесь нет вызова { $number }.
challenge-has-expired = **Вызов { $number }** устарел: вызовы действуют неделю.
challenge-was-accepted = **Вызов { $number }** уже принят.
challenge-was-declined = **Вызов { $number }** отклонён.
challenge-was-cancelled = **Вызов { $number }** отменён.
challenge-not-yours-to-cancel = Отменить этот вызов может только { $player }.
challenge-not-yours-to-answer = Принять или отклонить этот вызов может только { $player }.
challenge-nothing-to-decline = Этот вызов открыт для всех, отклонять его не нужно.
challenge-declined = { $challenger }, { $opponent } отклоняет ваш **вызов { $number }**.
challenge-cancelled = { $challenger } отменяет **вызов { $number }**.
challenge-yourself = Играть с собой нельзя. Ходить за обе стороны можно в `/analyse`.
challenge-not-over-yet = Реванш играют после партии, а эта ещё идёт.
match-begun = **Матч** начался. { WORD($layout) }: { $players }, { $mode }, { $pace }. Партии матча: { $first } и { $second }.
match-other-game = Эта партия и партия { $other } составляют матч со сменой цвета и общим счётом.
rematch-after-the-match = Реванш играют после всего матча. Ещё идёт: { $game }
challenge-match-with-the-computer = Матч играют только два человека. После партии со мной цвет можно сменить кнопкой «Реванш».
rematch-under-way = Реванш уже идёт: { $game }
challenge-out-of-sight = Вызов { $number } создан в канале, который вам, похоже, не виден, а партия шла бы именно там. Примите вызов в том канале или попросите создать новый здесь.
challenge-blocked = { $player } не хочет играть с вами.
challenge-own-position = своя начальная позиция
challenge-expired = **Вызов { $number }** от игрока { $challenger } истёк.
