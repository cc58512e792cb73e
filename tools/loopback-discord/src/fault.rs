//! Failures that a test injects into REST routes.

use std::time::Duration;

/// A kind of REST request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// `GET /gateway`.
    Gateway,
    /// `GET /gateway/bot`.
    GatewayBot,
    /// `GET /users/@me`.
    CurrentUser,
    /// `GET /oauth2/applications/@me`.
    Application,
    /// Registering the commands.
    Commands,
    /// The first response to an interaction.
    Callback,
    /// Editing a response.
    Edit,
    /// Editing a channel message.
    EditPost,
    /// Deleting a response.
    Delete,
    /// A further response to an interaction.
    FollowUp,
    /// A new message in any channel.
    Post,
    /// A new message in this channel.
    PostIn(u64),
    /// Starting a thread, or adding a member to it.
    CreateThread,
    /// `POST /users/@me/channels`.
    OpenDm,
    /// Reading a channel, a thread's member, or a server with its channels, roles and members.
    Lookup,
}

impl Route {
    pub(crate) fn covers(self, request: Route) -> bool {
        self == request || matches!((self, request), (Route::Post, Route::PostIn(_)))
    }
}

/// What happens to a request in place of its usual answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// This HTTP status, such as 503. The request has no effect.
    Status(u16),
    /// This HTTP status with this code of Discord's. The request has no effect.
    Error(u16, u32),
    /// This HTTP status with a proxy's HTML. The request has no effect.
    Page(u16),
    /// Status 429 with this `retry_after`. The request has no effect.
    RateLimit(Duration),
    /// No effect and no answer. Clearing the faults cuts the connection.
    Hang,
    /// The request takes effect, then the connection is cut.
    LostResponse,
    /// The request is this long on its way, and arrives even if the bot has given up on it.
    Late(Duration),
}

struct Planned {
    route: Route,
    fault: Fault,
    remaining: usize,
}

#[derive(Default)]
pub(crate) struct Faults {
    planned: Vec<Planned>,
    /// Hanging requests end when this changes.
    pub times_cleared: usize,
    pub met: Vec<Fault>,
}

impl Faults {
    pub fn plan(&mut self, route: Route, fault: Fault, times: usize) {
        self.planned.push(Planned { route, fault, remaining: times });
    }

    pub fn take(&mut self, request: Route) -> Option<Fault> {
        let plan = self
            .planned
            .iter_mut()
            .find(|plan| plan.remaining > 0 && plan.route.covers(request))?;
        plan.remaining -= 1;
        self.met.push(plan.fault);
        Some(plan.fault)
    }

    pub fn clear(&mut self) {
        self.planned.clear();
        self.times_cleared += 1;
    }
}
