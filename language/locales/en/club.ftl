### Ratings, profiles and moderation.

member-unknown = Nobody called { $name } has played in this club.
member-ambiguous = Several players here are called { $name }. Give their Matrix id or Discord user id instead.
member-you-are-barred = A moderator has barred you from starting games and entering tournaments in this club.
# The three words are typed, so they stay in English.
misuse-needs-result = That command needs a result: white, black or draw.
moderation-needs-a-moderator = Only a moderator can do that, in their own server or room.
moderation-only-in-this-channel = Your rights cover the games of this channel only. That takes Manage Server, or Manage Channels in the whole server.
moderation-which-game = Which game? Add its number as `game`, or give the command in its thread.
moderation-daily-off = Moderator { $by } turned off this channel's daily puzzle.
moderation-daily-of-a-game = Moderator { $by } turned on this channel's daily puzzle, from { WORD($variant) }.
moderation-daily-on = Moderator { $by } turned on this channel's daily puzzle, from any of the games.
moderation-defaults-set = Moderator { $by } set the club's defaults to { WORD($layout) }, { $mode }, { $pace }.
moderation-defaults = The club's defaults are { WORD($layout) }, { $mode }, { $pace }.
moderation-language = The club's shared posts are in { $language }. Which language should they be in? Each player chooses their own with `/settings`.
moderation-language-set = Moderator { $by } set the club's language to { $language }. Each player chooses their own with `/settings`.
moderation-game-channel = { $is_here ->
        [yes] Moderator { $by } made this the club's game channel. New games and tournaments are posted here.
       *[no] Moderator { $by } allowed new games in any channel.
    }
moderation-barred = { $is_barred ->
        [yes] Moderator { $by } barred { $player } from starting games and entering tournaments in this club.
       *[no] Moderator { $by } lifted the bar on { $player }.
    }
moderation-corrected = Moderator { $by } has corrected the result (it was: { $score }). Any ratings follow.
moderation-ruled = Moderator { $by } has ruled on this game.
moderation-change-to-win = Change that to a win for { $player }? Ratings and standings will follow.
moderation-change-to-draw = Change that to a draw? Ratings and standings will follow.
moderation-extended = Moderator { $by } added { $days ->
        [one] { $days } day
       *[other] { $days } days
    } for this move.
rating-provisional = A ? marks a rating that is still provisional.
rating-tally = { $wins } won, { $draws } drawn, { $losses } lost
rating-rated = rated { $rating }
rating-too-short = It is not rated, as it ended before both sides had moved.
rating-changes = Ratings: { $changes }.
rating-of-puzzles = Your puzzle rating: { $rating } ({ $change }).
rating-streak = { $streak } in a row.
profile-puzzle-figures = { $solved } solved, streak { $streak }, best streak { $best_streak }
profile-puzzles = **Puzzles**
profile-empty = { $player } has not finished a game against a person in this club yet.
profile-against = Against { $opponent }: { $tally }
profile = { $player } in this club
leaderboard-handicap = Games with a handicap are never rated.
leaderboard-empty = Nobody has a rating here yet. Start a rated game: `/challenge` with `mode: rated`.
leaderboard-row = { $rank }. { $player } { $rating } ({ $games ->
        [one] { $games } game
       *[other] { $games } games
    })
stats-wins = { WORD($color) } ({ $army }) won { $wins }
stats-game = **{ WORD($layout) }** · { $games ->
        [one] { $games } game
       *[other] { $games } games
    } · White scores { $share }%
# The first two are stats-wins.
stats-results = { $white }, { $black }, { $draws } drawn
stats-none = No game between people has been finished in this club yet.
stats = These are the club's games between people, not counting any from a custom position:
moderation-daily-no-zone = It will follow summer time once they give their time zone in `/settings`.
moderation-pool = { $is_on ->
        [yes] Moderator { $by } lets this club's members find opponents in other clubs.
       *[no] Moderator { $by } has turned off finding opponents in other clubs. Games that have begun go on.
    }
moderation-between-clubs = This game belongs to no one club, so no moderator can rule on it.
moderation-posts-changed = Moderator { $by } has chosen what I post.
moderation-posts-results = { $is_on ->
        [yes] A game's result is posted in its channel.
       *[no] Results are not posted in the channel.
    }
moderation-posts-digest = { $is_on ->
        [yes] A week of play ends with a summary.
       *[no] There is no summary of the week.
    }
