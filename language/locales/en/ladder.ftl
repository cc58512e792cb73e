### Ladders.

ladder-number = Ladder { $number }
ladder-invitation = This is a ladder of { $game } that never ends: { $mode }, { $pace }.
ladder-length = A match is likely to last about { $length }.
ladder-rules = Join at the bottom at any time, challenge someone up to { $reach } rungs above you, and take their rung by winning a match of two games. Running out of time loses at once. Nobody has to defend more than { $defences } matches at a time, and after { $weeks } weeks with no match you sink a rung each week.
ladder-standings = These are its rungs, from the top.
ladder-challenging = challenging { $player }
ladder-your-rung = You are on rung { $rung }.
ladder-whom = Whom would you like to challenge? Both games of the match begin at once.
ladder-one-at-a-time = You can challenge again when your present challenge is over.
ladder-at-the-top = That is the top, so it is for the others to challenge you.
ladder-all-busy = Those within your reach have enough matches for now. Try again when one has ended.
ladder-challenges = { $challenger } challenges { $defender } for their rung.
ladder-games = Their games are { $first } and { $second }.
ladder-result = { $has_climbed ->
        [yes] { $challenger } beats { $defender } { $score } and takes their rung.
       *[no] The match of { $challenger } against { $defender } ends { $score }, and neither moves.
    }
ladder-absent = { $player } ran out of time without moving, so is off the ladder until they join again.
ladder-sunk = With no match in { $weeks } weeks, these sink a rung: { $players }.
ladder-opened = It is open, and anyone here can join.
ladder-not-on-it = You are not on this ladder yet.
ladder-away = { $player } is on vacation, which ends { $time }, so this match must wait.
ladder-too-soon = You have only just had a match with { $player }. You can challenge them again { $time }.
ladder-needs-a-moderator = Others are on this ladder, so only a moderator can close it or take someone off.
ladder-is-none = This is no ladder, so its pairings are made for you.
ladder-has-no-dates = A ladder opens at once and never ends, so it has no start and does not repeat.
ladder-confirm-leaving = Leave the ladder? You resign your running games in it, and if you join again you start at the bottom.
ladder-listed = open to all, { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
