//! What food does to a duck, and how the arena is restocked with dots and eggs.

use bevy::prelude::*;

use super::{
    components::{Rival, RivalForm},
    messages::EggLaid,
    resources::{ArenaRound, MatchRng},
    rules::MatchRules,
    system_sets::MatchSystems,
};
use crate::{
    games::duckman::{
        maze::{Maze, MoverKind},
        messages::FoodEaten,
        resources::{Food, FoodKind},
    },
    grid::{
        sim::{random::GameRng, seats::Seat, teams::Sides, tick::TickCount},
        space::position::Position,
    },
};

const MAX_EGGS: usize = 2;
/// An egg that is fewer steps than this from a duck would be a gift, and not a race.
const MIN_RACE_STEPS: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            feed_rivals.in_set(MatchSystems::FeedRivals),
            restock_food.in_set(MatchSystems::RestockFood),
        ),
    );
}

/// Counts the dots that each duck eats, and makes a duck that eats an egg grow.
fn feed_rivals(
    mut food_eaten: MessageReader<FoodEaten>,
    rules: Res<MatchRules>,
    mut rivals: Query<(&Seat, &mut Rival)>,
) {
    for eaten in food_eaten.read() {
        let Some((_, mut rival)) = rivals.iter_mut().find(|(seat, _)| **seat == eaten.seat) else {
            continue;
        };
        if !eaten.was_egg {
            rival.dots += 1;
            continue;
        }
        rival.form = match rival.form {
            RivalForm::Growing(ticks) => RivalForm::Growing(ticks),
            // A second egg renews the time, without the pause for growing.
            RivalForm::Big(_) => RivalForm::Big(rules.big_ticks),
            _ => RivalForm::Growing(rules.growing_ticks),
        };
    }
}

/// Brings the dots back with a new egg, at regular intervals and as soon as the last dot is eaten.
pub(super) fn restock_food(
    mut commands: Commands,
    maze: Res<Maze>,
    rules: Res<MatchRules>,
    tick: Res<TickCount>,
    mut round: ResMut<ArenaRound>,
    mut food: ResMut<Food>,
    mut rng: ResMut<MatchRng>,
    sides: Res<Sides>,
    rivals: Query<(&Seat, &Rival, &Position)>,
    mut food_eaten: MessageReader<FoodEaten>,
    mut egg_laid: MessageWriter<EggLaid>,
) {
    // `count` reads every message, where `any` would leave some for the next tick.
    let dots_eaten = food_eaten.read().filter(|eaten| !eaten.was_egg).count();
    let was_last_dot_eaten = dots_eaten > 0 && food.left == food.count_eggs();
    let is_due = round
        .restocked_at
        .is_none_or(|restocked_at| tick.0 - restocked_at >= rules.restock_ticks.into());
    if !was_last_dot_eaten && !is_due {
        return;
    }
    // A round opens without an egg, or the first race could end it before anyone had settled in.
    let is_first_stock = round.restocked_at.is_none();
    round.restocked_at = Some(tick.0);

    let (duck_sides, duck_tiles): (Vec<Seat>, Vec<IVec2>) = rivals
        .iter()
        .filter(|(_, rival, _)| rival.form.is_duck())
        .map(|(&seat, _, position)| (sides.first_seat_with(seat), position.tile()))
        .unzip();
    if !is_first_stock
        && food.count_eggs() < MAX_EGGS
        && let Some(nest) = fairest_nest(&maze, &food, &duck_tiles, &duck_sides, &mut rng.0)
    {
        let position = Position::centre_of(nest);
        food.insert(&mut commands, nest, FoodKind::Egg);
        egg_laid.write(EggLaid { position });
    }
    for tile in maze.symbols.find(".") {
        if food.by_tile[tile].is_none() && !duck_tiles.contains(&tile) {
            food.insert(&mut commands, tile, FoodKind::Dot);
        }
    }
}

/// Returns the empty nest for which the two nearest opponents have the closest race. `duck_sides`
/// identifies each duck's side by that side's first seat.
fn fairest_nest(
    maze: &Maze,
    food: &Food,
    duck_tiles: &[IVec2],
    duck_sides: &[Seat],
    rng: &mut GameRng,
) -> Option<IVec2> {
    let distance_maps: Vec<_> = duck_tiles
        .iter()
        .map(|&tile| maze.distances_from([tile], MoverKind::Duck))
        .collect();
    let unfairness = |nest: IVec2| {
        let racers = || distance_maps.iter().map(|map| map[nest]).zip(duck_sides);
        let Some((nearest, leading_side)) = racers().min() else {
            return (false, 0);
        };
        let opponents = racers().filter(|&(_, side)| side != leading_side);
        let Some((second_nearest, _)) = opponents.min() else {
            return (false, 0);
        };
        // A lead of a step or two counts as none, which leaves several nests to pick from at
        // random.
        (nearest < MIN_RACE_STEPS, (second_nearest - nearest) / 3)
    };

    let is_empty = |tile: &IVec2| food.by_tile[*tile].is_none() && !duck_tiles.contains(tile);
    let mut nests: Vec<IVec2> = maze.symbols.find("o").filter(is_empty).collect();
    // Once the rings have closed over every nest, any empty tile will do.
    if nests.is_empty() {
        nests.extend(maze.reachable_tiles.iter().copied().filter(is_empty));
    }
    rng.shuffle(&mut nests);
    nests.into_iter().min_by_key(|&nest| unfairness(nest))
}
