mod event;
mod gate;
mod hall;
mod script;
mod synapse;
mod user;

pub use event::{Event, in_thread, pill, reply_to, text};
pub use gate::{Gate, Paging, Trouble};
pub use hall::{Hall, Kind, Table};
pub use synapse::{Synapse, UNLIMITED};
pub use user::{Clients, User};
