//! The last dots of a maze fly to the duck, so that no maze ends with a long hunt for them.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        level::goal::Objective,
        mechanics::{
            events::{PartEvent, PartEventKind},
            part::PartSystems,
        },
        messages::FoodEaten,
        objective::ObjectiveProgress,
        resources::{ActivePlayers, Food},
        rules::MazeRules,
    },
    grid::{
        sim::{seats::Seat, tick::TickCount},
        space::position::Position,
    },
};

/// The time from one flying dot to the next.
pub(crate) const TICKS_PER_DOT: usize = 2;

pub(crate) fn plugin(app: &mut App) {
    if app.world().resource::<MazeRules>().last_dots_percent > 0 {
        app.add_systems(FixedUpdate, pull_last_dots.in_set(PartSystems::LastDots));
    }
}

fn pull_last_dots(
    mut commands: Commands,
    rules: Res<MazeRules>,
    objective: Res<Objective>,
    progress: Res<ObjectiveProgress>,
    tick: Res<TickCount>,
    active_players: Res<ActivePlayers>,
    ducks: Query<(&Position, &Seat)>,
    mut food: ResMut<Food>,
    mut food_eaten: MessageWriter<FoodEaten>,
    mut events: MessageWriter<PartEvent>,
) {
    let are_few_left = food.left * 100 <= progress.total * usize::from(rules.last_dots_percent);
    if *objective != Objective::EatAllFood || !are_few_left || !tick.0.is_multiple_of(TICKS_PER_DOT)
    {
        return;
    }
    let Some((duck, &seat)) = ducks.iter_many(&active_players.0).next() else {
        return;
    };
    let nearest = food
        .by_tile
        .tiles()
        .filter(|&tile| food.by_tile[tile].is_some())
        .min_by_key(|tile| tile.manhattan_distance(duck.tile()));
    if let Some(tile) = nearest
        && food.remove(&mut commands, tile).is_some()
    {
        // An egg that flies in scores as a dot, because the maze is about to end anyway.
        food_eaten.write(FoodEaten {
            position: duck.snapped(),
            was_egg: false,
            seat,
        });
        events.write(PartEventKind::DotPulled.on_tile(tile));
    }
}
