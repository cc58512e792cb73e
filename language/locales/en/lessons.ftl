### The lessons.

# Diagonal course. The solution is c3xe5.
lesson-1-title = Jump the bishop
lesson-1-goal = Your man takes by jumping an enemy that is diagonally next to it. Take the bishop.
lesson-1-hint = Land on the empty square just behind the bishop.
lesson-1-moral = A man needs an empty square behind its victim.
# Diagonal course. The solution is d4xf2.
lesson-2-title = Jump backwards
lesson-2-goal = Men step only forward, but they jump backwards too. Take the rook.
lesson-2-hint = The rook is behind your man, and f2 is empty.
lesson-2-moral = Getting behind a man is no shelter. Men never have to capture, but here it pays.
# Diagonal course. The solution is c3xe5xg7.
lesson-3-title = Find the chain
lesson-3-goal = A man may jump again in the same move. Take a pawn and the knight in one move.
lesson-3-hint = First jump to e5, and then go straight on.
lesson-3-moral = A chain may stop after any jump, so look where each one leaves you.
# Diagonal course. The solution is f6xd8xa5.
lesson-4-title = Be crowned on the way
lesson-4-goal = A man on the far rank is crowned at once, and then flies. Take the pawn and the rook, and land on the edge of the board.
lesson-4-hint = Jump to d8. A crowned piece may land on any empty square behind its victim.
lesson-4-moral = A crowned piece slides and jumps along a whole diagonal.
# Diagonal course. The solution is c3xe5xc7.
lesson-5-title = Take the king
lesson-5-goal = There is no check: you win by jumping the king. Win now.
lesson-5-hint = The king may be the last victim of a chain. Start with the rook.
lesson-5-moral = Taking the king ends the game, however many pieces are left.
# Diagonal course. The solution is e4-d5 Ke6xd5 c4xe6.
lesson-6-title = Force a capture
lesson-6-goal = The chess side must capture if it can, even with its king. Give a man away, and win the king in two moves.
lesson-6-hint = Lure the king to d5, where a man can jump it onto an empty square.
lesson-6-moral = Look for this whenever the king comes near your men.
# Chess course. The solution is Qd8xh4.
lesson-11-title = Take the safe man
lesson-11-goal = You move as in chess, but you must capture if you can. Take the man that does not cost you your queen.
lesson-11-hint = A man jumps a piece that is diagonally next to it, if the square behind is empty.
lesson-11-moral = Before each capture, look for men next to the square where you will land.
# Chess course. The solution is Rd8xd4.
lesson-12-title = Take with the right piece
lesson-12-goal = There is no check: a king that can be jumped is simply taken. The man on d4 threatens yours. Take that man, and keep your king safe.
lesson-12-hint = With the king still on e5, the man on c3 has nowhere to land.
lesson-12-moral = A piece with a friend right behind it cannot be jumped.
# Chess course. The solution is f7-f6.
lesson-13-title = Fill the landing square
lesson-13-goal = The crowned piece can jump your king from afar. Save the king without moving it.
lesson-13-hint = It must pass the square just behind your king.
lesson-13-moral = Two pieces in a row stop even a crowned piece.
# Chess course. The solution is Rb1-b2 d2-c3 Rb2xa2.
lesson-14-title = Attack two at once
lesson-14-goal = A diagonal man cannot hurt a piece that stands beside it. Attack both men with the rook, and take one.
lesson-14-hint = Go between them, on their own rank.
lesson-14-moral = Diagonal men stay on squares of one colour, so they can never take on the other colour.
# Chess course. The solution is Bc1-b2.
lesson-15-title = Leave no move
lesson-15-goal = A side with no legal move loses. Win now.
lesson-15-hint = Block the man, with a piece that it cannot jump.
lesson-15-moral = You need not take the last man, if you can shut it in.
# Orthogonal course. The solution is d3xf3.
lesson-21-title = Jump the bishop
lesson-21-goal = Your man takes by jumping an enemy next to it, along a rank or file. Take the bishop.
lesson-21-hint = Jump sideways, onto the empty square just behind it.
lesson-21-moral = Orthogonal men also step sideways, so they can reach any file.
# Orthogonal course. The solution is d4xd2.
lesson-22-title = Jump backwards
lesson-22-goal = Men never step back, but they do jump backwards. Take the rook.
lesson-22-hint = The rook is behind your man, and d2 is empty.
lesson-22-moral = Men never have to capture, but here it pays.
# Orthogonal course. The solution is d3xd5xf5xf7.
lesson-23-title = Find the chain
lesson-23-goal = A man may jump on, and turn as it goes. Take three pieces in one move.
lesson-23-hint = Forward, then right, then forward again.
lesson-23-moral = A chain may stop after any jump, so look where each one leaves you.
# Orthogonal course. The solution is d6xd8xa8.
lesson-24-title = Be crowned on the way
lesson-24-goal = A man on the far rank is crowned at once, and then flies. Take the pawn and the rook.
lesson-24-hint = Jump to d8. From there a crowned piece reaches along the whole rank.
lesson-24-moral = A crowned piece jumps the first piece on a line, however far away.
# Orthogonal course. The solution is e5xh5xa5.
lesson-25-title = Turn right round
lesson-25-goal = A crowned piece may turn right round between jumps. Take the rook first, and then the pawn.
lesson-25-hint = Jump to h5, and come back along the same rank.
lesson-25-moral = Each victim leaves the board at once, which opens the way back.
# Orthogonal course. The solution is b5-c5 Ke6xd5 c5xe5.
lesson-26-title = Force a capture
lesson-26-goal = The chess side must capture if it can, even with its king. Get ready for that, and win the king in two moves.
lesson-26-hint = The king must take d5. Put a man next to that square.
lesson-26-moral = Look for this whenever the king comes near your men.
# Chaughts course. The solution is Rb4xd4.
lesson-31-title = Jump the bishop
lesson-31-goal = In Chaughts a piece takes by jumping an enemy next to it. Take the bishop with your rook.
lesson-31-hint = Land on the empty square just behind the bishop.
lesson-31-moral = Rooks, bishops and queens never take from afar, and you must capture if you can.
# Chaughts course. The solution is Qd3xd5xf7.
lesson-32-title = Find the chain
lesson-32-goal = Any piece may jump several times in one move. Take a pawn and the rook.
lesson-32-hint = First jump to d5. A queen may then turn onto a diagonal.
lesson-32-moral = A chain must go on while it can, but you choose its way.
# Chaughts course. The solution is Ne3xd6(d5)xd8.
lesson-33-title = The knight
lesson-33-goal = A knight takes a piece a knight's move away, lands just past it, and then jumps on as a rook. Take the bishop and the queen.
lesson-33-hint = Of the two squares past the bishop, one is next to the queen.
lesson-33-moral = Only the knight strikes from a distance, which makes it a strong piece.
# Chaughts course. The solution is Rh2-c2.
lesson-34-title = Get out of check
lesson-34-goal = You are in check, since the rook could jump your king. Get out of it without moving the king.
lesson-34-hint = The rook needs an empty square to land on.
lesson-34-moral = In check you may move the king, take the attacker, or fill its landing square.
# Chaughts course. The solution is h3-g4 Qf5xh3 Ng1xh4(h3).
lesson-35-title = Force a capture
lesson-35-goal = Black must capture if it can. Give your pawn away, and win the queen.
lesson-35-hint = Make the queen land a knight's move from your knight.
lesson-35-moral = Before each move, ask what you could be forced to take.
# Chaughts course. The solution is Rd8-c8 Kb7-a8 Kc5-b6.
lesson-36-title = Trap the king
lesson-36-goal = A side with no legal move loses, whether in check or not. Win in two moves.
lesson-36-hint = Drive the king into the corner, and then take away its last step.
lesson-36-moral = Stalemate wins here. One rook cannot trap a lone king, but two can.
