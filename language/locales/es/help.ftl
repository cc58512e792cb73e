typed-greetings = hola, holi, buenas, buenos días, buenos dias, buen día, buen dia, buenas tardes, buenas noches, saludos, qué tal, que tal, ayuda
expected-clear-days = un número que no se confunda con el de la partida, como en #12 2 días
help = **Chaughts** ofrece seis cruces entre el ajedrez y las damas, en partidas que duran días.
    `/play` · empieza aquí
    `/challenge` · juega con alguien
    `/practice` · juega contra la máquina
    `/games` · tus partidas
    `/learn`, `/puzzle`, `/rules` · aprende a jugar
    Para mover, elige una pieza debajo del tablero. ¿Es tu primera vez? Empieza por **{ WORD($layout) }**, que es fácil de aprender y está bastante igualado.
    Anoto las jugadas en inglés: K rey, Q dama, R torre, B alfil, N caballo.
help-privacy = Política de privacidad: { $url }
misuse-too-long = Es demasiado largo: un comando tiene como máximo { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    }.
misuse-unknown-command = { $typed } no es un comando. Los comandos van en inglés: consulta `/help`.
misuse-unknown-button = No reconozco ese botón. `/games` te lleva a tus partidas.
misuse-unknown-person = No sé quién o qué es { $typed }. Menciona al jugador, o mira los nombres de los juegos en `/rules`.
misuse-bad-value = { $typed } no sirve para { $option }, que admite { $expected }.
misuse-no-such-choice = Ese número no está entre las opciones.
misuse-other-bot = Los otros bots no juegan. Nombra a una persona, o nómbrame a mí para jugar contra la máquina.
misuse-file-too-big = Ese archivo supera el límite de 1 MB. Envía menos partidas.
misuse-unreadable-file = No puedo leer ese archivo: { $why }.
misuse-edited = No atiendo a las ediciones, así que no cambió nada. Envíalo como mensaje nuevo.
misuse-undecryptable = No pude descifrar este mensaje. Si era para mí, envíalo de nuevo, por favor.
misuse-before-joining = Esta jugada se envió antes de que yo entrara, así que no la hice. Envíala de nuevo, por favor.
misuse-busy = Sigo con tus últimas peticiones. Vuelve a intentarlo cuando lleguen las respuestas.
misuse-game-and-position = Un tablero de análisis parte de una partida o de una posición, no de ambas.
misuse-no-options = { $typed } no encaja en { $command }, que no admite opciones.
misuse-unexpected = { $typed } no encaja en { $command }, que admite como máximo una vez cada una de estas opciones: { $options }.
misuse-title-in-quotes = Pon el título entre comillas, «así».
help-reply-with-a-number = Responde con un número: { $list }
help-board-is-in-the-thread = El tablero está en el hilo de este mensaje.
help-sent-in-private = Te respondí por mensaje directo. Si es el primero, acepta mi invitación.
help-answer-refused = Ya está hecho, pero no pude publicar mi respuesta. Quizá sea demasiado grande.
help-database-trouble = No puedo acceder a mi base de datos, así que no sé si eso se hizo. Dentro de un minuto, compruébalo con `/games` y, si no se hizo, envíalo de nuevo.
topic-starting = Empezar
topic-playing = Jugar
topic-planning = Planificar
topic-settings = Ajustes
topic-the-club = El club
topic-privacy = Privacidad
topic-moderating = Moderar
expected-number = un número
expected-one-of = uno de estos valores: { $words }
expected-days = de 1 a { $most ->
        [one] { $most } día entero
       *[other] { $most } días enteros
    }, o none (ninguno)
expected-level = de 1 a 5
misuse-needs-player = Ese comando necesita que indiques a alguien.
typed-dates =
    pasado mañana=overmorrow, pasado manana=overmorrow, 12 de la mañana=noon, 12 de la manana=noon, 12 del mediodía=noon,
    de la mañana=morning, de la manana=morning, por la mañana=morning, por la manana=morning,
    esta mañana=today morning, en la mañana=morning, de la madrugada=am, en la tarde=pm, en la noche=night,
    y media=h 30, y cuarto=h 15, de la tarde=pm, por la tarde=pm, de la noche=night, por la noche=night, esta tarde=today pm, esta noche=today night,
    por jugada=per move, por turno=per move, dentro de=in, a las=at, a la=at, en punto=on,
    al mediodía=noon, al mediodia=noon, mediodía=noon, mediodia=noon, medianoche=midnight,
    hoy=today, mañana=tomorrow, manana=tomorrow, este=this, próximo=next, proximo=next, que viene=next,
    lunes=monday, martes=tuesday, miércoles=wednesday, miercoles=wednesday, jueves=thursday,
    viernes=friday, sábado=saturday, sabado=saturday, domingo=sunday,
    lun=monday, mar=tue/mar, mié=wednesday, mie=wednesday, jue=thursday, vie=friday, sáb=saturday, sab=saturday, dom=sunday,
    enero=january, febrero=february, marzo=march, abril=april, mayo=may, junio=june, julio=july,
    agosto=august, septiembre=september, setiembre=september, octubre=october, noviembre=november,
    diciembre=december, ene=january, abr=april, ago=august, dic=december,
    días=days, dias=days, día=day, dia=day, semanas=weeks, semana=week, horas=hours, hora=hour, hs=h,
    un=one, una=one, dos=two, tres=three, cuatro=four, cinco=five, seis=six, siete=seven,
    ocho=eight, nueve=nine, diez=ten, once=eleven, doce=twelve,
    ninguno=none, º=th, en=in, el=the, del=of, de=of
limit-commands = Superaste el límite de { $most ->
        [one] { $most } comando
       *[other] { $most } comandos
    } por minuto, así que no ejecuté ese. Espera un minuto y envíalo de nuevo.
limit-moves = Enviaste { $most ->
        [one] { $most } jugada
       *[other] { $most } jugadas
    } en un minuto, que es el límite, así que no jugué esa. Espera un minuto y envíala de nuevo.
limit-posts = Eso publicaría un mensaje en el chat, y superaste el límite de { $most } comandos así por minuto. Espera un minuto y envíalo de nuevo. Puedes seguir jugando.
limit-files = Superaste el límite de { $most ->
        [one] { $most } archivo
       *[other] { $most } archivos
    } por minuto. Espera un minuto y vuelve a pedirlo. Puedes seguir jugando.
limit-challenges = Tienes { $most ->
        [one] { $most } reto abierto
       *[other] { $most } retos abiertos
    }, que es el límite. Espera una respuesta o cancela uno con `/cancel`.
limit-games = { $player } llegó al límite de { $most ->
        [one] { $most } partida
       *[other] { $most } partidas
    } en curso. Debe terminar una antes de empezar otra.
limit-practice-games = Tienes { $most ->
        [one] { $most } partida
       *[other] { $most } partidas
    } contra la máquina, que es el límite. Antes termina una o abandónala con `/resign`.
limit-tournaments = Tienes aquí { $most ->
        [one] { $most } torneo
       *[other] { $most } torneos
    } sin empezar, que es el límite. Antes inicia o cancela uno.
limit-file-not-kept = Ese archivo se perdió por el camino. Vuelve a pedirlo.
help-default = Si no indicas un juego, `/challenge` y `/practice` inician **{ WORD($layout) }**.
misuse-needs-switch = Indica si debe quedar en `on` o en `off`.
expected-rounds = de 1 a { $most } rondas
