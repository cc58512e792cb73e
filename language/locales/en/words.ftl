### The language itself, and the words that other messages ask for with WORD.

language-name = English
# All that a player may type to choose this language, beside its tag.
language-names = english, inglés, ingles, anglais, английский
# Discord's locales that get this language's descriptions in the menu.
language-discord-locales = { "" }

## The sides

-white = White
-black = Black

## The pieces. A man is a draughts piece, and a crowned piece is what it becomes on the far rank.

-pawn = pawn
    .plural = pawns
-knight = knight
    .plural = knights
-bishop = bishop
    .plural = bishops
-rook = rook
    .plural = rooks
-queen = queen
    .plural = queens
-king = king
    .plural = kings
-man = man
    .plural = men
-crowned = crowned piece
    .plural = crowned pieces

## The games and handicaps. Chaughts is a name, and stays as it is.

-chaughts = Chaughts
-vs-checkers = Chess vs checkers
-vs-checkers-24 = Chess vs checkers 24
-vs-checkers-16 = Chess vs checkers 16
-vs-orthogonal = Chess vs orthogonal
-diagonal-vs-orthogonal = Diagonal vs orthogonal
-vs-checkers-fair = Chess vs fair checkers
-chaughts-queen-odds = Chaughts at queen odds
-chaughts-knights-odds = Chaughts at knights odds
-orthogonal-queen-odds = Orthogonal at queen odds
-orthogonal-men-odds = Orthogonal at men odds

## Dates

# What the time in any other message becomes, so it has its own preposition. Discord shows "in 3 days (7 January 2030 12:00)" instead.
# The weekday is 1 for Monday, and the clock is like 18:00.
time = on { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    } { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } at { $clock } { $zone }

## Names that stand alone

name-of-game = { WORD($layout) }
name-of-side = { WORD($color) }
name-of-computer = Computer (level { $level })
name-of-forgotten = Anonymous
name-of-unknown = someone

pace-days = { $days ->
        [one] { $days } day a move
       *[other] { $days } days a move
    }
name-of-club = Club
