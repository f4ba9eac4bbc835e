//! A game in progress: a headless `App` that runs `FixedUpdate` once for each key.

use bevy::{
    ecs::{
        schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor},
        system::ReadOnlySystem,
    },
    prelude::*,
};
use serde::Serialize;

use super::{
    checksum::Checksum,
    level::{Level, Options},
    tick::{Announcements, Key, Round, Score, Status, Tick, TickSystems},
};

/// One game, from its first tick to its last. It needs no window, sound or GPU.
pub struct Game {
    app: App,
    level: Level,
    options: Options,
    announcements: Announcements,
    keys: Vec<Key>,
    /// A checksum for tick 0 and for each key, if the game is being recorded.
    checks: Option<Vec<u64>>,
}

impl Game {
    /// The state before the first tick.
    pub fn new(level: &Level, options: Options) -> Self {
        let mut app = App::empty();
        app.insert_resource(options)
            .insert_resource(Key::NONE)
            .insert_resource(Round(options.round.unwrap_or(1)))
            .init_resource::<Tick>()
            .init_resource::<Score>()
            .init_resource::<Status>()
            .init_resource::<Announcements>()
            .edit_schedule(FixedUpdate, configure);
        (level.blueprint.build)(&mut app);
        let announcements = app.world_mut().remove_resource().unwrap_or_default();
        Self { app, level: level.clone(), options, announcements, keys: Vec::new(), checks: None }
    }

    /// A game that keeps the checksums for a replay, if its kind has replays.
    pub(crate) fn recorded(level: &Level, options: Options) -> Self {
        let mut game = Self::new(level, options);
        game.checks = level.kind.has_replays().then(|| vec![game.checksum()]);
        game
    }

    /// Plays one tick with `key`, unless the game is over.
    pub fn step(&mut self, key: impl Into<Key>) {
        if self.status() != Status::Playing {
            return;
        }
        let key = key.into();
        let world = self.app.world_mut();
        for forget in &self.announcements.0 {
            forget(world);
        }
        world.resource_mut::<Tick>().0 += 1;
        *world.resource_mut::<Key>() = key;
        world.run_schedule(FixedUpdate);
        self.keys.push(key);
        if let Some(mut checks) = self.checks.take() {
            checks.push(self.checksum());
            self.checks = Some(checks);
        }
    }

    /// Goes back to an earlier tick, by playing the same keys again from the start.
    pub fn rewind_to(&mut self, tick: usize) {
        let mut again = Self::new(&self.level, self.options);
        for &key in self.keys.iter().take(tick) {
            again.step(key);
        }
        again.checks = self.checks.take().map(|mut checks| {
            checks.truncate(again.tick() + 1);
            checks
        });
        *self = again;
    }

    /// The key that the game's autopilot would press now, if it has one.
    pub fn autopilot(&mut self) -> Option<Key> {
        self.level.kind.autopilot.map(|choose| choose(self.app.world_mut()))
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> usize {
        self.world().resource::<Tick>().0
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        *self.world().resource()
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.world().resource::<Score>().0
    }

    /// The game's entities and their components.
    pub fn world(&self) -> &World {
        self.app.world()
    }

    /// The state as one line of JSON, as `duckman sim` prints it.
    pub fn to_json(&mut self) -> String {
        #[derive(Serialize)]
        struct State {
            tick: usize,
            status: Status,
            score: u64,
            #[serde(flatten)]
            rest: serde_json::Value,
        }
        let rest = (self.level.kind.report)(self.app.world_mut());
        let state = State { tick: self.tick(), status: self.status(), score: self.score(), rest };
        serde_json::to_string(&state).expect("a report is a JSON object")
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    pub(crate) fn options(&self) -> Options {
        self.options
    }

    pub(crate) fn round(&self) -> u32 {
        self.world().resource::<Round>().0
    }

    pub(crate) fn keys(&self) -> &[Key] {
        &self.keys
    }

    pub(super) fn checks(&self) -> &[u64] {
        self.checks.as_deref().unwrap_or_default()
    }

    /// The messages of one kind that the last tick wrote.
    pub(crate) fn announced<M: Message>(&self) -> impl Iterator<Item = &M> {
        self.world().resource::<Messages<M>>().iter_current_update_messages()
    }

    /// Runs a system that can only read; see [`inspect`].
    pub(crate) fn inspect<I, O, M, S>(&mut self, system: S, input: I::Inner<'_>) -> O
    where
        I: SystemInput + 'static,
        O: 'static,
        S: IntoSystem<I, O, M, System: ReadOnlySystem> + 'static,
    {
        inspect(self.app.world_mut(), system, input)
    }

    pub(super) fn world_to_restore(&mut self) -> &mut World {
        self.app.world_mut()
    }

    /// Lets a test set a scene.
    #[cfg(test)]
    pub(crate) fn world_mut(&mut self) -> &mut World {
        self.app.world_mut()
    }

    fn checksum(&mut self) -> u64 {
        let mut sum = Checksum::default();
        let key = self.keys.last().unwrap_or(&Key::NONE);
        sum.add(self.tick() as u64).add(key.0).add(self.status() as u8).add(self.score());
        (self.level.kind.checksum)(self.app.world_mut(), &mut sum);
        sum.finish()
    }
}

/// Runs a system on a game's world between ticks. The bound lets it read the rules' state and
/// never write it, so reports, bots and skins are ordinary systems that cannot change a game.
pub(crate) fn inspect<I, O, M, S>(world: &mut World, system: S, input: I::Inner<'_>) -> O
where
    I: SystemInput + 'static,
    O: 'static,
    S: IntoSystem<I, O, M, System: ReadOnlySystem> + 'static,
{
    world.run_system_cached_with(system, input).expect("a game has all that its own systems ask for")
}

fn configure(schedule: &mut Schedule) {
    use TickSystems::*;
    configure_for_rules(schedule);
    schedule.configure_sets((Input, Decide, Move, Collide, Score).chain());
}

/// For every schedule that rules run in.
pub(crate) fn configure_for_rules(schedule: &mut Schedule) {
    let ambiguity_detection = if cfg!(test) { LogLevel::Error } else { LogLevel::Ignore };
    schedule
        // The systems are so small that handing them to threads would cost more than running them.
        .set_executor(SingleThreadedExecutor::new())
        .set_build_settings(ScheduleBuildSettings { ambiguity_detection, ..default() });
}
