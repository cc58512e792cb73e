//! Who is in a club and can see its channels, as the platforms told the web board a moment ago.

pub mod recent;

use std::time::Duration;

use chaughts_club::browser::roster::{self, Claim, Member};
use chaughts_club::core::Platform;
use chaughts_club::core::store::{self, News, SWEEP, Store};
use tokio::sync::Semaphore;

use self::recent::Recent;
use super::DiscordConfig;

/// Each looks for its answer whenever one is given.
static MATRIX_QUESTIONS: Semaphore = Semaphore::const_new(16);

pub struct Platforms {
    store: Store,
    #[cfg(feature = "discord")]
    discord: Option<super::discord::Members>,
    matrix: Recent<Member, bool>,
}

impl Platforms {
    #[cfg_attr(not(feature = "discord"), expect(unused_variables))]
    pub fn new(store: &Store, discord: Option<&DiscordConfig>) -> Platforms {
        Platforms {
            store: store.clone(),
            // A token that cannot be used is reported when Discord starts.
            #[cfg(feature = "discord")]
            discord: discord.and_then(|config| super::discord::Members::new(config).ok()),
            matrix: Recent::default(),
        }
    }

    /// Gives nothing if the platform has not answered after `patience`.
    pub async fn confirm_within(&self, patience: Duration, claim: &Claim) -> Option<bool> {
        tokio::time::timeout(patience, self.confirm(claim)).await.ok().flatten()
    }

    /// Keeps the name of the Discord server that someone has signed in from. A Matrix room's is
    /// kept when the link is asked for.
    #[cfg(feature = "discord")]
    pub async fn learn_name(&self, sign_in: &chaughts_club::browser::SignIn) -> store::Result<()> {
        const PATIENCE: Duration = Duration::from_secs(1);
        let member = sign_in.member.as_ref().filter(|_| sign_in.platform == Platform::Discord);
        let (Some(discord), Some(member)) = (&self.discord, member) else { return Ok(()) };
        match tokio::time::timeout(PATIENCE, discord.server_name(member)).await {
            Ok(Some(name)) => self.store.name_club(Platform::Discord, &member.club, &name).await,
            _ => Ok(()),
        }
    }

    async fn confirm(&self, claim: &Claim) -> Option<bool> {
        match claim.platform {
            Platform::Discord => cfg_select! {
                feature = "discord" => self.discord.as_ref()?.confirm(claim).await,
                _ => None,
            },
            // A room has no other channels.
            Platform::Matrix | Platform::Terminal if claim.channel.is_some() => Some(false),
            Platform::Matrix => {
                let store = self.store.clone();
                let member = claim.member.clone();
                let asking = async move {
                    let answer = ask_matrix(&store, &member).await;
                    answer.inspect_err(|error| store::report("a question for Matrix", error)).ok()
                };
                self.matrix.get(claim.member.clone(), || true, asking).await
            }
            Platform::Terminal => Some(true),
        }
    }
}

async fn ask_matrix(store: &Store, member: &Member) -> store::Result<bool> {
    let _turn = MATRIX_QUESTIONS.acquire().await;
    let mut answers = store.subscribe(News::Members);
    roster::ask_matrix(store, member).await?;
    loop {
        answers.wait(SWEEP).await;
        if let Some(is_in) = roster::matrix_answer(store, member).await? {
            return Ok(is_in);
        }
    }
}
