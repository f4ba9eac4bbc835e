//! Starting each round, deciding who has won it, and ending the match.

use std::sync::Arc;

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::{
    arena::{Arena, Arenas},
    components::{Rival, side_dots},
    food::restock_food,
    resources::{ArenaRound, MatchRng, RoundClock, RoundResult},
    rivals::duck_bundle,
    rules::MatchRules,
    stats::MatchStats,
    system_sets::MatchSystems,
};
use crate::{
    games::duckman::{
        components::{Dot, Egg},
        resources::{ActivePlayers, Food, RoundStartTick},
    },
    grid::sim::{
        options::Options,
        random::GameRng,
        seats::{MAX_SEATS, Seat, Standings},
        teams::Sides,
        tick::{Round, Score, Status, TickCount},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            decide_round.in_set(MatchSystems::DecideRound),
            start_next_round.in_set(MatchSystems::StartNextRound),
        ),
    );
}

/// Inserts the resources that last for a whole match, and starts its first round.
pub(super) fn start_match(world: &mut World) {
    let seed = world.resource::<Options>().seed;
    world.insert_resource(MatchRng(GameRng::new(seed)));
    world.init_resource::<MatchStats>();
    start_round(world);
}

/// Returns whether the round was won on an earlier tick.
pub(super) fn is_round_over(round: Res<ArenaRound>, tick: Res<TickCount>) -> bool {
    round.result.is_some_and(|result| result.tick < tick.0)
}

fn start_next_round(world: &mut World) {
    world.resource_mut::<Round>().0 += 1;
    start_round(world);
}

/// Replaces whatever is left of the last round with a new arena, new ducks and new dots.
fn start_round(world: &mut World) {
    let leftovers: Vec<Entity> = world
        .query_filtered::<Entity, Or<(With<Dot>, With<Egg>, With<Rival>)>>()
        .iter(world)
        .collect();
    for entity in leftovers {
        world.despawn(entity);
    }

    let arena = current_arena(world);
    let maze = &arena.full_maze;
    // With three players the starts are not all equally good, so each round deals them again.
    let mut starts = maze.duck_starts[..world.resource::<Options>().players()].to_vec();
    world.resource_mut::<MatchRng>().0.shuffle(&mut starts);
    for (index, start) in starts.into_iter().enumerate() {
        world.spawn(duck_bundle(Seat(index), start, maze, world.resource()));
    }

    world.insert_resource(Food::empty(maze.terrain.size(), world));
    world.insert_resource(ActivePlayers::default());
    world.insert_resource(RoundStartTick(world.resource::<TickCount>().0));
    world.insert_resource(maze.clone());
    world.insert_resource(ArenaRound {
        arena,
        rings_closed: 0,
        closed_at: None,
        restocked_at: None,
        result: None,
    });
    world
        .run_system_once(restock_food)
        .expect("the round's resources have just been inserted");
}

/// Returns this round's arena. The seed picks the first, and the rest follow in the level's order.
fn current_arena(world: &World) -> Arc<Arena> {
    let Arenas(arenas) = world.resource();
    let seed = world.resource::<Options>().seed;
    let first_index = GameRng::new(seed).fork().next_below(arenas.len());
    let rounds_played = world.resource::<Round>().0 as usize - 1;
    arenas[(first_index + rounds_played) % arenas.len()].clone()
}

/// Gives the round to the last side with a duck, and ends the match if that side has won enough
/// rounds.
///
/// If time runs out, or the last ducks are beaten together, the side with the most dots wins.
fn decide_round(
    clock: RoundClock,
    rules: Res<MatchRules>,
    sides: Res<Sides>,
    stats: Res<MatchStats>,
    active_players: Res<ActivePlayers>,
    rivals: Query<(&Seat, &Rival)>,
    mut round: ResMut<ArenaRound>,
    mut standings: ResMut<Standings>,
    mut score: ResMut<Score>,
    mut status: ResMut<Status>,
) {
    let mut ducks = rivals.iter().filter(|(_, rival)| rival.form.is_duck());
    let any_duck = ducks.next().map(|(&seat, _)| seat);
    let is_contested =
        any_duck.is_some_and(|seat| ducks.any(|(&other, _)| !sides.are_allies(seat, other)));
    if is_contested && clock.ticks_left() > 0 {
        return;
    }

    let ranking = |&(&seat, rival): &(&Seat, &Rival)| {
        // `ActivePlayers` still lists those who began this tick as ducks, in a fair random order.
        let tie_break = rivals
            .iter_many(&active_players.0)
            .position(|(&other, _)| other == seat);
        let began_tick_as_duck = tie_break.is_some();
        (
            rival.form.is_duck(),
            began_tick_as_duck,
            side_dots(seat, *sides, rivals),
            tie_break,
            seat,
        )
    };
    let Some((&best, _)) = rivals.iter().max_by_key(ranking) else {
        return;
    };
    let winner = sides.first_seat_with(best);
    round.result = Some(RoundResult {
        winner,
        won_on_dots: is_contested || any_duck.is_none(),
        tick: clock.tick(),
    });
    for (&seat, _) in &rivals {
        standings.scores[seat.0] += u64::from(sides.are_allies(seat, winner));
    }
    score.0 += 1;
    if standings.scores[winner.0] >= rules.rounds_to_win.into() {
        standings.winner = Some(winner);
        standings.ranking = rank_seats(standings.scores, &rules, *sides, &stats, rivals);
        *status = Status::Won;
    }
}

/// Returns how many seats each seat has finished ahead of. Rounds won count first.
fn rank_seats(
    rounds_won: [u64; MAX_SEATS],
    rules: &MatchRules,
    sides: Sides,
    stats: &MatchStats,
    rivals: Query<(&Seat, &Rival)>,
) -> [u64; MAX_SEATS] {
    let result_of = |(seat, rival): (&Seat, &Rival)| {
        let stats = stats.0[seat.0];
        let tie_break = if sides.has_teams() {
            (false, 0)
        } else if rules.rounds_to_win == 1 {
            // The losers of a single round are ranked by what would have won it.
            (rival.form.is_duck(), rival.dots.into())
        } else {
            (false, stats.ducks_eaten + stats.ducks_caught)
        };
        (rounds_won[seat.0], tie_break)
    };
    let mut ranking = [0; MAX_SEATS];
    for (seat, rival) in &rivals {
        let is_behind = |&other: &(&Seat, &Rival)| result_of(other) < result_of((seat, rival));
        ranking[seat.0] = rivals.iter().filter(is_behind).count() as u64;
    }
    ranking
}
