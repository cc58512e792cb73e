### The words in pictures, and the descriptions of boards that screen readers read out.
### Squares come as lists such as "d6, d8", and are the same in every language.

## A board's description. Its sentences are joined in this order, in at most 1,024 characters.
## Those down to alt-army-empty are always there, and take about 350 characters in English on a full board.

# $bottom is the side at the bottom of the picture, and $turn the side to move.
alt-game = { CAPITAL(WORD($layout)) }, from { WORD($bottom) }'s side. { CAPITAL(WORD($turn)) } to move.
# $taken lists alt-taken-piece, and $victims counts them. $becomes is none, crowned or a chess piece.
alt-last-move = Last move: { WORD($color) } { WORD($role) } from { $from } to { $landings }{ $victims ->
        [0] { "" }
       *[other] , taking { $taken }
    }{ $becomes ->
        [none] { "" }
        [crowned] , and is crowned
       *[other] , and becomes a { WORD($becomes) }
    }.
alt-last-castling = { $wing ->
        [kingside] Last move: { WORD($color) } castles kingside.
       *[queenside] Last move: { WORD($color) } castles queenside.
    }
# One item of a list after "taking". $color is the side that lost it.
alt-taken-piece = { WORD($role) } { $square }
alt-check = { CAPITAL(WORD($color)) }'s king on { $square } is in check from { $attacker }.
# In the games that have no check, where the king can simply be taken.
alt-danger = { CAPITAL(WORD($color)) }'s king on { $square } is in danger from { $attacker }.
# $pieces lists alt-pieces. $army is chaughts, chess, diagonal or orthogonal: the last two are draughtsmen.
alt-army = { $army ->
        [diagonal] { CAPITAL(WORD($color)) } (diagonal): { $pieces }.
        [orthogonal] { CAPITAL(WORD($color)) } (orthogonal): { $pieces }.
       *[other] { CAPITAL(WORD($color)) }: { $pieces }.
    }
# All of a side's pieces of one kind. $count is not shown, so choose by [1] and not by [one], which may cover 21. $color is their side.
alt-pieces = { $count ->
        [1] { WORD($role) } { $squares }
       *[other] { WORD($role, "plural") } { $squares }
    }
alt-army-empty = { $army ->
        [diagonal] { CAPITAL(WORD($color)) } (diagonal): no pieces.
        [orthogonal] { CAPITAL(WORD($color)) } (orthogonal): no pieces.
       *[other] { CAPITAL(WORD($color)) }: no pieces.
    }

## The marks on a board, which follow for as long as there is room.

# The piece that a player has picked up. $color is its side.
alt-selected = Selected: { WORD($role) } on { $square }.
# A chain of jumps that is being built. $taken lists alt-taken-piece, and $victims counts them.
alt-move-so-far = Move so far: { WORD($color) } { WORD($role) } from { $from } to { $landings }{ $victims ->
        [0] { "" }
       *[other] , taking { $taken }
    }.
# The $count squares that can be picked next.
alt-options = Choose from: { $squares }.
# A move to beware of, by the side $color. $taken lists squares, and $victims counts them.
alt-threat = Threat: { WORD($role) } from { $from } to { $landings }{ $victims ->
        [0] { "" }
       *[other] , taking { $taken }
    }.
# A move that the side $color could play. $taken lists squares, and $victims counts them.
alt-arrow = Arrow: { WORD($role) } from { $from } to { $landings }{ $victims ->
        [0] { "" }
       *[other] , taking { $taken }
    }.
# The squares of $count pieces.
alt-can-be-taken = Can be taken: { $squares }.
# Why a trapped king cannot go to a square.
alt-guarded = { $square } is guarded from { $guard }.
alt-cut-short = More marks are not listed.

## The legend under a board made of letters. Each has room for 22 characters, and the two share a line if they fit.

# Which way the men of the side $color move.
picture-legend-man = { $army ->
        [diagonal] { $letter }=diagonal
       *[orthogonal] { $letter }=orthogonal
    }
# The letter for the crowned pieces of the side $color.
picture-legend-crowned = { $letter }=crowned

## Words that are drawn. The font has Latin, Greek and Cyrillic letters. What is too long is cut.

# Under a board, with room for 42 characters. Each side has this many moves left, from 1 to 15.
picture-no-progress = No progress: a draw in { $moves }
# On the graph of a game, and in place of a name that cannot be drawn. Room for 12 characters.
picture-side = { CAPITAL(WORD($color)) }
# Before the numbers of the games, under a graph of ratings. Room for 12 characters.
picture-game-axis = Game

## A tournament's table. A column is as wide as its heading, and takes that room from the players' names.

# Over the places. Best in 2 characters.
picture-table-place = #
# Best in 7 characters.
picture-table-player = Player
# Points. Best in 4 characters.
picture-table-points = Pts
# Tie-break. Best in 5 characters.
picture-table-tie-break = TB
# In place of a name that cannot be drawn. Room for 7 to 16 characters.
picture-table-unnamed = Player { $place }
# Explains the shade on unfinished matches. Room for 45 characters.
picture-table-running = still playing
# Under a board, with room for 20 characters beside the name.
picture-turn-of = { $player } to move ({ WORD($color) })
file-games = The starting position of each of these games
