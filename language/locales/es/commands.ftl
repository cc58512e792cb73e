menu-word = { $word ->
        [rated] puntuable
        [casual] no puntuable
        [match] encuentro a dos partidas
        [on] activar
        [off] desactivar
        [here] aquí
        [anywhere] en cualquier canal
        [white] blancas
        [black] negras
        [draw] tablas
        [mine] mi bando
        [brown] marrón
        [green] verde
        [colour-blind] para daltonismo
        [finished] terminadas
        [club] del club
        [all] todo
        [diagonal] fichas diagonales
        [chess] ajedrez
        [orthogonal] fichas ortogonales
        [round-robin] liga (todos contra todos)
        [swiss] suizo
        [weekly] cada semana
        [monthly] cada mes
        [ladder] escalera
        [after-last] al terminar el anterior
        [rounds] rondas
        [end] terminar
        [long-chain] cadenas largas
        [crowning-in-mid-chain] coronar en plena cadena
        [forcing-sacrifice] sacrificios forzantes
        [fork] ataques dobles
        [mate] mates
        [defence] defensa
        [failures] mis fallos
        [sign-out] cerrar sesión
       *[other] { $word }
    }
menu-this-channel = Este canal
menu-my-account = Mi cuenta
about-help = Cómo se juega aquí
about-group-game = Pistas, deshacer jugadas, revanchas y más
about-group-clock = Plazos y vacaciones
about-group-tournament = Ligas, torneos suizos y escaleras
about-group-privacy = Tus datos y quién puede retarte
about-group-mod = Para la moderación
about-option-challenge = El número del reto, si hay varios
about-challenge = Reta a alguien, o a cualquiera, a una partida
about-option-opponent = Omítelo para que pueda aceptar cualquiera
about-challenge-days = Días por jugada, normalmente 3; 0 para jugar sin reloj
about-option-format = Dos partidas, una con cada bando, y un solo marcador
about-challenge-level = Si me retas a mí: de 1, para principiantes, a 5
about-accept = Acepta un reto o una oferta
about-decline = Rechaza un reto o una oferta
about-cancel = Retira tu reto
menu-side-white = Blancas: mueven primero y, contra las piezas de ajedrez, llevan las fichas
menu-side-black = Negras: contra las fichas, llevan las piezas de ajedrez
menu-side-random = Al azar
about-claim = Termina la partida si a tu rival se le acabó el tiempo
about-extend = Da más tiempo a tu rival si se retrasa
about-extend-days = Para la moderación: días que añadir en cualquier partida
about-vacation = Detén tus relojes unos días
about-vacation-days = Días a partir de ahora; 0 termina tus vacaciones
about-option-game = El número de la partida, si tienes varias aquí
about-option-variant = Qué juego o qué hándicap
about-option-fen = Una posición inicial, en FEN
about-option-side = Tu bando; al azar si lo omites
about-option-mode = Puntuable o no
about-option-player = Alguien de aquí
about-option-name = O el nombre o ID de alguien de una plataforma vinculada
about-option-days = Días por jugada
about-if = Deja respuestas secretas a las próximas jugadas de tu rival
about-if-moves = Su jugada, luego la tuya, y así sucesivamente: e7-e5, d3-d4
about-option-what = Este canal o tu propia cuenta
about-link = Vincula un canal o tu cuenta entre Discord y Matrix
about-option-code = Un código que recibiste en la otra plataforma
about-unlink = Deshaz un vínculo
about-moderation-language = Qué idioma
about-defaults = Fija las opciones predeterminadas de los retos
about-channel = Reúne las partidas del club en este canal
about-option-where = Aquí, o de nuevo en cualquier canal
about-language = Elige el idioma de los mensajes públicos del club
about-daily = Publica un problema cada día en este canal
about-option-puzzle = Activar o desactivar
about-adjudicate = Decide una partida en curso o corrige un resultado
about-option-result = Quién gana
about-annul = Anula una partida y su efecto en las puntuaciones
about-bar = Prohíbe a alguien iniciar partidas en este club
about-unbar = Levanta una prohibición
about-games = Muestra tus partidas, primero aquellas en las que te toca
about-games-which = Las partidas terminadas, o todas las que están en curso en el club
about-rules = Aprende un juego con imágenes
about-move = Haz una jugada
about-option-move = Por ejemplo, e2-e4, Nc3 o c3xe5xg7. También valen las letras R, D, T, A y C, como en Cc3
about-board = Muestra el tablero de una partida
about-history = Muestra las jugadas de una partida
about-resign = Abandona una partida
about-draw = Ofrece o acepta tablas
about-abort = Cancela una partida antes de que muevan los dos bandos
about-takeback = Pide deshacer tu última jugada, o permíteselo a tu rival
about-rematch = Vuelve a jugar con los bandos cambiados
about-here = Recibe aquí los tableros de una partida a partir de ahora
about-practice = Juega contra la máquina
about-practice-level = De 1, para principiantes, a 5
about-hint = Pide una pista en una partida de práctica
about-forget = Borra todos tus datos, previa confirmación
about-download = Descarga todo lo que se guarda sobre ti
about-block = Rechaza los retos de una persona y evita que te toque al buscar rival
about-unblock = Vuelve a admitir sus retos
about-learn = Haz un curso breve sobre un ejército
about-option-army = Qué ejército
about-puzzle = Resuelve un problema de tu nivel
about-profile = Muestra los resultados y las puntuaciones de alguien
about-leaderboard = Muestra las mejores puntuaciones de este club
about-stats = Muestra cómo le va a cada ejército en este club
about-replay = Mira una partida como GIF o paso a paso
about-export = Descarga en PGN una partida, todas las tuyas o las de un torneo
about-export-which = Todas tus partidas de aquí
about-export-tournament = El número de un torneo, para obtener todas sus partidas
about-import = Reproduce partidas desde un PGN
about-option-file = Un archivo PGN de hasta 1 MB
about-option-pgn = O el propio texto PGN
about-captions = Desactiva los pies de imagen si tu aplicación muestra los tableros sin texto
about-option-captions = Si el tablero y su texto van en un solo mensaje
about-settings = Cambia el aspecto del tablero y tu forma de mover
about-option-orientation = El bando que se ve abajo
about-option-theme = Los colores del tablero
about-option-confirm = Muestra la jugada que escribes antes de hacerla
about-option-lastlook = Muestra la jugada que eliges con botones antes de hacerla
about-option-automove = Hace por ti tu única jugada legal
about-option-textboard = Añade el tablero como texto, para lectores de pantalla
about-option-dm = Envía los recordatorios también por mensaje directo
about-option-timezone = Tu zona horaria, como Europe/Madrid
about-settings-language = El idioma en que te respondo
about-web = Inicia sesión en el tablero web, donde mueves tocando las piezas
about-option-instead = Cierra la sesión en todos los navegadores
about-analyse = Repasa una partida paso a paso o prueba jugadas con ambos bandos
about-analyse-moves = Jugadas que hacer primero, separadas por comas
about-option-at = El número de la jugada de la partida en la que empezar
about-review = Pide a la máquina que busque tus errores en una partida terminada
about-tournament-tournament = El número del torneo, si hay varios
about-tournament-create = Anuncia un torneo
about-option-system = Liga (hasta 12 participantes), suizo (hasta 64) o una escalera sin fin
about-option-title = Un nombre para el torneo
about-option-start = Cuándo empieza automáticamente, como sábado 18:00 o 9 de enero
about-option-repeat = Para la moderación: hazlo temporada. Si se repite al terminar, los torneos no se acumulan
about-tournament-join = Únete a un torneo
about-tournament-leave = Sal del torneo antes de que empiece
about-tournament-start = Inicia tu torneo
about-tournament-standings = Muestra la clasificación y las partidas
about-standings-which = Muestra los torneos del club
about-tournament-withdraw = Retírate y pierde tus partidas pendientes o, si organizas, excluye a alguien
about-tournament-cancel = Cancela tu torneo
about-play = Empieza aquí: busca rival, juega contra la máquina o aprende
about-play-code = El código de una invitación
about-pool = Permite buscar rivales en otros clubes, o impídelo
about-option-rounds = Cuántas rondas tiene un suizo
about-tournament-climb = Reta a alguien que esté por encima en una escalera
about-option-named = Muestra tu nombre bajo el problema del día si lo resuelves
about-vote = Inicia una partida de este canal contra la máquina, por votación
about-vote-side = El bando del club; blancas si se omite
about-vote-instead = Termina la partida en curso
about-posts = Elige si se publican los resultados y la semana
about-posts-results = Un mensaje cuando termina una partida
about-posts-week = Un resumen tras cada semana con juego
about-note = Añade algo a tus notas privadas de una partida, o léelas
about-note-text = Lo que quieres apuntar
about-puzzle-theme = Entrena un tema, o tus fallos, hasta que vuelvas a elegir todo
