rules-title-draws = Tablas
rules-draws = Se pueden acordar tablas en cualquier momento. Si una posición se da tres veces, o pasan 50 jugadas de cada bando sin progreso, la partida acaba en tablas automáticamente.
rules-draws-rulings = Son tablas en el acto si una posición se da por tercera vez, o tras 50 jugadas por bando sin capturar, mover un peón ni avanzar una ficha no coronada.
surprise-chaughts-jumps = Toda captura es un salto a una casilla vacía, y los saltos se encadenan. Solo el caballo captura a distancia.
surprise-chaughts-forced = Si puedes capturar, debes hacerlo, y seguir saltando mientras puedas.
surprise-chaughts-check = Hay jaque si una cadena de saltos podría capturar tu rey, así que en una esquina está a salvo. Quien se queda sin jugadas (ahogado) pierde.
surprise-men-jumps = Las fichas capturan saltando, también hacia atrás: las blancas en diagonal y las negras por filas y columnas.
surprise-men-free = Capturar no es obligatorio, y una cadena puede parar tras cualquier salto.
surprise-men-crowning = La ficha que llega a la última fila corona en el acto, y desde entonces recorre sus líneas a cualquier distancia.
surprise-chess-forced = El bando del ajedrez está obligado a capturar si puede. Las fichas, nunca.
surprise-chess-king = No hay jaque: si se puede saltar sobre el rey, se captura sin más, y su bando pierde.
surprise-chess-men = Las fichas saltan también hacia atrás, encadenan saltos y, una vez coronadas, van a cualquier distancia.
rules-title-the-game = El juego
rules-chaughts-game = Las piezas se mueven como en el ajedrez, pero capturan como en las damas. Ganas cuando tu rival no tiene jugadas legales, por jaque mate o por ahogado.
rules-chaughts-game-rulings = Empiezan las blancas. Un rey solitario hace tablas contra un rey con una torre o un alfil como máximo, y no puede ganar por tiempo: son tablas.
rules-title-jumps = Saltos
rules-chaughts-jumps = Para capturar, se salta sobre una pieza rival contigua y se cae en la casilla vacía que hay justo detrás. Las torres saltan por filas y columnas; los alfiles, en diagonal; la dama y el rey, de ambas formas. Solo el caballo captura a distancia.
rules-chaughts-jumps-rulings = La pieza capturada se retira en el acto.
rules-title-pawns = Peones
rules-chaughts-pawns = El peón avanza una casilla, de frente o en diagonal, o dos de frente desde su segunda fila.
rules-chaughts-pawns-rulings = El avance doble es solo de frente, con las dos casillas vacías. No hay captura al paso. En la última fila, el peón corona dama, torre, alfil o caballo, y la jugada termina.
rules-title-pawn-jumps = Saltos de peón
rules-chaughts-pawn-jumps = El peón captura saltando en diagonal hacia delante.
rules-chaughts-pawn-jumps-rulings = El peón nunca salta hacia atrás, ni en una cadena.
rules-title-chains = Cadenas
rules-chaughts-chains = Cualquier pieza puede encadenar varios saltos en una jugada: es una captura múltiple, o cadena. Debes capturar y seguir saltando si puedes, salvo que eso deje a tu rey en jaque. La jugada de la imagen se escribe Qd3xd5xf7 (Q es la dama).
rules-chaughts-chains-rulings = La cadena debe seguir mientras pueda sin dejar a tu rey en jaque, pero no hay que elegir la más larga. La dama y el rey pueden mezclar saltos rectos y diagonales. Una cadena puede cruzar su casilla de salida o acabar en ella.
rules-title-knights = Caballos
rules-chaughts-knights = La primera víctima del caballo debe estar a salto de caballo (en L). El caballo cae una casilla más allá, en la columna o la fila de esa pieza, y luego sigue saltando como una torre. Aquí captura d5 y cae en c5, o cae en d6 y entonces debe capturar d7. La pieza capturada se escribe entre paréntesis: Ne3xc5(d5) (N es el caballo).
rules-chaughts-knights-rulings = No importa si hay piezas entre el caballo y su víctima.
rules-title-check = Jaque
rules-chaughts-check = Tu rey está en jaque cuando una cadena rival podría saltar sobre él, y ninguna jugada puede dejarlo así. Muévelo, captura la pieza atacante u ocupa una casilla donde deba caer. En una esquina no se puede saltar sobre él. El enroque es como en el ajedrez.
rules-chaughts-check-rulings = Una cadena da jaque si cualquiera de sus saltos captura el rey, aunque expusiera al rey de quien ataca. Solo debe ser segura la posición al final de tu jugada. La casilla que el rey cruza al enrocar se comprueba con el rey en ella y la torre sin mover.
rules-men-game = { $armies }. Las blancas ganan si capturan el rey, y las negras, si capturan todas las fichas.
rules-men-game-rulings = Quien no tiene jugadas legales pierde.
rules-title-the-chess-army = Las piezas de ajedrez
rules-chess-army = Las negras mueven y capturan como en el ajedrez, pero están obligadas a capturar si pueden, aunque eso exponga a su rey.
rules-chess-army-rulings = Las negras eligen qué capturar. Los peones tienen avance doble y coronan como siempre. No hay captura al paso. Se puede enrocar si no hay capturas, aunque el rey esté atacado o cruce una casilla atacada.
rules-title-the-king = El rey
rules-chess-king = Las blancas ganan saltando sobre el rey como sobre cualquier otra pieza, así que las negras deben protegerlo por su cuenta.
rules-chess-king-rulings = No hay jaque. Las negras pueden dejar a su rey en peligro, y solo reciben un aviso. Capturar el rey termina la cadena.
rules-men-only-game = Las blancas tienen 16 fichas diagonales, y las negras, 16 ortogonales.
rules-men-only-game-rulings = Empiezan como en la imagen. Ningún bando está obligado a capturar. Pierde quien se queda sin piezas o sin jugadas legales.
rules-title-diagonal-men = Fichas diagonales
rules-diagonal-men = La ficha diagonal avanza una casilla en diagonal. Captura saltando sobre una pieza rival contigua en diagonal, también hacia atrás, y cae en la casilla vacía que hay justo detrás.
rules-title-orthogonal-men = Fichas ortogonales
rules-orthogonal-men = La ficha ortogonal se mueve una casilla hacia delante, a la izquierda o a la derecha. Captura saltando sobre una pieza rival contigua en su fila o columna, también hacia atrás, y cae en la casilla vacía que hay justo detrás.
rules-men-chains = Una ficha puede encadenar varios saltos en una jugada y cambiar de dirección a su gusto: es una captura múltiple, o cadena. Las fichas nunca están obligadas a capturar. Escribe la casilla de salida y luego cada casilla donde cae, con una x delante.
rules-men-chains-rulings = Una cadena puede parar tras cualquier salto. Cada pieza capturada se retira en el acto, y la casilla de salida cuenta como vacía.
rules-title-crowned-pieces = Fichas coronadas
rules-crowning = La ficha que llega a la última fila corona en el acto, y puede seguir saltando en la misma jugada. La ficha coronada recorre cualquier distancia en sus cuatro direcciones. Salta sobre la primera pieza de una línea, si es rival, por lejos que esté. Cae en cualquier casilla vacía detrás de ella, antes de la siguiente pieza, y puede dar media vuelta entre saltos.
rules-entry = **{ WORD($layout) }** ({ $id }): { $armies }.
rules-handicap = { $id } ({ WORD($color) })
rules-handicaps = Hándicaps, donde quien juega mejor lleva menos piezas: { $handicaps }.
rules-credit = Mark Hedden inventó Chaughts (2000), y Daniil Frolov, los cinco siguientes (Chess vs checkers, 2010). ¿Cuál quieres aprender?
rules-hedden = Mark Hedden (2000)
rules-frolov = Daniil Frolov (2010)
rules-inventor = { $is_original ->
        [yes] Creado por { $inventor }.
       *[no] Las reglas son de { $inventor }.
    }
rules-title-rulings = Aclaraciones
rules-heading = **{ WORD($layout) }: { $title }** · { $page } de { $pages }
rules-ruling = **{ $title }:** { $rulings }
rules-rulings = El texto del inventor deja abiertos estos puntos, y los decidimos así.
surprise-lead = { $count ->
        [one] { $players }, esta es tu primera partida de { WORD($layout) }.
       *[other] { $players }, esta es su primera partida de { WORD($layout) }.
    } Tres cosas sorprenden a quien viene del ajedrez:
edge-even = Bastante igualado entre máquinas
edge-slight = Entre máquinas favorece un poco a { WORD($color, "the") }
edge-lopsided = Muy desigual entre máquinas: { $score }% de los puntos para { WORD($color, "the") }
edge-clear = Entre máquinas favorece claramente a { WORD($color, "the") }
our-handicap = Este hándicap es nuestro.
our-army = Este ejército es nuestro, no de Frolov.
edge = { $is_drawish ->
        [yes] { $edge }, con un { $percent }% de tablas.
       *[no] { $edge }.
    }
