movement-chaughts-pawn = Le pion avance d’une case, tout droit ou en diagonale, ou de deux tout droit depuis sa deuxième rangée.
movement-pawn = Le pion avance tout droit d’une case, ou de deux depuis sa deuxième rangée.
movement-knight = Le cavalier se déplace de deux cases dans un sens, puis d’une sur le côté.
movement-bishop = Le fou se déplace sur les diagonales.
movement-rook = La tour se déplace sur les rangées et les colonnes.
movement-queen = La dame se déplace sur les rangées, les colonnes et les diagonales.
movement-king = Le roi se déplace d’une case dans n’importe quelle direction.
movement-orthogonal-man = Le jeton se déplace d’une case en avant, à gauche ou à droite.
movement-diagonal-man = Le jeton avance d’une case en diagonale.
movement-orthogonal-crowned = Le jeton couronné se déplace sur les rangées et les colonnes.
movement-diagonal-crowned = Le jeton couronné se déplace sur les diagonales.
capture-chess-pawn = { CAPITAL(WORD($role, "pronoun")) } prend une pièce adverse située une case devant, en diagonale.
capture-chess = { CAPITAL(WORD($role, "pronoun")) } prend une pièce adverse en se posant sur sa case, comme aux échecs.
capture-pawn = { CAPITAL(WORD($role, "pronoun")) } prend en sautant une pièce adverse voisine, en diagonale vers l’avant, pour se poser sur une case vide.
capture-knight = { CAPITAL(WORD($role, "pronoun")) } prend une pièce adverse située à un pas de cavalier, se pose juste au-delà sur la colonne ou la rangée de celle-ci, puis saute comme une tour.
capture-crowned = { CAPITAL(WORD($role, "pronoun")) } prend en sautant une seule pièce adverse sur sa ligne, pour se poser sur n’importe quelle case vide derrière elle.
capture-straight = { CAPITAL(WORD($role, "pronoun")) } prend en sautant une pièce adverse voisine sur sa rangée ou sa colonne, pour se poser sur la case vide juste derrière.
capture-diagonal = { CAPITAL(WORD($role, "pronoun")) } prend en sautant une pièce adverse voisine en diagonale, pour se poser sur la case vide juste derrière.
capture-any-way = { CAPITAL(WORD($role, "pronoun")) } prend en sautant une pièce adverse voisine, pour se poser sur la case vide juste derrière.
refusal-unfinished = { $typed } n’est pas un coup complet. Ce pourrait être { $moves }.
refusal-another = un autre coup
refusal-do-you-mean = Voulez-vous dire { $moves } ?
refusal-instead = Vous pourriez jouer { $moves }.
refusal-foreign-letter = { $typed } contient la lettre { $letter }, or les pièces se notent R, D, T, F et C (ou K, Q, R, B et N en anglais) : rien n’a été joué.
refusal-ambiguous = { $typed } peut se lire de plusieurs façons : rien n’a été joué.
refusal-too-short = { $typed } est trop court pour une position qui offre tant de rafles : rien n’a été joué.
refusal-wrong-line = { $typed } désigne une colonne ou une rangée où vous n’avez pas de pièce de ce type : rien n’a été joué.
refusal-in-line = Cette suite s’arrête au coup { $number } des { WORD($color) }. { $refusal }
fen-refused = Ce n’est pas une position { WORD($variant, "of") } : { $fault }.
fen-fields = un FEN a de 2 à 6 champs (plateau, trait, roques, en passant, deux compteurs), et celui-ci en a { $count }
fen-ranks = le plateau doit avoir 8 rangées séparées par /, et celui-ci en a { $count }
fen-rank-length = la rangée { $rank } n’a pas 8 cases
fen-letter = { $letter } n’est ni une pièce ni un nombre de cases vides
fen-turn = le trait doit être w ou b
fen-castling = le champ des roques doit être - ou des lettres parmi KQkq, chacune une fois au plus
fen-en-passant = le champ de la prise en passant doit être - ou une case
fen-half-moves = le compteur de demi-coups doit être un nombre entier, 0 ou plus
fen-move-number = le numéro du coup doit être un nombre entier
fen-foreign-piece = { WORD($role, "the") } en { $square } n’appartient pas à l’armée des { WORD($color) } dans ce jeu
fen-too-many-pieces = les { WORD($color) } ont plus que leurs { $most ->
        [one] { $most } pièce
       *[other] { $most } pièces
    } de départ
fen-pawn-on-edge = le pion en { $square } est sur la rangée 1 ou 8
fen-uncrowned-man = le jeton en { $square } est sur sa dernière rangée et doit donc être couronné (C ou c)
fen-castling-pieces = le droit de roque { $right } exige que le roi et la tour soient sur leur case de départ
fen-too-many-kings = les { WORD($color) } ont plus d’un roi
fen-missing-king = les { WORD($color) } n’ont pas de roi
fen-no-pieces = les { WORD($color) } n’ont plus de pièce, alors qu’ils n’ont pas le trait
fen-opposite-check = les { WORD($color) } sont en échec, alors qu’ils n’ont pas le trait
refusal-too-long = C’est trop long pour un coup : la limite est de { $most ->
        [one] { $most } caractère
       *[other] { $most } caractères
    }.
refusal-not-a-square = { $typed } n’est pas une case. Les cases vont de a1 à h8.
refusal-unreadable = Je ne reconnais pas de coup dans { $typed }. Indiquez la case de départ, puis chaque case où la pièce se pose, comme dans { $example }.
refusal-game-over = Dans cette position, la partie est terminée : il n’y a plus de coup à jouer.
refusal-no-piece = Il n’y a pas de pièce en { $square }.
refusal-opponents-piece = La pièce en { $square } appartient aux { WORD($other) }, et c’est aux { WORD($turn) } de jouer.
refusal-wrong-piece = La pièce en { $square } est { WORD($found, "a") }, pas { WORD($named, "a") }.
refusal-immobile = { CAPITAL(WORD($role, "the")) } en { $square } n’a aucun coup légal.
refusal-no-such-piece = Vous n’avez pas de { WORD($role) }.
refusal-no-such-move = Vous n’avez pas de { WORD($role) } qui puisse aller en { $to }.
refusal-cannot-reach = { CAPITAL(WORD($role, "the")) } { $from } ne peut pas aller en { $to }.
refusal-blocked = { CAPITAL(WORD($role, "the")) } { $from } ne peut pas aller en { $to } : la pièce en { $blocker } lui barre la route.
refusal-own-piece = { CAPITAL(WORD($role, "the")) } { $from } ne peut pas aller en { $to }, où se trouve une de vos pièces.
refusal-occupied = { CAPITAL(WORD($role, "the")) } { $from } ne peut pas se poser en { $to } : la case est occupée.
refusal-lands-on-victim = { CAPITAL(WORD($role, "the")) } { $from } prend { $victim } en sautant par-dessus. Indiquez sa case d’arrivée, pas celle de la pièce prise.
refusal-not-a-jump = { CAPITAL(WORD($role, "the")) } ne peut pas sauter de { $from } à { $to }, et une rafle n’est faite que de sauts.
refusal-nothing-to-capture = Aller de { $from } à { $to } ne prend rien, or « x » et « : » indiquent une prise.
refusal-which-victim = Le cavalier y arrive en sautant { $one } ou en sautant { $other }.
refusal-wrong-victim = Aller en { $landing } ne prend pas { $named }.
refusal-chess-must-capture = Les { WORD($turn) } doivent prendre quand ils le peuvent, même si cela expose leur roi.
refusal-must-capture = Vous devez prendre : à Chaughts, la prise est obligatoire.
refusal-must-continue = La rafle ne peut pas s’arrêter en { $at } : elle doit continuer tant qu’elle le peut.
refusal-ends-earlier = Le coup se termine en { $at }.
refusal-still-in-check = Vous êtes en échec, et après ce coup, { WORD($role, "the") } { $from } prendrait votre roi par { $chain }.
refusal-into-check = Vous ne pouvez pas vous mettre en échec : après ce coup, { WORD($role, "the") } { $from } prendrait votre roi par { $chain }.
refusal-men-do-not-castle = Les jetons ne roquent pas.
refusal-no-castling-right = { $wing ->
        [kingside] Le petit roque est impossible : le roi ou cette tour a déjà bougé.
       *[queenside] Le grand roque est impossible : le roi ou cette tour a déjà bougé.
    }
refusal-castling-blocked = Vous ne pouvez pas roquer : la pièce en { $blocker } barre la route.
refusal-castling-in-check = Pour roquer, le roi ne doit être en échec ni au départ, ni en chemin, ni à l’arrivée. S’il était en { $square }, { WORD($role, "the") } { $from } le prendrait par { $chain }.
refusal-promotion-missing = En { $square }, un pion devient dame, tour, fou ou cavalier.
refusal-no-promotion = Il n’y a pas de pièce à choisir en { $square } : seul un pion arrivé sur la dernière rangée est promu.
refusal-chess-has-no-chains = Les pièces d’échecs ne font pas de rafles.
refusal-promotion-ends = Un pion s’arrête dès qu’il est promu.
refusal-king-ends = La prise du roi termine la rafle.
refusal-after-the-end = La partie est finie avant { $played } : { $score } { $reason }.
