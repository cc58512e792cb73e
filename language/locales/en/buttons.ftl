### Buttons. Up to five share a row on a phone, so each is as short as it can be.

button-review = Review
button-claim-the-game = Claim the game
button-give-more-time = Give more time
button-hint = Hint
button-ask-again = Ask again
button-side-and-level = Side and level
button-conditional-moves = Conditional moves
button-take-back = Take back
button-offer-a-draw = Offer a draw
button-resign = Resign
button-rematch-game = Rematch: game { $number }
button-rematch-offered = Rematch offered
button-accept-rematch = Accept rematch
button-analyse = Analyse
button-rules = Rules
button-pgn = PGN
button-first-lesson = First lesson
button-new-game = New game
button-learn-the-rules = Learn the rules
button-play-the-computer = Play the computer
button-accept = Accept
button-decline = Decline
button-cancel = Cancel
# With a challenge's number.
button-respond = { $response ->
        [accept] Accept { $number }
        [decline] Decline { $number }
       *[cancel] Cancel { $number }
    }
button-draw-in-game = Draw in game { $number }
button-takeback-in-game = Takeback in game { $number }
button-claim = { $wins ->
        [yes] Claim the win
       *[no] Claim a draw
    }
# Of vacation.
button-take-days = Take { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
button-end-it-now = End it now
button-clear-all = Clear all
button-add-a-line = Add a line
button-previous = Previous
button-next = Next
button-try-it = Try it
button-other-games = Other games
button-lessons = Lessons
button-rulings = Rulings
button-my-games = My games
button-link-this-channel = Link this channel
button-link-my-account = Link my account
button-change-the-result = Change the result
button-clubs-games = Club's games
button-finished = Finished
button-play = Play { $played }
button-move = Move
button-show-the-board = Show the board
button-accept-draw = Accept draw
button-more = More
button-play-level = Play level { $level }
button-rematch = Rematch
button-back = Back
button-add-a-conditional-move = Add a conditional move
button-next-game = Next: game { $number }
button-next-game-of = { $player }'s next: game { $number }
button-turn-automove-on = Play forced moves
button-history = History
button-replay = Replay
button-export = Export
button-settings = Settings
button-play-here = Play here
button-play-in-game = Play it in game { $number }
button-for-board = { $board ->
        [lesson] For the lesson
        [puzzle] For the puzzle
       *[analysis] For the analysis
    }
button-abort-instead = Abort instead
button-keep-playing = Keep playing
button-accept-takeback = Accept takeback
button-other-choices = Other choices
button-castle = { $landing } (castle)
# A jump, and where the chain must then lead.
button-hop-on = { $hop }, on to { $landing }
# Two squares, as in "e5 over d4".
button-jump-over = { $landing } over { $victim }
button-take = Take { $landing }
button-stop-here = Stop here
button-promote = { CAPITAL(WORD($role)) }
button-piece = { $role ->
        [crowned] Crowned { $square }
       *[other] { CAPITAL(WORD($role)) } { $square }
    }
button-pick-a-move = Pick a move
# Five of these share a row on a phone.
button-side-and-level-choice = { WORD($side) } { $level }
button-download-my-data-first = Download my data first
button-forget-me = Forget me
# The next lesson or puzzle.
button-next-exercise = Next
button-all-courses = All courses
button-back-to-the-game = Back to the game
button-show = Show the answer
button-play-it = Play it
button-try-again = Try again
button-solve-a-puzzle = Solve a puzzle
button-solve-it = Solve it
button-all-my-games = All my games
button-older-games = Older games
button-step-through = Step through
button-captions = { $are_on ->
        [yes] Turn them off
       *[no] Turn them on
    }
button-vacation = Vacation
# The globe is for those who cannot read the rest.
button-language = 🌐 Language
button-sign-out-everywhere = Sign out everywhere
button-back-to-the-rules = Back to the rules
button-undo = Undo
button-save-as-conditional = Save as conditional
button-flip = Flip
button-best-line = Best line
button-next-mistake = Next mistake
# These four and Jump share a row on a phone, and step through a game.
button-replay-start = Start
button-replay-previous = Previous
button-replay-next = Next
button-replay-end = End
button-jump = Go to
button-try-a-move = Try a move
button-gif = GIF
button-show-played = Show played
button-show-better = Show better
button-join-late = Join late
button-all-tournaments = All tournaments
button-season = Season
button-organise = Organise
button-standings = Standings
button-join = Join
button-leave = Leave
button-players = Players
button-start-tournament = Start
button-come-back = Come back
button-take-out = Take out
button-take-out-player = Take out { $player }
button-repeat-weekly = Repeat weekly
button-repeat-monthly = Repeat monthly
button-stop-repeating = Stop repeating
button-cancel-it = Cancel it
button-withdraw = Withdraw
# A move with an English piece letter, as in Ra1-d1. Name the $role too, if that letter could mislead.
button-whole-move = { $written }
# Signs in to the web board, and opens the game there.
button-web-board = Web board
button-start-playing = Play
button-learn = Learn
button-find-an-opponent = Find an opponent
button-new-opponent = New opponent
button-play-a-friend = Play a friend
button-a-puzzle = A puzzle
button-a-lesson = A lesson
button-stop-looking = Stop looking
button-another-game-too = Another game too
button-challenge-anyone-here = Challenge anyone here
button-withdraw-invitation = Withdraw it
button-withdraw-invitation-to = Withdraw: { WORD($layout) }
button-block = Block this player
button-unblock = Unblock
button-climb = Challenge someone
button-play-again = Play again
button-repeat-after-last = Repeat when it ends
button-replay-game = Replay { $number }
button-challenge-the-winner = Challenge the winner
button-challenge-winner-of = Challenge the winner of { $number }
button-vote-in-private = Vote in private
button-vote-for = Vote for { $played }
button-vote-for-a-draw = Vote for a draw
button-vote-to-resign = Vote to resign
button-notes = Notes
button-clear-notes = Delete my notes
button-openings = Openings
button-back-to-the-board = Back to the board
button-themes = Themes
