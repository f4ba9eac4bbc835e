//! Adding a level's entities and systems to an `App`: either a caller's own, or a `Game`'s.

use bevy::prelude::*;

use super::{
    options::Options,
    seats::{EnemyKeys, GuestKeys, Standings},
    state_registry::StateRegistry,
    tick::{Key, Round, RulesSystems, Score, Status, TICKS_PER_SECOND, TickCount, TickSystems},
};
use crate::grid::level::loaded::Level;

impl Level {
    /// Returns a plugin that adds a game of this level to any `App`, in `FixedUpdate` at 30 Hz.
    ///
    /// Every tick reads the [`Key`] resource, which keeps its value until you change it, like a key
    /// that is held down. With several players, each tick also reads [`GuestKeys`].
    ///
    /// The systems are in the set [`RulesSystems`], and stop when [`Status`] says that the game is
    /// over. In a turn-based game each tick is a turn, so give that set a run condition.
    ///
    /// ```
    /// use bevy::{prelude::*, time::TimeUpdateStrategy};
    /// use duckman::{Direction, Key, Level, Options, Score};
    ///
    /// let level = Level::built_in("classic").unwrap();
    /// let mut app = App::new();
    /// app.add_plugins((MinimalPlugins, level.plugin(Options::default())))
    ///     .insert_resource(TimeUpdateStrategy::FixedTimesteps(1))
    ///     .insert_resource(Key::from(Direction::Left));
    /// // The first frame only starts the clock.
    /// app.update();
    /// app.update();
    /// assert_eq!(app.world().resource::<Score>().0, 10);
    /// ```
    pub fn plugin(&self, options: Options) -> impl Plugin + use<> {
        let level = self.clone();
        move |app: &mut App| {
            level.add_rules(app, level.clamp_players(options));
            app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
                .configure_sets(
                    FixedUpdate,
                    RulesSystems.run_if(resource_equals(Status::Playing)),
                );
        }
    }

    /// Adds the level's resources, entities and systems to `app`.
    ///
    /// It adds no clock and no run condition for the end of the game, since a `Game` needs neither.
    pub(super) fn add_rules(&self, app: &mut App, options: Options) {
        let registry = StateRegistry::new(self.kind.register_state);
        let message_buffers: Vec<_> = registry
            .messages
            .iter()
            .map(|message| ((message.init)(app.world_mut()), message.clear))
            .collect();
        let begin_tick = move |world: &mut World| {
            for &(buffer_id, clear) in &message_buffers {
                // Most buffers are empty, and a check by id costs less than a look-up by type.
                if world.is_resource_changed_by_id(buffer_id) {
                    clear(world);
                }
            }
            world.resource_mut::<TickCount>().0 += 1;
        };
        let tick_order = (
            TickSystems::Begin,
            TickSystems::Input,
            TickSystems::Decide,
            TickSystems::Move,
            TickSystems::Collide,
            TickSystems::Score,
        );
        app.insert_resource(options)
            .insert_resource(Key::NONE)
            .insert_resource(Round(options.first_round()))
            .init_resource::<GuestKeys>()
            .init_resource::<Standings>()
            .init_resource::<TickCount>()
            .init_resource::<Score>()
            .init_resource::<Status>()
            .configure_sets(FixedUpdate, tick_order.chain().in_set(RulesSystems))
            .add_systems(FixedUpdate, begin_tick.in_set(TickSystems::Begin));
        if options.steered_enemies() > 0 {
            app.insert_resource(EnemyKeys([Key::NONE; _]));
        }
        (self.data.build)(app);
    }
}
