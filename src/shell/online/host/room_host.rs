//! Handles what guests send to the host, and what the host's own player asks for.

use std::collections::BTreeMap;

use super::{
    admission::GuestList,
    guest_record::GuestRecord,
    lineup::choose_lineup,
    referee::Referee,
    seating::{Seating, remove_spare_bots},
};
use crate::{
    grid::{
        level::loaded::Level,
        sim::{bot_strength::Strength, options::Options},
    },
    shell::{
        online::{
            links::SILENCE_LIMIT,
            match_spec::MatchSpec,
            online_match::OnlineMatch,
            protocol::{
                DatagramItem, GoodbyeReason, GuestMessage, HostMessage, JoinRequest,
                PROTOCOL_VERSION, ProtocolError, decode,
            },
            roster::{MemberId, PlayerProfile, RoomMember, RoomSeat, SeatPlayer},
            shared_state::{RoomClosure, RoomStatus, SharedRoomState},
            transport::interface::{PeerId, TransportEvent},
        },
        party::cup::Cup,
    },
};

#[derive(PartialEq)]
enum CallerStage {
    Connected,
    /// The caller has said that it has the right version.
    Greeted,
}

/// The state that only the host has.
pub(crate) struct RoomHost {
    seating: Seating,
    guest_list: GuestList,
    guests: BTreeMap<MemberId, GuestRecord>,
    /// The connections that have not asked to join yet. Each may ask only once.
    callers: BTreeMap<PeerId, CallerStage>,
    member_count: u32,
    referee: Referee,
}

/// Methods for the network.
impl RoomHost {
    pub(in crate::shell::online) fn new(seating: Seating) -> Self {
        Self {
            seating,
            guest_list: GuestList::default(),
            guests: BTreeMap::new(),
            callers: BTreeMap::new(),
            member_count: 0,
            referee: Referee::default(),
        }
    }

    pub(in crate::shell::online) fn handle(
        &mut self,
        room: &mut SharedRoomState,
        event: TransportEvent,
    ) {
        let (peer, outcome) = match event {
            TransportEvent::Ready => {
                room.status = RoomStatus::Open;
                return;
            }
            TransportEvent::Failed(cause) => {
                return room.close(RoomClosure::RelayUnreachable(cause));
            }
            TransportEvent::Connected(peer) => {
                self.callers.insert(peer, CallerStage::Connected);
                return;
            }
            TransportEvent::Message(peer, bytes) => (peer, self.read_message(room, peer, &bytes)),
            TransportEvent::Datagram(peer, bytes) => {
                let outcome = self.read_datagram(room, peer, &bytes);
                (peer, outcome.map_err(|_| GoodbyeReason::BrokeProtocol))
            }
            _ => return,
        };
        if let Err(reason) = outcome {
            send_away(room, peer, reason);
        }
    }

    fn read_message(
        &mut self,
        room: &mut SharedRoomState,
        peer: PeerId,
        bytes: &[u8],
    ) -> Result<(), GoodbyeReason> {
        let member = room.roster.member_at(peer).map(|member| member.id);
        match decode(bytes).map_err(|_| GoodbyeReason::BrokeProtocol)? {
            GuestMessage::Hello(version) if version != PROTOCOL_VERSION => {
                return Err(GoodbyeReason::OtherVersion(PROTOCOL_VERSION));
            }
            GuestMessage::Hello(_) if let Some(stage) = self.callers.get_mut(&peer) => {
                *stage = CallerStage::Greeted;
            }
            GuestMessage::Join(request)
                if self.callers.remove(&peer) == Some(CallerStage::Greeted) =>
            {
                self.let_in(room, peer, &request)?;
            }
            GuestMessage::ChangeProfile(profile) if let Some(id) = member => {
                room.roster.set_profile(id, &profile);
            }
            GuestMessage::AskForSeat
                if let Some(member) = member.and_then(|id| room.roster.member_mut(id)) =>
            {
                member.wanted_seats = member.wanted_seats.max(1);
            }
            _ => return Err(GoodbyeReason::BrokeProtocol),
        }
        Ok(())
    }

    fn let_in(
        &mut self,
        room: &mut SharedRoomState,
        peer: PeerId,
        request: &JoinRequest,
    ) -> Result<(), GoodbyeReason> {
        let roster = &mut room.roster;
        let others = roster.members.iter().filter(|member| member.peer != peer);
        let connected = others.filter(|member| room.links.is_connected(member.peer));
        let (secret, is_locked) = (&room.invite.secret, roster.is_locked);
        self.guest_list
            .admit(request, secret, is_locked, 1 + connected.count())?;

        // Two windows on one computer have the same token, so only an absent member is replaced.
        let has_same_token = |member: &&RoomMember| {
            let record = self.guests.get(&member.id);
            !member.is_present && record.is_some_and(|record| record.token == request.token)
        };
        let returning = (roster.member_at(peer))
            .or_else(|| roster.members.iter().find(has_same_token))
            .map(|member| member.id);
        let id = returning.unwrap_or_else(|| {
            self.member_count += 1;
            MemberId(self.member_count)
        });
        let member = RoomMember {
            id,
            peer,
            profile: PlayerProfile::default(),
            wanted_seats: request.wanted_seats,
            is_present: true,
        };
        match roster.member_mut(id) {
            Some(earlier) => *earlier = member,
            None => roster.members.push(member),
        }
        roster.set_profile(id, &request.profile);
        if returning.is_none() {
            let notice = format!("{} has joined.", roster.name_of(id));
            room.notices.push(notice);
        }
        let record = GuestRecord {
            token: request.token,
            came_in_game: request.is_in_game,
            ..GuestRecord::default()
        };
        self.guests.insert(id, record);
        Referee::restart_session(room, id);
        Ok(())
    }

    fn read_datagram(
        &mut self,
        room: &mut SharedRoomState,
        peer: PeerId,
        bytes: &[u8],
    ) -> Result<(), ProtocolError> {
        // A datagram can overtake the request to join.
        let member = room.roster.member_at(peer);
        let Some(record) = member.and_then(|member| self.guests.get_mut(&member.id)) else {
            return Ok(());
        };
        for item in decode::<Vec<DatagramItem>>(bytes)? {
            match item {
                DatagramItem::Heartbeat(linked) => record.linked = linked,
                DatagramItem::Rollback(session, packet) => {
                    room.receive_rollback(peer, session, packet)?;
                }
                DatagramItem::Pings(_) => return Err(ProtocolError),
            }
        }
        Ok(())
    }

    pub(in crate::shell::online) fn update(&mut self, room: &mut SharedRoomState) {
        let roster = &room.roster;
        room.links
            .disconnect_strangers(|peer| roster.member_at(peer).is_some());
        self.callers
            .retain(|&peer, _| room.links.is_connected(peer));
        for member in &mut room.roster.members[1..] {
            member.is_present = room.links.has_heard_within(member.peer, SILENCE_LIMIT);
        }
        self.forget_departed(room, room.roster.is_playing);
        self.seating.seat_members(&mut room.roster);
        if let Some(peer) = self.referee.update(room, &mut self.guests) {
            send_away(room, peer, GoodbyeReason::BrokeProtocol);
        }
        self.update_guests(room);
        send_heartbeats(room);
    }

    fn update_guests(&mut self, room: &mut SharedRoomState) {
        for member in &room.roster.members {
            if let Some(record) = self.guests.get_mut(&member.id) {
                record.update(&mut room.links, member, &room.roster, room.game.as_ref());
            }
        }
    }

    /// Forgets the guests whose connections have closed, apart from those who keep their seats.
    fn forget_departed(&mut self, room: &mut SharedRoomState, keeps_seats: bool) {
        let roster = &room.roster;
        let has_departed = |member: &&RoomMember| {
            let keeps_seat = keeps_seats && roster.seat_count_of(member.id) > 0;
            !room.links.is_connected(member.peer) && !keeps_seat
        };
        let departed = roster.members[1..].iter().filter(has_departed);
        for id in departed.map(|member| member.id).collect::<Vec<_>>() {
            let notice = format!("{} has left.", room.roster.name_of(id));
            room.notices.push(notice);
            self.guests.remove(&id);
            room.roster.members.retain(|member| member.id != id);
            room.roster
                .seats
                .retain(|&seat| seat != RoomSeat::Member(id));
        }
    }
}

/// Methods for the host's player.
impl RoomHost {
    /// Returns whether every seat has an owner who could start to play now.
    pub(in crate::shell::online) fn are_seats_full(&self, room: &SharedRoomState) -> bool {
        let seats = &room.roster.seats;
        let lineup = choose_lineup(seats, &[], &room.roster, &self.guests);
        self.seating == Seating::Fixed(seats.len()) && !lineup.contains(&SeatPlayer::StandIn)
    }

    /// Starts a game for at least the players in `options`. Bots take any seats that are left.
    pub(in crate::shell::online) fn start_match(
        &mut self,
        room: &mut SharedRoomState,
        level: &Level,
        options: Options,
        cup: Option<Cup>,
    ) -> Result<(), String> {
        self.end_match(room);
        let mut players = options.players();
        // A cup's points belong to its seats, so those stay as they are once it has begun.
        if !cup.as_ref().is_some_and(Cup::has_begun) {
            self.forget_departed(room, false);
            self.seating.seat_members(&mut room.roster);
            players = players.max(room.roster.seats.len());
            players = level.clamp_players(options.with_players(players)).players();
            remove_spare_bots(&mut room.roster.seats, players);
        }
        let seats = &mut room.roster.seats;
        seats.resize(players.max(seats.len()), RoomSeat::Bot(Strength::Fair));
        let spec = MatchSpec {
            number: room.game.as_ref().map_or(1, |game| game.spec.number + 1),
            level_id: level.id.clone(),
            level_title: level.title.clone(),
            level_text: level.data.text.clone(),
            seed: options.seed,
            difficulty: options.difficulty(),
            seats: seats[..players].to_vec(),
            cup: cup.map(|cup| cup.with_players(players)),
        };
        room.replace_game(OnlineMatch::new(spec)?);
        room.roster.is_playing = true;
        for record in self.guests.values_mut() {
            record.desyncs = 0;
        }
        self.update(room);
        Ok(())
    }

    /// Ends the game where it stands, if it is still going on, and tells the guests at once.
    pub(in crate::shell::online) fn end_match(&mut self, room: &mut SharedRoomState) {
        if let Some(game) = room.game.as_mut().filter(|game| game.ending.is_none()) {
            game.end_here();
        }
        self.update_guests(room);
    }

    /// Removes a guest for good. The invite changes, or the guest could come back as someone else.
    pub(in crate::shell::online) fn remove(&mut self, room: &mut SharedRoomState, id: MemberId) {
        let (Some(member), Some(record)) = (room.roster.member(id), self.guests.get(&id)) else {
            return;
        };
        self.guest_list.remove(record.token);
        room.invite.secret = rand::random();
        send_away(room, member.peer, GoodbyeReason::Removed);
    }

    pub(in crate::shell::online) fn say_goodbye(&mut self, room: &mut SharedRoomState) {
        self.end_match(room);
        for peer in room.links.peers() {
            send_away(room, peer, GoodbyeReason::HostLeft);
        }
    }
}

fn send_away(room: &mut SharedRoomState, peer: PeerId, reason: GoodbyeReason) {
    let goodbye = HostMessage::Goodbye(reason);
    room.links.send_message(peer, goodbye.to_bytes());
    room.links.disconnect(peer);
}

/// The host's heartbeat is the list of pings.
fn send_heartbeats(room: &mut SharedRoomState) {
    if !room.links.take_heartbeat_turn() {
        return;
    }
    let ping_of = |member: &RoomMember| {
        let milliseconds = room.links.round_trip(member.peer)?.as_millis();
        Some((member.id, milliseconds.try_into().unwrap_or(u16::MAX)))
    };
    room.pings = room.roster.members.iter().filter_map(ping_of).collect();
    for member in &room.roster.members {
        let pings = DatagramItem::Pings(room.pings.clone());
        room.links.queue(member.peer, pings);
    }
}
