//! A game in progress: a world of its own, and the `FixedUpdate` schedule that runs once for each key.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor},
    prelude::*,
};
use serde::Serialize;

use super::{
    bots::Strength,
    checksum::Checksum,
    history::GameHistory,
    reader::{GameReader, InspectCache},
    replay::check_of,
    seats::{GuestKeys, MAX_SEATS, Seat, Standings, TickKeys},
    shared_list::SharedList,
    state_registry::StateRegistry,
    tick::{Key, Round, Score, Status, TickCount},
    world_copy::{Copier, WorldCopy},
};
use crate::grid::level::{
    game_kind::SaveFormat,
    loaded::{Level, Options},
};

/// One game, from its first tick to its last. It needs no window, sound or GPU, and can move between threads.
pub struct Game {
    pub(crate) world: World,
    pub(crate) inspections: InspectCache,
    rules: Schedule,
    /// Locked only so that taking a checkpoint, which updates its queries, needs no `&mut`.
    copier: Mutex<Copier>,
    origin: Arc<Origin>,
    history: GameHistory,
}

/// What a game began from.
struct Origin {
    level: Level,
    options: Options,
}

impl Origin {
    fn new(level: &Level, options: Options) -> Self {
        Self {
            level: level.clone(),
            options: level.clamp_players(options),
        }
    }
}

/// A game as it was at one tick, keys and recording included. It lives in memory only, and is cheap to clone.
#[derive(Clone)]
pub struct Checkpoint {
    origin: Arc<Origin>,
    world: Arc<WorldCopy>,
    history: GameHistory,
}

impl Checkpoint {
    pub(crate) fn keys(&self) -> &SharedList<TickKeys> {
        &self.history.keys
    }
}

/// A copy of the game that the checkpoint was taken from.
impl From<&Checkpoint> for Game {
    fn from(checkpoint: &Checkpoint) -> Self {
        let mut game = Self::build(checkpoint.origin.clone());
        game.restore(checkpoint);
        game
    }
}

impl Game {
    /// The state before the first tick.
    pub fn new(level: &Level, options: Options) -> Self {
        let mut game = Self::build(Arc::new(Origin::new(level, options)));
        game.keep_copy();
        game
    }

    /// A game that keeps the checksums for a replay, if its kind has replays.
    pub(crate) fn recorded(level: &Level, options: Options) -> Self {
        let mut game = Self::new(level, options);
        game.history.checks = level.kind.has_replays().then(default);
        game.record_check([Key::NONE; MAX_SEATS]);
        game
    }

    /// A copy to try moves on. It has no past and keeps no recording, so that its checkpoints are small.
    pub(crate) fn scratch_copy(&self) -> Self {
        let mut game = Self::build(self.origin.clone());
        game.put_back(&self.copy_world());
        game.keep_copy();
        game
    }

    /// A game whose past begins with the world as `rebuild` leaves it.
    pub(crate) fn rebuilt(
        level: &Level,
        options: Options,
        rebuild: impl FnOnce(&mut World) -> Result<(), String>,
    ) -> Result<Self, String> {
        let mut game = Self::build(Arc::new(Origin::new(level, options)));
        rebuild(&mut game.world)?;
        game.keep_copy();
        Ok(game)
    }

    fn build(origin: Arc<Origin>) -> Self {
        let mut app = App::empty();
        origin.level.add_rules(
            app.edit_schedule(FixedUpdate, configure_rules_schedule),
            origin.options,
        );
        let mut world = std::mem::take(app.world_mut());
        // Held here, since finding it in the world on every tick would cost as much as several systems.
        let rules = world
            .resource_mut::<Schedules>()
            .remove(FixedUpdate)
            .expect("it was just filled");
        let copier = Mutex::new(Copier::new(
            &StateRegistry::of(origin.level.kind),
            &mut world,
        ));
        Self {
            world,
            inspections: default(),
            rules,
            copier,
            origin,
            history: default(),
        }
    }

    /// Plays one tick with `key` in the first seat, unless the game is over.
    pub fn step(&mut self, key: impl Into<Key>) {
        self.step_all(&[key.into()]);
    }

    /// Plays one tick with a key for each seat, in seat order. A seat that is left out presses nothing.
    ///
    /// ```
    /// use duckman::{Direction, Game, Level, Options};
    ///
    /// let level = Level::parse("two", b"%.P.P.%").unwrap();
    /// let mut game = Game::new(&level, Options::default().with_players(2));
    /// (0..10).for_each(|_| game.step_all(&[Direction::Left, Direction::Right]));
    /// assert_eq!(game.score(), 20);
    /// ```
    pub fn step_all(&mut self, keys: &[impl Into<Key> + Copy]) {
        if self.status() != Status::Playing {
            return;
        }
        let given = &keys[..keys.len().min(self.options().players())];
        let keys: TickKeys =
            std::array::from_fn(|seat| given.get(seat).map_or(Key::NONE, |&key| key.into()));
        let [first, guests @ ..] = keys;
        *self.world.resource_mut::<Key>() = first;
        if self.options().is_party() {
            *self.world.resource_mut() = GuestKeys(guests);
        }
        self.rules.run(&mut self.world);
        self.history.keys.push(keys);
        self.record_check(keys);
        if self.history.is_copy_due() {
            self.keep_copy();
        }
    }

    /// The present state, to come back to with [`Self::restore`].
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

    /// Becomes the game that the checkpoint was taken from, as it was then. Entities may get new ids.
    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        if !Arc::ptr_eq(&self.origin, &checkpoint.origin) {
            *self = Self::build(checkpoint.origin.clone());
        }
        self.put_back(&checkpoint.world);
        self.history = checkpoint.history.clone();
    }

    /// Goes back to an earlier tick, from the nearest of the checkpoints that it keeps along the way.
    pub fn rewind_to(&mut self, tick: usize) {
        if tick < self.tick() {
            self.replay_to(self.history.keys.len().saturating_sub(self.tick() - tick));
        }
    }

    /// Goes to any tick, earlier or later, of the same game as it was played up to `end`.
    pub(crate) fn seek(&mut self, end: &Checkpoint, tick: usize) {
        let (now, tick) = (self.tick(), tick.min(end.keys().len()));
        if tick < now {
            self.rewind_to(tick);
        } else if end.history.last_copy_by(tick) > now {
            self.history = end.history.clone();
            self.replay_to(tick);
        } else {
            end.keys()
                .iter_from(now)
                .take(tick - now)
                .for_each(|keys| self.step_all(&keys));
        }
    }

    /// The key that the game's autopilot would press now in the first seat, if it has one.
    pub fn autopilot(&mut self) -> Option<Key> {
        self.bot_key(Seat::FIRST, Strength::Hard)
    }

    pub(crate) fn bot_key(&mut self, seat: Seat, strength: Strength) -> Option<Key> {
        self.level()
            .kind
            .autopilot
            .map(|choose| choose(&mut self.reader().world_reader(), seat, strength))
    }

    /// What the autopilot would press in every seat. It is empty for a game that has none.
    pub(crate) fn autopilot_keys(&mut self) -> Vec<Key> {
        self.seats()
            .filter_map(|seat| self.bot_key(seat, Strength::Hard))
            .collect()
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.options().players()).map(Seat)
    }

    pub(crate) fn standings(&self) -> Standings {
        *self.world.resource()
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> usize {
        self.world.resource::<TickCount>().0
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        *self.world.resource()
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.world.resource::<Score>().0
    }

    /// The game's entities and their components.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The state as one line of JSON, as `duckman sim` prints it.
    pub fn to_json(&mut self) -> String {
        #[derive(Serialize)]
        struct Report {
            tick: usize,
            status: Status,
            score: u64,
            #[serde(flatten)]
            rest: serde_json::Value,
        }
        let mut rest = (self.level().kind.report)(&mut self.reader().world_reader());
        if self.options().is_party() {
            let Standings { scores, winner } = self.standings();
            self.seats()
                .for_each(|seat| rest["players"][seat.0]["score"] = scores[seat.0].into());
            rest["winner"] = winner.map(|seat| seat.0 + 1).into();
        }
        let report = Report {
            tick: self.tick(),
            status: self.status(),
            score: self.score(),
            rest,
        };
        serde_json::to_string(&report).expect("a report is a JSON object")
    }

    pub(crate) fn reader(&mut self) -> GameReader<'_> {
        GameReader(self)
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

    /// How it stands by its game's measure: its score, its length or its moves so far.
    pub(crate) fn result(&self) -> u64 {
        let (level, options) = (self.level(), self.options());
        level
            .kind
            .measure
            .result_from_score(self.score(), level.difficulty(&options))
            .unwrap_or(self.tick() as u64)
    }

    /// Whether it can earn a medal or a best result, which a party, one round alone or another rule variant cannot.
    pub(crate) fn counts_for_medals(&self) -> bool {
        let options = self.options();
        !options.is_party() && options.round.is_none() && self.level().uses_own_variant(&options)
    }

    pub(crate) fn keys(&self) -> &SharedList<TickKeys> {
        &self.history.keys
    }

    /// Every tick's keys, for the benchmarks to play again.
    #[cfg(feature = "bench")]
    #[doc(hidden)]
    pub fn keys_so_far(&self) -> Vec<[Key; MAX_SEATS]> {
        self.keys().iter_from(0).collect()
    }

    pub(crate) fn checks(&self) -> Option<&SharedList<u16>> {
        self.history.checks.as_ref()
    }

    /// The messages of one kind that the last tick wrote.
    pub(crate) fn messages<M: Message>(&self) -> impl Iterator<Item = &M> {
        self.world
            .resource::<Messages<M>>()
            .iter_current_update_messages()
    }

    /// Lets a test arrange the world.
    #[cfg(test)]
    pub(crate) fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// The ticks of which a copy is being kept.
    #[cfg(test)]
    pub(crate) fn copies_kept(&self) -> Vec<usize> {
        self.history.copies()
    }

    /// Goes to where the history had so many keys.
    fn replay_to(&mut self, keys: usize) {
        let (world, onward) = self.history.go_back(keys);
        self.put_back(&world);
        for (keys, keys_ahead) in onward.iter().zip((0..onward.len()).rev()) {
            self.step_all(keys);
            if self.history.is_foothold(keys_ahead) {
                self.keep_copy();
            }
        }
    }

    fn copy_world(&self) -> WorldCopy {
        self.copier
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .copy(&self.world)
    }

    fn put_back(&mut self, copy: &WorldCopy) {
        self.copier
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner)
            .restore(&mut self.world, copy);
        self.world.clear_trackers();
    }

    fn keep_copy(&mut self) {
        let (spacing, cells) = (
            self.level().kind.checkpoint_spacing,
            self.level().data.size.element_product(),
        );
        self.history
            .keep(self.copy_world(), spacing, cells as usize);
        // With no `App` to do this, the messages about removed components would pile up.
        self.world.clear_trackers();
    }

    fn record_check(&mut self, keys: TickKeys) {
        let (Some(_), SaveFormat::Replays { checksum, .. }) =
            (&self.history.checks, self.level().kind.save_format)
        else {
            return;
        };
        let mut sum = Checksum::default();
        sum.add(self.tick() as u64)
            .add(keys[0].0)
            .add(self.status() as u8)
            .add(self.score());
        keys[1..self.options().players()]
            .iter()
            .for_each(|key| _ = sum.add(key.0));
        checksum(&mut self.reader().world_reader(), &mut sum);
        self.history
            .checks
            .iter_mut()
            .for_each(|checks| checks.push(check_of(&sum)));
    }
}

/// For every schedule that rules run in.
pub(crate) fn configure_rules_schedule(schedule: &mut Schedule) {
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
