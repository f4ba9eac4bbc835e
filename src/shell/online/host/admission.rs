//! Decides who may enter a room.

use std::collections::BTreeSet;

use crate::shell::online::{
    invite::RoomSecret,
    protocol::{GoodbyeReason, GuestToken, JoinRequest},
    roster::MAX_MEMBERS,
};

/// The host remembers at most this many guests. Any further ones need a valid invite each time.
const MAX_REMEMBERED: usize = 256;

/// The guests who have been in the room.
#[derive(Default)]
pub(super) struct GuestList {
    admitted: BTreeSet<GuestToken>,
    removed: BTreeSet<GuestToken>,
}

impl GuestList {
    /// Lets a guest in, or gives the reason not to. A guest who has been in before can come back
    /// after the room is locked, and after its invite has changed.
    pub(super) fn admit(
        &mut self,
        request: &JoinRequest,
        secret: &RoomSecret,
        is_locked: bool,
        connected_members: usize,
    ) -> Result<(), GoodbyeReason> {
        if self.removed.contains(&request.token) {
            return Err(GoodbyeReason::Removed);
        }
        let is_returning = self.admitted.contains(&request.token);
        // Comparing the secrets as numbers takes the same time however much of a guess is right.
        let has_invite = u128::from_le_bytes(request.secret) == u128::from_le_bytes(*secret);
        if !is_returning && !has_invite {
            return Err(GoodbyeReason::WrongInvite);
        }
        if !is_returning && is_locked {
            return Err(GoodbyeReason::Locked);
        }
        if connected_members >= MAX_MEMBERS {
            return Err(GoodbyeReason::Full);
        }
        if self.admitted.len() < MAX_REMEMBERED {
            self.admitted.insert(request.token);
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, token: GuestToken) {
        self.removed.insert(token);
    }
}
