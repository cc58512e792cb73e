### Phrases that many messages share.

general-needs-a-club = That is for a channel or a room, not for a direct message.
general-cannot-post-here = I cannot post boards here. Try that in a channel where I can.
general-failed = Something went wrong on my side, and nothing was changed.
file-review = A graph of which side stood better after each move, with the turning points numbered.
file-ratings = A graph of the rating after each game.
file-crosstable = A crosstable of the standings that the message lists.
file-replay = An animation of the game's moves.
file-pgn = Games as PGN.
file-json = Your data as JSON.
file-refused = The file was refused: it is too big, or uploads are limited here.
link-open-board = Open board
link-sign-in = Sign in to the web board
army-of-men = { $army ->
        [diagonal] { $count } diagonal men
       *[orthogonal] { $count } orthogonal men
    }
army-of-chaughts = { $lacking ->
        [queen] jumping chess pieces less the queen
        [knights] jumping chess pieces less both knights
       *[nothing] jumping chess pieces
    }
army-of-chess = { $lacking ->
        [queen] chess army less the queen
        [bishop] chess army less a bishop
       *[nothing] chess army
    }
armies-of-chaughts = chess pieces that capture by jumping
armies-at-odds = { $white } (White) vs a full set (Black)
# Each is one of the army-of messages. With a game's name before it, it must fit in 100 characters.
armies = { $white } (White) vs { $black } (Black)
side-and-army = { $army ->
        [diagonal] { WORD($color) }, diagonal men
        [orthogonal] { WORD($color) }, orthogonal men
        [chess] { WORD($color) }, chess army
       *[chaughts] { WORD($color) }
    }
# An item in a list of a game's terms.
mode = { $rated ->
        [yes] rated
       *[no] casual
    }
pace-none = no clock
either = { $one } or { $other }
both = { $one } and { $other }
versus = { $one } vs { $other }
described = { $name }: { $description }
game-number = Game { $number }
left-none = out of time
left-days = { $days } d { $hours } h left
left-hours = { $hours ->
        [one] { $hours } hour left
       *[other] { $hours } hours left
    }
left-minutes = { $minutes ->
        [one] { $minutes } minute left
       *[other] { $minutes } minutes left
    }
