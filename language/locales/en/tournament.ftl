### Tournaments and seasons.

# Give examples that typed-dates allows in your language.
expected-date = Write it like 9 Jan 18:00, Saturday 6pm, 2027-01-09 18:00 UTC+2 or in 3 days.
# In a cell of a picture: at most 4 characters.
crosstable-bye = bye
# One character, and the opponent's row.
crosstable-against = v{ $row }
# One character, and the round.
crosstable-round = R{ $column }
pairings-more = More of its games.
pairings-bye = { $player } has a bye
# It is the pairing in the messages that have one.
pairings-heading = Round { $round } · { $players }
pairings-turn = { $player } to move, { $left }
pairings-over = over
pairings-game = game { $number }: { $state }
pairings-to-come = { $pairing }, to come
pairings-forfeit = { $pairing }, { $score } by forfeit
pairings-so-far = { $pairing }, { $score } so far
pairings-late = **Late**, with little time left: { $players }.
pairings-games = { $pairing }: games { $first } and { $second }
pairings-new = New games have begun.
# The other pairings.
pairings-rest = The standings have the other { $more }.
pairings-first-board = { $title }, round { $round }, { $mode }: { $players }, once with each side.
season-row = { $row }. { $player } { $points } from { $events ->
        [one] { $events } event
       *[other] { $events } events
    }
# Of events.
season-wins = { $wins } won
standings-joint = tied for place { $rank }
season-not-begun = No event has begun yet.
season-events = { $running ->
        [0] { $events ->
                [one] { $events } event
               *[other] { $events } events
            }.
       *[other] { $events ->
                [one] { $events } event
               *[other] { $events } events
            }, { $running } still running.
    }
season-scoring = The points of all events, with ties broken by events won.
season-table = Season table
standings-players = { $players ->
        [one] { $players } player
       *[other] { $players } players
    } so far.
standings-players-when-cancelled = { $players ->
        [one] { $players } player
       *[other] { $players } players
    } when it was cancelled.
standings-withdrawn = withdrawn
standings-not-counted = not counted
standings-why-not-counted = The games of someone who played under half of theirs count for nobody.
standings-tie-break = { $is_swiss ->
        [yes] Ties are broken by Buchholz (in brackets), then head-to-head.
       *[no] Ties are broken by Sonneborn–Berger (in brackets), then head-to-head.
    }
standings-ended-early = It ended early, as the players who were left could not be paired again.
standings-all-withdrew = Final standings: everyone has withdrawn.
standings-won = Final standings: { $winner } wins!
standings-shared = Final standings: first place is shared.
standings-cancelled = Standings when it was cancelled.
standings-running = Standings, with { $complete } of { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } complete.
tournament-names = { $more ->
        [0] { $names }
       *[other] { $names } and { $more } more
    }
# Most of these messages follow the tournament's title, so "it" is the tournament.
tournament-starts-if = It starts { $time }, if two or more have joined.
tournament-repeats = { $period ->
        [after-last] The next is announced when it has finished, with a season table.
        [weekly] It repeats weekly, with a season table.
       *[monthly] It repeats monthly, with a season table.
    }
tournament-invitation = { $is_swiss ->
        [yes] { $creator } invites up to { $most } players to a Swiss of { $game }: { $mode }, { $pace }.
       *[no] { $creator } invites up to { $most } players to a double round robin of { $game }: { $mode }, { $pace }.
    }
tournament-rules = Each pairing is two games, one with each side, and running out of time loses at once.
tournament-entrants = { $count ->
        [0] Nobody has joined yet.
        [one] { $count } player: { $players }.
       *[other] { $count } players: { $players }.
    }
tournament-does-not-take-place = It does not take place.
tournament-has-begun = It has begun.
tournament-created = It is announced. Join it yourself if you want to play, and start it when everyone is in.
tournament-created-with-date = It is announced. Join it yourself if you want to play. It starts { $time }.
tournament-time-is-utc = A time of day is read as UTC until you give your time zone in `/settings`.
tournament-joined = { $player } has joined, which makes { $count ->
        [one] { $count } player
       *[other] { $count } players
    }.
tournament-joined-late = { $player } has joined late, with no points, and plays from round { $round }.
tournament-left = { $player } has left.
tournament-withdrew = { $player } has withdrawn, and forfeits their remaining games.
# "They" is the one player who is taken out.
tournament-removal-swiss = Their running games go on, and they are not paired again.
tournament-removal-round-robin = Their running games go on, and the matches that have not begun are forfeited.
tournament-confirm-removal = Take { $player } out?
tournament-removal-is-final = They cannot win it then, or come back.
tournament-removal-needs-a-moderator = It has begun and { $player } is not late, so only a moderator who is not in it can take them out.
tournament-absent = { $player } ran out of time without making a move in their match, and has been withdrawn.
tournament-may-come-back = To play on, come back before the next pairing.
tournament-came-back = { $player } is back, and will be paired again.
tournament-no-later-round = { $player } has no later round to be taken out of.
tournament-removed = { $by } took { $player } out.
tournament-started = It has begun, with { $players ->
        [one] { $players } player
       *[other] { $players } players
    } and { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }. Games start by themselves, up to { $at_once } at a time for each player.
tournament-bye = { $player } has a bye in round { $round }, which scores 2 points.
tournament-cancelled = It was cancelled by { $by }.
tournament-games-go-on = Games that have begun go on, and no more will start.
tournament-season-ends = Its season ends with that.
tournament-called-off-for-one = It is called off, as only { $player } had joined.
tournament-called-off = It is called off, as nobody had joined.
season-lapsed = Its season no longer repeats, as { $misses } events in a row were called off.
season-begun = { $period ->
        [after-last] Moderator { $by } made it repeat whenever it has finished. Its events add up to a season table.
        [weekly] Moderator { $by } made it repeat weekly. Its events add up to a season table.
       *[monthly] Moderator { $by } made it repeat monthly. Its events add up to a season table.
    }
season-ended = Moderator { $by } ended its season. An event that is already announced stays.
tournament-repeats-need-a-moderator = Only a moderator can make a tournament repeat, or stop that.
tournament-season-is-the-moderators = It is part of a season, so only a moderator can cancel it or start it early.
tournament-no-season = It does not repeat.
tournament-bad-start = The start must lie in the next { $most_days } days, and { $typed } does not.
tournament-is-over = It is over.
tournament-organise = What do you want to do?
tournament-organise-more = A moderator can also add days to a game's clock with `/extend`, and correct a result with `/adjudicate`.
tournament-listed-with-date = open, { $players ->
        [one] { $players } player
       *[other] { $players } players
    }, starts { $time }
tournament-listed-open = open, { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
tournament-listed-running = running, round { $round } of { $rounds }, { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
tournament-listed-won = won by { $winner }
tournament-listed-finished = finished
tournament-listed-cancelled = cancelled
# In a player's profile.
tournament-record = **Tournaments**: won { $won } of { $entered }.
tournament-confirm-withdrawal = Withdraw? Your running games in it are resigned, and the rest are forfeited.
tournament-cancel-ends-season = It ends the season too.
tournament-confirm-cancel = Cancel it for everyone? This cannot be undone.
tournament-none-here = There is no such tournament here. `/tournament create` announces one.
tournament-which-row = { $is_open ->
        [yes] { $title } · not yet begun
       *[no] { $title } · running
    }
tournament-which = Which tournament do you mean?
tournament-needs-a-clock = A tournament needs a clock: give 1 to 14 days a move.
tournament-name-too-long = A tournament's name has at most { $most } characters.
tournament-was-cancelled = It was cancelled.
tournament-in-last-round = It has already begun its last round.
tournament-already-begun = It has already begun.
tournament-not-the-organiser = Only { $creator } or a moderator can do that.
tournament-not-entered = You are not playing in it.
tournament-is-not-in = { $player } is not playing in it.
tournament-no-way-back = You are out of it, and cannot enter it again.
tournament-already-entered = You have already joined.
tournament-join-there = Join it in the channel where it was announced.
tournament-full = It is full, with { $players } players.
tournament-too-few = It needs at least two players.
date-unknown-word = I do not understand { $word } in the date { $typed }.
date-two-meanings = { $typed } could mean more than one day or time. Give the month in words, and the hour from 0 to 23 or with am or pm.
date-no-such-day = { $typed } does not fit the calendar. Check its weekday, its day and its time.
length-weeks = { $weeks ->
        [one] a week
       *[other] { $weeks } weeks
    }
length-months = { $months } months
tournament-length = With { $players } players it is likely to last about { $length }.
tournament-length-swiss = With { $players } players it has { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }, and is likely to last about { $length }.
tournament-piles-up = The next would start before this one ends, so they would pile up. I suggest repeating it when it has finished instead.
tournament-play-again = { $players }: you played in the last one, and one tap enters you in this one.
tournament-rounds-need-a-swiss = Only a Swiss lets you choose the number of rounds.
