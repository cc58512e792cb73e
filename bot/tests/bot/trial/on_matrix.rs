//! Players on Matrix. They send each move once: what the homeserver has taken must be played.

use std::rc::Rc;
use std::time::Duration;

use chaughts_rules::{Color, Variant};

use super::scoresheet::Scoresheet;
use super::{Finding, Trial};
use crate::matrix::rig::{Event, Paging, Table, in_thread, text};

const GLANCE: Duration = Duration::from_secs(1);

pub async fn play(
    trial: Rc<Trial>,
    table: Table,
    number: i64,
    mut rng: fastrand::Rng,
) -> Result<Vec<Scoresheet>, Finding> {
    let mut game = Game {
        trial: &trial,
        table,
        sheet: Scoresheet::new(number, Variant::Chaughts),
        posts: Vec::new(),
    };
    while game.sheet.outcome().is_none() && !trial.is_calm.get() {
        trial.think(&mut rng).await;
        if let Some(gate) = &trial.hall.gate {
            let paging = rng.choice(Paging::ALL).unwrap();
            gate.page_as(paging);
            let is_different = paging != Paging::Synapse;
            trial.count("moves on a homeserver that pages differently", is_different.into());
        }
        let chosen = game.sheet.choose(&mut rng);
        game.say(&chosen).await;
        game.sheet.write(&chosen)?;
        // Often the next move goes out before the bot has seen this one.
        if rng.bool() {
            game.wait_for(|game| game.sheet.is_all_shown()).await?;
        }
    }
    if game.sheet.outcome().is_none() {
        game.say("!resign").await;
        game.wait_for(|game| game.question().is_some()).await?;
        game.say(&game.question().unwrap().number_of("Resign")).await;
        game.wait_for(|game| game.sheet.resigned.is_some()).await?;
    }
    game.wait_for(|game| game.sheet.is_all_shown()).await?;

    let repeats = game.posts.windows(2).filter(|pair| pair[0].body() == pair[1].body());
    trial.count("posts shown twice", repeats.count());
    trial.count("moves on Matrix", game.sheet.moves.len());
    Ok(vec![game.sheet])
}

struct Game<'a> {
    trial: &'a Trial,
    table: Table,
    sheet: Scoresheet,
    /// The bot's posts in the thread, as far as they are read.
    posts: Vec<Event>,
}

impl Game<'_> {
    async fn say(&self, body: &str) {
        let hall = &self.trial.hall;
        let user = if self.sheet.position().turn() == Color::White { &hall.ann } else { &hall.ben };
        let room = &self.table.room;
        let (sent, _) = tokio::join!(
            user.send(room, in_thread(&self.table.thread, body)),
            hall.cat.send(room, text("good luck"))
        );
        // Nobody answers a move before it has reached their own homeserver.
        while !(hall.ann.has(&sent).await && hall.ben.has(&sent).await) {
            tokio::time::sleep(GLANCE).await;
        }
    }

    fn question(&self) -> Option<&Event> {
        self.posts.last().filter(|post| post.body().contains("]\u{a0}Resign"))
    }

    async fn wait_for(&mut self, holds: impl Fn(&Self) -> bool) -> Result<(), Finding> {
        let hall = &self.trial.hall;
        while !holds(self) {
            tokio::time::sleep(GLANCE).await;
            let posts = hall.posts(&hall.ann, &self.table.room).await.into_iter();
            for post in posts.filter(|post| post.thread().is_some()).skip(self.posts.len()) {
                if post.content["body"].is_null() {
                    return Err(format!("game {}: a post cannot be decrypted", self.sheet.number));
                }
                if post.is_image() {
                    self.sheet.see(post.body())?;
                }
                self.posts.push(post);
            }
        }
        Ok(())
    }
}
