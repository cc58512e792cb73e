web-piece = { WORD($role, "gender") ->
        [feminine] { WORD($role) } { WORD($color, "feminine") }
       *[masculine] { WORD($role) } { WORD($color, "masculine") }
    }
web-wrong-host = Este tablero está en { $origin }. Si hay un proxy, debe transmitir la cabecera Host.
web-wrong-origin = Eso solo pueden pedirlo las páginas de este tablero.
web-too-fast = Superaste el límite de { $most ->
        [one] { $most } petición
       *[other] { $most } peticiones
    } por minuto. Espera un momento.
web-too-big = Una petición tiene como máximo { $most ->
        [one] { $most } byte
       *[other] { $most } bytes
    }.
web-too-slow = La petición tardó demasiado en llegar.
web-offline = Sin conexión. Deja esta página abierta y volverá a intentarlo.
web-needs-javascript = El tablero web necesita JavaScript. También se puede jugar a todo en el chat.
web-square-movable = puede moverse
web-square-target = destino posible
web-square-chosen = casilla elegida
web-board = Tablero
web-type-a-move = Escribe una jugada
web-or-type-a-move = O escribe una jugada
web-go = Jugar
web-sign-in = Iniciar sesión
web-sign-in-warning = Continúa solo si fuiste tú quien pidió este enlace al bot.
web-board-link = tablero { $number }
web-save = Guardar { $file }
web-moves = Jugadas
web-graph = Qué bando estaba mejor tras cada jugada. Cuanto más arriba, mejor para las blancas.
web-taken = ha capturado: { WORD($role) }
web-no-such-page = Esa página no existe.
web-no-database = La base de datos no responde. Reintentando…
web-busy = El tablero web está ocupado. Reintentando…
web-no-such-step = Ninguna jugada va por ahí.
web-bad-tap = Esa posición o esa casilla no existe.
web-too-many-boards = Ya tienes { $most ->
        [one] { $most } tablero abierto
       *[other] { $most } tableros abiertos
    }.
web-offer-waits = Tu oferta espera la respuesta de { $player }.
web-rematch-offered = { $player } ofrece la revancha.
tournament-number = Torneo { $number }
web-only-in-the-chat = Eso solo se puede hacer en el chat.
web-game-out-of-sight = Desde aquí no puedes ver ninguna partida { $number }. Si está en otro servidor o sala, usa `/web` allí. Las partidas de un canal solo las ven quienes las juegan y quienes pueden ver ese canal.
web-not-a-member = Ya no estás en ese servidor o sala, así que aquí solo ves tus propias partidas. Para jugar en otro, usa `/web` allí.
web-channel-out-of-sight = Ya no puedes ver ese canal. Usa `/web` en uno donde puedas jugar.
web-cannot-check = El chat aún no me ha dicho si puedes ver esto. Vuelve a intentarlo en un momento. Tus propias partidas funcionan como siempre.
web-needs-printed-link = Abre el enlace que chaughts play --web mostró en tu terminal. Cada vez es uno nuevo.
web-tap-each-landing = Toca, una tras otra, las casillas donde cae la pieza. Los puntos muestran por dónde puede seguir.
web-tap-a-piece = Toca una pieza para ver adónde puede ir.
web-not-signed-in = Para iniciar sesión, escribe /web en el canal de Discord donde juegas o !web en tu sala de Matrix. Te enviaré un enlace privado, y la sesión quedará abierta en este navegador.
web-link-spent = Ese enlace ya se usó o ha vencido. Para pedir otro, escribe /web en Discord o !web en Matrix.
web-welcome = Seis juegos que cruzan el ajedrez con las damas. No tienes partidas en curso. Una lección dura un minuto.
web-no-games = Aún no tienes partidas aquí. Para jugar con alguien, usa `/challenge` en el chat.
web-menu-games = Partidas
web-menu-play = Jugar
web-menu-learn = Cursos
web-menu-puzzles = Táctica
web-menu-watch = Ver
web-menu-events = Torneos
web-menu-settings = Ajustes
sign-in-terms = Este enlace es solo para ti, sirve una vez y dura { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }. Después, durante { $days ->
        [one] { $days } día
       *[other] { $days } días
    }, «Abrir tablero», debajo de una partida, te lleva directamente a ella.
sign-in-signed-out = Tu sesión se cerró en todos los navegadores.
sign-in-no-web-board = Este bot no tiene tablero web. En tu propio equipo, `chaughts play --web` abre uno.
web-before-time = el
