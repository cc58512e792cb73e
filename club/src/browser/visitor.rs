//! Who a browser is.

use super::roster::Member;
use super::sql;
use crate::core::sign_in::{hash, new_secret};
use crate::core::store::{Result, Store, Tx};
use crate::core::{ClubId, Language, Person, PlaceId, Platform, Player, PlayerId, caller};

/// A signed-in browser.
pub struct Visitor {
    pub player: Player,
    pub language: Language,
    /// One for each club that it was signed in from, the latest first. There is at least one.
    pub sign_ins: Vec<SignIn>,
    /// Set on the player's own computer: whoever shares the screen.
    pub friend: Option<PlayerId>,
}

#[derive(Clone)]
pub struct SignIn {
    /// A direct chat has none.
    pub club: Option<ClubId>,
    /// That of the server or room, if it is known.
    pub name: Option<String>,
    pub platform: Platform,
    pub member: Option<Member>,
    pub(super) place: PlaceId,
}

/// The terminal's first player and a friend, on a player's own computer.
pub struct Local {
    player: PlayerId,
    friend: PlayerId,
    sign_in: SignIn,
    /// Other users of the computer can reach the port too.
    key_hash: Vec<u8>,
}

impl Visitor {
    /// `wanted` is the browser's own language.
    pub async fn with_cookie(
        store: &Store,
        secret: &str,
        wanted: Option<Language>,
    ) -> Result<Option<Visitor>> {
        let mut tx = store.begin_reading().await?;
        let mut visitor = None;
        if let Some((player, sign_ins)) = sql::signed_in(&mut tx, secret).await? {
            visitor = Some(Visitor::load(&mut tx, player, sign_ins, wanted).await?);
        }
        tx.commit().await.map(|()| visitor)
    }

    async fn load(
        tx: &mut Tx,
        player: PlayerId,
        sign_ins: Vec<SignIn>,
        wanted: Option<Language>,
    ) -> Result<Visitor> {
        let player = tx.player(player).await?;
        let here = match wanted {
            Some(language) => language,
            None => tx.language_of(sign_ins[0].place).await?,
        };
        let language = player.settings.language_with(Some(here));
        Ok(Visitor { player, language, sign_ins, friend: None })
    }

    pub fn is_local(&self) -> bool {
        self.friend.is_some()
    }

    pub fn clubs(&self) -> impl Iterator<Item = &SignIn> {
        self.sign_ins.iter().filter(|sign_in| sign_in.club.is_some())
    }

    /// With none, that from a direct chat.
    pub fn sign_in_to(&self, club: Option<ClubId>) -> Option<&SignIn> {
        self.sign_ins.iter().find(|sign_in| sign_in.club == club)
    }

    /// That from the wanted club, or else from the latest.
    pub fn club_or_latest(&self, wanted: Option<ClubId>) -> &SignIn {
        let found = self.clubs().find(|sign_in| sign_in.club == wanted);
        found.or(self.clubs().next()).unwrap_or(&self.sign_ins[0])
    }

    /// Whether this player sits at this screen.
    pub fn plays_as(&self, player: PlayerId) -> bool {
        player == self.player.id || Some(player) == self.friend
    }
}

impl Local {
    /// With the key that lets a browser in.
    pub async fn open(store: &Store, club: &str, channel: &str) -> Result<(Local, String)> {
        let mut tx = store.begin().await?;
        let platform = Platform::Terminal;
        let person =
            |name: &str| Person { account: name.into(), name: name.into(), is_this_bot: false };
        let player = caller::player_for(&mut tx, platform, &person("player")).await?.id;
        let friend = caller::player_for(&mut tx, platform, &person("friend")).await?.id;
        let place = tx.place_for(platform, Some(club), channel).await?;
        tx.commit().await?;
        let member = Some(Member { club: club.into(), account: "player".into() });
        let sign_in = SignIn { club: place.club, name: None, platform, member, place: place.id };
        let key = new_secret()?;
        Ok((Local { player, friend, sign_in, key_hash: hash(&key) }, key))
    }

    /// Hashes are compared, so the time that this takes tells nothing of the key.
    pub fn fits(&self, key: &str) -> bool {
        hash(key) == self.key_hash
    }

    pub async fn visitor(&self, store: &Store, wanted: Option<Language>) -> Result<Visitor> {
        let mut tx = store.begin_reading().await?;
        let visitor =
            Visitor::load(&mut tx, self.player, vec![self.sign_in.clone()], wanted).await?;
        tx.commit().await.map(|()| Visitor { friend: Some(self.friend), ..visitor })
    }
}
