### What a player may type in a move, beside English. Each message is a list with commas, in any letter case.
### English is built in, so its lists are empty. Leave empty any that your language does not need.

## The pieces: the letter of chess notation, then the names, of one word each, also as typed without accents.
## A letter that English has for another piece is fine: the bot asks when both could move.

letters-king = { "" }
letters-queen = { "" }
letters-rook = { "" }
letters-bishop = { "" }
letters-knight = { "" }
letters-pawn = { "" }

## A draughts piece, and what it becomes on the far rank. Whole names only.

letters-man = { "" }
letters-crowned = { "" }

## For another alphabet: the single letters that look or sound like each file.

letters-file-a = { "" }
letters-file-b = { "" }
letters-file-c = { "" }
letters-file-d = { "" }
letters-file-e = { "" }
letters-file-f = { "" }
letters-file-g = { "" }
letters-file-h = { "" }

## Whole phrases for O-O, for O-O-O, and for castling with no side named.

letters-castle-short = { "" }
letters-castle-long = { "" }
letters-castle = { "" }

## Single words that stand for the x of a capture.

letters-takes = { "" }

## Single words that say nothing about which move is meant, like "from", "to" and "check".

letters-fillers = { "" }

## The words for "if" and "then" in a line of conditional moves.

letters-conditions = { "" }
