//! The part of a room that is the same on the host and on a guest.

use std::cmp::Ordering;

use super::{
    invite::Invite,
    links::PeerLinks,
    online_match::OnlineMatch,
    protocol::{GoodbyeReason, PROTOCOL_VERSION, ProtocolError},
    rollback::packet::RollbackPacket,
    roster::{MemberId, RoomSeat, Roster, SeatPlayer},
    transport::interface::{PeerId, Transport},
};
use crate::grid::level::text::printable;

pub(super) const REPAIR_NOTICE: &str = "The players' games differed, and have been repaired.";

/// How far a room has come.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RoomStatus {
    Connecting,
    Open,
    Closed(RoomClosure),
}

/// The reason that this machine is not in the room, or no longer is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RoomClosure {
    /// The text gives the cause.
    RelayUnreachable(String),
    HostNotFound,
    ConnectionLost,
    Goodbye(GoodbyeReason),
    /// The text gives the error in the host's level.
    BadLevel(String),
    HostBrokeProtocol,
    DifferentRules,
}

impl RoomClosure {
    /// Returns whether the same invite may work on another try.
    pub(crate) fn is_temporary(&self) -> bool {
        matches!(
            self,
            Self::RelayUnreachable(_)
                | Self::HostNotFound
                | Self::ConnectionLost
                | Self::Goodbye(GoodbyeReason::Locked | GoodbyeReason::Full)
        )
    }

    /// Returns a message for the player. It starts in lower case, as every error does.
    pub(crate) fn describe(&self, invite: &Invite) -> String {
        let text = match self {
            Self::RelayUnreachable(cause) => {
                let cause = printable(cause);
                return format!("cannot reach the relay at {}: {cause}", invite.relay);
            }
            Self::BadLevel(error) => return format!("the host's level has an error: {error}"),
            Self::HostNotFound => "the host did not answer, so the room may have closed",
            Self::ConnectionLost => "the connection to the host was lost",
            Self::HostBrokeProtocol => "the host sent something that this Duck-Man cannot read",
            Self::DifferentRules => {
                "the host's Duck-Man plays by other rules; you should both update to the latest one"
            }
            Self::Goodbye(reason) => match reason {
                GoodbyeReason::OtherVersion(version) => match version.cmp(&PROTOCOL_VERSION) {
                    Ordering::Less => "the host has an older Duck-Man; ask the host to update it",
                    _ => "the host has a newer Duck-Man; update yours to join",
                },
                GoodbyeReason::WrongInvite => {
                    "this invite is no longer valid; ask the host for the new one"
                }
                GoodbyeReason::Locked => "the host has locked the room",
                GoodbyeReason::Full => "the room is full",
                GoodbyeReason::Removed => "the host has removed you from the room",
                GoodbyeReason::BrokeProtocol => {
                    "the host dropped you, because your game stopped keeping in step"
                }
                GoodbyeReason::HostLeft => "the host has left",
            },
        };
        text.to_owned()
    }
}

/// What the host's code and a guest's code both work on.
pub(super) struct SharedRoomState {
    pub links: PeerLinks,
    pub invite: Invite,
    pub status: RoomStatus,
    pub roster: Roster,
    /// Each guest's round trip to the host, in milliseconds.
    pub pings: Vec<(MemberId, u16)>,
    pub game: Option<OnlineMatch>,
    /// A window that has been hidden may still have to store this game's replay.
    pub previous_game: Option<OnlineMatch>,
    /// Sentences for the player that have not been shown yet.
    pub notices: Vec<String>,
}

impl SharedRoomState {
    pub(super) fn new(transport: Box<dyn Transport>, invite: Invite) -> Self {
        Self {
            links: PeerLinks::new(transport),
            invite,
            status: RoomStatus::Connecting,
            roster: Roster::default(),
            pings: Vec::new(),
            game: None,
            previous_game: None,
            notices: Vec::new(),
        }
    }

    /// Disconnects from everyone, and ends any game where it stands.
    pub(super) fn close(&mut self, closure: RoomClosure) {
        for peer in self.links.peers() {
            self.links.disconnect(peer);
        }
        if let Some(game) = self.game.as_mut().filter(|game| game.ending.is_none()) {
            game.end_here();
        }
        self.status = RoomStatus::Closed(closure);
    }

    pub(super) fn replace_game(&mut self, game: OnlineMatch) {
        self.previous_game = self.game.replace(game);
        if let Some(previous) = &mut self.previous_game {
            previous.play_all_keys();
        }
    }

    /// Passes a packet to the current rollback session, unless it is meant for another one.
    pub(super) fn receive_rollback(
        &mut self,
        peer: PeerId,
        session_number: u32,
        packet: RollbackPacket,
    ) -> Result<(), ProtocolError> {
        if let Some(game) = &mut self.game
            && let (Some(plan), Some(session)) = (&game.plan, &mut game.session)
            && plan.number == session_number
        {
            session.receive(peer, packet)?;
        }
        Ok(())
    }

    /// Tells the player which seats will change hands when `lineup` takes over.
    pub(super) fn announce_lineup(&mut self, lineup: &[SeatPlayer]) {
        let Some(game) = &self.game else {
            return;
        };
        for ((before, after), owner) in game.lineup().iter().zip(lineup).zip(&game.spec.seats) {
            let notice = match (before.member(), after.member()) {
                (Some(id), None) => format!("A bot plays for {}.", self.roster.name_of(id)),
                (before, Some(id)) if before != Some(id) => {
                    let name = self.roster.name_of(id);
                    match *owner == RoomSeat::Member(id) {
                        true => format!("{name} is back."),
                        false => format!("{name} takes a seat."),
                    }
                }
                _ => continue,
            };
            // One machine may have several seats.
            if self.notices.last() != Some(&notice) {
                self.notices.push(notice);
            }
        }
    }
}
