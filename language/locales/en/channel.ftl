### What a channel is told, and its game by vote.

games-by-vote = by vote
results-more = { $count ->
        [one] One more game has ended.
       *[other] { $count } more games have ended.
    }
results-board = The board is that of game { $number }.
digest-title = **The week** · { $moves ->
        [one] One move was played here
       *[other] { $moves } moves were played here
    }, and { $games ->
        [0] no game ended
        [one] one game ended
       *[other] { $games } games ended
    }.
digest-chain = The picture shows the longest chain: { $player } took { $taken } pieces with { $played } in game { $number }.
digest-climbers = Ratings rose most for { $players }.
digest-looking = Looking for a game: { $players }.
digest-event = You can still join { $event }.
vote-introduction = The club takes on the computer, and everyone here can vote for its moves. Your last vote counts, and the tally is secret until the move is made. To type a vote, give `/move` this game's number, { $number }.
vote-turn = It is the club's move, as { $side }. Voting closes { $time }.
vote-turn-waiting = It is the club's move, as { $side }. The first vote decides it.
vote-overheard = You can vote here with `/move` { $number } and your move, but everyone can read that. To keep your vote secret, cast it in our direct chat.
vote-for-a-draw = a draw
vote-for-resigning = resigning
vote-others = others ({ $others })
vote-tally = The votes were for { $votes }.
vote-took-part = The club was played by { $players }.
vote-yours = Your vote is for { $choice }.
vote-may-change = You can change it until the move is made.
vote-overtaken = You have voted again since you sent this, and that vote stands.
vote-none-yet = Nobody has voted, so the game waits, and the first vote decides the move. After two weeks with none, it is closed.
vote-no-help = The computer gives no help in the club's game until it is over.
vote-only-votes = This is the club's game, in which you can only vote: for a move, for a draw or to resign.
vote-begun = The club's game has begun, and its board is posted in this channel.
vote-one-at-a-time = The club is already playing this game. A moderator can end it where it began, with `/mod vote` and the option `end`.
vote-none-here = No game by vote that began in this channel is running.
vote-ended = Moderator { $by } has ended this game.
vote-to-end = Someone has voted to end the game, so everyone has a day to vote.
vote-back-to-the-channel = Game { $number } has moved on. To vote again, go to its new board in the club's channel.
vote-closed = The club's game is closed, with no result.
