### Why a move or a position is refused.

movement-chaughts-pawn = A pawn steps one square forward, straight or diagonally, or two straight from its second rank.
movement-pawn = A pawn steps one square straight forward, or two from its second rank.
movement-knight = A knight goes two squares one way and one to the side.
movement-bishop = A bishop slides along diagonals.
movement-rook = A rook slides along ranks and files.
movement-queen = A queen slides along ranks, files and diagonals.
movement-king = A king steps one square in any direction.
movement-orthogonal-man = A man steps one square forward, left or right.
movement-diagonal-man = A man steps one square diagonally forward.
movement-orthogonal-crowned = A crowned piece slides along ranks and files.
movement-diagonal-crowned = A crowned piece slides along diagonals.
# It is the $role.
capture-chess-pawn = It takes an enemy one square diagonally forward.
# It is the $role.
capture-chess = It takes an enemy by landing on it, as in chess.
# It is the $role.
capture-pawn = It takes by jumping an adjacent enemy diagonally forward, onto an empty square.
# It is the $role.
capture-knight = It takes an enemy a knight's move away, landing just past it on its file or rank, and then jumps as a rook.
# It is the $role.
capture-crowned = It takes by jumping one enemy on its line, onto any empty square behind.
# It is the $role.
capture-straight = It takes by jumping an adjacent enemy along a rank or file, onto the empty square just behind.
# It is the $role.
capture-diagonal = It takes by jumping a diagonally adjacent enemy, onto the empty square just behind.
# It is the $role.
capture-any-way = It takes by jumping an adjacent enemy, onto the empty square just behind.
refusal-unfinished = { $typed } is not a whole move. It could be { $moves }.
# The last of a list of moves: "a, b or another".
refusal-another = another
refusal-do-you-mean = Do you mean { $moves }?
refusal-instead = You could play { $moves }.
# Name the language's own letters too.
refusal-foreign-letter = { $typed } has the letter { $letter }, and my piece letters are K, Q, R, B and N, so nothing was played.
refusal-ambiguous = { $typed } could mean more than one thing, so nothing was played.
refusal-too-short = { $typed } is too short for a position with so many chains, so nothing was played.
refusal-wrong-line = { $typed } names a file or rank where no such piece of yours stands, so nothing was played.
# The refusal is whole sentences.
refusal-in-line = That line goes wrong at { WORD($color) }'s move { $number }. { $refusal }
# The fault is one of the fen- messages below.
fen-refused = That is not a position of { WORD($variant) }: { $fault }.
fen-fields = a FEN has 2 to 6 fields (board, side to move, castling, en passant, two counts), and this has { $count }
fen-ranks = the board needs 8 ranks with / between them, and this has { $count }
fen-rank-length = rank { $rank } does not have 8 squares
fen-letter = { $letter } is not a piece or a number of empty squares
fen-turn = the side to move must be w or b
fen-castling = the castling field must be - or letters from KQkq, each at most once
fen-en-passant = the en passant field must be - or a square
fen-half-moves = the half-move count must be a whole number, 0 or more
fen-move-number = the move number must be a whole number
fen-foreign-piece = the { WORD($role) } on { $square } does not belong to { WORD($color) }'s army in this game
fen-too-many-pieces = { WORD($color) } has more than the { $most } pieces that it starts with
fen-pawn-on-edge = the pawn on { $square } stands on rank 1 or 8
fen-uncrowned-man = the man on { $square } stands on its far rank, so it must be crowned (C or c)
fen-castling-pieces = castling right { $right } needs its king and rook on their home squares
fen-too-many-kings = { WORD($color) } has more than one king
fen-missing-king = { WORD($color) } has no king
fen-no-pieces = { WORD($color) } has no piece left, but is not the side to move
fen-opposite-check = { WORD($color) } is in check, but is not the side to move
refusal-too-long = That is too long for a move: the limit is { $most } characters.
refusal-not-a-square = { $typed } is not a square. Squares go from a1 to h8.
refusal-unreadable = I cannot read { $typed } as a move. Give the start square, then each square where the piece lands, as in { $example }.
refusal-game-over = The game is over in this position, so there is no move to play.
refusal-no-piece = No piece stands on { $square }.
refusal-opponents-piece = The piece on { $square } is { WORD($other) }'s, and { WORD($turn) } is to move.
refusal-wrong-piece = The piece on { $square } is a { WORD($found) }, not a { WORD($named) }.
refusal-immobile = The { WORD($role) } on { $square } has no legal move.
refusal-no-such-piece = You have no { WORD($role) }.
refusal-no-such-move = No { WORD($role) } of yours can go to { $to }.
refusal-cannot-reach = The { WORD($role) } on { $from } cannot go to { $to }.
refusal-blocked = The { WORD($role) } on { $from } cannot go to { $to }: the piece on { $blocker } is in the way.
refusal-own-piece = The { WORD($role) } on { $from } cannot go to { $to }, where a piece of your own stands.
refusal-occupied = The { WORD($role) } on { $from } cannot land on { $to }, which is occupied.
refusal-lands-on-victim = The { WORD($role) } on { $from } takes { $victim } by jumping over it. Name the square where it lands, not the victim's.
refusal-not-a-jump = The { WORD($role) } cannot jump from { $from } to { $to }, and every part of a chain is a jump.
refusal-nothing-to-capture = { $from } to { $to } takes nothing, but x and : mark a capture.
refusal-which-victim = The knight gets there over { $one } or over { $other }.
refusal-wrong-victim = Going to { $landing } does not take { $named }.
refusal-chess-must-capture = { WORD($turn) } must capture when it can, even if that exposes its king.
refusal-must-capture = You must capture: in Chaughts a capture is obligatory.
refusal-must-continue = The chain cannot stop on { $at }: it must go on while it can.
refusal-ends-earlier = The move ends on { $at }.
refusal-still-in-check = You are in check, and after that move the { WORD($role) } on { $from } would take your king with { $chain }.
refusal-into-check = You may not move into check: after that move the { WORD($role) } on { $from } would take your king with { $chain }.
refusal-men-do-not-castle = Draughtsmen do not castle.
refusal-no-castling-right = { $wing ->
        [kingside] You cannot castle kingside: the king or that rook has moved.
       *[queenside] You cannot castle queenside: the king or that rook has moved.
    }
refusal-castling-blocked = You cannot castle: the piece on { $blocker } is in the way.
refusal-castling-in-check = You cannot castle out of, through or into check. With the king on { $square }, the { WORD($role) } on { $from } would take your king with { $chain }.
refusal-promotion-missing = On { $square } a pawn becomes a queen, rook, bishop or knight.
refusal-no-promotion = There is no piece to choose on { $square }: only a pawn on the last rank is promoted.
refusal-chess-has-no-chains = Chess pieces make no chains.
refusal-promotion-ends = A pawn stops when it promotes.
refusal-king-ends = Taking the king ends a chain.
refusal-after-the-end = The game is over before { $played }: it ends { $score } { $reason }.
