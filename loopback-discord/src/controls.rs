//! Ways for a test to make life hard for the bot.

use std::time::Duration;

use crate::world::channel::{Channel, Thread};
use crate::{Discord, Fault, Route};

impl Discord {
    /// Sets the bot's [`permissions`](crate::permissions) in a text channel and its threads.
    pub fn set_bot_permissions(&self, channel: u64, bits: u64) {
        self.shared.update(|world| match world.channels.get_mut(&channel) {
            Some(Channel::Text { permissions, .. }) => *permissions = bits,
            _ => {
                panic!("{channel} is not a text channel; a thread has its parent's permissions")
            }
        });
    }

    /// Gives a user Manage Server, in every server.
    pub fn make_moderator(&self, user: u64) {
        self.shared
            .update(|world| world.users.get_mut(&user).expect("a user's id").is_moderator = true);
    }

    /// Archives a thread. Edits and responses fail with 50083 until a new message reopens it.
    pub fn archive(&self, thread: u64) {
        self.change_thread(thread, |thread| thread.archived = true);
    }

    /// Archives and locks a thread, so that new messages fail with 160005.
    pub fn lock(&self, thread: u64) {
        self.change_thread(thread, |thread| (thread.archived, thread.locked) = (true, true));
    }

    fn change_thread(&self, id: u64, change: impl FnOnce(&mut Thread)) {
        self.shared.update(|world| match world.channels.get_mut(&id) {
            Some(Channel::Thread(thread)) => change(thread),
            _ => panic!("{id} is not a thread"),
        });
    }

    /// Deletes a channel or thread with all that it holds. Requests about it fail with 10003.
    pub fn delete_channel(&self, id: u64) {
        self.shared.update(|world| {
            assert!(world.channels.remove(&id).is_some(), "{id} is not a channel");
            for (thread, _) in world.threads(id) {
                world.channels.remove(&thread);
            }
            world.messages.retain(|_, message| world.channels.contains_key(&message.channel));
        });
    }

    /// Makes messages to the user's DM fail with 50007.
    pub fn close_dms(&self, user: u64) {
        self.shared
            .update(|world| world.users.get_mut(&user).expect("a user's id").accepts_dms = false);
    }

    /// Makes the application say that its interactions go to a web address. They still come.
    pub fn set_interactions_endpoint(&self) {
        self.shared.update(|world| {
            world.interactions_endpoint = Some(format!("http://{}", world.address))
        });
    }

    /// Cuts the gateway connection. The bot may resume, and then gets the events that it missed.
    pub fn drop_gateway(&self) {
        self.shared.update(|world| world.cut_gateway());
    }

    /// Starts or ends a gateway outage, in which connections are cut and new ones get 503.
    pub fn refuse_gateway(&self, refuse: bool) {
        self.shared.update(|world| {
            world.sessions.refusing = refuse;
            if refuse {
                world.cut_gateway();
            }
        });
    }

    /// Moves Discord's time forward: new ids carry it, nonces expire after 3 minutes and tokens
    /// after 15, and idle threads are archived. Interactions that await their answer do not age.
    pub fn advance_clock(&self, by: Duration) {
        self.shared.update(|world| world.advance_clock(by));
    }

    /// Makes the next `times` requests of this kind fail. Faults apply in the order given.
    pub fn fail(&self, route: Route, fault: Fault, times: usize) {
        self.shared.update(|world| world.faults.plan(route, fault, times));
    }

    /// The faults that requests have run into so far.
    pub fn faults_met(&self) -> Vec<Fault> {
        self.shared.read(|world| world.faults.met.clone())
    }

    /// Drops the faults that are still to come, and cuts the requests that hang.
    pub fn clear_faults(&self) {
        self.shared.update(|world| world.faults.clear());
    }

    /// Waits until `count` requests of this kind have arrived in all, as when one must be hanging.
    pub async fn wait_for_requests(&self, route: Route, count: usize) {
        self.wait(&format!("{count} requests to {route:?}"), || {
            (self.requests(route) >= count).then_some(())
        })
        .await;
    }
}
