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
web-board-link = board { $number }
web-save = Save { $file }
web-moves = Moves
web-graph = Which side stood better after each move. The higher, the better for White.
# After a player's name, for a screen reader.
web-taken = has taken: { WORD($role) }
web-no-such-page = There is no such page.
web-no-database = The database does not answer. Trying again…
web-busy = The web board is busy. Trying again…
web-no-such-step = No move goes that way.
web-bad-tap = That is no position, or no square.
web-too-many-boards = You have { $most } boards open already.
web-offer-waits = Your offer waits for { $player }.
web-rematch-offered = { $player } offers a rematch.
tournament-number = Tournament { $number }
web-only-in-the-chat = That can be done only in the chat.
web-game-out-of-sight = You cannot see a game { $number } from here. If it is in another server or room, give `/web` there. A channel's games show only to their players and to those who can see that channel.
web-not-a-member = You are no longer in that server or room, so only your own games show here. To play in another, give `/web` there.
web-channel-out-of-sight = You can no longer see that channel. Give `/web` in one where you can play.
web-cannot-check = The chat has not yet told me whether you may see this. Try again in a moment. Your own games work as usual.
web-needs-printed-link = Open the link that chaughts play --web printed in your terminal. It is a new one each time.
web-tap-each-landing = Tap each square that the piece lands on, one after the other. The dots show where it can go next.
web-tap-a-piece = Tap a piece to see where it can go.
web-not-signed-in = To sign in, give /web in the Discord channel where you play, or !web in your Matrix room. I will send you a private link, and this browser then stays signed in.
web-link-spent = That link has been used, or has run out. For a new one, give /web on Discord or !web on Matrix.
web-welcome = Six games that cross chess with draughts. You have none under way. A lesson takes a minute.
web-no-games = You have no games here yet. To play a person, give `/challenge` in the chat.
# The seven entries of the menu share the top of a phone, so keep each to one short word.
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
