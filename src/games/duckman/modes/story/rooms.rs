//! The life of a room: it waits for the first key, is played, and restarts when the duck is caught.

use bevy::prelude::*;
use serde::Serialize;

use super::tally::Tally;
use crate::{
    games::duckman::{
        collisions::{ContactOutcome, EnemyContacts},
        objective::ObjectiveProgress,
        resources::EnemyOrder,
        rounds,
        stats::PlayStats,
        system_sets::MazeSystems,
    },
    grid::{
        level::marks::MarkProgress,
        sim::{
            options::Options,
            seats::{GuestKeys, Standings},
            tick::{Key, Round, Score, TickSystems},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    world.init_resource::<RoomState>();
    let start = RoomStart::of(world);
    world.insert_resource(start);

    let play_room = (
        MazeSystems::ReadInput,
        TickSystems::Decide,
        TickSystems::Move,
        TickSystems::Collide,
        TickSystems::Score,
    );
    app.configure_sets(
        FixedUpdate,
        play_room.run_if(resource_equals(RoomState::Playing)),
    );
    app.add_systems(
        FixedUpdate,
        (
            start_or_restart_room
                .in_set(TickSystems::Input)
                .before(MazeSystems::ReadInput),
            meet_enemies.in_set(MazeSystems::MeetEnemies),
        ),
    );
}

/// Says whether the current room is being played.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) enum RoomState {
    /// Nothing moves until a player presses a direction.
    #[default]
    Waiting,
    Playing,
    /// The last duck was caught on this tick, and the next tick restarts the room.
    Caught,
}

/// What a restart goes back to, so that a failed attempt costs no time and earns no points.
#[derive(Resource, Clone, Serialize)]
pub(super) struct RoomStart {
    score: Score,
    standings: Standings,
    clock_ticks: usize,
    tally: Tally,
    stats: PlayStats,
}

impl RoomStart {
    fn of(world: &World) -> Self {
        Self {
            score: *world.resource(),
            standings: *world.resource(),
            clock_ticks: world.resource::<MarkProgress>().clock_ticks,
            tally: world.resource::<Tally>().clone(),
            stats: world.resource::<PlayStats>().clone(),
        }
    }

    fn restore(self, world: &mut World) {
        world.insert_resource(self.score);
        world.insert_resource(self.standings);
        world.insert_resource(self.tally);
        world.insert_resource(self.stats);
        world.resource_mut::<MarkProgress>().clock_ticks = self.clock_ticks;
    }
}

/// Forgets the times and the counts that a restart would go back to.
pub(super) fn forget_route(mut start: ResMut<RoomStart>) {
    start.clock_ticks = 0;
    start.tally = default();
    start.stats = default();
}

fn start_or_restart_room(world: &mut World) {
    let state = *world.resource::<RoomState>();
    // A goal that is reached on the tick of a catch still counts.
    if world.resource::<ObjectiveProgress>().is_complete() {
        world.resource_mut::<Round>().0 += 1;
        rounds::start_round(world);
        let start = RoomStart::of(world);
        world.insert_resource(start);
        world.insert_resource(RoomState::Waiting);
    } else if state == RoomState::Caught {
        world.resource::<RoomStart>().clone().restore(world);
        world.resource_mut::<MarkProgress>().failures += 1;
        rounds::start_round(world);
        world.insert_resource(RoomState::Waiting);
    } else if state == RoomState::Waiting && is_any_direction_pressed(world) {
        world.insert_resource(RoomState::Playing);
    }
}

fn is_any_direction_pressed(world: &World) -> bool {
    let guests = world.resource::<Options>().players() - 1;
    let guest_keys = &world.resource::<GuestKeys>().0[..guests];
    let mut keys = guest_keys.iter().chain([world.resource::<Key>()]);
    keys.any(|key| key.direction().is_some())
}

/// Takes the place of Duck-Man's own system, in which a catch costs a life.
fn meet_enemies(
    enemy_order: Res<EnemyOrder>,
    progress: Res<ObjectiveProgress>,
    mut contacts: EnemyContacts,
    mut state: ResMut<RoomState>,
) {
    if !progress.is_complete()
        && contacts.resolve_all(&enemy_order) == ContactOutcome::LastDuckCaught
    {
        *state = RoomState::Caught;
    }
}
