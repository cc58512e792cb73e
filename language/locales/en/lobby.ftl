### The front door, the pool and invitations.

lobby-welcome = Hello, I host six crosses of chess and draughts, played here over days, in which one move can take a whole chain of pieces. `/play` finds you a game and teaches you the rules.
help-captions = If my boards come without text, send `/captions off`.
lobby-question = { $has_games ->
        [yes] Open a game, or start something new.
       *[no] What would you like to do? You need not know the rules to begin.
    }
lobby-invitations = { $count ->
        [one] Your invitation is waiting for a friend to accept it.
       *[other] { $count } of your invitations are waiting to be accepted.
    }
lobby-which-game = Which game would you like?
lobby-someone-waits = **Someone is waiting to play it.**
lobby-friend = You will get a code to send to your friend. If they are in this chat, you can name them in `/challenge` instead.
pool-privacy = Your opponent comes from a pool of players in all the servers and rooms that I am in. They learn your display name and nothing else, and I carry no messages between you. They will see you as { $player }.
pool-found = You were both looking for this game, so here it is.
pool-looking = You are looking for an opponent in { $games }.
pool-waiting = I will go on looking for a week, and tell you as soon as the game begins. If your opponent wants a little more time for each move, you both get it. Meanwhile you could warm up.
pool-stopped = { $was_looking ->
        [yes] You have stopped looking for an opponent.
       *[no] You are not looking for an opponent. If I found one, the game is in `/games`.
    }
pool-ended = { $player }, your search for a game of { $games } has ended with no opponent. You could look again, or invite a friend.
pool-closed = Looking for opponents in other clubs is turned off here. You can still use `/challenge`, or invite a friend with `/play`.
pool-bad-terms = I can look for an opponent only in a game with no handicap, at 1 to { $most } days a move.
pool-on-vacation = A new opponent would have to wait for you, so look for one when you are back.
pool-must-wait = I found you a game lately, and you lost it without making a move. You can look for another { $time }.
abort-in-pool = Your opponent waited for this game, so it cannot be aborted.
rating-changes-in-pool = Rating in the pool of all clubs: { $changes }.
profile-pool = **In the pool of all clubs** · { $ratings }
invitation-created = Send your friend this code:
invitation-how = They give it to `/play` in any chat that I am in, on Discord or Matrix. You each get the boards in your own place.
invitation-link = Or send this link: { $link }
invitation-terms = It is for one casual game of { WORD($layout) }, { $pace }, and it expires { $time }.
invitation-withdrawn = { $was_open ->
        [yes] Your invitation is withdrawn, and its code no longer works.
       *[no] That invitation is no longer open. If it was accepted, the game is in `/games`.
    }
invitation-gone = No open invitation has that code. It may be mistyped, used, withdrawn or over a week old, so ask your friend for a new one.
invitation-not-a-code = { $typed } is not the code of an invitation, which has 20 letters and digits. To play a move, use `/move`.
invitation-your-own = This invitation is your own. Send it to a friend.
invitation-too-many = You have { $most } open invitations, which is the limit. Withdraw one with `/play` first.
invitation-blocked = You cannot start a game with { $player }.
invitation-rematch = { $to }, { $player } offers you a casual rematch, with sides swapped.
invitation-rematch-offered = You have offered a rematch, and it begins if your opponent accepts within a week.
invitation-rematch-begun = The rematch is game { $number }.
pool-move-first = The opponents whom I found you are waiting for your first move. Play it, and then you can look for more.
game-not-welcome-here = The moderators here do not allow this game, so it stays where it is.
