//! Laying a round out, deciding who has taken it, and ending the match.

use std::sync::Arc;

use bevy::{
    ecs::system::{RunSystemOnce, SystemParam},
    prelude::*,
};

use super::{
    arena::{Arena, Arenas},
    food,
    rivals::{self, Rival},
    rules::MatchRules,
    stats::MatchStats,
};
use crate::{
    games::duckman::{
        components::{Dot, Egg},
        resources::{ActivePlayers, Food, RoundStartTick},
    },
    grid::{
        level::loaded::Options,
        sim::{
            random::GameRng,
            reader::InspectParam,
            seats::{Seat, Standings},
            tick::{Round, Score, Status, TickCount},
        },
    },
};

/// The round that is being played.
#[derive(Resource, Clone)]
pub(crate) struct ArenaRound {
    pub arena: Arc<Arena>,
    pub rings_closed: u8,
    /// The tick on which the last of them closed.
    pub closed_at: Option<usize>,
    /// The tick on which the dots last came back, unless they have yet to be laid.
    pub(crate) restocked_at: Option<usize>,
    pub result: Option<RoundResult>,
}

#[derive(Clone, Copy)]
pub(crate) struct RoundResult {
    pub winner: Seat,
    /// Whether dots decided it, since no one duck was left.
    pub won_on_dots: bool,
    tick: usize,
}

/// Chooses the first arena, the starts, the nests and where enemies come back.
#[derive(Resource, Clone)]
pub(crate) struct MatchRng(pub GameRng);

/// The ticks since the round began.
#[derive(SystemParam)]
pub(crate) struct RoundClock<'w> {
    pub tick: Res<'w, TickCount>,
    started: Res<'w, RoundStartTick>,
    rules: Res<'w, MatchRules>,
}

impl InspectParam for RoundClock<'static> {}

impl RoundClock<'_> {
    pub(crate) fn ticks_left(&self) -> usize {
        self.ticks_until(self.rules.round_ticks.into())
    }

    /// How long it is until so many of an arena's rings have closed. They close at even intervals.
    pub(crate) fn ticks_until_closed(&self, rings: u8, arena: &Arena) -> usize {
        let (first, last) = (
            usize::from(self.rules.closing.0),
            usize::from(self.rules.closing.1),
        );
        self.ticks_until(
            first + (last - first) * usize::from(rings - 1) / usize::from(arena.rings - 1).max(1),
        )
    }

    fn ticks_until(&self, tick_of_round: usize) -> usize {
        (self.started.0 + tick_of_round).saturating_sub(self.tick.0)
    }
}

pub(crate) fn begin(world: &mut World) {
    world.insert_resource(MatchRng(GameRng::new(world.resource::<Options>().seed)));
    world.init_resource::<MatchStats>();
    lay_out(world);
}

pub(crate) fn was_won(bout: Res<ArenaRound>, tick: Res<TickCount>) -> bool {
    bout.result.is_some_and(|taken| taken.tick < tick.0)
}

pub(crate) fn lay_out_next(world: &mut World) {
    world.resource_mut::<Round>().0 += 1;
    lay_out(world);
}

fn lay_out(world: &mut World) {
    let mut pieces = world.query_filtered::<Entity, Or<(With<Dot>, With<Egg>, With<Rival>)>>();
    for entity in Vec::from_iter(pieces.iter(world)) {
        world.despawn(entity);
    }
    let (options, tick, Arenas(arenas)) = (
        *world.resource::<Options>(),
        world.resource::<TickCount>().0,
        world.resource(),
    );
    let first = GameRng::new(options.seed).fork().next_below(arenas.len());
    let arena = arenas[(first + world.resource::<Round>().0 as usize - 1) % arenas.len()].clone();
    // Three of four corners are not all alike, so they are dealt afresh for each round.
    let mut starts = arena.full_maze.duck_starts[..options.players()].to_vec();
    world.resource_mut::<MatchRng>().0.shuffle(&mut starts);
    for (index, &start) in starts.iter().enumerate() {
        world.spawn(rivals::duck(
            Seat(index),
            start,
            &arena.full_maze,
            world.resource(),
        ));
    }
    world.insert_resource(Food::empty(arena.full_maze.terrain.size()));
    world.insert_resource(ActivePlayers::default());
    world.insert_resource(RoundStartTick(tick));
    world.insert_resource(arena.full_maze.clone());
    world.insert_resource(ArenaRound {
        arena,
        rings_closed: 0,
        closed_at: None,
        restocked_at: None,
        result: None,
    });
    world
        .run_system_once(food::restock)
        .expect("all that it reads has just been laid out");
}

/// When time is up, or the last ducks fall together, the one of them with the most dots takes the round.
pub(crate) fn settle(
    (clock, flock): (RoundClock, Res<ActivePlayers>),
    rivals: Query<(&Seat, &Rival)>,
    (mut bout, mut standings): (ResMut<ArenaRound>, ResMut<Standings>),
    (mut score, mut status): (ResMut<Score>, ResMut<Status>),
) {
    let ducks_left = rivals
        .iter()
        .filter(|(_, rival)| rival.form.is_duck())
        .count();
    if ducks_left > 1 && clock.ticks_left() > 0 {
        return;
    }
    // The flock still has those who began the tick as ducks, in the order that breaks a tie.
    let place = |seat: &Seat| {
        rivals
            .iter_many(&flock.0)
            .position(|(other, _)| other == seat)
    };
    let merit = |(seat, rival): &(&Seat, &Rival)| {
        (
            rival.form.is_duck(),
            place(seat).is_some(),
            rival.dots,
            place(seat),
            **seat,
        )
    };
    let Some((&by, _)) = rivals.iter().max_by_key(merit) else {
        return;
    };
    bout.result = Some(RoundResult {
        winner: by,
        won_on_dots: ducks_left != 1,
        tick: clock.tick.0,
    });
    standings.scores[by.0] += 1;
    score.0 += 1;
    if standings.scores[by.0] >= clock.rules.rounds_to_win.into() {
        (standings.winner, *status) = (Some(by), Status::Won);
    }
}
