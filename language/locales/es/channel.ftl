games-by-vote = por votación
results-more = { $count ->
        [one] Ha terminado otra partida más.
       *[other] Han terminado otras { $count } partidas.
    }
results-board = El tablero es el de la partida { $number }.
digest-title = **La semana** · Aquí { $moves ->
        [one] se hizo una jugada
       *[other] se hicieron { $moves } jugadas
    } y { $games ->
        [0] no terminó ninguna partida
        [one] terminó una partida
       *[other] terminaron { $games } partidas
    }.
digest-chain = La imagen muestra la cadena más larga: { $player } capturó { $taken } piezas con { $played } en la partida { $number }.
digest-climbers = Quienes más puntuación ganaron: { $players }.
digest-looking = Buscan partida: { $players }.
digest-event = Aún puedes unirte: { $event }.
vote-introduction = El club se enfrenta a la máquina, y cualquiera de aquí puede votar sus jugadas. Cuenta tu último voto, y el recuento es secreto hasta que se mueve. Para escribir un voto, da a `/move` el número de esta partida, { $number }.
vote-turn = Le toca al club: { $side }. La votación se cierra { $time }.
vote-turn-waiting = Le toca al club: { $side }. El primer voto decide.
vote-overheard = Puedes votar aquí con `/move` { $number } y tu jugada, pero todos podrán leerlo. Para que tu voto sea secreto, emítelo en nuestro chat privado.
vote-for-a-draw = tablas
vote-for-resigning = abandonar
vote-others = otras ({ $others })
vote-tally = Los votos fueron para { $votes }.
vote-took-part = Jugaron por el club: { $players }.
vote-yours = Tu voto: { $choice }.
vote-may-change = Puedes cambiarlo hasta que se haga la jugada.
vote-overtaken = Has vuelto a votar después de enviar esto, y ese es el voto que cuenta.
vote-none-yet = Nadie ha votado, así que la partida espera y el primer voto decidirá la jugada. Si pasan dos semanas sin votos, se cerrará.
vote-no-help = La máquina no ayuda en la partida del club hasta que termine.
vote-only-votes = Esta es la partida del club, en la que solo puedes votar: una jugada, tablas o abandonar.
vote-begun = La partida del club ha empezado, y su tablero se publica en este canal.
vote-one-at-a-time = El club ya está jugando esta partida. Un moderador puede terminarla donde empezó, con `/mod vote` y la opción `end`.
vote-none-here = No hay en curso ninguna partida por votación empezada en este canal.
vote-ended = { $by } (moderación) puso fin a esta partida.
vote-to-end = Alguien ha votado por terminar la partida, así que todos tienen un día para votar.
vote-back-to-the-channel = La partida { $number } ha avanzado. Para volver a votar, ve a su nuevo tablero en el canal del club.
vote-closed = La partida del club queda cerrada, sin resultado.
