### The web board.

# For a screen reader.
web-piece = { WORD($color) } { WORD($role) }
web-wrong-host = This board is at { $origin }. A proxy must pass on the Host header.
web-wrong-origin = Only this board's own pages may ask that.
web-too-fast = That is over { $most } requests in a minute. Wait a moment.
web-too-big = A request has at most { $most } bytes.
web-too-slow = The request took too long to arrive.
web-offline = No connection. Keep this page open, and it will try again.
web-needs-javascript = The web board needs JavaScript. Everything can be played in the chat too.
web-square-movable = can move
web-square-target = can go here
web-square-chosen = chosen
web-board = Board
web-type-a-move = Type a move
web-or-type-a-move = Or type a move
# Sends a typed move.
web-go = Go
web-sign-in = Sign in
web-sign-in-warning = Go on only if you asked the bot for this link yourself.
web-moves = Moves
web-graph = Which side stood better after each move. The higher, the better for White.
web-no-such-page = There is no such page.
web-no-database = The database does not answer. Trying again…
web-busy = The web board is busy. Trying again…
web-too-many-boards = You have { $most } boards open already.
web-offer-waits = Your offer waits for { $player }.
web-rematch-offered = { $player } offers a rematch.
tournament-number = Tournament { $number }
web-only-in-the-chat = That can be done only in the chat.
web-game-out-of-sight = You cannot see game { $number } from here. If it is in another server or room, give `/web` there. A channel's games show only to their players and to those who can see that channel.
web-not-a-member = You are no longer in that server or room, so only your own games show here. To play in another, give `/web` there.
web-channel-out-of-sight = You can no longer see that channel. Give `/web` in one where you can play.
web-cannot-check = I cannot check just now whether you may see this. Trying again…
web-needs-printed-link = Open the link that chaughts play --web printed in your terminal. It is a new one each time.
web-tap-each-landing = Tap each square that the piece lands on, one after the other. The dots show where it can go next.
web-not-signed-in = To sign in, choose Web board under any of your boards in the chat, or give `/web` there (!web on Matrix). I will send you a private link, and this page will then open.
web-link-spent = That link has been used, or has run out. For a new one, give /web on Discord or !web on Matrix.
web-welcome = Chess meets draughts in six games, where one move can take a whole chain of pieces.
# Five entries of the menu share the bottom of a phone, so keep each to one short word.
web-menu-games = Games
web-menu-play = Play
web-menu-learn = Learn
web-menu-puzzles = Puzzles
web-menu-watch = Watch
web-menu-events = Events
web-menu-settings = Settings
# "Open board" is link-open-board.
sign-in-terms = This link is yours alone, and works once, within { $minutes } minutes. For { $days } days after that, Open board under a game takes you straight there.
sign-in-signed-out = You are signed out in every browser.
sign-in-no-web-board = This bot has no web board. On your own computer, `chaughts play --web` opens one.
# The preposition for a date that the browser writes, such as "Fri, 1 Jan, 18:00".
web-before-time = { "" }
web-bad-request = I could not read that request. Reload the page and try again.
web-failed = That did not go through. Please try again.
web-not-here = Nothing here
web-one-moment = One moment
web-did-not-work = That did not work
web-menu = Menu
web-menu-club = Club
web-clubs = Your clubs
web-unnamed-server = Discord server
web-unnamed-room = Matrix room
web-waiting = Games that wait for you: { $count }
web-analysis = Analysis
web-leaderboard = Ratings
web-you-challenge = You challenge { $opponent }
web-you-challenge-anyone = Your open challenge
web-challenges-you = { $challenger } challenges you
web-challenges-anyone = { $challenger } challenges anyone
web-challenge-posted = Your challenge is posted in the chat. The game begins when someone accepts it.
web-challenge-declined = You have declined the challenge.
web-challenge-cancelled = Your challenge is cancelled.
web-about-chaughts = Chess pieces that capture by jumping, as in draughts.
web-about-fair = An army of draughtsmen against a chess army, evenly matched.
web-about-orthogonal = Draughtsmen that move along ranks and files take on a chess army.
web-which-game = Game
web-more-games = More games
web-opponent = Opponent
web-computer = Computer
web-friend = A friend at this screen
web-anyone-in = Anyone in { $club }
web-your-side = Your side
web-random = Random
web-level = Level (1 is the easiest)
web-start-game = Start
web-to-move = { $player } to move
web-next-game = Next game
web-analyse-and-plan = Analyse, or set conditional moves
web-save-pgn = Download as PGN
web-save-gif = Download as an animation
web-review-of = Review of game { $number }
web-review-offer = The computer can show where the game turned.
web-back-to-the-review = Back to the game's moves
web-play-better = Better: { $better }
web-analysis-of = Analysis of game { $number }
web-analysis-empty = Move the pieces of both sides. Your lines are kept here, and only you see them.
web-promote = Put this line first
web-delete-from-here = Delete from this move on
web-clear-lines = Delete all my lines
web-clear-lines-question = Delete all the lines that you have tried here?
web-conditions-how = Play a move for your opponent and then your answer, and save that line. If they play that move, I answer for you at once.
web-condition-removed = That conditional line is removed.
web-remove = Remove
web-set-up = Set up a position
web-set-up-how = Choose a piece and tap its squares. A second tap takes it off.
web-piece-to-place = Piece to place
web-side-to-move = Side to move
web-empty-board = Empty the board
web-paste = Or paste a FEN or a PGN
web-next-lesson = Next lesson
web-lesson-of = Lesson { $number } of { $lessons }
web-done = Done
web-puzzle = Puzzle { $number }
web-next-puzzle = Next puzzle
web-solution = Solution
web-skip = Skip
web-try-the-rules = You can move the pieces on each diagram.
web-fine-points = The fine points
web-start-again = Start again
web-no-running-games = No game is being played here just now.
web-no-events = There is no tournament here yet. Anyone can announce one in the chat, with `/tournament create`.
web-joined = You have joined.
web-left = You have left the tournament.
web-crosstable = Crosstable
web-crosstable-star = A star marks a match that is still being played.
web-pairings = Pairings
web-round = Round { $round }
web-to-come = to come
web-by-forfeit = { $score } by forfeit
web-column-rank = No.
web-column-player = Player
web-column-points = Points
web-column-tie-break = Tie-break
web-column-game = Game
web-column-rating = Rating
web-column-wins = Won
web-column-draws = Drawn
web-column-losses = Lost
web-results = Results
web-opponents = Opponents
web-tournaments-won = Tournaments won
web-past-games = Past games
web-no-past-games = There are no finished games yet.
web-signed-in-as = You are signed in as
web-sign-out = Sign out here
web-saved = Saved.
web-language = Language
web-theme = Colours
web-theme-brown = Brown
web-theme-green = Green
web-theme-colour-blind = For colour blindness
web-orientation = At the bottom
web-sounds = Sounds
web-sounds-about = in this browser
web-in-the-chat = In the chat
web-time-zone = Time zone
web-asks-takeback = { $plies ->
        [2] { $player } asks to take back their last move, and your answer to it.
       *[other] { $player } asks to take back their last move.
    }
web-tie-break = { $is_swiss ->
        [yes] Ties are broken by Buchholz, then head-to-head.
       *[no] Ties are broken by Sonneborn–Berger, then head-to-head.
    }
# Beside a puzzle's title, so keep it short.
web-rating-and-streak = Rating **{ $rating }**, streak **{ $streak }**
web-system = { $is_swiss ->
        [yes] Swiss
       *[no] Double round robin
    }
web-other-positions = Your other positions
