//! Impatient players on Discord, whose commands are repeated, raced and delayed on the way.

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use chaughts_rules::{Color, Variant};
use loopback_discord::{Discord, Interaction, Message};
use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::chaos::SHARDS;
use super::on_web::Page;
use super::scoresheet::{Scoresheet, acknowledged};
use super::{Finding, Trial};
use crate::support::labels;

/// How long a player waits before sending a command again.
const PATIENCE: Duration = Duration::from_secs(4);
const GLANCE: Duration = Duration::from_millis(40);

/// Each table plays one game after another until the faults stop. Players sit at several tables.
pub fn seat(
    trial: &Rc<Trial>,
    rng: &mut fastrand::Rng,
    tables: &mut JoinSet<Result<Vec<Scoresheet>, Finding>>,
) {
    let discord = &trial.hall.club.discord;
    let guilds: Vec<u64> =
        (0..2 * SHARDS).map(|index| discord.guild_on_shard(index % SHARDS, SHARDS)).collect();
    let mut users: Vec<u64> = (0..trial.size.discord_games / 2)
        .map(|index| discord.user(&format!("player{index}")))
        .collect();
    for &user in users.iter().step_by(3) {
        discord.give_odd_decoration(user);
    }
    for (index, variant) in [Variant::Chaughts, Variant::VsOrthogonal].into_iter().enumerate() {
        let guilds = guilds.clone();
        let trial = trial.clone();
        let mut rng = rng.fork();
        tables.spawn_local(async move {
            let mut sheets = Vec::new();
            while !trial.is_calm.get() {
                // Each of the two is on a shard of their own, so their searches meet in two processes.
                // They are new each time, since so many games would pass a player's limit on posts.
                let seeker = |shard| format!("seeker{index}-{shard}-{}", sheets.len());
                let pair = [0, 1].map(|shard| (seeker(shard), guilds[shard]));
                sheets
                    .push(Table::from_pool(&trial, &pair, variant, rng.fork()).await.play().await?);
                trial.count("games from the pool", 1);
            }
            Ok(sheets)
        });
    }
    for index in 0..trial.size.discord_games {
        rng.shuffle(&mut users);
        let (white, black) = (users[0], (index % 10 != 0).then_some(users[1]));
        let trial = trial.clone();
        let guild = guilds[index % guilds.len()];
        let mut rng = rng.fork();
        tables.spawn_local(async move {
            let mut sheets = Vec::new();
            while !trial.is_calm.get() {
                let table = Table::open(&trial, guild, white, black, rng.fork()).await;
                let has_page = index % 5 == 1;
                sheets.push(if has_page {
                    table.play_with_page().await?
                } else {
                    table.play().await?
                });
            }
            Ok(sheets)
        });
    }
}

struct Table<'a> {
    trial: &'a Trial,
    discord: &'a Discord,
    white: u64,
    /// With none, the computer.
    black: Option<u64>,
    thread: u64,
    /// The same, unless Black is in another club.
    blacks_thread: u64,
    last_post: u64,
    sheet: Scoresheet,
    /// Moves that are held up on their way, and must not be played when they arrive.
    delayed: Vec<Interaction>,
    rng: fastrand::Rng,
}

/// Sends a command again and again until a post with this text is in the channel.
async fn insist(
    discord: &Discord,
    channel: u64,
    part: &str,
    ask: impl Fn() -> Interaction,
) -> Arc<Message> {
    let mut seen = 0;
    ask().send();
    loop {
        match timeout(PATIENCE, discord.post_after(channel, seen)).await {
            Ok(post) if post.content.contains(part) => return post,
            Ok(post) => seen = post.id,
            Err(_) => ask().send(),
        }
    }
}

/// Asks again and again until an answer has this button.
async fn answer_with(ask: impl Fn() -> Interaction, label: &str) -> Arc<Message> {
    loop {
        let question = ask();
        let asked = Instant::now();
        question.send();
        while asked.elapsed() < PATIENCE {
            sleep(GLANCE).await;
            if let Some(answer) =
                question.answer_so_far().filter(|answer| labels(answer).contains(&label))
            {
                return answer;
            }
        }
    }
}

/// Asks again and again until a private thread has a board, and returns both.
async fn practise(
    discord: &Discord,
    channel: u64,
    ask: impl Fn() -> Interaction,
) -> (u64, Arc<Message>) {
    loop {
        let asked = Instant::now();
        ask().send();
        while asked.elapsed() < PATIENCE {
            sleep(5 * GLANCE).await;
            let mut posts =
                discord.threads(channel).into_iter().flat_map(|(id, _)| discord.messages(id));
            if let Some(board) = posts.find(|post| !post.files.is_empty()) {
                return (board.channel, Arc::new(board));
            }
        }
    }
}

impl<'a> Table<'a> {
    async fn open(
        trial: &'a Trial,
        guild: u64,
        white: u64,
        black: Option<u64>,
        mut rng: fastrand::Rng,
    ) -> Table<'a> {
        let discord = &trial.hall.club.discord;
        let channel = discord.channel(guild);
        let variant = rng.choice(Variant::ALL).unwrap();
        let mut terms = json!({"variant": variant.id(), "side": "white"});
        let (thread, news) = if let Some(black) = black {
            (terms["opponent"], terms["mode"]) = (json!(black), json!("rated"));
            let challenge = insist(discord, channel, "Challenge", || {
                discord.slash(white, channel, "challenge", terms.clone())
            })
            .await;
            let news = insist(discord, channel, "has begun", || {
                discord.press_stale(black, &challenge, "Accept")
            })
            .await;
            // A thread has the id of the post that it is opened on.
            discord.post_after(news.id, 0).await;
            (news.id, news)
        } else {
            practise(discord, channel, || discord.slash(white, channel, "practice", terms.clone()))
                .await
        };
        let number = news.content.trim_start_matches("**Game ").split('*').next().unwrap();
        let mut sheet = Scoresheet::new(number.parse().unwrap(), variant);
        sheet.places = vec![channel, thread];
        Table {
            trial,
            discord,
            white,
            black,
            thread,
            blacks_thread: thread,
            last_post: 0,
            sheet,
            delayed: Vec::new(),
            rng,
        }
    }

    /// `pair` has each player's name and server. Both look for the game at the same moment.
    async fn from_pool(
        trial: &'a Trial,
        pair: &[(String, u64); 2],
        variant: Variant,
        rng: fastrand::Rng,
    ) -> Table<'a> {
        let discord = &trial.hall.club.discord;
        let search = async |(name, guild): &(String, u64)| {
            let user = discord.user(name);
            let channel = discord.channel(*guild);
            let door =
                answer_with(|| discord.slash(user, channel, "play", json!({})), "Find an opponent")
                    .await;
            let games = answer_with(
                || discord.press_stale(user, &door, "Find an opponent"),
                variant.name(),
            )
            .await;
            let tap = discord.press_stale(user, &games, variant.name());
            let news = insist(discord, channel, "has begun", || tap.clone()).await;
            discord.post_after(news.id, 0).await;
            let white = news
                .content
                .split(" vs ")
                .nth(usize::from(variant.name().contains(" vs ")))
                .unwrap();
            let is_white = white.contains(name) || white.contains(&user.to_string());
            (is_white, user, news)
        };
        let mut seats: [_; 2] = tokio::join!(search(&pair[0]), search(&pair[1])).into();
        seats.sort_by_key(|(is_white, ..)| !is_white);
        let [(_, white, news), (_, black, blacks_news)] = seats;
        let number = news.content.trim_start_matches("**Game ").split('*').next().unwrap();
        let mut sheet = Scoresheet::new(number.parse().unwrap(), variant);
        sheet.places = vec![news.channel, news.id, blacks_news.channel, blacks_news.id];
        Table {
            trial,
            discord,
            white,
            black: Some(black),
            thread: news.id,
            blacks_thread: blacks_news.id,
            last_post: 0,
            sheet,
            delayed: Vec::new(),
            rng,
        }
    }

    fn thread_of(&self, user: u64) -> u64 {
        if user == self.white { self.thread } else { self.blacks_thread }
    }

    /// Black's own thread must come to show every move too.
    async fn check_blacks_boards(&self) -> Result<(), Finding> {
        let mut theirs = Scoresheet::new(self.sheet.number, self.sheet.position().variant());
        let mut seen = 0;
        while theirs.moves != self.sheet.moves {
            let post = self.discord.post_after(self.blacks_thread, seen).await;
            seen = post.id;
            if !post.files.is_empty() {
                theirs.see(&post.content)?;
            }
        }
        Ok(())
    }

    /// White has the game open on the web too, and that page must end on the last position.
    async fn play_with_page(mut self) -> Result<Scoresheet, Finding> {
        let page = Page {
            trial: self.trial,
            user: self.white,
            thread: self.thread,
            game: self.sheet.number,
            fen: Default::default(),
        };
        let open = page.keep_open(self.rng.fork());
        let playing = async {
            let sheet = self.play().await?;
            page.comes_to_show(&sheet.position().to_string()).await;
            Ok(sheet)
        };
        tokio::select! {
            played = playing => played,
            () = open => unreachable!(),
        }
    }

    async fn play(mut self) -> Result<Scoresheet, Finding> {
        // Games from the pool are short, so that more searches meet a fault.
        let is_from_pool = self.blacks_thread != self.thread;
        let plies = self.rng.usize(if is_from_pool { 2..10 } else { 10..120 });
        while self.sheet.outcome().is_none() && self.sheet.resigned.is_none() {
            let is_white = self.sheet.position().turn() == Color::White;
            match if is_white { Some(self.white) } else { self.black } {
                None => self.glance().await?,
                Some(user)
                    if self.trial.is_calm.get()
                        || self.sheet.moves.len() >= plies
                        || self.sheet.is_hopeless() =>
                {
                    self.resign(user).await?
                }
                Some(user) => self.take_turn(user).await?,
            }
        }
        while !self.sheet.is_all_shown() {
            self.glance().await?;
        }
        if is_from_pool {
            self.check_blacks_boards().await?;
        }
        Ok(self.sheet)
    }

    /// Reads the next post, if one comes in a moment.
    async fn glance(&mut self) -> Result<(), Finding> {
        if let Ok(post) =
            timeout(GLANCE, self.discord.post_after(self.thread, self.last_post)).await
        {
            self.last_post = post.id;
            if !post.files.is_empty() {
                self.sheet.see(&post.content)?;
            }
        }
        Ok(())
    }

    fn attempt(&mut self, user: u64, text: &str) -> Interaction {
        let attempt = self.discord.slash(user, self.thread_of(user), "move", json!({"move": text}));
        self.sheet.attempts.push((self.sheet.moves.len(), attempt.clone()));
        attempt
    }

    async fn take_turn(&mut self, user: u64) -> Result<(), Finding> {
        self.trial.think(&mut self.rng).await;
        self.trial.turns_taken.update(|turns| turns + 1);
        self.replay_old_interactions().await;
        let ply = self.sheet.moves.len();
        let first_attempt = self.sheet.attempts.len();
        let [text, other] = [(); 2].map(|()| self.sheet.choose(&mut self.rng));
        let attempt = self.attempt(user, &text);
        self.send_with_trouble(user, &attempt, &other);

        let mut sent = Instant::now();
        while self.sheet.moves.len() == ply {
            let attempts = &self.sheet.attempts[first_attempt..];
            if let Some(played) = attempts.iter().find_map(|(_, attempt)| acknowledged(attempt)) {
                return self.sheet.write(&played);
            }
            if sent.elapsed() > PATIENCE {
                self.attempt(user, &text).send();
                self.trial.count("moves sent again for want of an answer", 1);
                sent = Instant::now();
            }
            self.glance().await?;
        }
        match &self.sheet.moves[ply] {
            shown if [&text, &other].contains(&shown) => Ok(()),
            shown => {
                Err(format!("game {}: nobody asked for {shown} at ply {ply}", self.sheet.number))
            }
        }
    }

    fn send_with_trouble(&mut self, user: u64, attempt: &Interaction, other_move: &str) {
        match self.rng.u8(..10) {
            0 => {
                attempt.send();
                self.trial.count("interactions repeated", 1);
            }
            // The computer would answer the first in time for the second to be a fair move.
            1 if self.black.is_some() => {
                self.attempt(user, other_move).send();
                self.trial.count("moves overtaken by another", 1);
            }
            2 => {
                let late = self.attempt(user, other_move);
                self.delayed.push(late);
            }
            _ => {}
        }
        attempt.send();
        // The computer might take the draw.
        if self.rng.u8(..4) == 0 && self.black.is_some() {
            self.discord.slash(self.white, self.thread, "draw", json!({})).send();
            self.trial.count("moves raced by a draw offer", 1);
        }
    }

    async fn replay_old_interactions(&mut self) {
        if self.rng.u8(..4) > 0 {
            return;
        }
        self.trial.count("interactions delivered moves late", self.delayed.len());
        self.delayed.drain(..).for_each(|late| late.send());
        let mut attempts = self.sheet.attempts.iter().rev();
        if let Some((_, old)) = attempts.nth(self.rng.usize(..8)) {
            old.send();
            self.trial.count("interactions repeated", 1);
        }
        sleep(GLANCE).await;
    }

    async fn resign(&mut self, user: u64) -> Result<(), Finding> {
        let question = self.discord.slash(user, self.thread_of(user), "resign", json!({}));
        let sent = Instant::now();
        question.send();
        let mut has_confirmed = false;
        while sent.elapsed() < PATIENCE && self.sheet.resigned.is_none() {
            let asks = |answer: &Arc<Message>| {
                answer.buttons.iter().any(|button| button.label == "Resign")
            };
            if let Some(answer) =
                question.answer_so_far().filter(|answer| !has_confirmed && asks(answer))
            {
                self.discord.press(user, &answer, "Resign").send();
                has_confirmed = true;
            }
            self.glance().await?;
        }
        Ok(())
    }
}
