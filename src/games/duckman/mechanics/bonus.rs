//! The bonus, which appears for a while once enough of a maze's food has been eaten.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    games::duckman::{
        contact::can_eat_at,
        level::tiles,
        maze::Maze,
        objective::ObjectiveProgress,
        resources::ActivePlayers,
        rules::{MazeRules, RoundParams, entry_or_last},
        system_sets::MazeSystems,
    },
    grid::{
        sim::{seats::Seat, state_registry::StateRegistry, tick::Round},
        space::position::Position,
    },
};

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<MazeRules>().bonus.is_some() {
        app.add_systems(
            FixedUpdate,
            (eat_or_expire_bonus, spawn_bonus)
                .chain()
                .in_set(MazeSystems::Pickups),
        );
    }
}

pub(super) fn register_state(registry: &mut StateRegistry) {
    registry
        .component::<Bonus>()
        .resource::<BonusCount>()
        .message::<BonusEaten>();
}

/// A bonus that is lying in the maze.
#[derive(Component, Clone, Serialize)]
pub(crate) struct Bonus {
    /// The ticks until the bonus disappears.
    pub ticks_left: u16,
    /// Selects the bonus's points and picture. Tier 0 is worth the least.
    pub tier: usize,
}

/// The number of bonuses spawned so far in this maze.
#[derive(Resource, Clone, Default, Serialize)]
struct BonusCount(usize);

/// A duck has eaten a bonus.
#[derive(Message)]
pub(crate) struct BonusEaten {
    pub position: Position,
    pub points: u32,
    /// The seat of the duck that ate the bonus.
    pub seat: Seat,
}

/// Lets a new maze have all of its bonuses.
pub(crate) fn start_round(world: &mut World) {
    world.insert_resource(BonusCount::default());
}

/// Spawns the next bonus once the ducks have eaten enough of the maze's food.
fn spawn_bonus(
    mut commands: Commands,
    rules: Res<MazeRules>,
    maze: Res<Maze>,
    progress: Res<ObjectiveProgress>,
    round: Res<Round>,
    mut count: ResMut<BonusCount>,
    bonuses: Query<(), With<Bonus>>,
) {
    let Some(bonus_rules) = &rules.bonus else {
        return;
    };
    let Some(&due_percent) = bonus_rules.at_percent.get(count.0) else {
        return;
    };
    // A bonus that is due waits until the previous one has gone.
    if progress.percent_done() < due_percent.into() || !bonuses.is_empty() {
        return;
    }
    count.0 += 1;
    let bonus = Bonus {
        ticks_left: bonus_rules.ticks,
        tier: (round.0 as usize).min(bonus_rules.points.len()) - 1,
    };
    let marked_tile = maze.tiles_with(tiles::BONUS).next();
    let tile = marked_tile.unwrap_or(maze.duck_starts[0]);
    commands.spawn((bonus, Position::centre_of(tile)));
}

/// Despawns the bonus when a duck eats it or its time runs out.
fn eat_or_expire_bonus(
    mut commands: Commands,
    rules: Res<MazeRules>,
    params: Res<RoundParams>,
    active_players: Res<ActivePlayers>,
    ducks: Query<(&Position, &Seat)>,
    bonus: Single<(Entity, &Position, &mut Bonus)>,
    mut bonus_eaten: MessageWriter<BonusEaten>,
) {
    let (entity, &position, mut bonus) = bonus.into_inner();
    bonus.ticks_left = bonus.ticks_left.saturating_sub(1);
    let eater = ducks
        .iter_many(&active_players.0)
        .find(|&(&duck, _)| can_eat_at(duck, position.tile()));
    if let Some((_, &seat)) = eater
        && let Some(bonus_rules) = &rules.bonus
    {
        bonus_eaten.write(BonusEaten {
            position,
            points: entry_or_last(&bonus_rules.points, bonus.tier) * params.multiplier,
            seat,
        });
    }
    if eater.is_some() || bonus.ticks_left == 0 {
        commands.entity(entity).despawn();
    }
}
