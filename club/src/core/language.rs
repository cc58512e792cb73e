//! Which language a player reads, and which a place is told things in.

use chaughts_language::Language;
use chaughts_rules::{Letters, Position, Route, Unplayed};
use sqlx::query;
use sqlx::types::Json;

use super::store::{Result, Store, Tx};
use super::{Caller, ClubId, PlaceId, Platform, Settings};

impl Settings {
    /// For where no app and no club says what the player reads.
    pub fn own_language(&self) -> Language {
        self.language.or(self.last_language).unwrap_or_default()
    }

    pub(crate) fn language_with(&self, here: Option<Language>) -> Language {
        self.language.or(here).unwrap_or(self.own_language())
    }
}

impl Caller {
    /// That of their answers, and of the moves that they type.
    pub fn language(&self) -> Language {
        self.player.settings.language_with(self.language_here)
    }

    pub fn letters(&self) -> &'static Letters {
        self.language().letters()
    }

    /// A button holds a written form, which is read as English in every language.
    pub fn read_move(
        &self,
        position: &Position,
        typed: &str,
    ) -> std::result::Result<Route, Unplayed> {
        position.read_move_in(typed, self.letters())
    }
}

impl Tx {
    /// Lets a direct chat go on in the language of the place that led to it.
    pub(crate) async fn remember_language(&mut self, caller: &mut Caller) -> Result<()> {
        let last = &mut caller.player.settings.last_language;
        let Some(here) = caller.language_here.filter(|&here| here != last.unwrap_or_default())
        else {
            return Ok(());
        };
        *last = Some(here);
        let query = query!(
            "UPDATE players SET settings = settings || jsonb_build_object('last_language', $2::text) WHERE id = $1",
            caller.player.id.0,
            here.tag(),
        );
        query.execute(self.db()).await.map(drop)
    }

    pub(crate) async fn set_club_language(
        &mut self,
        club: ClubId,
        language: Language,
    ) -> Result<()> {
        let query = query!("UPDATE clubs SET language = $2 WHERE id = $1", club.0, language.tag());
        query.execute(self.db()).await?;
        self.languages.clear();
        Ok(())
    }

    /// A direct chat has its player's, and any other place its club's.
    pub(crate) async fn language_of(&mut self, place: PlaceId) -> Result<Language> {
        if let Some(&known) = self.languages.get(&place) {
            return Ok(known);
        }
        let query = query!(
            r#"SELECT club_language(id) AS language,
                      (SELECT settings FROM accounts JOIN players ON players.id = player_id
                       WHERE kind = 'direct' AND accounts.platform = places.platform
                           AND accounts.external_id = places.external_id) AS "reader: Json<Settings>"
               FROM places WHERE id = $1"#,
            place.0,
        );
        let row = query.fetch_one(self.db()).await?;
        if let Some(reader) = row.reader {
            return Ok(reader.own_language());
        }
        let language = stored(row.language);
        self.languages.insert(place, language);
        Ok(language)
    }
}

impl Store {
    /// What someone reads in a channel, before it is known that they have given a command.
    pub async fn language_in(
        &self,
        platform: Platform,
        channel: &str,
        account: Option<&str>,
    ) -> Result<Language> {
        let mut tx = self.begin().await?;
        let settings = match account {
            Some(account) => tx.find_player(platform, account).await?.map(|player| player.settings),
            None => None,
        };
        let here = match tx.find_place(platform, channel).await? {
            Some(place) => Some(tx.language_of(place.id).await?),
            None => None,
        };
        Ok(settings.unwrap_or_default().language_with(here))
    }
}

pub(super) fn stored(tag: Option<String>) -> Language {
    tag.as_deref().map(Language::stored).unwrap_or_default()
}
