//! One online game on one machine, whether that machine hosts, plays or watches.
//!
//! A machine that plays has two copies of the game. The rollback session's copy guesses the other
//! players' keys, and is the one that is drawn. The confirmed copy follows a little behind, and
//! plays only keys that are certain. Sounds, pauses, the result and the replay all come from the
//! confirmed copy, so none of them is ever repeated or taken back.

use super::{
    match_spec::MatchSpec,
    protocol::{MatchEnding, ProtocolError, SessionPlan},
    rollback::{
        config::{MAX_PREDICTION, keys_from_bytes},
        session::RollbackSession,
    },
    roster::{MemberId, SeatPlayer},
    transport::interface::PeerId,
};
use crate::{
    grid::sim::{
        game::Game,
        seats::{Seat, TickKeys},
        tick::{MAX_TICKS, Status, TICKS_PER_SECOND},
    },
    shell::party::SeatInput,
};

/// A spectator who is more than this many ticks behind plays at double speed.
const COMFORTABLE_BACKLOG: usize = 9;
/// A spectator who is more than this many ticks behind skips them.
const MAX_BACKLOG: usize = 3 * TICKS_PER_SECOND as usize;

/// What has happened to a match on this machine, for the view, the benchmark and the tests.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct MatchCounters {
    /// The ticks on which this machine tried to play.
    pub frames: usize,
    /// Those of them on which it had to wait for another machine.
    pub stalls: usize,
    /// How often the predicted game has been taken back, by a rollback or by a new session.
    pub corrections: usize,
    pub desyncs: usize,
}

/// The error when the same keys give this machine another game than they give the host.
pub(super) struct DifferentRules;

/// A game that is being played online, or has ended.
pub(crate) struct OnlineMatch {
    pub spec: MatchSpec,
    pub counters: MatchCounters,
    confirmed: Game,
    /// The keys of every confirmed tick. The confirmed game may not have played the last few.
    keys: Vec<TickKeys>,
    /// How many of those keys a guest has from the host. The rest are from its own session.
    host_key_count: usize,
    pub(super) plan: Option<SessionPlan>,
    /// This is `None` on a machine that has no seat, and once the game has ended.
    pub(super) session: Option<RollbackSession>,
    pub(super) ending: Option<MatchEnding>,
    /// The host ends the game at this tick, if it is still going on.
    pub(super) tick_limit: usize,
    /// The number of ticks that the confirmed game may still play in this timestep.
    ticks_due: usize,
    /// The latest tick whose effects have been started. The host's keys can end before it.
    last_heard_tick: usize,
}

/// Methods for whoever shows the match.
impl OnlineMatch {
    /// Returns the game as far as its keys are certain.
    pub(crate) fn confirmed(&self) -> &Game {
        &self.confirmed
    }

    /// Returns the latest game, which may rest on guessed keys.
    pub(crate) fn predicted(&self) -> &Game {
        let session = self.session.as_ref();
        session.map_or(&self.confirmed, |session| &session.game)
    }

    /// Returns who plays each seat. The list is empty until the host has said.
    pub(crate) fn lineup(&self) -> &[SeatPlayer] {
        self.plan.as_ref().map_or(&[], |plan| &plan.lineup)
    }

    /// Returns the member who plays a seat, or the seat's owner while a bot stands in.
    pub(crate) fn member_in(&self, seat: Seat) -> Option<MemberId> {
        let player = self.lineup().get(seat.0)?.member();
        player.or(self.spec.seats[seat.0].member())
    }

    /// Returns whether the host has ended the game, and the confirmed game has reached that end.
    pub(crate) fn is_finished(&self) -> bool {
        self.ending.is_some() && self.backlog() == 0
    }

    /// Returns whether the game was stopped early, because the host left it or the room closed.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.ending.is_some_and(|ending| ending.is_cut_short)
    }

    /// Returns how fast this machine should run its ticks. One that is ahead of the others slows
    /// down a little, or it would have to make all of the corrections.
    pub(crate) fn speed(&self) -> f32 {
        let session = self.session.as_ref();
        let ticks_ahead = session.map_or(0, RollbackSession::ticks_ahead);
        1.0 - 0.03 * ticks_ahead.clamp(0, 8) as f32
    }

    /// Plays the next confirmed tick if one is due, and returns the game with that tick's messages.
    pub(crate) fn play_confirmed_tick(&mut self) -> Option<&Game> {
        // A tick that the host's keys have replaced is played again in silence.
        play_until(&mut self.confirmed, &self.keys, self.last_heard_tick);
        if self.ticks_due == 0 || self.backlog() == 0 {
            return None;
        }
        self.ticks_due -= 1;
        self.confirmed.step_all(&self.keys[self.confirmed.tick()]);
        self.last_heard_tick = self.confirmed.tick();
        Some(&self.confirmed)
    }

    /// Returns the number of confirmed ticks that the confirmed game has yet to play.
    fn backlog(&self) -> usize {
        match self.confirmed.status() {
            Status::Playing => {
                let last_tick = self.keys.len().min(self.tick_limit);
                last_tick.saturating_sub(self.confirmed.tick())
            }
            Status::Won | Status::Lost => 0,
        }
    }
}

/// Methods for the room.
impl OnlineMatch {
    pub(super) fn new(spec: MatchSpec) -> Result<Self, String> {
        let level = spec.load_level()?;
        Ok(Self {
            confirmed: Game::recorded(&level, spec.options()),
            spec,
            counters: MatchCounters::default(),
            keys: Vec::new(),
            host_key_count: 0,
            plan: None,
            session: None,
            ending: None,
            tick_limit: MAX_TICKS,
            ticks_due: 0,
            last_heard_tick: 0,
        })
    }

    pub(super) fn advance(&mut self, input_of: &mut dyn FnMut(Seat) -> SeatInput) {
        let Some(session) = &mut self.session else {
            self.ticks_due = 1 + usize::from(self.backlog() > COMFORTABLE_BACKLOG);
            return;
        };
        let has_rolled_back = session.advance(input_of, &mut self.keys);
        self.counters.frames += 1;
        self.counters.stalls += usize::from(session.stalled_ticks > 0);
        self.counters.corrections += usize::from(has_rolled_back);
        self.ticks_due = usize::MAX;
    }

    /// Starts the session in `plan`, after the last confirmed key.
    pub(super) fn start_session(
        &mut self,
        plan: SessionPlan,
        host: PeerId,
        own_id: PeerId,
    ) -> Result<(), DifferentRules> {
        let game = self.game_with_hash(plan.state_hash)?;
        // The host plays for the bots.
        let machine_of = |player: &SeatPlayer| match *player {
            SeatPlayer::Member(_, peer) => peer,
            SeatPlayer::Bot(_) | SeatPlayer::StandIn => host,
        };
        let machines: Vec<PeerId> = plan.lineup.iter().map(machine_of).collect();
        if machines.contains(&own_id) {
            self.session = Some(RollbackSession::new(game, &machines, own_id));
            self.skip_backlog_over(2 * MAX_PREDICTION);
        }
        self.plan = Some(plan);
        self.counters.corrections += 1;
        Ok(())
    }

    /// Returns a copy of the game that has played every confirmed key.
    pub(super) fn game_after_all_keys(&self) -> Game {
        let mut game = Game::from(&self.confirmed.checkpoint());
        play_until(&mut game, &self.keys, self.keys.len());
        game
    }

    /// Like [`Self::game_after_all_keys`], but first repairs a game that differs from the host's.
    fn game_with_hash(&mut self, hash: u64) -> Result<Game, DifferentRules> {
        let mut game = self.game_after_all_keys();
        if game.state_hash() != hash {
            self.counters.desyncs += 1;
            self.replay_from_start();
            game = self.game_after_all_keys();
        }
        (game.state_hash() == hash)
            .then_some(game)
            .ok_or(DifferentRules)
    }

    /// Builds the confirmed game afresh from its keys, which undoes any damage to its state.
    pub(super) fn replay_from_start(&mut self) {
        let tick = self.confirmed.tick();
        self.confirmed = Game::recorded(self.confirmed.level(), self.spec.options());
        play_until(&mut self.confirmed, &self.keys, tick);
    }

    /// Skips to just before the last confirmed tick, if that is more than `limit` ticks away.
    fn skip_backlog_over(&mut self, limit: usize) {
        if self.backlog() > limit {
            play_until(&mut self.confirmed, &self.keys, self.keys.len() - 1);
        }
    }

    /// Ends the game after `ticks` of the confirmed keys.
    pub(super) fn end(&mut self, ending: MatchEnding) -> Result<(), DifferentRules> {
        self.session = None;
        self.keys.truncate(ending.ticks);
        self.host_key_count = self.keys.len();
        self.confirmed.rewind_to(ending.ticks);
        self.game_with_hash(ending.state_hash)?;
        self.ending = Some(ending);
        // Nobody will stay to watch the last ticks, but the replay must have them.
        if ending.is_cut_short {
            self.play_all_keys();
        }
        Ok(())
    }

    /// Brings the confirmed game up to date at once, with no effects.
    pub(super) fn play_all_keys(&mut self) {
        play_until(&mut self.confirmed, &self.keys, self.tick_limit);
    }

    /// Ends the game at the confirmed game's current tick.
    pub(super) fn end_here(&mut self) {
        self.session = None;
        self.keys.truncate(self.confirmed.tick());
        self.host_key_count = self.host_key_count.min(self.keys.len());
        self.ending = Some(MatchEnding {
            ticks: self.confirmed.tick(),
            state_hash: self.confirmed.state_hash(),
            is_cut_short: !self.has_reached_its_end(),
        });
    }

    #[cfg(test)]
    pub(super) fn games_mut(&mut self) -> impl Iterator<Item = &mut Game> {
        let predicted = self.session.as_mut().map(|session| &mut session.game);
        predicted.into_iter().chain([&mut self.confirmed])
    }
}

/// Methods for the host.
impl OnlineMatch {
    pub(super) fn has_reached_its_end(&self) -> bool {
        self.confirmed.status() != Status::Playing || self.confirmed.tick() >= self.tick_limit
    }

    /// Ends the session, and makes its guesses final, so that play goes on from what the host sees.
    pub(super) fn confirm_guesses(&mut self) {
        if let Some(session) = self.session.take() {
            self.keys.extend(session.into_unconfirmed_keys());
        }
    }

    pub(super) fn key_count(&self) -> usize {
        self.keys.len()
    }

    /// Returns the keys of these ticks, as the host sends them.
    pub(super) fn key_bytes(&self, ticks: std::ops::Range<usize>) -> Vec<u8> {
        let players = self.spec.seats.len();
        let keys = self.keys[ticks].iter().flat_map(|keys| &keys[..players]);
        keys.map(|key| key.0).collect()
    }
}

/// Methods for a guest.
impl OnlineMatch {
    /// Prepares for a host that will send every key again, as it does on a new connection.
    pub(super) fn forget_host_keys(&mut self) {
        self.host_key_count = 0;
    }

    /// Adds the host's next keys. They replace whatever this machine's own session has confirmed.
    pub(super) fn adopt_keys(&mut self, bytes: &[u8]) -> Result<(), ProtocolError> {
        let players = self.spec.seats.len();
        let key_count = self.host_key_count + bytes.len() / players;
        // The host's last session can confirm a few keys past the end of the longest game.
        if !bytes.len().is_multiple_of(players) || key_count > MAX_TICKS + MAX_BACKLOG {
            return Err(ProtocolError);
        }
        self.session = None;
        let own_keys = self.keys.split_off(self.host_key_count);
        for tick_bytes in bytes.chunks(players) {
            let keys = keys_from_bytes(&self.confirmed, tick_bytes.iter().copied());
            self.keys.push(keys);
        }
        let pairs = own_keys.iter().zip(&self.keys[self.host_key_count..]);
        let agreed_count = pairs.take_while(|(own, host)| own == host).count();
        self.confirmed.rewind_to(self.host_key_count + agreed_count);
        play_until(&mut self.confirmed, &self.keys, self.last_heard_tick);
        self.host_key_count = key_count;
        self.skip_backlog_over(MAX_BACKLOG);
        Ok(())
    }
}

/// Plays `game` on to `tick`, or until it ends or the keys run out.
fn play_until(game: &mut Game, keys: &[TickKeys], tick: usize) {
    for tick_keys in keys.iter().take(tick).skip(game.tick()) {
        game.step_all(tick_keys);
    }
}
