mod event;
mod hall;
mod script;
mod synapse;
mod user;

pub use event::{Event, in_thread, pill, reply_to, text};
pub use hall::{Hall, Kind, Table};
pub use synapse::Synapse;
pub use user::User;
