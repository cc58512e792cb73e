use chaughts_pairing::{Match, Standing, TieBreak, fair_standings, standings};
use chaughts_rules::{Color, Layout};

use crate::button::Period;
use crate::core::{GameId, PlaceId, PlayerId, SeasonId, Time, TournamentId};
use crate::game::GameResult;

/// A two-game match that is won without playing, in half-points.
pub const WALKOVER: u32 = 4;

impl System {
    pub fn most_players(self) -> usize {
        match self {
            System::RoundRobin => 12,
            System::Swiss | System::Ladder => 64,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Stage {
    Open,
    Running,
    Finished,
    Cancelled,
}

#[derive(Clone, Debug)]
pub struct Format {
    pub name: Option<String>,
    pub system: System,
    pub layout: Layout,
    pub days: i16,
    pub rated: bool,
    /// Set if the organiser of a Swiss has chosen.
    pub rounds: Option<i16>,
}

#[derive(Clone, Debug)]
pub struct Tournament {
    pub number: TournamentId,
    pub place: PlaceId,
    pub creator: PlayerId,
    pub format: Format,
    pub stage: Stage,
    /// When it is to start. With no date, this is set when it starts.
    pub starts_at: Option<Time>,
    pub season: Option<SeasonId>,
    /// Its season's, as long as that goes on.
    pub period: Option<Period>,
    /// Without them, a bye adds nothing to Buchholz and a running match counts.
    pub has_fair_tie_breaks: bool,
    /// Set on an event that ended before a round robin struck off those who left early.
    pub counts_early_leavers: bool,
    pub rounds: usize,
    /// The rounds whose standings have been posted.
    pub posted_rounds: usize,
    /// In the order of seeding, or before the start in the order of joining.
    pub entrants: Vec<Entrant>,
    pub fixtures: Vec<Fixture>,
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub player: PlayerId,
    pub name: String,
    pub channel: PlaceId,
    pub withdrawn: bool,
    /// Set if they were withdrawn for not turning up. Then they may come back.
    pub is_absent: bool,
    /// On a ladder, the lowest is at the top.
    pub rung: i32,
}

/// A pairing of two seeds, or a bye.
#[derive(Clone, Debug)]
pub struct Fixture {
    pub round: usize,
    pub first: usize,
    pub second: Option<usize>,
    pub play: Play,
    /// The half-moves played in each of its games.
    pub plies: [i32; 2],
    /// Whether it is over, and any player who did not turn up for it has been dealt with.
    pub is_attendance_taken: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Play {
    Waiting,
    /// Half-points for each, given for a bye or a forfeit.
    Awarded([u32; 2]),
    /// The games in which the first and the second player have White, with their results.
    Games([(GameId, Option<GameResult>); 2]),
}

impl Fixture {
    pub fn new(round: usize, first: usize, second: Option<usize>, play: Play) -> Fixture {
        Fixture { round, first, second, play, plies: [0, 0], is_attendance_taken: false }
    }

    pub fn seeds(&self) -> impl Iterator<Item = usize> + use<> {
        std::iter::once(self.first).chain(self.second)
    }

    pub fn has(&self, seed: usize) -> bool {
        self.first == seed || self.second == Some(seed)
    }

    pub fn running_games(&self) -> usize {
        match self.play {
            Play::Games(games) => games.iter().filter(|(_, result)| result.is_none()).count(),
            _ => 0,
        }
    }

    pub fn is_done(&self) -> bool {
        !matches!(self.play, Play::Waiting) && self.running_games() == 0
    }

    fn as_match(&self) -> Match {
        Match { round: self.round, first: self.first, second: self.second, halves: self.halves() }
    }

    pub fn halves(&self) -> [u32; 2] {
        match self.play {
            Play::Waiting => [0, 0],
            Play::Awarded(halves) => halves,
            Play::Games([(_, first), (_, second)]) => {
                let halves = |result: Option<GameResult>, color| {
                    result.map_or(0, |result| result.halves(color))
                };
                Color::ALL.map(|color| halves(first, color) + halves(second, !color))
            }
        }
    }
}

impl Tournament {
    pub fn seed_of(&self, player: PlayerId) -> Option<usize> {
        // Two linked accounts may each have been on a ladder.
        let own = self.entrants.iter().enumerate().filter(|(_, entrant)| entrant.player == player);
        own.min_by_key(|(_, entrant)| entrant.withdrawn).map(|(seed, _)| seed)
    }

    /// The pairings that have begun or been settled.
    pub fn matches(&self) -> Vec<Match> {
        let begun = self.fixtures.iter().filter(|fixture| !matches!(fixture.play, Play::Waiting));
        begun.map(Fixture::as_match).collect()
    }

    /// Whether the player is in it and has not withdrawn.
    pub fn has_player(&self, player: PlayerId) -> bool {
        self.seed_of(player).is_some_and(|seed| !self.entrants[seed].withdrawn)
    }

    /// Whether the player has had a match or a bye, or has one coming.
    pub fn has_paired(&self, player: PlayerId) -> bool {
        self.seed_of(player).is_some_and(|seed| self.fixtures.iter().any(|it| it.has(seed)))
    }

    /// Whether the player was withdrawn for not turning up, and has a match to come back for.
    pub fn awaits_return_of(&self, player: PlayerId) -> bool {
        self.stage == Stage::Running
            && self.seed_of(player).is_some_and(|seed| self.entrants[seed].is_absent)
            && self.has_more_for(player)
    }

    pub fn is_ladder(&self) -> bool {
        self.format.system == System::Ladder
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Finished | Stage::Cancelled)
    }

    /// A Swiss does for as long as a round is still to be paired, and a ladder always.
    pub fn takes_entries(&self) -> bool {
        let has_rounds_left =
            self.format.system == System::Swiss && self.posted_rounds + 1 < self.rounds;
        self.stage == Stage::Open
            || self.stage == Stage::Running && (has_rounds_left || self.is_ladder())
    }

    /// Whether a match of this player's is still to begin.
    pub fn has_more_for(&self, player: PlayerId) -> bool {
        let is_to_come = |fixture: &Fixture| {
            matches!(fixture.play, Play::Waiting)
                && self.seed_of(player).is_some_and(|seed| fixture.has(seed))
        };
        self.takes_entries() || self.fixtures.iter().any(is_to_come)
    }

    /// Those who are still in it, and have a match to come.
    pub fn players_with_more(&self) -> Vec<PlayerId> {
        let players = self.entrants.iter().map(|entrant| entrant.player);
        let has_more = |&player: &PlayerId| self.has_player(player) && self.has_more_for(player);
        players.filter(|_| !self.is_over()).filter(has_more).collect()
    }

    /// Of a finished tournament: the best placed of those who stayed in it.
    pub fn winners(&self) -> Vec<PlayerId> {
        if self.stage != Stage::Finished {
            return Vec::new();
        }
        let mut stayers = self.standings();
        stayers.retain(|standing| {
            !self.entrants[standing.player].withdrawn && !self.is_struck_off(standing.player)
        });
        let best = stayers.first().map(|standing| standing.rank);
        let leaders = stayers.iter().filter(|standing| Some(standing.rank) == best);
        leaders.map(|standing| self.entrants[standing.player].player).collect()
    }

    pub fn standings(&self) -> Vec<Standing> {
        let tie_break = match self.format.system {
            System::RoundRobin | System::Ladder => TieBreak::SonnebornBerger,
            System::Swiss => TieBreak::Buchholz,
        };
        let players = self.entrants.len();
        let is_struck_off: Vec<bool> = (0..players).map(|seed| self.is_struck_off(seed)).collect();
        let those = |is_wanted: fn(&Fixture) -> bool| -> Vec<Match> {
            let counts = |fixture: &&Fixture| !fixture.seeds().any(|seed| is_struck_off[seed]);
            let counted = self.fixtures.iter().filter(counts);
            counted.filter(|fixture| is_wanted(fixture)).map(Fixture::as_match).collect()
        };
        let settled = those(Fixture::is_done);
        let running = those(|fixture| fixture.running_games() > 0);
        let mut table = if self.has_fair_tie_breaks {
            fair_standings(players, &settled, &running, tie_break)
        } else {
            standings(players, &[settled, running].concat(), tie_break)
        };
        // Those who are struck off come last, even behind others who have no points.
        table.sort_by_key(|standing| is_struck_off[standing.player]);
        let ranked = is_struck_off.iter().filter(|&&is_off| !is_off).count();
        for standing in &mut table[ranked..] {
            standing.rank = ranked + 1;
        }
        table
    }

    pub fn paired_rounds(&self) -> usize {
        self.fixtures.iter().map(|fixture| fixture.round + 1).max().unwrap_or(0)
    }

    /// How many rounds, from the first on, are over.
    pub fn complete_rounds(&self) -> usize {
        let unfinished =
            self.fixtures.iter().filter(|fixture| !fixture.is_done()).map(|fixture| fixture.round);
        unfinished.min().unwrap_or(self.paired_rounds())
    }

    /// A count that changes whenever there is something to react to.
    pub fn progress(&self) -> usize {
        let played = self.fixtures.iter().filter(|fixture| matches!(fixture.play, Play::Games(_)));
        let finished: usize = played.map(|fixture| 2 - fixture.running_games()).sum();
        finished + self.entrants.iter().filter(|entrant| entrant.withdrawn).count()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum System {
    RoundRobin,
    Swiss,
    /// It has no rounds and no end. Each of its matches counts as a round of its own.
    Ladder,
}
