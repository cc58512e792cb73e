//! Ways for a test to make life hard for the bot.

use std::time::Duration;

use crate::world::channel::{Channel, Thread};
use crate::world::rights::{Override, Role};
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

    /// Adds the bot to a server now. Until then, a server counts as having had it for years.
    pub fn add_bot_to(&self, guild: u64) {
        self.shared.update(|world| {
            let now = world.clock.snowflake();
            world.joined.insert(guild, now);
            let json = world.guild_create_json(guild).expect("a server's id");
            world.sessions.announce_guild(guild, &json);
        });
    }

    /// Shows a command to members who lack its permissions, as a server's owner can.
    pub fn show_to_all(&self, command: &str) {
        self.shared.update(|world| world.shown_to_all.push(command.to_owned()));
    }

    /// Adds the command that starts an Activity, which a bulk update must then keep.
    pub fn enable_activities(&self) {
        self.shared.update(|world| {
            let id = world.clock.snowflake().to_string();
            world.entry_point = Some(serde_json::json!({
                "id": id, "type": 4, "name": "launch", "description": "Launch an activity", "handler": 2,
            }));
        });
    }

    /// Sets how many of today's logins are used. A new day begins with none.
    pub fn set_logins_today(&self, count: usize) {
        self.shared.update(|world| world.sessions.logins_today = count);
    }

    /// Gives a user Manage Server, in every server.
    pub fn make_moderator(&self, user: u64) {
        self.shared
            .update(|world| world.users.get_mut(&user).expect("a user's id").is_moderator = true);
    }

    /// Creates a role with these [`permissions`](crate::permissions) and members.
    pub fn role(&self, guild: u64, permissions: u64, members: &[u64]) -> u64 {
        self.shared.update(|world| {
            let id = world.clock.snowflake();
            world.roles.insert(id, Role { guild, permissions, members: members.to_vec() });
            id
        })
    }

    /// Takes a role from one of its members.
    pub fn take_role(&self, role: u64, user: u64) {
        self.shared.update(|world| {
            let role = world.roles.get_mut(&role).expect("a role's id");
            role.members.retain(|&member| member != user);
        });
    }

    /// Makes a user the server's owner, who can see every channel with no role.
    pub fn make_owner(&self, guild: u64, user: u64) {
        self.shared.update(|world| world.owners.insert(guild, user));
    }

    /// Takes a user out of a server, as a kick, a ban or leaving does. They lose their roles and can
    /// do nothing there, and looking them up fails with 10007.
    pub fn kick(&self, guild: u64, user: u64) {
        self.shared.update(|world| {
            world.kicked.insert((guild, user));
            for role in world.roles.values_mut().filter(|role| role.guild == guild) {
                role.members.retain(|&member| member != user);
            }
        });
    }

    /// Overrides members' rights in a text channel. `target` is a user, a role or, for everyone, the server.
    pub fn override_rights(&self, channel: u64, target: u64, allow: u64, deny: u64) {
        self.shared.update(|world| world.overrides.push(Override { channel, target, allow, deny }));
    }

    /// Creates a private thread. The bot can post there only if it is among the members.
    pub fn private_thread(&self, parent: u64, members: &[u64]) -> u64 {
        self.shared.update(|world| {
            world.add_channel(Channel::Thread(Thread {
                parent,
                name: "private".to_owned(),
                archived: false,
                locked: false,
                idle_minutes: 1440,
                last_active: world.clock.now(),
                members: Some(members.to_vec()),
            }))
        })
    }

    /// Gives a user an avatar decoration with `sku_id: null`, which serenity cannot parse.
    pub fn give_odd_decoration(&self, user: u64) {
        self.shared.update(|world| {
            world.users.get_mut(&user).expect("a user's id").has_odd_decoration = true;
        });
    }

    /// Sets the language of a user's app, which is `en-GB` until then.
    pub fn set_locale(&self, user: u64, locale: &str) {
        self.shared.update(|world| {
            world.users.get_mut(&user).expect("a user's id").locale = locale.into()
        });
    }

    /// Makes every upload fail with 400001.
    pub fn limit_uploads(&self) {
        self.shared.update(|world| world.are_uploads_limited = true);
    }

    /// Leaves the `bot` scope out of the application's install settings, as the portal does at first.
    pub fn forget_bot_scope(&self) {
        self.shared.update(|world| world.install_scopes.retain(|scope| *scope != "bot"));
    }

    /// Lets a heartbeat carry a sequence number that was never sent.
    pub fn take_any_heartbeat(&self) {
        self.shared.update(|world| world.sessions.takes_any_heartbeat = true);
    }

    /// Sets the global limit, which is 50 requests a second at first.
    pub fn limit_globally(&self, per_second: usize) {
        self.shared.update(|world| world.limits.per_second = per_second);
    }

    /// Sets each route's limit. It is 50 a second at first, and on Discord about 5 posts in 5 seconds.
    pub fn limit_routes(&self, requests: usize, within: Duration) {
        self.shared.update(|world| world.limits.per_route = (requests, within));
    }

    /// How many requests were refused for passing one of those two limits.
    pub fn times_limited(&self) -> usize {
        self.shared.read(|world| world.limits.times_passed)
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

    /// Starts or ends an outage in which connections are cut, and new ones are never answered.
    pub fn hang_gateway(&self, hang: bool) {
        self.shared.update(|world| {
            world.sessions.hanging = hang;
            if hang {
                world.cut_gateway();
            }
        });
    }

    /// Closes each login from now on with this code.
    pub fn close_logins_with(&self, code: u16) {
        self.shared.update(|world| world.sessions.closing_with = Some(code));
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
