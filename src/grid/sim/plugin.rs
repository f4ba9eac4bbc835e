//! Putting a level's entities and systems into an `App`: a caller's own, or the one that a `Game` is made from.

use bevy::prelude::*;

use super::{
    seats::{GuestKeys, Standings},
    state_registry::StateRegistry,
    tick::{Key, Round, RulesSystems, Score, Status, TICKS_PER_SECOND, TickCount, TickSystems},
};
use crate::grid::level::loaded::{Level, Options};

impl Level {
    /// Adds a game of this level to any `App`, whose own clock then runs it in `FixedUpdate` at 30 Hz.
    ///
    /// Every tick reads the [`Key`] resource, which stays as it was last set, like a key that is held down.
    /// With several players, it also reads [`GuestKeys`].
    /// The systems are in [`RulesSystems`], and stop when [`Status`] says that the game is over. In a game
    /// that takes turns each tick is a turn, so give that set a run condition.
    ///
    /// ```
    /// use bevy::{prelude::*, time::TimeUpdateStrategy};
    /// use duckman::{Direction, Key, Level, Options, Score};
    ///
    /// let mut app = App::new();
    /// app.add_plugins((MinimalPlugins, Level::built_in("classic").unwrap().plugin(Options::default())))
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

    /// Everything but the clock, and stopping at the end, which a `Game` does for itself.
    pub(crate) fn add_rules(&self, app: &mut App, options: Options) {
        use TickSystems::{Begin, Collide, Decide, Input, Move};
        let messages = StateRegistry::of(self.kind).messages.into_iter();
        let messages: Vec<_> = messages
            .map(|message| ((message.register)(app.world_mut()), message.forget))
            .collect();
        let begin_tick = move |world: &mut World| {
            for &(id, forget) in &messages {
                // Asking by id costs less than finding a buffer by its type, and most are empty.
                if world.is_resource_changed_by_id(id) {
                    forget(world);
                }
            }
            world.resource_mut::<TickCount>().0 += 1;
        };
        app.insert_resource(options)
            .insert_resource(Key::NONE)
            .insert_resource(Round(options.first_round()))
            .init_resource::<GuestKeys>()
            .init_resource::<Standings>()
            .init_resource::<TickCount>()
            .init_resource::<Score>()
            .init_resource::<Status>()
            .configure_sets(
                FixedUpdate,
                (Begin, Input, Decide, Move, Collide, TickSystems::Score)
                    .chain()
                    .in_set(RulesSystems),
            )
            .add_systems(FixedUpdate, begin_tick.in_set(Begin));
        (self.data.build)(app);
    }
}
