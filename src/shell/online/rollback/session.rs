//! One ggrs session, which lasts for as long as the same machines play the same seats.

use std::collections::VecDeque;

use ggrs::{GgrsEvent, P2PSession, PlayerType, SessionState};

use super::{
    config::{HASH_INTERVAL, RollbackConfig, TimelineChange, apply_request, session_builder},
    look_ahead::{BotLookAhead, LocalKeys},
    packet::RollbackPacket,
    socket::RollbackSocket,
};
use crate::{
    grid::sim::{
        game::Game,
        seats::{NO_KEYS, Seat, TickKeys},
    },
    shell::{
        online::{protocol::ProtocolError, transport::interface::PeerId},
        party::SeatInput,
    },
};

/// A running ggrs session, and the game that it predicts.
pub(crate) struct RollbackSession {
    ggrs: P2PSession<RollbackConfig>,
    socket: RollbackSocket,
    /// The game with every key that has arrived, and guesses for the rest.
    pub game: Game,
    local_seats: Vec<Seat>,
    look_ahead: BotLookAhead,
    /// The number of frames whose keys have been confirmed and handed over.
    confirmed_frames: usize,
    /// The keys of the frames after those, some of which are guesses.
    unconfirmed_keys: VecDeque<TickKeys>,
    latest_keys: TickKeys,
    /// For how many ticks in a row the session has had to wait for another machine's keys.
    pub stalled_ticks: usize,
}

impl RollbackSession {
    /// Starts a session at `game`'s current tick. `machines` says which machine plays each seat.
    pub(crate) fn new(game: Game, machines: &[PeerId], own_id: PeerId) -> Self {
        let mut builder = session_builder(machines.len());
        let mut local_seats = Vec::new();
        for (index, &machine) in machines.iter().enumerate() {
            let player = if machine == own_id {
                local_seats.push(Seat(index));
                PlayerType::Local
            } else {
                PlayerType::Remote(machine)
            };
            builder = builder
                .add_player(player, index)
                .expect("each seat is added once");
        }
        let socket = RollbackSocket::new(machines, own_id);
        let mut ggrs = builder
            .start_p2p_session(socket.clone())
            .expect("every seat has been added");
        // The socket answers ggrs's handshake itself, so this takes only a few calls.
        while ggrs.current_state() != SessionState::Running {
            ggrs.poll_remote_clients();
        }
        Self {
            ggrs,
            socket,
            game,
            look_ahead: BotLookAhead::new(&local_seats),
            local_seats,
            confirmed_frames: 0,
            unconfirmed_keys: VecDeque::new(),
            latest_keys: NO_KEYS,
            stalled_ticks: 0,
        }
    }

    pub(crate) fn receive(
        &mut self,
        peer: PeerId,
        packet: RollbackPacket,
    ) -> Result<(), ProtocolError> {
        self.socket.receive(peer, packet, self.ggrs.current_frame())
    }

    /// Answers the other machines without playing a tick.
    pub(crate) fn wait(&mut self) {
        self.ggrs.poll_remote_clients();
    }

    /// Corrects any wrong guesses, and plays one more tick unless it must wait for keys. Adds the
    /// keys that are now certain to `confirmed_keys`, and returns whether a guess was wrong.
    pub(crate) fn advance(
        &mut self,
        input_of: &mut dyn FnMut(Seat) -> SeatInput,
        confirmed_keys: &mut Vec<TickKeys>,
    ) -> bool {
        // After a stall, ggrs still has this frame's keys. Asking for more would lose a tap.
        if self.stalled_ticks == 0 {
            self.press_keys(input_of);
        }
        let frame_before = self.ggrs.current_frame();
        let requests = self.ggrs.advance_frame();
        let mut has_rolled_back = false;
        for request in requests.expect("the session is running, and has every local key") {
            match apply_request(&mut self.game, request, HASH_INTERVAL) {
                Some(TimelineChange::WentBackTo(frame)) => {
                    has_rolled_back = true;
                    self.unconfirmed_keys
                        .truncate(frame - self.confirmed_frames);
                }
                Some(TimelineChange::Played(keys)) => {
                    self.unconfirmed_keys.push_back(keys);
                    self.latest_keys = keys;
                }
                None => {}
            }
        }
        let frame = self.ggrs.current_frame();
        self.stalled_ticks = if frame == frame_before {
            self.stalled_ticks + 1
        } else {
            0
        };
        let confirmed_frames = frame.min(self.ggrs.confirmed_frame() + 1) as usize;
        let newly_confirmed = confirmed_frames - self.confirmed_frames;
        confirmed_keys.extend(self.unconfirmed_keys.drain(..newly_confirmed));
        self.confirmed_frames = confirmed_frames;
        has_rolled_back
    }

    fn press_keys(&mut self, input_of: &mut dyn FnMut(Seat) -> SeatInput) {
        let mut keys = LocalKeys::default();
        for &seat in &self.local_seats {
            let key = match input_of(seat) {
                SeatInput::Key(key) => key,
                SeatInput::Bot(strength) => {
                    let look_ahead = &mut self.look_ahead;
                    look_ahead.bot_key(&self.game, self.latest_keys, seat, strength)
                }
            };
            keys[seat.0] = Some(key);
            self.ggrs
                .add_local_input(seat.0, key.0)
                .expect("the seat is local");
        }
        self.look_ahead.press(keys);
    }

    pub(crate) fn take_outgoing(&mut self) -> Vec<(PeerId, RollbackPacket)> {
        self.socket.take_outgoing()
    }

    /// Returns a peer whose state hash has differed from this machine's since the last call.
    pub(crate) fn take_desync(&mut self) -> Option<PeerId> {
        self.ggrs.events().find_map(|event| match event {
            GgrsEvent::DesyncDetected { addr, .. } => Some(addr),
            _ => None,
        })
    }

    /// Returns how many ticks this machine is ahead of the slowest one.
    pub(crate) fn ticks_ahead(&self) -> i32 {
        self.ggrs.frames_ahead()
    }

    pub(crate) fn slowest_peer(&self) -> Option<PeerId> {
        self.socket.slowest_peer()
    }

    /// Ends the session, and returns the keys that it has played but not confirmed.
    pub(crate) fn into_unconfirmed_keys(self) -> VecDeque<TickKeys> {
        self.unconfirmed_keys
    }
}
