//! What food does to a duck, and its coming back: all the dots, and a new egg.

use bevy::prelude::*;

use super::{
    rivals::{Rival, RivalForm},
    rounds::{ArenaRound, MatchRng},
    rules::MatchRules,
};
use crate::{
    games::duckman::{
        components::{Dot, Egg},
        maze::{Maze, Mover},
        messages::FoodEaten,
        resources::Food,
    },
    grid::{
        sim::{random::GameRng, seats::Seat, tick::TickCount},
        space::position::Position,
    },
};

const MOST_EGGS: usize = 2;
/// A nest nearer than this to a duck would be a gift.
const LEAST_RACE: u32 = 4;

#[derive(Message)]
pub(crate) struct EggLaid {
    pub at: Position,
}

pub(crate) fn digest(
    mut eaten: MessageReader<FoodEaten>,
    rules: Res<MatchRules>,
    mut rivals: Query<(&Seat, &mut Rival)>,
) {
    for meal in eaten.read() {
        let Some((_, mut rival)) = rivals.iter_mut().find(|(seat, _)| **seat == meal.seat) else {
            continue;
        };
        match rival.form {
            _ if !meal.was_egg => rival.dots += 1,
            RivalForm::Growing(_) => {}
            RivalForm::Big(_) => rival.form = RivalForm::Big(rules.big_ticks),
            _ => rival.form = RivalForm::Growing(rules.growing_ticks),
        }
    }
}

/// The food comes back every so often, and as soon as the last dot is eaten.
pub(crate) fn restock(
    mut commands: Commands,
    (maze, rules, tick): (Res<Maze>, Res<MatchRules>, Res<TickCount>),
    (mut bout, mut food, mut dice): (ResMut<ArenaRound>, ResMut<Food>, ResMut<MatchRng>),
    rivals: Query<(&Rival, &Position)>,
    eggs: Query<(), With<Egg>>,
    (mut eaten, mut laid): (MessageReader<FoodEaten>, MessageWriter<EggLaid>),
) {
    let is_eaten_up =
        eaten.read().filter(|meal| !meal.was_egg).count() > 0 && food.left == eggs.count();
    if !is_eaten_up
        && bout
            .restocked_at
            .is_some_and(|then| tick.0 - then < rules.restock_ticks.into())
    {
        return;
    }
    // A round opens with dots alone, or the first race would end it before anyone had found their feet.
    let lays_egg = bout.restocked_at.replace(tick.0).is_some() && eggs.count() < MOST_EGGS;
    let ducks: Vec<IVec2> = rivals
        .iter()
        .filter(|(rival, _)| rival.form.is_duck())
        .map(|(_, at)| at.tile())
        .collect();
    if let Some(nest) = lays_egg
        .then(|| fairest_nest(&maze, &food, &ducks, &mut dice.0))
        .flatten()
    {
        food.by_tile[nest] = Some(commands.spawn((Egg, Position::centre_of(nest))).id());
        food.left += 1;
        laid.write(EggLaid {
            at: Position::centre_of(nest),
        });
    }
    for tile in maze.symbols.find(".").filter(|tile| !ducks.contains(tile)) {
        if food.by_tile[tile].is_none() {
            food.by_tile[tile] = Some(commands.spawn((Dot, Position::centre_of(tile))).id());
            food.left += 1;
        }
    }
}

/// The empty nest for which the two nearest ducks have the closest race. With none, any empty tile serves.
fn fairest_nest(maze: &Maze, food: &Food, ducks: &[IVec2], dice: &mut GameRng) -> Option<IVec2> {
    let steps: Vec<_> = ducks
        .iter()
        .map(|&duck| maze.distances_from([duck], Mover::Duck))
        .collect();
    let unfairness = |tile: IVec2| {
        let mut runs: Vec<u32> = steps.iter().map(|steps| steps[tile]).collect();
        runs.sort_unstable();
        let &[nearest, next, ..] = runs.as_slice() else {
            return (false, 0);
        };
        // A lead of a step or two counts as none, which leaves the dice a choice.
        (nearest < LEAST_RACE, (next - nearest) / 3)
    };
    let is_empty = |tile: &IVec2| food.by_tile[*tile].is_none() && !ducks.contains(tile);
    let mut nests: Vec<IVec2> = maze.symbols.find("o").filter(is_empty).collect();
    if nests.is_empty() {
        nests.extend(maze.reachable_tiles.iter().copied().filter(is_empty));
    }
    dice.shuffle(&mut nests);
    nests.into_iter().min_by_key(|&tile| unfairness(tile))
}
