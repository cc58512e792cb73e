challenge-title = **Reto { $number }**
challenge-to-someone = { $is_rematch ->
        [yes] { $challenger } reta a { $opponent } a una revancha de **{ WORD($layout) }**: { $armies }.
       *[no] { $challenger } reta a { $opponent } a jugar **{ WORD($layout) }**: { $armies }.
    }
challenge-to-anyone = { $challenger } reta a cualquiera a jugar **{ WORD($layout) }**: { $armies }.
challenge-sides-match = Encuentro a dos partidas a la vez, una con cada bando
challenge-sides-chosen = { $challenger } juega con { WORD($color) }
challenge-sides-random = Bandos al azar
challenge-terms-from-position = { $sides }, { $mode }, { $pace }, desde esta posición, en la que juegan { WORD($color, "the") }.
challenge-terms = { $sides }, { $mode }, { $pace }.
challenge-expiry = { $is_match ->
        [yes] El reto vence { $time }; hasta entonces, `/accept` inicia las dos partidas.
       *[no] El reto vence { $time }; hasta entonces, `/accept` inicia la partida.
    }
challenge-summary-game = { $is_match ->
        [yes] { WORD($layout) }, encuentro
       *[no] { WORD($layout) }
    }
challenge-summary-to-someone = { $challenger } a { $opponent }
challenge-summary-to-anyone = { $challenger } a cualquiera
challenge-which = { $response ->
        [accept] ¿Cuál quieres aceptar?
        [decline] ¿Cuál quieres rechazar?
       *[cancel] ¿Cuál quieres cancelar?
    }
challenge-none-to-answer = { $response ->
        [accept] Aquí no hay ningún reto que puedas aceptar. Lanza uno con `/challenge`.
        [decline] Aquí no hay ningún reto que puedas rechazar. Lanza uno con `/challenge`.
       *[cancel] Aquí no hay ningún reto que puedas cancelar. Lanza uno con `/challenge`.
    }
challenge-posted-elsewhere = El **reto { $number }** está publicado en el canal de partidas del club{ $link }.
challenge-posted = El **reto { $number }** está publicado.
challenge-unknown = Aquí no existe el reto { $number }.
challenge-has-expired = El **reto { $number }** ha vencido: los retos duran una semana.
challenge-was-accepted = El **reto { $number }** ya fue aceptado.
challenge-was-declined = El **reto { $number }** fue rechazado.
challenge-was-cancelled = El **reto { $number }** fue cancelado.
challenge-not-yours-to-cancel = Solo { $player } puede cancelar este reto.
challenge-not-yours-to-answer = Solo { $player } puede aceptar o rechazar este reto.
challenge-nothing-to-decline = Este reto está abierto a cualquiera, así que no hay nada que rechazar.
challenge-declined = { $opponent } rechazó el **reto { $number }** de { $challenger }.
challenge-cancelled = { $challenger } canceló el **reto { $number }**.
challenge-yourself = No puedes ser tu propio rival. Para mover los dos bandos, usa `/analyse`.
challenge-not-over-yet = La revancha se pide al terminar la partida, y esta sigue en curso.
match-begun = Comenzó un **encuentro** de { WORD($layout) }: { $players }, { $mode }, { $pace }. Sus partidas son la { $first } y la { $second }.
match-other-game = Esta partida y la { $other } forman un encuentro, con los bandos cambiados y un solo marcador.
rematch-after-the-match = La revancha se pide al terminar todo el encuentro. Sigue en curso: { $game }
challenge-match-with-the-computer = Los encuentros son entre dos personas. Tras una partida conmigo, «Revancha» cambia los bandos.
rematch-under-way = La revancha ya está en marcha: { $game }
challenge-out-of-sight = El reto { $number } se lanzó en un canal que, por lo que sé, no puedes ver, y la partida se jugaría allí. Acéptalo allí o pide uno nuevo aquí.
challenge-blocked = { $player } no acepta partidas contigo.
challenge-own-position = una posición propia
challenge-expired = El **reto { $number }** de { $challenger } caducó.
