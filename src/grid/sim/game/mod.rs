//! `Game`, one play of a level: its own `World`, and the `FixedUpdate` schedule that runs each
//! tick.

mod without_history;

use std::sync::{Arc, Mutex, PoisonError};

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor},
    prelude::*,
};
use serde::Serialize;

use super::{
    bot_strength::Strength,
    checksum::Checksum,
    history::GameHistory,
    options::Options,
    reader::{InspectCache, WorldReader},
    seats::{EnemyKeys, GuestKeys, NO_KEYS, Seat, Standings, TickKeys},
    shared_list::SharedList,
    state_registry::StateRegistry,
    tick::{Key, Round, Score, Status, TickCount},
    world_copy::{WorldCopier, WorldCopy},
};
use crate::grid::level::{
    game_kind::SaveFormat,
    loaded::Level,
    marks::{Mark, MarkProgress},
    text::to_json_line,
};

/// One play of a level. It needs no window, sound or GPU, and can be sent between threads.
pub struct Game {
    world: World,
    inspect_cache: InspectCache,
    /// The schedule that runs one tick.
    rules: Schedule,
    /// Copying updates cached queries. The mutex lets [`Self::checkpoint`] do that through `&self`.
    copier: Mutex<WorldCopier>,
    origin: Arc<GameOrigin>,
    history: GameHistory,
    revision: u64,
}

/// The level and options that a game was created from. A game shares this with its checkpoints.
struct GameOrigin {
    level: Level,
    options: Options,
}

impl GameOrigin {
    fn new(level: &Level, options: Options) -> Arc<Self> {
        Arc::new(Self {
            level: level.clone(),
            options: level.clamp_players(options),
        })
    }
}

/// A copy of a game at one tick, including its keys and recording so far.
/// It exists only in memory, and is cheap to clone.
#[derive(Clone)]
pub struct Checkpoint {
    origin: Arc<GameOrigin>,
    world: Arc<WorldCopy>,
    history: GameHistory,
}

impl Checkpoint {
    pub(crate) fn keys(&self) -> &SharedList<TickKeys> {
        &self.history.keys
    }
}

/// Creates a copy of the game that the checkpoint was taken from.
impl From<&Checkpoint> for Game {
    fn from(checkpoint: &Checkpoint) -> Self {
        let mut game = Self::build(checkpoint.origin.clone());
        game.restore(checkpoint);
        game
    }
}

impl Game {
    /// Creates a game that has not played its first tick yet.
    pub fn new(level: &Level, options: Options) -> Self {
        let mut game = Self::build(GameOrigin::new(level, options));
        game.save_world_to_history();
        game
    }

    /// Creates a game that records the checksums for a replay, if its kind has replays.
    pub(crate) fn recorded(level: &Level, options: Options) -> Self {
        let mut game = Self::new(level, options);
        game.history.checks = level.kind.has_replays().then(default);
        game.record_checksum(NO_KEYS);
        game
    }

    /// Records that the player has had a hint. The game is played again with the new options, so
    /// that no checkpoint can bring the old ones back.
    pub(crate) fn mark_hints_used(&mut self) {
        if self.options().used_hints {
            return;
        }
        let mut marked = Self::recorded(self.level(), self.options().with_used_hints(true));
        for keys in self.keys().iter_from(0) {
            marked.step_all(&keys);
        }
        marked.revision = self.revision + 1;
        *self = marked;
    }

    /// Creates a copy to try moves on. The copy has no history and records nothing, which keeps its
    /// checkpoints small.
    pub(crate) fn scratch_copy(&self) -> Self {
        let mut game = Self::build(self.origin.clone());
        game.become_scratch_copy(self);
        game
    }

    /// Turns this game into a [`Self::scratch_copy`] of `other`. That is much cheaper than a new
    /// copy if this game is already a copy of `other`, since the world and schedule are reused.
    pub(crate) fn become_scratch_copy(&mut self, other: &Self) {
        self.rebuild_if_origin_differs(&other.origin);
        self.restore_world(&other.copy_world());
        self.history = default();
        self.save_world_to_history();
    }

    /// Creates a game, and lets `load` fill in its world. The history starts from that world.
    pub(super) fn from_loaded_world(
        level: &Level,
        options: Options,
        load: impl FnOnce(&mut World) -> Result<(), String>,
    ) -> Result<Self, String> {
        let mut game = Self::build(GameOrigin::new(level, options));
        load(&mut game.world)?;
        game.save_world_to_history();
        Ok(game)
    }

    /// Builds the world and the schedule. The history is left empty, for the caller to start.
    fn build(origin: Arc<GameOrigin>) -> Self {
        Self::build_in(App::empty(), origin)
    }

    /// Games add their rules to an `App`, so this adds them to a temporary one and takes its world.
    fn build_in(mut app: App, origin: Arc<GameOrigin>) -> Self {
        app.edit_schedule(FixedUpdate, configure_rules_schedule);
        origin.level.add_rules(&mut app, origin.options);
        let mut world = std::mem::take(app.world_mut());
        // Finding the schedule in the world on every tick would cost as much as several systems.
        let rules = world
            .resource_mut::<Schedules>()
            .remove(FixedUpdate)
            .expect("the rules were just added to this schedule");
        let registry = StateRegistry::new(origin.level.kind.register_state);
        let copier = Mutex::new(registry.copier_for(&mut world));
        Self {
            world,
            inspect_cache: default(),
            rules,
            copier,
            origin,
            history: default(),
            revision: 0,
        }
    }

    /// Plays one tick with `key` in the first seat. It does nothing if the game is over.
    pub fn step(&mut self, key: impl Into<Key>) {
        self.step_all(&[key.into()]);
    }

    /// Plays one tick with a key for each seat, in seat order. Seats that are left out press
    /// nothing.
    ///
    /// ```
    /// use duckman::{Direction, Game, Level, Options};
    ///
    /// let level = Level::parse("two", b"%.P.P.%").unwrap();
    /// let mut game = Game::new(&level, Options::default().with_players(2));
    /// for _ in 0..10 {
    ///     game.step_all(&[Direction::Left, Direction::Right]);
    /// }
    /// assert_eq!(game.score(), 20);
    /// ```
    pub fn step_all(&mut self, keys: &[impl Into<Key> + Copy]) {
        if self.status() != Status::Playing {
            return;
        }
        // Keys for seats that are not in play are dropped, so that they never reach the history.
        let given = &keys[..keys.len().min(self.options().keys_per_tick())];
        let keys: TickKeys =
            std::array::from_fn(|seat| given.get(seat).map_or(Key::NONE, |&key| key.into()));
        self.run_rules(&keys);

        self.history.keys.push(keys);
        self.record_checksum(keys);
        if self.history.is_copy_due() {
            self.save_world_to_history();
        }
    }

    /// Plays one tick, and leaves the history as it is.
    pub(crate) fn run_rules(&mut self, keys: &TickKeys) {
        let options = self.options();
        let (seat_keys, enemy_keys) = keys.split_at(options.players());
        *self.world.resource_mut::<Key>() = seat_keys[0];
        if options.is_party() {
            let guest_key = |guest: usize| seat_keys.get(guest + 1).copied().unwrap_or(Key::NONE);
            *self.world.resource_mut() = GuestKeys(std::array::from_fn(guest_key));
        }
        if options.steered_enemies() > 0 {
            *self.world.resource_mut() = EnemyKeys(std::array::from_fn(|enemy| enemy_keys[enemy]));
        }
        self.rules.run(&mut self.world);
        self.revision += 1;
    }

    /// Copies the current state, so that [`Self::restore`] can return to it.
    ///
    /// ```
    /// use duckman::{Direction, Game, Level, Options};
    ///
    /// let mut game = Game::new(&Level::built_in("classic").unwrap(), Options::default());
    /// let start = game.checkpoint();
    /// game.step(Direction::Left);
    /// game.restore(&start);
    /// assert_eq!((game.tick(), game.score()), (0, 0));
    /// ```
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            origin: self.origin.clone(),
            world: Arc::new(self.copy_world()),
            history: self.history.clone(),
        }
    }

    /// Replaces this game's state with a checkpoint's, which may come from any game.
    /// Entities may get new ids.
    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        self.rebuild_if_origin_differs(&checkpoint.origin);
        self.restore_world(&checkpoint.world);
        self.history = checkpoint.history.clone();
    }

    /// Goes back to an earlier tick, by restoring the nearest copy that the game has kept of itself
    /// and replaying the keys since.
    pub fn rewind_to(&mut self, tick: usize) {
        if tick >= self.tick() {
            return;
        }
        // A history that began after tick 0 can only go back to its own start.
        let ticks_back = self.tick() - tick;
        self.replay_to(self.history.keys.len().saturating_sub(ticks_back));
    }

    /// Goes backwards or forwards to a tick of the game that was played up to `end`.
    pub(crate) fn seek(&mut self, end: &Checkpoint, tick: usize) {
        let current = self.tick();
        let target = tick.min(end.keys().len());
        if target < current {
            self.rewind_to(target);
        } else if end.history.last_copy_at_or_before(target) > current {
            // One of the saved worlds is closer to the target than this game is.
            self.history = end.history.clone();
            self.replay_to(target);
        } else {
            for keys in end.keys().iter_from(current).take(target - current) {
                self.step_all(&keys);
            }
        }
    }

    /// Returns the key that the autopilot would press now in the first seat, or `None` if the game
    /// has no autopilot.
    pub fn autopilot(&mut self) -> Option<Key> {
        self.bot_key(Seat::FIRST, Strength::Hard)
    }

    /// Returns the key that a bot would press now, or `None` if the game has no bots.
    pub(crate) fn bot_key(&mut self, seat: Seat, strength: Strength) -> Option<Key> {
        let choose_key = self.level().kind.autopilot?;
        Some(choose_key(&mut self.world_reader(), seat, strength))
    }

    /// Returns the autopilot's key for every seat. The list is empty if the game has no autopilot.
    pub fn autopilot_keys(&mut self) -> Vec<Key> {
        self.seats()
            .filter_map(|seat| self.bot_key(seat, Strength::Hard))
            .collect()
    }

    /// Returns the seats that are in play.
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.options().players()).map(Seat)
    }

    pub(crate) fn standings(&self) -> Standings {
        *self.world.resource()
    }

    /// Returns the number of ticks that have been played.
    pub fn tick(&self) -> usize {
        self.world.resource::<TickCount>().0
    }

    /// Returns a number that rises whenever the world changes. Unlike the tick, it never repeats
    /// after an undo or a restore, so it tells whether something derived from the world is stale.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Returns whether the game is still being played, won or lost.
    pub fn status(&self) -> Status {
        *self.world.resource()
    }

    /// Returns the points scored so far.
    pub fn score(&self) -> u64 {
        self.world.resource::<Score>().0
    }

    /// Returns a hash of everything that a checkpoint copies, which is all that can affect a later
    /// tick. It is the same on every platform, but may change between versions, so never store it.
    pub(crate) fn state_hash(&self) -> u64 {
        self.copier
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .hash(&self.world)
    }

    /// Returns the world that holds the game's entities and resources.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Returns the state as one line of JSON, as `duckman sim` prints it.
    pub fn to_json(&mut self) -> String {
        /// The fields that every game has come first, followed by the game's own.
        #[derive(Serialize)]
        struct Report {
            tick: usize,
            status: Status,
            score: u64,
            #[serde(flatten)]
            game_fields: serde_json::Value,
        }
        let mut game_fields = (self.level().kind.report)(&mut self.world_reader());
        if self.options().is_party() {
            let Standings { scores, winner, .. } = self.standings();
            for seat in self.seats() {
                game_fields["players"][seat.0]["score"] = scores[seat.0].into();
            }
            // The report numbers the players from 1.
            game_fields["winner"] = winner.map(|seat| seat.0 + 1).into();
        }
        let report = Report {
            tick: self.tick(),
            status: self.status(),
            score: self.score(),
            game_fields,
        };
        to_json_line(&report)
    }

    pub(crate) fn world_reader(&mut self) -> WorldReader<'_> {
        WorldReader {
            world: &mut self.world,
            cache: &mut self.inspect_cache,
        }
    }

    pub(crate) fn level(&self) -> &Level {
        &self.origin.level
    }

    pub(crate) fn options(&self) -> Options {
        self.origin.options
    }

    pub(crate) fn round(&self) -> u32 {
        self.world.resource::<Round>().0
    }

    /// Returns the number that medals are given for: the score, the length or the moves so far.
    pub(crate) fn result(&self) -> u64 {
        let level = self.level();
        let difficulty = level.difficulty(&self.options());
        level
            .kind
            .measure
            .result_from_score(self.score(), difficulty)
            .unwrap_or(self.tick() as u64)
    }

    /// Returns whether this game can earn a medal or a personal best. A party, a single round of a
    /// campaign and a game with another rule variant cannot.
    pub(crate) fn counts_for_medals(&self) -> bool {
        self.uses_own_rules() && !self.options().used_hints
    }

    /// Whether one player is playing the whole level, with the rule variant that it was made for.
    pub(crate) fn uses_own_rules(&self) -> bool {
        let options = self.options();
        options.keys_per_tick() == 1
            && options.round.is_none()
            && self.level().uses_own_variant(&options)
    }

    /// Returns the clock, the failures and the challenge's state, if this kind of game keeps them.
    pub(crate) fn mark_progress(&self) -> Option<MarkProgress> {
        self.world.get_resource().copied()
    }

    /// Returns the marks that this game has earned. Only a won game of a whole level earns any.
    pub(crate) fn earned_marks(&self) -> Vec<Mark> {
        let is_finished = self.status() == Status::Won && self.options().round.is_none();
        match (self.mark_progress(), &self.level().data.marks) {
            (Some(progress), Some(targets)) if is_finished => Mark::ALL
                .into_iter()
                .filter(|&mark| progress.earns(mark, targets))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// Returns the keys of every tick in this game's history.
    pub(crate) fn keys(&self) -> &SharedList<TickKeys> {
        &self.history.keys
    }

    /// Returns the keys of every tick, for the benchmarks to play again.
    #[cfg(feature = "bench")]
    #[doc(hidden)]
    pub fn keys_so_far(&self) -> Vec<TickKeys> {
        self.keys().iter_from(0).collect()
    }

    /// Returns the checksums of the start and of every tick, if the game is being recorded.
    pub(super) fn checks(&self) -> Option<&SharedList<u16>> {
        self.history.checks.as_ref()
    }

    /// Returns the messages of one type that the last tick wrote.
    pub(crate) fn messages<M: Message>(&self) -> impl Iterator<Item = &M> {
        self.world
            .resource::<Messages<M>>()
            .iter_current_update_messages()
    }

    /// Lets a test set up the world.
    #[cfg(test)]
    pub(crate) fn world_mut(&mut self) -> &mut World {
        self.revision += 1;
        &mut self.world
    }

    /// Returns the ticks at which the history has a copy of the world.
    #[cfg(test)]
    pub(crate) fn copies_kept(&self) -> Vec<usize> {
        self.history.saved_key_counts()
    }

    /// Goes to the point where the history had `key_count` keys.
    fn replay_to(&mut self, key_count: usize) {
        let (world, keys_to_replay) = self.history.rewind(key_count);
        self.restore_world(&world);
        for (index, keys) in keys_to_replay.iter().enumerate() {
            self.step_all(keys);
            let keys_ahead = keys_to_replay.len() - 1 - index;
            if self.history.is_extra_copy_due(keys_ahead) {
                self.save_world_to_history();
            }
        }
    }

    /// Builds a new world and schedule if this game's were made for another level or other options.
    fn rebuild_if_origin_differs(&mut self, origin: &Arc<GameOrigin>) {
        if !Arc::ptr_eq(&self.origin, origin) {
            *self = Self {
                revision: self.revision,
                ..Self::build(origin.clone())
            };
        }
    }

    pub(crate) fn copy_world(&self) -> WorldCopy {
        self.copier
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .copy(&self.world)
    }

    fn restore_world(&mut self, copy: &WorldCopy) {
        self.copier
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner)
            .restore(&mut self.world, copy);
        self.revision += 1;
        self.world.clear_trackers();
    }

    fn save_world_to_history(&mut self) {
        let spacing = self.level().kind.checkpoint_spacing;
        let cell_count = self.level().data.size.element_product() as usize;
        self.history
            .save_world(self.copy_world(), spacing, cell_count);
        // An `App` would do this every frame. Without it, component removal messages would pile up.
        self.world.clear_trackers();
    }

    /// Adds the checksum of the current tick to the recording, if there is one.
    fn record_checksum(&mut self, keys: TickKeys) {
        if self.history.checks.is_none() {
            return;
        }
        let SaveFormat::Replays {
            checksum: add_game_state,
            ..
        } = self.level().kind.save_format
        else {
            return;
        };
        // Stored replays depend on exactly these values, in exactly this order.
        let mut checksum = Checksum::default();
        checksum
            .add(self.tick() as u64)
            .add(keys[0].0)
            .add(self.status() as u8)
            .add(self.score());
        for guest_key in &keys[1..self.options().keys_per_tick()] {
            checksum.add(guest_key.0);
        }
        add_game_state(&mut self.world_reader(), &mut checksum);
        if let Some(checks) = &mut self.history.checks {
            // A replay stores only the low bits.
            checks.push(checksum.finish() as u16);
        }
    }
}

/// Applies the settings that every schedule of game rules needs.
pub(crate) fn configure_rules_schedule(schedule: &mut Schedule) {
    // Two systems in an ambiguous order could make a game nondeterministic, so tests reject that.
    let ambiguity_detection = if cfg!(test) {
        LogLevel::Error
    } else {
        LogLevel::Ignore
    };
    schedule
        // The systems are so small that handing them to threads would cost more than running them.
        .set_executor(SingleThreadedExecutor::new())
        .set_build_settings(ScheduleBuildSettings {
            ambiguity_detection,
            ..default()
        });
}
