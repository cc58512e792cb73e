lobby-welcome = ¡Hola! Ofrezco seis cruces entre el ajedrez y las damas, que se juegan aquí durante días y en los que una jugada puede capturar toda una cadena de piezas. `/play` te busca una partida y te enseña las reglas.
help-captions = Si mis tableros te llegan sin texto, envía `/captions off`.
lobby-question = { $has_games ->
        [yes] Abre una partida o empieza algo nuevo.
       *[no] ¿Qué te apetece hacer? No hace falta saber las reglas para empezar.
    }
lobby-invitations = { $count ->
        [one] Tu invitación espera a que alguien la acepte.
       *[other] Tienes { $count } invitaciones que aún nadie ha aceptado.
    }
lobby-which-game = ¿A qué juego quieres jugar?
lobby-someone-waits = **Hay alguien esperando para jugarlo.**
lobby-friend = Recibirás un código para enviárselo a esa persona. Si está en este chat, también puedes nombrarla en `/challenge`.
pool-privacy = Tu rival sale de una sala de espera común a todos los servidores y salas en los que estoy. Solo verá tu nombre visible, y yo no llevo mensajes entre vosotros. Te verá como { $player }.
pool-found = Ambos buscabais este juego, así que aquí tenéis la partida.
pool-looking = Estás buscando rival para { $games }.
pool-waiting = Seguiré buscando durante una semana y te avisaré en cuanto empiece la partida. Si tu rival quiere algo más de tiempo por jugada, lo tendréis los dos. Mientras tanto, puedes ir calentando.
pool-stopped = { $was_looking ->
        [yes] Has dejado de buscar rival.
       *[no] No estás buscando rival. Si ya encontré uno, la partida está en `/games`.
    }
pool-ended = { $player }, tu búsqueda de rival para { $games } ha terminado sin éxito. Puedes volver a buscar o invitar a alguien.
pool-closed = Aquí está desactivada la búsqueda de rivales en otros clubes. Aún puedes usar `/challenge` o invitar a alguien con `/play`.
pool-bad-terms = Solo puedo buscar rival para un juego sin ventaja, con entre 1 y { $most } días por jugada.
pool-on-vacation = Un rival nuevo tendría que esperarte, así que búscalo cuando vuelvas.
pool-must-wait = Hace poco te encontré una partida y la perdiste sin hacer ninguna jugada. Podrás buscar otra { $time }.
abort-in-pool = Tu rival esperaba esta partida, así que no se puede cancelar.
rating-changes-in-pool = Puntuación entre todos los clubes: { $changes }.
profile-pool = **Entre todos los clubes** · { $ratings }
invitation-created = Envía este código a la persona que quieras invitar:
invitation-how = Debe dárselo a `/play` en cualquier chat donde yo esté, en Discord o en Matrix. Cada cual recibirá los tableros en su propio chat.
invitation-link = O envía este enlace: { $link }
invitation-terms = Vale para una partida no puntuable de { WORD($layout) }, { $pace }, y vence { $time }.
invitation-withdrawn = { $was_open ->
        [yes] Has retirado la invitación y su código ya no sirve.
       *[no] Esa invitación ya no está abierta. Si alguien la aceptó, la partida está en `/games`.
    }
invitation-gone = Ninguna invitación abierta tiene ese código. Puede estar mal escrito, usado o retirado, o tener más de una semana. Pide uno nuevo.
invitation-not-a-code = { $typed } no es el código de una invitación, que tiene 20 letras y cifras. Para hacer una jugada, usa `/move`.
invitation-your-own = Esta invitación es tuya. Envíasela a otra persona.
invitation-too-many = Tienes { $most } invitaciones abiertas, que es el límite. Retira antes una con `/play`.
invitation-blocked = No puedes empezar una partida con { $player }.
invitation-rematch = { $to }, { $player } te ofrece una revancha no puntuable, con los bandos cambiados.
invitation-rematch-offered = Has ofrecido la revancha, que empezará si tu rival la acepta en una semana.
invitation-rematch-begun = La revancha es la partida { $number }.
pool-move-first = Los rivales que te encontré esperan tu primera jugada. Hazla, y luego podrás buscar más.
game-not-welcome-here = Los moderadores de aquí no permiten esta partida, así que se queda donde está.
