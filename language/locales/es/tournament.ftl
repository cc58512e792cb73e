expected-date = Escríbela como 9 de enero 18:00, sábado a las 18:00, 2027-01-09 18:00 UTC+2 o en 3 días.
crosstable-bye = desc
crosstable-against = v{ $row }
crosstable-round = R{ $column }
pairings-more = Más partidas del torneo.
pairings-bye = { $player } descansa
pairings-heading = Ronda { $round } · { $players }
pairings-turn = juega { $player }, { $left }
pairings-over = terminada
pairings-game = partida { $number }: { $state }
pairings-to-come = { $pairing }, por jugar
pairings-forfeit = { $pairing }, { $score } por retirada
pairings-so-far = { $pairing }, { $score } por ahora
pairings-late = **Con retraso** y poco tiempo: { $players }.
pairings-games = { $pairing }: partidas { $first } y { $second }
pairings-new = Han comenzado nuevas partidas.
pairings-rest = En la clasificación hay { $more ->
        [one] { $more } emparejamiento
       *[other] { $more } emparejamientos
    } más.
pairings-first-board = { $title }, ronda { $round }, { $mode }: { $players }, una vez con cada bando.
season-row = { $row }. { $player } { $points } en { $events ->
        [one] { $events } torneo
       *[other] { $events } torneos
    }
season-wins = { $wins ->
        [one] { $wins } ganado
       *[other] { $wins } ganados
    }
standings-joint = comparte el n.º { $rank }
season-not-begun = Aún no ha comenzado ningún torneo.
season-events = { $events ->
        [one] { $events } torneo
       *[other] { $events } torneos
    }{ $running ->
        [0] { "" }
       *[other] , { $running } aún en curso
    }.
season-scoring = Se suman los puntos de todos los torneos y se desempata por torneos ganados.
season-table = Tabla de la temporada
standings-players = { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    } por ahora.
standings-players-when-cancelled = { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    } cuando se canceló.
standings-withdrawn = baja
standings-not-counted = no cuenta
standings-why-not-counted = Las partidas de quien jugó menos de la mitad de las suyas no cuentan para nadie.
standings-tie-break = { $is_swiss ->
        [yes] Desempate por Buchholz (entre paréntesis) y luego por resultado directo.
       *[no] Desempate por Sonneborn–Berger (entre paréntesis) y luego por resultado directo.
    }
standings-ended-early = Terminó antes de tiempo, porque ya no se podía emparejar a quienes quedaban.
standings-all-withdrew = Clasificación final: todo el mundo se retiró.
standings-won = Clasificación final: ¡gana { $winner }!
standings-shared = Clasificación final: el primer puesto es compartido.
standings-cancelled = Clasificación cuando se canceló.
standings-running = Clasificación tras { $complete } de { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }.
tournament-names = { $more ->
        [0] { $names }
       *[other] { $names } y { $more } más
    }
tournament-starts-if = Empieza { $time }, si hay al menos dos participantes.
tournament-repeats = { $period ->
        [after-last] El siguiente se anunciará cuando termine, con una tabla de temporada.
        [weekly] Se repite cada semana, con una tabla de temporada.
       *[monthly] Se repite cada mes, con una tabla de temporada.
    }
tournament-invitation = { $is_swiss ->
        [yes] { $creator } convoca un torneo suizo de { $game }
       *[no] { $creator } convoca una liga a doble vuelta de { $game }
    } con un máximo de { $most ->
        [one] { $most } participante
       *[other] { $most } participantes
    }: { $mode }, { $pace }.
tournament-rules = Cada emparejamiento es a dos partidas, una con cada bando, y quien agota su tiempo pierde en el acto.
tournament-entrants = { $count ->
        [0] Aún no se ha unido nadie.
        [one] { $count } participante: { $players }.
       *[other] { $count } participantes: { $players }.
    }
tournament-does-not-take-place = No se celebra.
tournament-has-begun = Ha comenzado.
tournament-created = Ya está anunciado. Únete tú también si quieres jugar, e inícialo cuando no falte nadie.
tournament-created-with-date = Ya está anunciado. Únete tú también si quieres jugar. Empieza { $time }.
tournament-time-is-utc = Las horas se entienden en UTC hasta que indiques tu zona horaria en `/settings`.
tournament-joined = { $player } se unió, y ya hay { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }.
tournament-joined-late = { $player } se unió tarde, sin puntos, y juega a partir de la ronda { $round }.
tournament-left = { $player } salió del torneo.
tournament-withdrew = { $player } se retiró y pierde las partidas que le quedaban.
tournament-removal-swiss = Sus partidas en curso continúan, y no tendrá más emparejamientos.
tournament-removal-round-robin = Sus partidas en curso continúan, y pierde los encuentros que no han empezado.
tournament-confirm-removal = ¿Excluir a { $player }?
tournament-removal-is-final = Ya no podrá ganar el torneo ni volver a entrar.
tournament-removal-needs-a-moderator = Ya ha comenzado y { $player } no va con retraso, así que solo alguien de la moderación que no participe puede decidir su exclusión.
tournament-absent = { $player } agotó su tiempo sin hacer ninguna jugada en su encuentro, y queda fuera del torneo.
tournament-may-come-back = Para seguir jugando, vuelve antes del próximo emparejamiento.
tournament-came-back = { $player } volvió y entra de nuevo en los emparejamientos.
tournament-no-later-round = No queda ninguna ronda de la que excluir a { $player }.
tournament-removed = { $by } excluyó a { $player }.
tournament-started = Ha comenzado, con { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    } y { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }. Las partidas empiezan solas, hasta { $at_once } a la vez por participante.
tournament-bye = { $player } descansa en la ronda { $round } y suma 2 puntos.
tournament-cancelled = { $by } lo canceló.
tournament-games-go-on = Las partidas ya empezadas continúan, y no empezará ninguna más.
tournament-season-ends = Con ello termina su temporada.
tournament-called-off-for-one = Se cancela, porque solo se había unido { $player }.
tournament-called-off = Se cancela, porque no se había unido nadie.
season-lapsed = Su temporada deja de repetirse, porque { $misses ->
        [one] se canceló { $misses } torneo
       *[other] se cancelaron { $misses } torneos seguidos
    }.
season-begun = { $period ->
        [after-last] { $by } (moderación) hizo que se repita cada vez que termine. Sus torneos se suman en una tabla de temporada.
        [weekly] { $by } (moderación) hizo que se repita cada semana. Sus torneos se suman en una tabla de temporada.
       *[monthly] { $by } (moderación) hizo que se repita cada mes. Sus torneos se suman en una tabla de temporada.
    }
season-ended = { $by } (moderación) puso fin a la temporada. Si ya hay un torneo anunciado, se mantiene.
tournament-repeats-need-a-moderator = Solo la moderación puede hacer que un torneo se repita o deje de repetirse.
tournament-season-is-the-moderators = Forma parte de una temporada, así que solo la moderación puede cancelarlo o iniciarlo antes de tiempo.
tournament-no-season = No se repite.
tournament-bad-start = El inicio debe ser una fecha futura, dentro de { $most_days ->
        [one] { $most_days } día
       *[other] { $most_days } días
    } como máximo, y { $typed } no lo es.
tournament-is-over = Ya terminó.
tournament-organise = ¿Qué quieres hacer?
tournament-organise-more = La moderación también puede añadir días al reloj de una partida con `/extend` y corregir un resultado con `/adjudicate`.
tournament-listed-with-date = abierto, { $players ->
        [one] { $players } persona
       *[other] { $players } personas
    }, empieza { $time }
tournament-listed-open = abierto, { $players ->
        [one] { $players } persona
       *[other] { $players } personas
    }
tournament-listed-running = en curso, ronda { $round } de { $rounds }, { $players ->
        [one] { $players } persona
       *[other] { $players } personas
    }
tournament-listed-won = ganó { $winner }
tournament-listed-finished = terminado
tournament-listed-cancelled = cancelado
tournament-record = **Torneos**: ganó { $won } de { $entered }.
tournament-confirm-withdrawal = ¿Quieres retirarte? Perderás por abandono tus partidas en curso del torneo, y las demás, sin jugarlas.
tournament-cancel-ends-season = También pone fin a la temporada.
tournament-confirm-cancel = ¿Cancelarlo para todo el mundo? No se puede deshacer.
tournament-none-here = Aquí no existe ese torneo. Puedes anunciar uno con `/tournament create`.
tournament-which-row = { $is_open ->
        [yes] { $title } · sin empezar
       *[no] { $title } · en curso
    }
tournament-which = ¿A qué torneo te refieres?
tournament-needs-a-clock = Un torneo necesita reloj: indica de 1 a 14 días por jugada.
tournament-name-too-long = El nombre de un torneo tiene como máximo { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    }.
tournament-was-cancelled = Fue cancelado.
tournament-in-last-round = Ya comenzó su última ronda.
tournament-already-begun = Ya comenzó.
tournament-not-the-organiser = Solo { $creator } o la moderación pueden hacerlo.
tournament-not-entered = No participas en este torneo.
tournament-is-not-in = { $player } no participa en este torneo.
tournament-no-way-back = Estás fuera del torneo y no puedes volver a entrar.
tournament-already-entered = Ya te uniste.
tournament-join-there = Únete en el canal donde se anunció.
tournament-full = Está completo, con { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    }.
tournament-too-few = Necesita al menos dos participantes.
date-unknown-word = No entiendo { $word } en la fecha { $typed }.
date-two-meanings = { $typed } puede indicar más de un día o una hora. Pon el mes en letras y la hora de 0 a 23, con dos cifras.
date-no-such-day = { $typed } no cuadra con el calendario. Revisa el día de la semana, el día y la hora.
length-weeks = { $weeks ->
        [one] una semana
       *[other] { $weeks } semanas
    }
length-months = { $months } meses
tournament-length = Con { $players } participantes durará más o menos { $length }.
tournament-length-swiss = Con { $players } participantes tendrá { $rounds ->
        [one] una ronda
       *[other] { $rounds } rondas
    } y durará más o menos { $length }.
tournament-piles-up = El siguiente empezaría antes de que termine este, y se acumularían. Te sugiero repetirlo cuando haya terminado.
tournament-play-again = { $players }: jugasteis el anterior, y con un toque os apuntáis a este.
tournament-rounds-need-a-swiss = Solo en un suizo se puede elegir el número de rondas.
