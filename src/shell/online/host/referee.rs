//! Keeps the host's game going: starts its sessions, repairs desyncs, and ends it.

use std::{collections::BTreeMap, time::Duration};

use super::{guest_record::GuestRecord, lineup::choose_lineup};
use crate::{
    grid::sim::tick::TICKS_PER_SECOND,
    shell::online::{
        protocol::SessionPlan,
        roster::MemberId,
        shared_state::{REPAIR_NOTICE, SharedRoomState},
        transport::interface::PeerId,
    },
};

/// Seats change hands at most this often, so that a guest who comes and goes cannot stop the game.
const MIN_SESSION_LENGTH: Duration = Duration::from_millis(250);
/// A guest who is heard but sends no keys for this long is dropped. Cutscenes are much shorter.
const MAX_STALLED_TICKS: usize = 20 * TICKS_PER_SECOND as usize;
/// A guest whose game differs from the host's more often than this in one match is dropped.
const MAX_DESYNCS: usize = 5;

/// The host's bookkeeping for its rollback sessions.
#[derive(Default)]
pub(super) struct Referee {
    session_count: u32,
    session_start: Duration,
}

impl Referee {
    /// Looks after the current game, and returns a guest who is keeping it from going on.
    pub(super) fn update(
        &mut self,
        room: &mut SharedRoomState,
        guests: &mut BTreeMap<MemberId, GuestRecord>,
    ) -> Option<PeerId> {
        let game = room.game.as_mut().filter(|game| game.ending.is_none())?;
        if game.has_reached_its_end() {
            game.end_here();
            return None;
        }
        let mut is_repair = false;
        if let Some(session) = &mut game.session {
            if room.links.now < self.session_start + MIN_SESSION_LENGTH {
                return None;
            }
            let member_at = |peer| room.roster.member_at(peer);
            let slowest = session.slowest_peer().and_then(member_at);
            if let Some(member) = slowest.filter(|member| member.is_present)
                && session.stalled_ticks > MAX_STALLED_TICKS
            {
                return Some(member.peer);
            }
            if let Some(member) = session.take_desync().and_then(member_at)
                && let Some(record) = guests.get_mut(&member.id)
            {
                record.desyncs += 1;
                if record.desyncs > MAX_DESYNCS {
                    return Some(member.peer);
                }
                is_repair = true;
            }
        }

        let lineup = choose_lineup(&game.spec.seats, game.lineup(), &room.roster, guests);
        if game.session.is_some() && lineup == game.lineup() && !is_repair {
            return None;
        }
        room.announce_lineup(&lineup);
        let game = room.game.as_mut()?;
        game.confirm_guesses();
        if is_repair {
            // The host's own game may be the one that is wrong.
            game.replay_from_start();
            game.counters.desyncs += 1;
            room.notices.push(REPAIR_NOTICE.to_owned());
        }
        self.session_count += 1;
        self.session_start = room.links.now;
        let plan = SessionPlan {
            number: self.session_count,
            lineup,
            first_tick: game.key_count(),
            state_hash: game.game_after_all_keys().state_hash(),
            is_repair,
        };
        let own_id = room.links.own_id();
        // The hash is of the host's own game, so it matches.
        let _ = game.start_session(plan, own_id, own_id);
        None
    }

    /// Makes the next update start a session even if the lineup is the same. A guest that has
    /// reconnected has lost its place in the current one.
    pub(super) fn restart_session(room: &mut SharedRoomState, member: MemberId) {
        if let Some(game) = &mut room.game
            && (game.lineup().iter()).any(|player| player.member() == Some(member))
        {
            game.confirm_guesses();
        }
    }
}
