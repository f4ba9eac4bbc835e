//! [`OnlineRoom`]: this machine's place in a room, as its host or as a guest.

use std::time::Duration;

use bevy::prelude::*;
use iroh::SecretKey;
use xxhash_rust::xxh3::xxh3_128;

use super::{
    entry::RoomRequest,
    guest::RoomGuest,
    host::{room_host::RoomHost, seating::Seating},
    invite::Invite,
    links::SILENCE_LIMIT,
    network::Network,
    online_match::OnlineMatch,
    protocol::{DatagramItem, GuestToken, JoinRequest},
    relay::RelayAddress,
    roster::{MemberId, PlayerProfile, RoomMember, RoomSeat, Roster},
    shared_state::{RoomStatus, SharedRoomState},
    transport::interface::PeerId,
};
use crate::{
    grid::{
        level::loaded::Level,
        sim::{options::Options, seats::Seat},
    },
    shell::party::{SeatInput, cup::Cup},
};

enum RoomSide {
    Host(RoomHost),
    Guest(RoomGuest),
}

/// A room that this machine is in, or is trying to enter. Dropping it leaves the room.
///
/// Call [`Self::poll`] on every frame. During a game, also call [`Self::advance`] or [`Self::wait`]
/// on every tick.
#[derive(Resource)]
pub(crate) struct OnlineRoom {
    state: SharedRoomState,
    side: RoomSide,
}

/// Methods that enter a room.
impl OnlineRoom {
    /// Starts to open or join a room. `player_key` is a private text that the player keeps, by which
    /// a host recognises the player's return.
    pub(crate) fn enter(
        request: &RoomRequest,
        profile: PlayerProfile,
        player_key: &str,
        network: &Network,
    ) -> Self {
        match request.clone() {
            RoomRequest::Host {
                relay,
                seats,
                seating,
            } => {
                let mut room = Self::host(relay, seats, seating, network);
                room.change_profile(profile);
                room
            }
            RoomRequest::Join {
                invite,
                wanted_seats,
            } => {
                let transport = network.open(&invite.relay, Some(invite.host));
                let guest = RoomGuest::new(JoinRequest {
                    secret: invite.secret,
                    token: guest_token(player_key, invite.host),
                    profile,
                    wanted_seats,
                    is_in_game: false,
                });
                Self {
                    state: SharedRoomState::new(transport, invite),
                    side: RoomSide::Guest(guest),
                }
            }
        }
    }

    fn host(
        relay: RelayAddress,
        seats: Vec<RoomSeat>,
        seating: Seating,
        network: &Network,
    ) -> Self {
        let transport = network.open(&relay, None);
        let invite = Invite {
            relay,
            host: transport.own_id(),
            secret: rand::random(),
        };
        let mut state = SharedRoomState::new(transport, invite);
        state.roster.seats = seats;
        state.roster.members.push(RoomMember {
            id: MemberId::HOST,
            peer: state.invite.host,
            profile: default(),
            wanted_seats: state.roster.seat_count_of(MemberId::HOST) as u8,
            is_present: true,
        });
        let side = RoomSide::Host(RoomHost::new(seating));
        Self { state, side }
    }
}

/// Signs the room's id with the player's key. The result does not reveal the key, and is of no use
/// in any other room.
fn guest_token(player_key: &str, host: PeerId) -> GuestToken {
    let seed = xxh3_128(player_key.as_bytes()).to_le_bytes();
    let key = SecretKey::from_bytes(&std::array::from_fn(|index| seed[index % seed.len()]));
    let signature = key.sign(&host.0).to_bytes();
    std::array::from_fn(|index| signature[index])
}

/// Methods that keep the room running.
impl OnlineRoom {
    /// Handles everything that has arrived. `now` is the real time since any fixed moment.
    pub(crate) fn poll(&mut self, now: Duration) {
        let state = &mut self.state;
        state.links.now = now;
        let is_closed = |state: &SharedRoomState| matches!(state.status, RoomStatus::Closed(_));
        while !is_closed(state)
            && let Some(event) = state.links.next_event()
        {
            match &mut self.side {
                RoomSide::Host(host) => host.handle(state, event),
                RoomSide::Guest(guest) => guest.handle(state, event),
            }
        }
        match &mut self.side {
            _ if is_closed(state) => return,
            RoomSide::Host(host) => host.update(state),
            RoomSide::Guest(guest) => guest.update(state),
        }
        state.links.flush_if_overdue();
    }

    /// Plays one tick. `input_of` is asked about each seat that this machine plays.
    pub(crate) fn advance(&mut self, mut input_of: impl FnMut(Seat) -> SeatInput) {
        if let Some(game) = &mut self.state.game {
            game.advance(&mut input_of);
        }
        self.send_rollback_packets();
    }

    /// Lets a tick's time pass without playing, as during a countdown.
    pub(crate) fn wait(&mut self) {
        let game = self.state.game.as_mut();
        if let Some(session) = game.and_then(|game| game.session.as_mut()) {
            session.wait();
        }
        self.send_rollback_packets();
    }

    fn send_rollback_packets(&mut self) {
        if let Some(game) = &mut self.state.game
            && let (Some(plan), Some(session)) = (&game.plan, &mut game.session)
        {
            for (peer, packet) in session.take_outgoing() {
                let item = DatagramItem::Rollback(plan.number, packet);
                self.state.links.queue(peer, item);
            }
            self.state.links.flush();
        }
    }

    /// Returns the sentences that the player has not seen yet, such as who has joined.
    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.state.notices)
    }

    /// Turns a spectator into a player, who gets a seat as soon as there is one.
    pub(crate) fn ask_for_seat(&mut self) {
        if let RoomSide::Guest(guest) = &mut self.side {
            guest.ask_for_seat(&mut self.state);
        }
    }

    pub(crate) fn change_profile(&mut self, profile: PlayerProfile) {
        match &mut self.side {
            RoomSide::Host(_) => self.state.roster.set_profile(MemberId::HOST, &profile),
            RoomSide::Guest(guest) => guest.change_profile(&mut self.state, profile),
        }
    }
}

/// Methods that describe the room.
impl OnlineRoom {
    pub(crate) fn is_host(&self) -> bool {
        matches!(self.side, RoomSide::Host(_))
    }

    pub(crate) fn status(&self) -> &RoomStatus {
        &self.state.status
    }

    pub(crate) fn invite(&self) -> &Invite {
        &self.state.invite
    }

    pub(crate) fn roster(&self) -> &Roster {
        &self.state.roster
    }

    /// Returns this machine's id, once it has been let in.
    pub(crate) fn own_id(&self) -> Option<MemberId> {
        let member = self.state.roster.member_at(self.state.links.own_id());
        member.map(|member| member.id)
    }

    /// Returns a guest's round trip to the host in milliseconds, once it has been measured.
    pub(crate) fn ping(&self, id: MemberId) -> Option<u16> {
        let entry = self.state.pings.iter().find(|&&(member, _)| member == id);
        entry.map(|&(_, milliseconds)| milliseconds)
    }

    /// Returns whether this is a guest that has not heard from the host lately.
    pub(crate) fn is_waiting_for_host(&self) -> bool {
        let host = self.state.invite.host;
        !self.is_host() && !self.state.links.has_heard_within(host, SILENCE_LIMIT)
    }

    /// Returns the game that is being played, or the last one.
    pub(crate) fn game(&self) -> Option<&OnlineMatch> {
        self.state.game.as_ref()
    }

    /// Returns the current game or the one before it, if either has this number.
    pub(crate) fn game_numbered(&self, number: u32) -> Option<&OnlineMatch> {
        let mut games = self.state.game.iter().chain(&self.state.previous_game);
        games.find(|game| game.spec.number == number)
    }

    pub(crate) fn game_mut(&mut self) -> Option<&mut OnlineMatch> {
        self.state.game.as_mut()
    }

    #[cfg(any(test, feature = "bench"))]
    pub(crate) fn peer_id(&self) -> PeerId {
        self.state.links.own_id()
    }

    /// Lets a test send bytes that no working game would.
    #[cfg(test)]
    pub(super) fn links_mut(&mut self) -> &mut super::links::PeerLinks {
        &mut self.state.links
    }
}

/// Methods for the host. They do nothing on a guest.
impl OnlineRoom {
    /// Returns whether a room with a fixed number of seats is ready to start.
    pub(crate) fn are_seats_full(&self) -> bool {
        matches!(&self.side, RoomSide::Host(host) if host.are_seats_full(&self.state))
    }

    /// Starts a game for everyone. It takes the seed, the difficulty and the fewest players from
    /// `options`.
    pub(crate) fn start_match(
        &mut self,
        level: &Level,
        options: Options,
        cup: Option<Cup>,
    ) -> Result<(), String> {
        match &mut self.side {
            RoomSide::Host(host) => host.start_match(&mut self.state, level, options, cup),
            RoomSide::Guest(_) => Ok(()),
        }
    }

    /// Makes the current game end at this tick, unless it ends sooner.
    pub(crate) fn limit_ticks(&mut self, limit: usize) {
        if let (RoomSide::Host(_), Some(game)) = (&self.side, &mut self.state.game) {
            game.tick_limit = limit.clamp(game.confirmed().tick(), game.tick_limit);
        }
    }

    /// Ends any game where it stands.
    pub(crate) fn open_lobby(&mut self) {
        if let RoomSide::Host(host) = &mut self.side {
            host.end_match(&mut self.state);
            self.state.roster.is_playing = false;
        }
    }

    /// Tells the guests in the lobby which level may come next.
    pub(crate) fn announce_level(&mut self, title: String, rules: String) {
        if self.is_host() {
            self.state.roster.level_title = title;
            self.state.roster.level_rules = rules;
        }
    }

    pub(crate) fn edit_seats(&mut self, edit: impl FnOnce(&mut Vec<RoomSeat>)) {
        if self.is_host() {
            edit(&mut self.state.roster.seats);
        }
    }

    pub(crate) fn set_locked(&mut self, is_locked: bool) {
        if self.is_host() {
            self.state.roster.is_locked = is_locked;
        }
    }

    /// Removes a guest for good, and changes the invite.
    pub(crate) fn remove_member(&mut self, id: MemberId) {
        if let RoomSide::Host(host) = &mut self.side {
            host.remove(&mut self.state, id);
        }
    }
}

impl Drop for OnlineRoom {
    fn drop(&mut self) {
        if let RoomSide::Host(host) = &mut self.side {
            host.say_goodbye(&mut self.state);
        }
        for peer in self.state.links.peers() {
            self.state.links.disconnect(peer);
        }
    }
}
