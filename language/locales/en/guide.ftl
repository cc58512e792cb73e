### The illustrated rules.

rules-title-draws = Draws
rules-draws = The players may agree a draw at any time. A game is also drawn when a position stands three times, or after 50 moves each with no progress.
rules-draws-rulings = Both kinds of draw happen at once, with no claim. Progress is a capture, a pawn move, or a forward step by an uncrowned man.
surprise-chaughts-jumps = Every capture is a jump onto an empty square, and jumps chain. Only the knight takes from afar.
surprise-chaughts-forced = You must capture if you can, and go on jumping while you can.
surprise-chaughts-check = Check means that a chain could jump your king, so a corner is safe. Stalemate loses.
surprise-men-jumps = Men take by jumping, backwards too: White along diagonals, Black along ranks and files.
surprise-men-free = Nobody has to capture, and a chain may stop after any jump.
surprise-men-crowning = A man on the far rank is crowned at once, and then flies along its lines.
surprise-chess-forced = The chess side must capture if it can. The men never have to.
surprise-chess-king = There is no check: a king that can be jumped is simply taken, and that loses.
surprise-chess-men = Men jump backwards too, in chains, and fly once they are crowned.
rules-title-the-game = The game
rules-chaughts-game = Chess pieces move as in chess, but capture as in draughts. You win when your opponent has no legal move, by checkmate or by stalemate.
rules-chaughts-game-rulings = White moves first. A bare king draws against a king with at most one rook or bishop. A bare king cannot win on time: that is a draw.
rules-title-jumps = Jumps
rules-chaughts-jumps = A piece takes an adjacent enemy by jumping it, onto the empty square just behind. Rooks jump along ranks and files, bishops diagonally, queens and kings either way. Only the knight takes from afar.
rules-chaughts-jumps-rulings = The victim leaves the board at once.
rules-title-pawns = Pawns
rules-chaughts-pawns = A pawn steps one square forward, straight or diagonally, or two from its second rank.
rules-chaughts-pawns-rulings = The double step is straight only, over an empty square. There is no en passant. On the last rank a pawn becomes a queen, rook, bishop or knight, and the move ends.
rules-title-pawn-jumps = Pawn jumps
rules-chaughts-pawn-jumps = A pawn takes by jumping diagonally forward.
rules-chaughts-pawn-jumps-rulings = Pawns never jump backwards, even within a chain.
rules-title-chains = Chains
rules-chaughts-chains = Any piece may make several jumps in one move. You must capture and jump on if you can, unless that would leave your king in check. The move shown is written Qd3xd5xf7.
rules-chaughts-chains-rulings = A chain must go on while it safely can, but you need not choose the longest. A queen or king may mix straight and diagonal jumps. A chain may cross its own start square, or end on it.
rules-title-knights = Knights
rules-chaughts-knights = A knight's first victim is a knight's move away. It lands one square past it, along the victim's file or rank, and then jumps on as a rook. Here it takes d5 and lands on c5, or on d6 and then must take d7. The victim is written in brackets: Ne3xc5(d5).
rules-chaughts-knights-rulings = Pieces between a knight and its victim do not matter.
rules-title-check = Check
rules-chaughts-check = Your king is in check when an enemy chain could jump it, and no move may leave it so. Move it, take the attacker, or fill a landing square. In a corner it cannot be jumped. Castling is as in chess.
rules-chaughts-check-rulings = Any jump of a chain gives check, even if playing it would expose its own king. Only the position at the end of your move has to be safe. The square that a castling king crosses is tested with the king on it and the rook at home.
# The armies start the sentence, as in "12 diagonal men (White) vs chess army (Black)".
rules-men-game = { $armies }. White wins by taking the king, and Black by taking every man.
rules-men-game-rulings = A player with no legal move loses.
rules-title-the-chess-army = The chess army
rules-chess-army = Black moves and captures as in chess, but must capture if it can, even if that exposes its king.
rules-chess-army-rulings = Black chooses freely among its captures. Pawns have the double step and promote as usual. There is no en passant. Black may castle when it has no capture, even out of or through attack.
rules-title-the-king = The king
rules-chess-king = White wins by jumping the king like any other piece, so Black must keep it safe unasked.
rules-chess-king-rulings = There is no check. Black may leave its king in danger, and is only warned. Taking the king ends a chain.
rules-men-only-game = White has 16 diagonal men and Black 16 orthogonal men.
rules-men-only-game-rulings = They start as shown. Neither side has to capture. A player with no piece or no legal move loses.
rules-title-diagonal-men = Diagonal men
rules-diagonal-men = A diagonal man steps one square diagonally forward. It takes by jumping a diagonally adjacent enemy, backwards too, onto the empty square just behind.
rules-title-orthogonal-men = Orthogonal men
rules-orthogonal-men = An orthogonal man steps one square forward, left or right. It takes by jumping an adjacent enemy along a rank or file, backwards too, onto the empty square just behind.
rules-men-chains = A man may make several jumps in one move, changing direction as it likes. Men never have to capture. Write the start square, then each landing square with x before it.
rules-men-chains-rulings = A chain may stop after any jump. Each victim leaves the board at once, and the start square counts as empty.
rules-title-crowned-pieces = Crowned pieces
rules-crowning = A man that reaches the far rank is crowned at once, and may jump on in the same move. A crowned piece slides any distance along its four directions. It jumps the first piece on a line, at any distance, to any empty square behind it, and may turn right round between jumps.
rules-entry = **{ WORD($layout) }** ({ $id }): { $armies }.
# The colour is the side that starts with less.
rules-handicap = { $id } (from { WORD($color) })
rules-handicaps = Handicaps, where the stronger player starts with less: { $handicaps }.
rules-credit = Mark Hedden invented Chaughts (2000), and Daniil Frolov the next five (Chess vs checkers, 2010). Which would you like to learn?
rules-hedden = Mark Hedden (2000)
rules-frolov = Daniil Frolov (2010)
rules-inventor = { $is_original ->
        [yes] By { $inventor }.
       *[no] The rules are by { $inventor }.
    }
# Points that the inventors left open, and that we have settled.
rules-title-rulings = Rulings
rules-heading = **{ WORD($layout) }: { $title }** · { $page } of { $pages }
rules-ruling = **{ $title }:** { $rulings }
rules-rulings = The inventor left these points open, so we have settled them.
# The $count of players is 1 or 2.
surprise-lead = { $players }, this is your first game of { WORD($layout) }. Three things surprise a chess player:
edge-even = The sides are about even.
edge-slight = { WORD($color) } has a small advantage.
edge-lopsided = { WORD($color) } has a big advantage.
edge-clear = { WORD($color) } has the advantage.
our-handicap = We added the handicap.
our-army = We chose this number of men, to make the game even.
surprise-typing = To move, just type your move under the board, like { $example }.
edge-drawish = Draws are common.
