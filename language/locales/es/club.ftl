member-unknown = En este club no ha jugado nadie que se llame { $name }.
member-ambiguous = Aquí hay varias personas que se llaman { $name }. Indica su ID de Matrix o su ID de usuario de Discord.
member-you-are-barred = La moderación te ha prohibido iniciar partidas y entrar en torneos en este club.
misuse-needs-result = Ese comando necesita un resultado: white (blancas), black (negras) o draw (tablas).
moderation-needs-a-moderator = Eso solo puede hacerlo quien modera, y en su propio servidor o sala.
moderation-only-in-this-channel = Tus permisos solo cubren las partidas de este canal. Para eso hace falta «Gestionar servidor», o «Gestionar canales» en todo el servidor.
moderation-which-game = ¿Qué partida? Añade su número en `game` o usa el comando en su hilo.
moderation-daily-off = { $by } (moderación) desactivó el problema del día en este canal.
moderation-daily-of-a-game = { $by } (moderación) activó en este canal el problema del día, de { WORD($variant) }.
moderation-daily-on = { $by } (moderación) activó en este canal el problema del día, de cualquiera de los juegos.
moderation-defaults-set = { $by } (moderación) fijó las opciones predeterminadas del club: { WORD($layout) }, { $mode }, { $pace }.
moderation-defaults = Opciones predeterminadas del club: { WORD($layout) }, { $mode }, { $pace }.
moderation-language = Idioma de los mensajes públicos del club: { $language }. ¿Cuál quieres que sea? Cada persona elige el suyo con `/settings`.
moderation-language-set = { $by } (moderación) cambió el idioma del club a { $language }. Cada persona elige el suyo con `/settings`.
moderation-game-channel = { $is_here ->
        [yes] { $by } (moderación) eligió este como canal de partidas del club. Las partidas y los torneos nuevos se publican aquí.
       *[no] { $by } (moderación) permitió iniciar partidas en cualquier canal.
    }
moderation-barred = { $is_barred ->
        [yes] { $by } (moderación) prohibió a { $player } iniciar partidas y entrar en torneos en este club.
       *[no] { $by } (moderación) le levantó la prohibición a { $player }.
    }
moderation-corrected = { $by } (moderación) corrigió el resultado (antes: { $score }). Si hay puntuaciones afectadas, se ajustan.
moderation-ruled = { $by } (moderación) tomó una decisión sobre esta partida.
moderation-change-to-win = ¿Cambiarlo por una victoria de { $player }? Se ajustarán las puntuaciones y la clasificación.
moderation-change-to-draw = ¿Cambiarlo por tablas? Se ajustarán las puntuaciones y la clasificación.
moderation-extended = { $by } (moderación) añadió { $days ->
        [one] { $days } día
       *[other] { $days } días
    } para esta jugada.
rating-provisional = El signo ? indica que la puntuación aún es provisional.
rating-tally = { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }, { $draws } en tablas, { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }
rating-rated = puntuación { $rating }
rating-too-short = No puntúa, porque terminó antes de que movieran los dos bandos.
rating-changes = Puntuaciones: { $changes }.
rating-of-puzzles = Tu puntuación en problemas: { $rating } ({ $change }).
rating-streak = Racha de { $streak }.
profile-puzzle-figures = { $solved ->
        [one] { $solved } resuelto
       *[other] { $solved } resueltos
    }, racha de { $streak }, mejor racha de { $best_streak }
profile-puzzles = **Problemas**
profile-empty = { $player } aún no ha terminado ninguna partida contra otra persona en este club.
profile-against = Contra { $opponent }: { $tally }
profile = { $player } en este club
leaderboard-handicap = Las partidas con hándicap nunca puntúan.
leaderboard-empty = Aquí nadie tiene puntuación todavía. Inicia una partida puntuable: `/challenge` con `mode: rated`.
leaderboard-row = { $rank }. { $player } { $rating } ({ $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    })
stats-wins = { WORD($color) } ({ $army }) { $wins }
stats-game = **{ WORD($layout) }** · { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } · { $share }% de los puntos para las blancas
stats-results = Victorias: { $white }, { $black }. Tablas: { $draws }
stats-none = En este club aún no ha terminado ninguna partida entre personas.
stats = Partidas entre personas en este club, sin contar las de posición personalizada:
moderation-daily-no-zone = Seguirá el horario de verano cuando indique su zona horaria en `/settings`.
moderation-pool = { $is_on ->
        [yes] { $by } (moderación) permite buscar rivales en otros clubes.
       *[no] { $by } (moderación) desactivó la búsqueda de rivales en otros clubes. Las partidas empezadas continúan.
    }
moderation-between-clubs = Esta partida no pertenece a ningún club, así que ninguna moderación puede decidirla.
moderation-posts-changed = { $by } (moderación) eligió qué publico.
moderation-posts-results = { $is_on ->
        [yes] El resultado de cada partida se publica en su canal.
       *[no] Los resultados no se publican en el canal.
    }
moderation-posts-digest = { $is_on ->
        [yes] Cada semana con juego termina con un resumen.
       *[no] No hay resumen semanal.
    }
