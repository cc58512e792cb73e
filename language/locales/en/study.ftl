### Analysis, reviews, replays and PGN.

expected-no-game = left out when a tournament is given
# The problem is one of the pgn- messages that start in lower case.
pgn-in-game = In game { $game }, { $problem }
pgn-refused = Nothing was imported.
pgn-too-large = This file is larger than { $megabytes } MB. Split it into smaller files.
# The names of tags, such as Variant, White, Result and FEN, stay in English.
pgn-empty = This file holds no game. A game starts with a tag such as [Variant "chaughts"].
pgn-bad-tag = the tag that starts “{ $text }” cannot be read. A tag looks like [White "Name"].
pgn-unclosed = a { $bracket } is never closed.
pgn-unopened = a { $bracket } closes nothing.
pgn-repeated-tag = there are two { $tag } tags. If two games run together, end the first with its result.
pgn-no-variant = there is no Variant tag. Put one such as [Variant "chaughts"] before the moves.
pgn-stray-moves = “{ $text }” stands outside any game, and seems to hold moves. Remove it, or put it in { "{" }braces{ "}" }.
pgn-text-among-tags = the text that starts “{ $text }” is neither a tag nor a move. Remove it, or put it in { "{" }braces{ "}" }.
pgn-null-move = “{ $text }” is a null move, and these games have no passing.
pgn-swallowed = the ; in “{ $text }” makes the rest of its line a comment, which would drop part of the record. Put the comment in { "{" }braces{ "}" }.
pgn-unknown-variant = the Variant “{ $text }” is not one of { $ids }.
pgn-bad-fen = the FEN tag is wrong: { $fault }.
pgn-unknown-result = the Result “{ $text }” is not one of 1-0, 0-1, 1/2-1/2 and *.
pgn-two-results = the Result tag says { $tagged }, but the moves end with { $written }.
pgn-wrong-result = the result is given as { $given }, but by the rules the game ends { $actual }.
pgn-after-the-end = { $played } comes after the game has ended { $result } by the rules.
pgn-too-many-moves = there are more than { $most } half-moves, which is the most for one game.
pgn-too-much-work = the file has too many moves and possible jumps to check at once. Send fewer games.
# It is the subject of the next five, and of pgn-after-the-end.
pgn-move = { WORD($color) }'s move { $number }, “{ $text }”,
pgn-move-unreadable = { $played } cannot be read as a move.
pgn-move-unfinished = { $played } is unfinished.
pgn-move-unclear = { $played } is not clear.
pgn-move-ambiguous = { $played } could mean more than one move.
pgn-move-illegal = { $played } is against the rules.
export-game = { $players }, as PGN.
export-all = { $games ->
        [one] { $games } game of yours, as PGN.
       *[other] { $games } games of yours, as PGN.
    }
export-no-games = No game has been played in it.
export-tournament = { $games ->
        [one] { $games } game, as PGN.
       *[other] { $games } games, as PGN.
    }
import-no-result = no result
import-how-to-import = Give `/import` a PGN file of up to 1 MB, or the PGN itself. On Matrix, send the file and reply to it with the command.
import-import-gone = That import is someone else's, or is no longer kept. Import the file again.
number = No. { $number }
import-done = { $games ->
        [one] { $games } game imported, for replay only.
       *[other] { $games } games imported, for replay only.
    }
import-title = **Imported**
replay-too-long = A GIF holds up to { $most } moves for each side, so step through this game instead.
expected-move-number = a move's number
analysis-of-game = **Analysis** · from game { $number }
analysis-of-layout = **Analysis** · { WORD($layout) }
analysis-turn = { WORD($color) } to move.
analysis-result = { $score } { $reason }.
study-best-line = The computer would play { $moves }. { WORD($color) }'s chances: { $percent }%.
study-gone = That analysis board is someone else's, or is more than 30 days old.
analysis-too-long = An analysis board holds up to { $most } moves for each side.
study-no-line = The computer gives no help in a running game between people, or in a position that stands in one.
study-review-must-wait = A position from this game stands in a running game between people, so ask for the review when that has moved on.
study-review-after-the-game = A game can be reviewed once it is over.
study-nothing-to-review = No move was played, so there is nothing to review.
replay-start = The start.
replay-move = Move { $number } of { $moves }: { $played }
review-forced-loss = { $was_decisive ->
        [yes] This lost the game: it lets { WORD($color) } win by force.
       *[no] It lets { WORD($color) } win by force.
    }
review-chances-fell = { $was_decisive ->
        [yes] This lost the game: { WORD($color) }'s chances fell from { $from }% to { $to }%.
       *[no] { WORD($color) }'s chances fell from { $from }% to { $to }%.
    }
review-answer = The answer, drawn in red, is { $moves }.
review-better = Better was { $better }, as drawn.
replay-jump = Go to which move? `/analyse` with `at:12` goes to any move.
# It is a button too.
review-mistake = Mistake { $number }
review-no-mistake = The computer found no big mistake.
review = Review of { $game }. The higher the line, the better White stood.
analysis-is-full = An analysis holds up to { $most } half-moves, so that was not added. Delete some lines to make room.
analysis-line-is-gone = That line has been deleted meanwhile.
analysis-game-has-moved-on = The game has moved on, and that line does not start from its present position.
analysis-is-conditional = That line is saved as conditional moves. Remove it from their list first.
analysis-one-game = That is more than one game. Paste one at a time.
analysis-too-many-positions = I keep your lines from up to { $most } positions, so that was not added. To make room, open one of your other positions and delete its lines.
analysis-not-a-record = I see no position or moves in that. Paste a FEN, a PGN, or moves such as `1. e2-e3 e7-e6`.
notes-yours = **Your notes**
notes-how = Only you see your notes on a game. `/game note` adds a line to them.
notes-too-long = Your notes on one game can have { $most } characters at most, so nothing was changed.
openings-book = **The opening book** is only the computer's opinion. It gives { WORD($color) }'s chances, and the results of games that the computer played against itself.
openings-book-move = { $played } · { $percent }% · { $games ->
        [one] { $games } game
       *[other] { $games } games
    }: { $results }
openings-club-move = { $played } · { $games ->
        [one] { $games } game
       *[other] { $games } games
    }: { $results }
openings-out-of-book = The opening book has no move here.
openings-club = **Played in this club**
openings-not-in-club = I can show you no finished game of this club that went on from here.
openings-key = Results are White's wins / draws / Black's wins.
study-solved-win = This ending is solved: { WORD($color) } wins in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
study-solved-draw = This ending is solved: it is a draw.
review-grade = **{ WORD($color) }**: { $percent }% accuracy, with { $inaccuracies ->
        [one] { $inaccuracies } inaccuracy
       *[other] { $inaccuracies } inaccuracies
    }, { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    } and { $blunders ->
        [one] { $blunders } blunder
       *[other] { $blunders } blunders
    }.
review-left-the-book = The game left the opening book with { $played }.
notes-which-game-hint = Put the game's number in front of your note, as in `#12`.
review-marked = Moves to look at again: { $moves }
