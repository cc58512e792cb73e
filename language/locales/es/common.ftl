general-needs-a-club = Eso se hace en un canal o una sala, no por mensaje directo.
general-cannot-post-here = Aquí no puedo publicar tableros. Prueba en un canal donde sí pueda.
general-failed = Algo falló por mi parte y no se cambió nada.
file-review = Gráfico de qué bando estaba mejor tras cada jugada, con los momentos críticos numerados.
file-ratings = Gráfico de la puntuación tras cada partida.
file-crosstable = Cuadro cruzado de la clasificación que aparece en el mensaje.
file-replay = Animación de las jugadas de la partida.
file-pgn = Partidas en PGN.
file-json = Tus datos en JSON.
file-refused = El archivo fue rechazado: es demasiado grande o aquí las subidas están limitadas.
link-open-board = Abrir tablero
link-sign-in = Iniciar sesión en el tablero web
army-of-men = { $army ->
        [diagonal] { $count ->
                [one] { $count } ficha diagonal
               *[other] { $count } fichas diagonales
            }
       *[orthogonal] { $count ->
                [one] { $count } ficha ortogonal
               *[other] { $count } fichas ortogonales
            }
    }
army-of-chaughts = { $lacking ->
        [queen] piezas saltadoras sin la dama
        [knights] piezas saltadoras sin los caballos
       *[nothing] piezas saltadoras
    }
army-of-chess = { $lacking ->
        [queen] ajedrez sin la dama
        [bishop] ajedrez sin un alfil
       *[nothing] ajedrez
    }
armies-of-chaughts = piezas de ajedrez que capturan saltando
armies-at-odds = { $white } (blancas) vs ejército completo (negras)
armies = { $white } (blancas) vs { $black } (negras)
side-and-army = { $army ->
        [diagonal] { WORD($color) }, fichas diagonales
        [orthogonal] { WORD($color) }, fichas ortogonales
        [chess] { WORD($color) }, piezas de ajedrez
       *[chaughts] { WORD($color) }
    }
mode = { $rated ->
        [yes] puntuable
       *[no] no puntuable
    }
pace-none = sin reloj
either = { $one } o { $other }
both = { $one } y { $other }
versus = { $one } vs { $other }
described = { $name }: { $description }
game-number = Partida { $number }
left-none = sin tiempo
left-days = quedan { $days } d { $hours } h
left-hours = { $hours ->
        [one] queda { $hours } hora
       *[other] quedan { $hours } horas
    }
left-minutes = { $minutes ->
        [one] queda { $minutes } min
       *[other] quedan { $minutes } min
    }
