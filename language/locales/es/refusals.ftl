movement-chaughts-pawn = El peón avanza una casilla, de frente o en diagonal, o dos de frente desde su segunda fila.
movement-pawn = El peón avanza una casilla de frente, o dos desde su segunda fila.
movement-knight = El caballo se mueve en L: dos casillas en una dirección y una hacia un lado.
movement-bishop = El alfil se mueve por las diagonales.
movement-rook = La torre se mueve por filas y columnas.
movement-queen = La dama se mueve por filas, columnas y diagonales.
movement-king = El rey se mueve una casilla en cualquier dirección.
movement-orthogonal-man = La ficha se mueve una casilla hacia delante, a la izquierda o a la derecha.
movement-diagonal-man = La ficha avanza una casilla en diagonal.
movement-orthogonal-crowned = La ficha coronada se mueve a cualquier distancia por filas y columnas.
movement-diagonal-crowned = La ficha coronada se mueve a cualquier distancia por las diagonales.
capture-chess-pawn = Captura avanzando una casilla en diagonal.
capture-chess = Captura ocupando la casilla de la pieza rival, como en el ajedrez.
capture-pawn = Captura saltando en diagonal hacia delante sobre una pieza rival contigua, y cae en una casilla vacía.
capture-knight = Captura una pieza rival que esté a salto de caballo, cae justo detrás, en la columna o la fila de esa pieza, y luego salta como una torre.
capture-crowned = Captura saltando sobre una sola pieza rival de su línea, y cae en cualquier casilla vacía detrás de ella, antes de la siguiente pieza.
capture-straight = Captura saltando sobre una pieza rival contigua en su fila o columna, y cae en la casilla vacía que hay justo detrás.
capture-diagonal = Captura saltando sobre una pieza rival contigua en diagonal, y cae en la casilla vacía que hay justo detrás.
capture-any-way = Captura saltando sobre una pieza rival contigua, y cae en la casilla vacía que hay justo detrás.
refusal-unfinished = { $typed } no es una jugada completa. Podría ser { $moves }.
refusal-another = alguna otra
refusal-do-you-mean = ¿Quieres decir { $moves }?
refusal-instead = Podrías jugar { $moves }.
refusal-foreign-letter = { $typed } lleva la letra { $letter }, y las letras de las piezas son R, D, T, A y C (en inglés, K, Q, R, B y N), así que no se jugó nada.
refusal-ambiguous = { $typed } puede significar más de una cosa, así que no se jugó nada.
refusal-too-short = { $typed } se queda corto en una posición con tantas cadenas, así que no se jugó nada.
refusal-wrong-line = { $typed } indica una columna o fila en la que no tienes esa pieza, así que no se jugó nada.
refusal-in-line = Esa línea falla en la jugada { $number } de { WORD($color, "the") }. { $refusal }
fen-refused = Esa no es una posición de { WORD($variant) }: { $fault }.
fen-fields = un FEN tiene de 2 a 6 campos (tablero, turno, enroque, captura al paso y dos contadores), y este tiene { $count }
fen-ranks = el tablero necesita 8 filas separadas por /, y este tiene { $count }
fen-rank-length = la fila { $rank } no tiene 8 casillas
fen-letter = { $letter } no es una pieza ni un número de casillas vacías
fen-turn = el turno debe ser w (blancas) o b (negras)
fen-castling = el campo del enroque debe ser - o letras de KQkq, sin repetir ninguna
fen-en-passant = el campo de la captura al paso debe ser - o una casilla
fen-half-moves = el contador de medias jugadas debe ser un número entero, 0 o mayor
fen-move-number = el número de jugada debe ser un número entero
fen-foreign-piece = { WORD($role, "the") } de { $square } no pertenece al ejército { WORD($color, "masculine") } en este juego
fen-too-many-pieces = { WORD($color, "the") } tienen más de { $most ->
        [one] la pieza con la que
       *[other] las { $most } piezas con las que
    } empiezan
fen-pawn-on-edge = el peón de { $square } está en la fila 1 u 8
fen-uncrowned-man = la ficha de { $square } está en su última fila, así que debe estar coronada (C o c)
fen-castling-pieces = el derecho de enroque { $right } exige que el rey y la torre estén en sus casillas iniciales
fen-too-many-kings = { WORD($color, "the") } tienen más de un rey
fen-missing-king = { WORD($color, "the") } no tienen rey
fen-no-pieces = a { WORD($color, "the") } no les quedan piezas, pero no es su turno
fen-opposite-check = { WORD($color, "the") } están en jaque, pero no es su turno
refusal-too-long = Es demasiado largo para una jugada: el límite es de { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    }.
refusal-not-a-square = { $typed } no es una casilla. Las casillas van de a1 a h8.
refusal-unreadable = No entiendo { $typed } como jugada. Escribe la casilla de salida y luego cada casilla donde cae la pieza, como en { $example }.
refusal-game-over = En esta posición la partida ya terminó, así que no hay nada que jugar.
refusal-no-piece = No hay ninguna pieza en { $square }.
refusal-opponents-piece = La pieza de { $square } es de { WORD($other, "the") }, y juegan { WORD($turn, "the") }.
refusal-wrong-piece = La pieza de { $square } es { WORD($found, "a") }, no { WORD($named, "a") }.
refusal-immobile = { CAPITAL(WORD($role, "the")) } de { $square } no tiene jugadas legales.
refusal-no-such-piece = { WORD($role, "gender") ->
        [feminine] No tienes ninguna { WORD($role) }.
       *[masculine] No tienes ningún { WORD($role) }.
    }
refusal-no-such-move = { WORD($role, "gender") ->
        [feminine] Ninguna { WORD($role) } tuya puede ir a { $to }.
       *[masculine] Ningún { WORD($role) } tuyo puede ir a { $to }.
    }
refusal-cannot-reach = { CAPITAL(WORD($role, "the")) } de { $from } no puede ir a { $to }.
refusal-blocked = { CAPITAL(WORD($role, "the")) } de { $from } no puede ir a { $to }: la pieza de { $blocker } le cierra el paso.
refusal-own-piece = { CAPITAL(WORD($role, "the")) } de { $from } no puede ir a { $to }, donde hay una pieza tuya.
refusal-occupied = { CAPITAL(WORD($role, "the")) } de { $from } no puede caer en { $to }, que está ocupada.
refusal-lands-on-victim = { CAPITAL(WORD($role, "the")) } de { $from } captura { $victim } saltando por encima. Indica la casilla donde cae, no la de la pieza capturada.
refusal-not-a-jump = { CAPITAL(WORD($role, "the")) } no puede saltar de { $from } a { $to }, y cada tramo de una cadena es un salto.
refusal-nothing-to-capture = De { $from } a { $to } no se captura nada, pero los signos «x» y «:» indican captura.
refusal-which-victim = El caballo llega allí saltando sobre { $one } o sobre { $other }.
refusal-wrong-victim = Al ir a { $landing } no se captura { $named }.
refusal-chess-must-capture = { CAPITAL(WORD($turn, "the")) } deben capturar si pueden, aunque eso exponga a su rey.
refusal-must-capture = Debes capturar: en Chaughts la captura es obligatoria.
refusal-must-continue = La cadena no puede parar en { $at }: debe seguir mientras pueda.
refusal-ends-earlier = La jugada termina en { $at }.
refusal-still-in-check = Estás en jaque, y tras esa jugada { WORD($role, "the") } de { $from } capturaría tu rey con { $chain }.
refusal-into-check = No puedes dejar a tu rey en jaque: tras esa jugada, { WORD($role, "the") } de { $from } lo capturaría con { $chain }.
refusal-men-do-not-castle = Las fichas no enrocan.
refusal-no-castling-right = { $wing ->
        [kingside] No puedes hacer el enroque corto: el rey o esa torre ya se movieron.
       *[queenside] No puedes hacer el enroque largo: el rey o esa torre ya se movieron.
    }
refusal-castling-blocked = No puedes enrocar: la pieza de { $blocker } está en medio.
refusal-castling-in-check = No puedes enrocar si el rey está en jaque, pasa por un jaque o queda en jaque. Con el rey en { $square }, { WORD($role, "the") } de { $from } lo capturaría con { $chain }.
refusal-promotion-missing = En { $square }, el peón se convierte en dama, torre, alfil o caballo.
refusal-no-promotion = En { $square } no hay pieza que elegir: solo se elige cuando un peón llega a la última fila.
refusal-chess-has-no-chains = Las piezas de ajedrez no encadenan capturas.
refusal-promotion-ends = El peón se detiene al coronar.
refusal-king-ends = Capturar el rey termina la cadena.
refusal-after-the-end = La partida termina antes de { $played }: { $score } { $reason }.
