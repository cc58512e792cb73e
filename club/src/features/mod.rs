//! A folder for each thing that players can do.
//!
//! A feature imports only from the groups above its own, and a test holds it to that.

pub mod guide;
pub(crate) mod membership;

pub mod rating;

pub mod play;

pub(crate) mod conditional;

pub mod clock;
pub(crate) mod practice;
pub mod room;
pub mod settings;
pub(crate) mod sign_in;
pub mod tournament;

pub mod study;

pub mod puzzle;
pub mod record;

pub mod invitation;
pub mod pool;

pub mod challenge;
pub(crate) mod moderation;
pub mod privacy;

pub mod digest;
pub(crate) mod link;
pub mod overview;

pub mod lobby;
