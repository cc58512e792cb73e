//! Places in Matrix, in the forms in which the club stores them.

/// A room, or a thread in it. A thread is named by its root, which is known only within the room.
#[derive(Clone, Copy)]
pub struct Address<'a> {
    pub room: &'a str,
    pub thread: Option<&'a str>,
}

impl Address<'_> {
    pub fn read(stored: &str) -> Address<'_> {
        let (room, thread) = stored.split_once(' ').unzip();
        Address { room: room.unwrap_or(stored), thread }
    }

    pub fn stored(self) -> String {
        self.thread.map_or(self.room.to_owned(), |root| format!("{} {root}", self.room))
    }
}

/// Where a command was given, and so where its answer goes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ReplyAddress<'a> {
    pub room: &'a str,
    pub thread: Option<&'a str>,
    /// The event to quote.
    pub event: Option<&'a str>,
    /// The picker's message, if the command was a choice in it.
    pub picker: Option<&'a str>,
}

impl ReplyAddress<'_> {
    pub fn read(stored: &str) -> ReplyAddress<'_> {
        let mut parts = stored.split(' ');
        let mut next = || parts.next().filter(|part| !part.is_empty());
        ReplyAddress {
            room: next().unwrap_or_default(),
            thread: next(),
            event: next(),
            picker: next(),
        }
    }

    pub fn stored(self) -> String {
        let parts = [self.room, self.thread.unwrap_or_default(), self.event.unwrap_or_default()];
        parts.into_iter().chain(self.picker).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_address_keeps_the_form_that_queued_posts_have() {
        let address = ReplyAddress { room: "!r", thread: None, event: Some("$e"), picker: None };
        assert_eq!(address.stored(), "!r  $e");
        assert_eq!(ReplyAddress::read("!r  $e"), address);
        assert_eq!(ReplyAddress::read(""), ReplyAddress::default());
    }
}
