//! The stand-in against serenity's own HTTP and gateway clients.

mod channels;
mod console;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod rig;
mod users;
