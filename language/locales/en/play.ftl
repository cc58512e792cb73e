### Playing a game: boards, offers, clocks, lists and practice.

clock-time-up = { $loses ->
        [yes] Your time is up. A move still counts, but you lose on time { $time }.
       *[no] Your time is up. A move still counts, but the game is drawn on time { $time }.
    }
clock-running-out = Your time runs out { $time }.
clock-closing = With no move, the game will be closed { $time }.
clock-reminder-due = { $player }, it is your move against { $opponent }, due { $time }.
clock-reminder = { $player }, it is your move against { $opponent }.
clock-may-claim = { $wins ->
        [yes] { $player }, you may claim the win now, or give more time.
       *[no] { $player }, you may claim a draw now, or give more time.
    }
clock-no-extensions = In a tournament, running out of time loses. Only a moderator can add days, before that.
clock-own-clock = It is your move, so only your own clock is running.
clock-not-late = { $player } is not out of time: the move is due { $time }.
clock-none = This game has no clock.
clock-cut-off = I am not in touch with { $player } just now, and a move may be waiting. Time that I am cut off from a player is given back. Try again shortly.
clock-more-time = { $player } gave more time.
vacation-on = You are on vacation, and your clocks are stopped. It ends { $time }.
vacation-off = You are not on vacation. One stops your clock in every game where your time is not yet up.
vacation-left = You have { $left } of { $most } days left this year.
vacation-too-few-days = { $left ->
        [one] You have only { $left } vacation day left this year. See `/vacation`.
       *[other] You have only { $left } vacation days left this year. See `/vacation`.
    }
# It is shown as code.
conditional-pair = if { $theirs } then { $yours }
conditional-line = `{ $line }`
conditional-none = You have no conditional moves.
conditional-list = Your conditional moves, which I show to nobody else:
conditional-how = To add a line, play it on the analysis board and save it, or give the moves to `/if`.
conditional-saved = { $contradicted ->
        [0] Saved.
        [one] Saved, in place of { $contradicted } line that answered differently.
       *[other] Saved, in place of { $contradicted } lines that answered differently.
    }
conditional-overheard = You typed it where others can read it. To keep a line secret, type it here.
conditional-your-turn = It is your move. Conditional moves are set while you wait for your opponent.
conditional-needs-an-answer = A line is your opponent's move, then your answer, and so on. It must end with a move of yours.
conditional-too-many = In a game you can keep { $lines } lines, each with up to { $moves } moves for each side. That one was not saved.
games-your-move = Your move
games-their-move = Their move
games-challenges = Challenges
games-finished = Finished
games-none = You have no games here yet. Start one with `/play`.
games-of-club = Games running in the club
games-running-of = Running games of { $player }
games-finished-of = Finished games of { $player }
games-none-in-sight = There are none that you can see from here.
# The reader's side, and their opponent.
games-side = { WORD($color) } vs { $opponent }
games-in-tournament = tournament { $number }, { $mode }
games-practice = practice
games-won = won, { $reason }
games-lost = lost
games-lost-by = lost, { $reason }
suggestion-your-move = your move
suggestion-finished = finished
thread-match = Games { $first } and { $second }
# Before the last few of many moves that were played at once.
board-after = After some earlier moves:
board-played-automatically = { $taken ->
        [0] { $player } played { $written } automatically.
        [one] { $player } played { $written } automatically, taking { $taken } piece.
       *[other] { $player } played { $written } automatically, taking { $taken } pieces.
    }
board-played = { $taken ->
        [0] { $player } played { $written }.
        [one] { $player } played { $written }, taking { $taken } piece.
       *[other] { $player } played { $written }, taking { $taken } pieces.
    }
# The side is side-and-army.
board-turn-due = { $player } to move ({ $side }), due { $time }.
board-turn = { $player } to move ({ $side }).
board-draw-offered = { $player } offers a draw.
clock-new-deadline = { $player } to move, due { $time }.
board-danger = { $is_check ->
        [yes] **Check!** { $chain } would take the king.
       *[no] **King in danger!** { $chain } would take the king.
    }
board-must-capture = **{ WORD($color) } must capture.**
board-stalling = With no capture and no advance, it is a draw in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
result-none = No result
match-level = The match stands at { $score }, with game { $number } to finish.
match-led = { $player } leads the match { $score }, with game { $number } to finish.
match-drawn = The match is drawn { $score }.
match-won = { $player } wins the match { $score }.
# Each reason- message is the reason in several sentences, so it may be easiest to make it a noun, and to put it after a colon there.
reason-checkmate = by checkmate
reason-stalemate = by leaving no legal move
reason-king-taken = by taking the king
reason-all-taken = by taking every piece
reason-resignation = by resignation
reason-time-drawn = as time ran out, but the other side has too little left to win
reason-time = on time
reason-repetition = as the same position stood three times
reason-no-progress = after 50 moves each with no capture and no advance
reason-too-little = as one rook or bishop cannot beat a king
reason-bare-kings = as only the kings are left
reason-agreement = by agreement
reason-adjudicated = by a moderator's decision
reason-annulled = annulled by a moderator
reason-aborted = aborted before both had moved
reason-abandoned = closed after 90 days without a move
result-won = { $winner } ({ WORD($color) }) wins against { $loser } { $reason }.
# The reason is annulled, aborted or abandoned.
result-void = The game between { $white } and { $black } was { $reason }.
result-drawn = { $white } and { $black } draw { $reason }.
board-away = { $player } is on vacation, with their clock stopped. It ends { $time }.
history-page = page { $page } of { $pages }
history-start = From { $fen }
history-empty = No move has been played.
history-position = Position: { $fen }
play-no-such-game = There is no game { $number } here. `/games` lists yours.
play-no-game = You have no game here. Start one with `/play`.
play-which-game-for-move = Which game is { $typed } for? Nothing is played yet.
play-which-game = Which game do you mean?
play-which-game-hint = Choose one, or add the game's number to the command.
play-spectator = Only the players ({ $players }) can do that. You can try moves on a board of your own.
play-over = This game is over.
play-outdated = That choice is from an earlier position, so nothing was changed.
play-not-your-turn = It is not your turn: { $player } is to move. You can plan your answer meanwhile.
play-risk = Then { $chain } could take your king.
play-confirm = Play { $played }?
play-last-move-now = The last move is now { $played }.
play-sent-too-early = You sent this before the position changed.
play-meant-for = This may have been meant for game { $number }, which has just ended.
play-could-not-post = There is news in game { $number } that I could not post. See `/board`.
play-played = You played { $played }.
play-automove-tip = You have had only one legal move three times running. I can play such moves for you.
play-automatic-moves-paused = Automatic moves pause here, until someone moves by hand.
receipt-taken-back = Taken back.
receipt-offer-posted = Your offer is posted.
receipt-declined = You have declined.
receipt-time-given = You have given more time.
receipt-done = Done.
play-moved-here = The game goes on here.
play-goes-on = The game of { $players } continues in this room.
play-place-lost = I can no longer post where this game was, so it goes on here.
play-board-or-game = { $board ->
        [lesson] Is { $typed } for your lesson or for a game? Nothing was played.
        [puzzle] Is { $typed } for your puzzle or for a game? Nothing was played.
       *[analysis] Is { $typed } for your analysis or for a game? Nothing was played.
    }
play-finished-position = { $is_won ->
        [yes] The game is already over in that position: it is won { $reason }. No game can start from it.
       *[no] The game is already over in that position: it is drawn { $reason }. No game can start from it.
    }
play-rated-from-a-position = A game from a position of your own cannot be rated. Leave out the position, or make it casual.
play-rated-handicap = A game with a handicap cannot be rated. Choose another game, or make it casual.
play-started = { $game } has begun: { $players }, { $mode }, { $pace }.
play-never-rated = Games against the computer are never rated.
play-counts-for = It counts for tournament { $number }.
thread-practice = Practice: { $player }
thread-game = Game { $number }: { $players }
play-accepted = { $game } has begun. You play { WORD($color) } against { $opponent }.
resign-confirm = Resign this game? { $opponent } would win.
abort-in-tournament = A tournament game cannot be aborted.
abort-too-late = It is too late to abort: that is possible only until both sides have moved.
abort-instead = You can use `/draw` or `/resign`.
play-match-under-way = A match is aborted as a whole, and its other game is too far on for that.
offer-takeback-of-two = { $to }: { $player } asks to take back their last move, and your answer to it. The offer lapses with the next move.
offer-takeback = { $to }: { $player } asks to take back their last move. The offer lapses with the next move.
offer-draw = { $to }: { $player } offers a draw. The offer stands until you move.
offer-repeated = { $kind ->
        [draw] You have already offered a draw. You can again later in the game.
       *[takeback] You have already offered a takeback. You can again later in the game.
    }
offer-none = { $kind ->
        [draw] Your opponent has no draw offer open, so there is nothing for you to answer.
       *[takeback] Your opponent has no takeback offer open, so there is nothing for you to answer.
    }
play-nothing-to-take-back = You have not moved yet, so there is nothing to take back.
offer-declined = { $kind ->
        [draw] { $player } declined the draw.
       *[takeback] { $player } declined the takeback.
    }
taken-back = { $plies ->
        [one] { $plies } move taken back.
       *[other] { $plies } moves taken back.
    }
taken-back-by-agreement = { $plies ->
        [one] { $plies } move taken back by agreement.
       *[other] { $plies } moves taken back by agreement.
    }
play-not-in-a-rated-game = Rated games and tournament games have no takebacks.
offer-computer-plays-on = The computer plays on. It takes a draw when it is losing, or when a level game makes no progress. A practice game is not rated, so resigning costs nothing.
pick-move = Which move?
pick-piece = Which piece?
pick-square = Where to?
pick-must-go-on = The chain must go on. Where to?
pick-end = It cannot go further.
pick-jump-or-stop = Jump again, or stop here?
pick-promotion = What does the pawn become?
practice-which = Choose your side and the computer's level, from 1 for beginners to 5. White moves first.
practice-thinking = The computer is thinking. Its answer will be posted in a moment.
practice-hint = Hint: { $played }.
practice-no-help = Hints are for practice games, and not for a position that stands in a game of yours against a person. After a game, use `/review`.
practice-declined = { $player }, this position stands in a game of yours against a person, so the computer does not answer. Take your move back, or ask again when that game has moved on.
practice-live-position = That position stands in a game of yours against a person, so the computer does not play it until that game has moved on.
result-resigned = { $loser } resigns. { $winner } wins.
clock-other-games = It is your move in these games too:
clock-more-games = { $count ->
        [one] One more game is waiting for your move.
       *[other] { $count } more games are waiting for your move.
    }
