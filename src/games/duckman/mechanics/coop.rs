//! Co-op: several ducks share a maze. A caught duck becomes an egg, which a partner can hatch.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    games::duckman::{
        components::DuckState,
        contact::are_touching,
        maze::Maze,
        messages::{EnemyEaten, FoodEaten, PlayerCaught},
        resources::{ActivePlayers, DuckOrder},
        system_sets::MazeSystems,
    },
    grid::{
        sim::{
            options::Options,
            seats::{MAX_SEATS, Seat},
            state_registry::StateRegistry,
            tie_breaker::TieBreaker,
        },
        space::position::Position,
    },
};

/// How long a hatched duck is invulnerable: enough to get clear of the enemy that caught it.
pub(crate) const INVULNERABLE_TICKS: u16 = 45;

/// How long a new egg cannot be hatched. Without the delay, two ducks close behind each other could
/// pass through any enemy by hatching each other.
pub(crate) const HATCH_DELAY_TICKS: u16 = 15;

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Options>().is_party() {
        app.init_resource::<CoopStats>().add_systems(
            FixedUpdate,
            (
                update_active_players.in_set(MazeSystems::ReadInput),
                hatch_eggs.in_set(MazeSystems::AfterMove),
                record_coop_stats.in_set(MazeSystems::RecordStats),
            ),
        );
    }
}

pub(super) fn register_state(registry: &mut StateRegistry) {
    registry
        .resource::<CoopStats>()
        .message::<TurnedToEgg>()
        .message::<Hatched>();
}

/// A duck has been caught while a partner is still in play, which costs no life.
#[derive(Message)]
pub(crate) struct TurnedToEgg {
    pub position: Position,
    pub seat: Seat,
}

/// A duck has hatched a partner's egg.
#[derive(Message)]
pub(crate) struct Hatched {
    pub position: Position,
    pub rescuer: Seat,
}

/// Each seat's statistics, for the podium and for agents. No rule depends on them.
#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct CoopStats(pub [CoopSeatStats; MAX_SEATS]);

/// What one seat's duck has eaten, how many partners it has hatched, and how often it was caught.
#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct CoopSeatStats {
    pub dots: usize,
    pub enemies: usize,
    pub rescues: usize,
    pub catches: usize,
}

/// Counts the ducks' timers down, and lists those in play in a new random order for breaking ties.
fn update_active_players(
    tie_breaker: TieBreaker,
    mut active_players: ResMut<ActivePlayers>,
    mut ducks: Query<(Entity, &Seat, &mut DuckState)>,
) {
    for (.., mut state) in &mut ducks {
        *state = match *state {
            DuckState::Active | DuckState::Invulnerable(0) => DuckState::Active,
            DuckState::Invulnerable(ticks) => DuckState::Invulnerable(ticks - 1),
            DuckState::Egg(ticks) => DuckState::Egg(ticks.saturating_sub(1)),
        };
    }
    let in_play = ducks
        .iter()
        .filter(|(.., state)| !state.is_egg())
        .map(|(duck, seat, _)| (duck, seat));
    active_players.set_in_random_order(&tie_breaker, in_play);
}

/// Brings back each caught duck whose egg is ready and is touched by a partner.
fn hatch_eggs(
    maze: Res<Maze>,
    duck_order: Res<DuckOrder>,
    mut active_players: ResMut<ActivePlayers>,
    partners: Query<(&Seat, &Position)>,
    mut ducks: Query<(Entity, &Position, &mut DuckState)>,
    mut hatched: MessageWriter<Hatched>,
) {
    // The order matters, because a duck that has just hatched can hatch another on the same tile.
    let mut ducks = ducks.iter_many_mut(&duck_order.0);
    while let Some((entity, &position, mut state)) = ducks.fetch_next() {
        if *state != DuckState::Egg(0) {
            continue;
        }
        let rescuer = partners
            .iter_many(&active_players.0)
            .find(|&(_, &partner)| are_touching(&maze, partner, position));
        if let Some((&rescuer, _)) = rescuer {
            *state = DuckState::Invulnerable(INVULNERABLE_TICKS);
            active_players.0.push(entity);
            hatched.write(Hatched { position, rescuer });
        }
    }
}

fn record_coop_stats(
    mut food_eaten: MessageReader<FoodEaten>,
    mut enemy_eaten: MessageReader<EnemyEaten>,
    mut hatched: MessageReader<Hatched>,
    mut turned_to_egg: MessageReader<TurnedToEgg>,
    mut last_duck_caught: MessageReader<PlayerCaught>,
    mut stats: ResMut<CoopStats>,
) {
    for eaten in food_eaten.read() {
        stats.0[eaten.seat.0].dots += 1;
    }
    for eaten in enemy_eaten.read() {
        stats.0[eaten.seat.0].enemies += 1;
    }
    for hatching in hatched.read() {
        stats.0[hatching.rescuer.0].rescues += 1;
    }
    for egg in turned_to_egg.read() {
        stats.0[egg.seat.0].catches += 1;
    }
    for caught in last_duck_caught.read() {
        stats.0[caught.seat.0].catches += 1;
    }
}
