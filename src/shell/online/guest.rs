//! A guest's side of a room: reaching the host and the other players, and following the host's word.

use std::{collections::BTreeSet, time::Duration};

use super::{
    links::SILENCE_LIMIT,
    match_spec::MatchSpec,
    online_match::{DifferentRules, OnlineMatch},
    protocol::{
        DatagramItem, GuestMessage, HostMessage, JoinRequest, PROTOCOL_VERSION, ProtocolError,
        SessionPlan, decode, encode,
    },
    roster::{MemberId, PlayerProfile, Roster},
    shared_state::{REPAIR_NOTICE, RoomClosure, RoomStatus, SharedRoomState},
    transport::interface::{PeerId, TransportEvent},
};

/// How long a guest tries to reach a host for the first time.
const JOIN_PATIENCE: Duration = Duration::from_secs(15);
/// How long a guest tries to get back into a game.
const GAME_PATIENCE: Duration = Duration::from_secs(6);
/// How long a guest tries to get back into a lobby. A host with a phone may have left the page to
/// send the invite.
const LOBBY_PATIENCE: Duration = Duration::from_secs(60);
const REDIAL_INTERVAL: Duration = Duration::from_millis(500);
/// This is longer than the host's limit, so that the host notices a departure first. It would
/// otherwise be unsure which of two guests to blame.
const LINK_SILENCE_LIMIT: Duration = SILENCE_LIMIT.saturating_add(Duration::from_secs(1));

/// The state that only a guest has.
pub(super) struct RoomGuest {
    request: JoinRequest,
    /// The time at which the guest gives up, while it has no connection to the host.
    deadline: Option<Duration>,
    /// The machines that are being called.
    dialling: BTreeSet<PeerId>,
    /// No call is made before this time, because the last one has only just failed.
    next_dial: Duration,
    /// The guests that have sent something invalid.
    blocked: BTreeSet<PeerId>,
    /// The other guests that this one can hear.
    linked: Vec<MemberId>,
}

impl From<ProtocolError> for RoomClosure {
    fn from(_: ProtocolError) -> Self {
        Self::HostBrokeProtocol
    }
}

impl From<DifferentRules> for RoomClosure {
    fn from(_: DifferentRules) -> Self {
        Self::DifferentRules
    }
}

impl RoomGuest {
    pub(super) fn new(request: JoinRequest) -> Self {
        Self {
            request,
            deadline: None,
            dialling: BTreeSet::new(),
            next_dial: Duration::ZERO,
            blocked: BTreeSet::new(),
            linked: Vec::new(),
        }
    }

    pub(super) fn handle(&mut self, room: &mut SharedRoomState, event: TransportEvent) {
        let host = room.invite.host;
        let outcome = match event {
            TransportEvent::Failed(cause) if room.status == RoomStatus::Connecting => {
                Err(RoomClosure::RelayUnreachable(cause))
            }
            TransportEvent::Connected(peer) => {
                self.dialling.remove(&peer);
                if peer == host {
                    let game = room.game.as_ref();
                    self.request.is_in_game = game.is_some_and(|game| game.ending.is_none());
                    send(room, &GuestMessage::Hello(PROTOCOL_VERSION));
                    send(room, &GuestMessage::Join(self.request.clone()));
                } else if self.blocked.contains(&peer) {
                    room.links.disconnect(peer);
                }
                Ok(())
            }
            TransportEvent::Disconnected(peer) => {
                self.dialling.remove(&peer);
                self.next_dial = room.links.now + REDIAL_INTERVAL;
                Ok(())
            }
            TransportEvent::Message(peer, bytes) if peer == host => {
                self.deadline = None;
                read_host_message(room, &bytes)
            }
            TransportEvent::Datagram(peer, bytes) if peer == host => {
                read_datagram(room, peer, &bytes).map_err(RoomClosure::from)
            }
            // Guests send each other nothing but datagrams.
            TransportEvent::Message(peer, _) => return self.block(room, peer),
            TransportEvent::Datagram(peer, bytes) if read_datagram(room, peer, &bytes).is_err() => {
                return self.block(room, peer);
            }
            _ => Ok(()),
        };
        if let Err(closure) = outcome {
            room.close(closure);
        }
    }

    fn block(&mut self, room: &mut SharedRoomState, peer: PeerId) {
        self.blocked.insert(peer);
        room.links.disconnect(peer);
    }

    pub(super) fn update(&mut self, room: &mut SharedRoomState) {
        let host = room.invite.host;
        if !room.links.is_connected(host) || room.status == RoomStatus::Connecting {
            let (patience, closure) = match room.status {
                RoomStatus::Connecting => (JOIN_PATIENCE, RoomClosure::HostNotFound),
                _ if room.roster.is_playing => (GAME_PATIENCE, RoomClosure::ConnectionLost),
                _ => (LOBBY_PATIENCE, RoomClosure::ConnectionLost),
            };
            if room.links.now > *self.deadline.get_or_insert(room.links.now + patience) {
                return room.close(closure);
            }
            self.dial(room, host);
        }
        let roster = &room.roster;
        room.links
            .disconnect_strangers(|peer| peer == host || roster.member_at(peer).is_some());
        self.link_with_other_players(room);
        if room.links.take_heartbeat_turn() {
            for peer in room.links.peers() {
                let linked = if peer == host { &self.linked[..] } else { &[] };
                room.links
                    .queue(peer, DatagramItem::Heartbeat(linked.to_vec()));
            }
        }
    }

    fn link_with_other_players(&mut self, room: &mut SharedRoomState) {
        let own_id = room.links.own_id();
        let mut linked = Vec::new();
        let mut to_dial = Vec::new();
        for member in &room.roster.members {
            if member.id == MemberId::HOST || member.wanted_seats == 0 {
                continue;
            }
            if room.links.has_heard_within(member.peer, LINK_SILENCE_LIMIT) {
                linked.push(member.id);
            }
            // Of any two guests, only the one with the lower id calls.
            if member.is_present && own_id < member.peer && self.request.wanted_seats > 0 {
                to_dial.push(member.peer);
            }
        }
        for peer in to_dial {
            self.dial(room, peer);
        }
        if linked != self.linked {
            self.linked = linked;
            room.links.hurry_heartbeat();
        }
    }

    fn dial(&mut self, room: &mut SharedRoomState, peer: PeerId) {
        let is_wanted = !room.links.is_connected(peer) && !self.blocked.contains(&peer);
        if is_wanted && room.links.now >= self.next_dial && self.dialling.insert(peer) {
            room.links.connect(peer);
        }
    }

    pub(super) fn ask_for_seat(&mut self, room: &mut SharedRoomState) {
        self.request.wanted_seats = self.request.wanted_seats.max(1);
        send(room, &GuestMessage::AskForSeat);
    }

    pub(super) fn change_profile(&mut self, room: &mut SharedRoomState, profile: PlayerProfile) {
        if self.request.profile != profile {
            self.request.profile = profile.clone();
            send(room, &GuestMessage::ChangeProfile(profile));
        }
    }
}

fn send(room: &mut SharedRoomState, message: &GuestMessage) {
    room.links.send_message(room.invite.host, encode(message));
}

fn read_datagram(
    room: &mut SharedRoomState,
    peer: PeerId,
    bytes: &[u8],
) -> Result<(), ProtocolError> {
    for item in decode::<Vec<DatagramItem>>(bytes)? {
        match item {
            DatagramItem::Heartbeat(_) => {}
            DatagramItem::Pings(pings) if peer == room.invite.host => room.pings = pings,
            DatagramItem::Pings(_) => return Err(ProtocolError),
            DatagramItem::Rollback(session, packet) => {
                room.receive_rollback(peer, session, packet)?;
            }
        }
    }
    Ok(())
}

fn read_host_message(room: &mut SharedRoomState, bytes: &[u8]) -> Result<(), RoomClosure> {
    match HostMessage::from_bytes(bytes)? {
        HostMessage::Goodbye(reason) => Err(RoomClosure::Goodbye(reason)),
        HostMessage::Roster(roster) => Ok(adopt_roster(room, roster)?),
        HostMessage::Match(spec) => start_match(room, spec),
        HostMessage::Keys(keys) => Ok(current_match(room)?.adopt_keys(&keys)?),
        HostMessage::Resume(plan) => start_session(room, plan),
        HostMessage::End(ending) => {
            let game = current_match(room)?;
            game.adopt_keys(&[])?;
            let desyncs = game.counters.desyncs;
            game.end(ending)?;
            if game.counters.desyncs > desyncs {
                room.notices.push(REPAIR_NOTICE.to_owned());
            }
            Ok(())
        }
    }
}

fn current_match(room: &mut SharedRoomState) -> Result<&mut OnlineMatch, ProtocolError> {
    room.game.as_mut().ok_or(ProtocolError)
}

fn adopt_roster(room: &mut SharedRoomState, roster: Roster) -> Result<(), ProtocolError> {
    let roster = roster.checked().ok_or(ProtocolError)?;
    if room.status == RoomStatus::Open {
        for (members, others, verb) in [
            (&roster, &room.roster, "joined"),
            (&room.roster, &roster, "left"),
        ] {
            let members = members.members.iter();
            for member in members.filter(|member| others.member(member.id).is_none()) {
                room.notices
                    .push(format!("{} has {verb}.", member.profile.name));
            }
        }
    }
    room.roster = roster;
    room.status = RoomStatus::Open;
    Ok(())
}

fn start_match(room: &mut SharedRoomState, spec: MatchSpec) -> Result<(), RoomClosure> {
    match &mut room.game {
        Some(game) if game.spec == spec => game.forget_host_keys(),
        _ => room.replace_game(OnlineMatch::new(spec).map_err(RoomClosure::BadLevel)?),
    }
    Ok(())
}

fn start_session(room: &mut SharedRoomState, plan: SessionPlan) -> Result<(), RoomClosure> {
    let (host, own_id) = (room.invite.host, room.links.own_id());
    room.announce_lineup(&plan.lineup);
    let game = current_match(room)?;
    game.adopt_keys(&[])?;
    if plan.lineup.len() != game.spec.seats.len() || plan.first_tick != game.key_count() {
        return Err(ProtocolError.into());
    }
    let (is_repair, desyncs) = (plan.is_repair, game.counters.desyncs);
    game.start_session(plan, host, own_id)?;
    if is_repair || game.counters.desyncs > desyncs {
        room.notices.push(REPAIR_NOTICE.to_owned());
    }
    Ok(())
}
