//! Who is in a room, and who has each seat. The host decides this, and sends it to every guest.

use serde::{Deserialize, Serialize};

use super::transport::interface::PeerId;
use crate::{
    grid::{
        level::text::is_unprintable,
        sim::{bot_strength::Strength, seats::MAX_SEATS},
    },
    shell::storage::scores::{MAX_NAME_LENGTH, clean_name},
};

/// The most machines that can be connected to a room, counting the host and the spectators.
pub(super) const MAX_MEMBERS: usize = 12;
pub(super) const MAX_TITLE_LENGTH: usize = 100;
const MAX_RULES_LENGTH: usize = 300;

/// Identifies a member of a room. It stays the same when the member drops out and comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct MemberId(pub u32);

impl MemberId {
    pub(crate) const HOST: Self = Self(0);
}

/// How a player appears to the others.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayerProfile {
    pub name: String,
    /// The id of the player's hat. An unknown id means no hat.
    pub hat: String,
}

impl PlayerProfile {
    /// Makes a profile from another machine safe to show and to print.
    fn cleaned(&self) -> Self {
        let name = match clean_name(&self.name).trim() {
            "" => "Guest".to_owned(),
            name => name.to_owned(),
        };
        Self {
            name,
            hat: clean_name(&self.hat),
        }
    }
}

/// One machine in a room. Several people may share it, each with a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomMember {
    pub id: MemberId,
    pub(super) peer: PeerId,
    pub profile: PlayerProfile,
    /// The number of people at this machine who want to play. It is 0 for a spectator.
    pub wanted_seats: u8,
    /// Whether the host has heard from the member lately.
    pub is_present: bool,
}

/// The owner of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum RoomSeat {
    Member(MemberId),
    Bot(Strength),
}

impl RoomSeat {
    pub(crate) fn member(self) -> Option<MemberId> {
        match self {
            Self::Member(id) => Some(id),
            Self::Bot(_) => None,
        }
    }
}

/// Whoever plays a seat at the moment, which need not be its owner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SeatPlayer {
    Member(MemberId, PeerId),
    Bot(Strength),
    /// A bot that plays until the seat's owner comes back.
    StandIn,
}

impl SeatPlayer {
    pub(crate) fn member(self) -> Option<MemberId> {
        match self {
            Self::Member(id, _) => Some(id),
            Self::Bot(_) | Self::StandIn => None,
        }
    }

    pub(crate) fn bot_strength(self) -> Option<Strength> {
        match self {
            Self::Member(..) => None,
            Self::Bot(strength) => Some(strength),
            Self::StandIn => Some(Strength::Fair),
        }
    }
}

/// The members and the seats of a room.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Roster {
    pub members: Vec<RoomMember>,
    /// The seats of the next game.
    pub seats: Vec<RoomSeat>,
    /// Whether newcomers are refused. Anyone who has been in the room can still come back.
    pub is_locked: bool,
    /// Whether the host is in a game or looking at its results, as opposed to the lobby.
    pub is_playing: bool,
    /// The title of the level that the host has chosen in the lobby.
    pub level_title: String,
    /// A sentence or two on how that level is played.
    pub level_rules: String,
}

impl Roster {
    pub(crate) fn member(&self, id: MemberId) -> Option<&RoomMember> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn member_mut(&mut self, id: MemberId) -> Option<&mut RoomMember> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub(super) fn member_at(&self, peer: PeerId) -> Option<&RoomMember> {
        self.members.iter().find(|member| member.peer == peer)
    }

    pub(crate) fn name_of(&self, id: MemberId) -> &str {
        self.member(id)
            .map_or("A player", |member| &member.profile.name)
    }

    pub(crate) fn seat_count_of(&self, id: MemberId) -> usize {
        let is_own = |seat: &&RoomSeat| **seat == RoomSeat::Member(id);
        self.seats.iter().filter(is_own).count()
    }

    /// Gives a member a profile. A name that another member has gets a number, as in "Duck 2".
    pub(super) fn set_profile(&mut self, id: MemberId, profile: &PlayerProfile) {
        let mut profile = profile.cleaned();
        let stem: String = profile.name.chars().take(MAX_NAME_LENGTH - 3).collect();
        for number in 2.. {
            let has_name =
                |other: &RoomMember| other.id != id && other.profile.name == profile.name;
            if !self.members.iter().any(has_name) {
                break;
            }
            profile.name = format!("{stem} {number}");
        }
        if let Some(member) = self.member_mut(id) {
            member.profile = profile;
        }
    }

    /// Checks a roster that a host has sent, and makes its text safe to show.
    pub(super) fn checked(mut self) -> Option<Self> {
        // Members who have dropped out keep their seats, and do not count towards the limit.
        if self.members.len() > MAX_MEMBERS + MAX_SEATS || self.seats.len() > MAX_SEATS {
            return None;
        }
        for member in &mut self.members {
            member.profile = member.profile.cleaned();
        }
        self.level_title = clean_text(&self.level_title, MAX_TITLE_LENGTH);
        self.level_rules = clean_text(&self.level_rules, MAX_RULES_LENGTH);
        Some(self)
    }
}

/// Makes text from another machine safe to show, and cuts it to this many characters.
pub(super) fn clean_text(text: &str, max_length: usize) -> String {
    let printable = text.chars().filter(|&symbol| !is_unprintable(symbol));
    printable.take(max_length).collect()
}
