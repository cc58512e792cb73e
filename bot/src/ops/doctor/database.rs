//! Checking the database, and the work that waits in it.

use std::time::Duration;

use chaughts_club::clock::OUTAGE;
use chaughts_club::core::store::{self, Location};
use chaughts_club::core::{Platform, Time};
use chaughts_club::upkeep::{Coverage, Server, Unmigrated, Waiting, newest_migration};
use chaughts_private_postgres::{OLDEST_MAJOR, installed_major};

use super::{Finding, Verdict};

pub const SUBJECT: &str = "database";
const OVERDUE_MINUTES: u64 = 10;
const MOST_LISTED: usize = 8;

/// `ours` are the platforms that this configuration serves.
pub async fn check(location: Location, ours: Vec<Platform>) -> Vec<Finding> {
    let mut findings = Vec::new();
    if let Err(error) = survey(&location, &ours, &mut findings).await {
        findings.push(Finding::failure(SUBJECT, error));
    }
    findings
}

async fn survey(
    location: &Location,
    ours: &[Platform],
    findings: &mut Vec<Finding>,
) -> anyhow::Result<()> {
    let Some(mut database) = Unmigrated::existing(location).await? else {
        if let Location::Private(folder) = location {
            findings.push(first_start(installed_major(folder).await?));
        }
        return Ok(());
    };
    let server = database.server().await?;
    findings.extend([fitness(&server), durability(&server), disk(database.try_disk().await)?]);
    let migration = database.migration().await?.unwrap_or(0);
    let altered = if migration > 0 { database.altered_migration().await? } else { None };
    findings.push(schema(migration, altered, &server));
    // The queries that follow know only this release's tables.
    if migration == newest_migration() {
        let (now, latest_time) = database.times().await?;
        findings.push(clock(now, latest_time));
        for (platform, name) in [(Platform::Discord, "Discord"), (Platform::Matrix, "Matrix")] {
            let coverage = database.coverage(platform, OUTAGE.to_std()?).await?;
            let waiting = database.waiting(platform, Duration::from_mins(OVERDUE_MINUTES)).await?;
            let is_served = !coverage.is_empty();
            if is_served || ours.contains(&platform) || waiting.stuck_posts > 0 {
                findings.push(service(&format!("{name} service"), &coverage));
                findings.extend(queues(name, &waiting, is_served));
            }
        }
    }
    database.close().await
}

fn first_start(installed_major: Option<u32>) -> Finding {
    match installed_major {
        Some(major) => Finding::fine(
            SUBJECT,
            format!("the first start will create a private Postgres {major}"),
        ),
        None => Finding::note(
            SUBJECT,
            "no Postgres is installed, so the first start will download one. Install one to avoid that",
        ),
    }
}

fn fitness(server: &Server) -> Finding {
    let major = server.major;
    let problems = [
        (major < OLDEST_MAJOR as i32).then(|| format!("Upgrade it to {OLDEST_MAJOR} or newer")),
        server.is_read_only.then(|| "It is read-only: name the primary in DATABASE_URL".to_owned()),
        // SQL_ASCII stores whatever it is given.
        (!["UTF8", "SQL_ASCII"].contains(&server.encoding.as_str()))
            .then(|| format!("Its encoding is {}: create a database in UTF8", server.encoding)),
    ];
    match problems.into_iter().flatten().collect::<Vec<_>>().join(". ") {
        none if none.is_empty() => Finding::fine(SUBJECT, format!("Postgres {major} answers")),
        problems => Finding::failure(SUBJECT, format!("Postgres {major} is unfit. {problems}")),
    }
}

fn durability(server: &Server) -> Finding {
    if server.undurable.is_empty() {
        return Finding::fine("durability", "a commit outlasts a crash");
    }
    let off = server.undurable.join(" and ");
    Finding::failure("durability", format!("a crash can lose moves. Turn {off} on in Postgres"))
}

fn disk(tried: store::Result<()>) -> store::Result<Finding> {
    match tried {
        Ok(()) => Ok(Finding::fine("disk", "Postgres can write")),
        Err(error) if store::is_full(&error) => Ok(Finding::failure(
            "disk",
            format!("Postgres cannot write, so moves fail ({error}). Free some space on its disk"),
        )),
        Err(error) => Err(error),
    }
}

fn clock(now: Time, latest_time: Option<Time>) -> Finding {
    let shown = |time: Time| time.format("%F %T UTC");
    let here = chrono::Utc::now();
    if let Some(latest) = latest_time.filter(|&latest| latest - now > OUTAGE) {
        let text = format!(
            "the database's clock has gone back from {} to {}. If it is right now, a running bot mends the \
             games' clocks by itself",
            shown(latest),
            shown(now)
        );
        Finding::failure("clock", text)
    } else if (now - here).abs() > OUTAGE {
        let text = format!(
            "the database says {}, and this machine {}. Set the one that is wrong",
            shown(now),
            shown(here)
        );
        Finding::note("clock", text)
    } else {
        Finding::fine("clock", "the database agrees with this machine")
    }
}

fn schema(migration: i64, altered: Option<i64>, server: &Server) -> Finding {
    let pending = newest_migration() - migration;
    let (verdict, text) = match altered {
        _ if pending < 0 => (
            Verdict::Failure,
            "a newer release of Chaughts has used the database, so upgrade this one".to_owned(),
        ),
        Some(altered) => (
            Verdict::Failure,
            format!("number {altered} differs from the one that ran. Use the build that ran it"),
        ),
        None if pending == 0 => (Verdict::Fine, "all have run".to_owned()),
        None if !server.may_create_tables => (
            Verdict::Failure,
            format!(
                "{pending} to run, but the user may not create tables. Make it the database's owner"
            ),
        ),
        None if migration == 0 => {
            (Verdict::Fine, "the first start will create the tables".to_owned())
        }
        None => (Verdict::Note, format!("{pending} to run at the next start. Make a backup first")),
    };
    Finding::new(verdict, "migrations", text)
}

fn service(subject: &str, coverage: &[Coverage]) -> Finding {
    match coverage {
        [] => Finding::note(subject, "no bot is connected, so its clocks stand still"),
        _ if coverage.iter().any(|split| split.unserved.is_empty()) => {
            Finding::fine(subject, "a bot is connected")
        }
        [Coverage { total, unserved }] => Finding::failure(
            subject,
            format!(
                "nobody serves shard {} of {total}, so all clocks stand still. Start a process with that in \
                 DISCORD_SHARDS",
                some_of(unserved)
            ),
        ),
        _ => Finding::failure(
            subject,
            "the processes disagree on the number of shards. Give DISCORD_SHARDS the same total in each",
        ),
    }
}

fn queues(platform: &str, waiting: &Waiting, is_served: bool) -> Vec<Finding> {
    let (verdict, advice) = match is_served {
        true => (Verdict::Failure, "The bot's log says why"),
        false => (Verdict::Note, "Start the bot"),
    };
    let overdue = |what: &str, count: i64| {
        let subject = format!("{platform} {what}");
        if count == 0 {
            return Finding::fine(&subject, "none is overdue");
        }
        let text = format!("{count} waiting for over {OVERDUE_MINUTES} minutes. {advice}");
        Finding::new(verdict, &subject, text)
    };
    let mut findings =
        vec![overdue("posts", waiting.stuck_posts), overdue("engine jobs", waiting.overdue_jobs)];
    if !waiting.closed_places.is_empty() {
        findings.push(Finding::note(
            &format!("{platform} places"),
            format!(
                "the bot may not post in {}. Let it back in, then give any command there",
                some_of(&waiting.closed_places)
            ),
        ));
    }
    findings
}

fn some_of(items: &[impl ToString]) -> String {
    let listed: Vec<String> = items.iter().take(MOST_LISTED).map(ToString::to_string).collect();
    match items.len() - listed.len() {
        0 => listed.join(", "),
        more => format!("{} and {more} more", listed.join(", ")),
    }
}
