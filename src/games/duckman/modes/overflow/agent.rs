//! What agents see of a run, and when they can quack.

use bevy::prelude::*;

use super::{
    components::{Follower, Sleeper},
    course::Course,
    resources::{Daze, Quacks, Stack},
    rules::RunRules,
    trail::{Trail, turn_rule_for},
};
use crate::{
    games::duckman::{
        agent::{self, actors::is_key_useful, planes::MazeChannel, situation},
        maze::Maze,
        rules::MazeRules,
    },
    grid::{
        agent::{
            action::{Action, ActionSet},
            planes::{PRESENT, PlaneLayout, Planes, capped, channels},
            spec::{AgentSpec, PlayerInfo, StepSize},
        },
        sim::{reader::WorldReader, seats::Seat, tick::TickCount},
        space::position::Position,
    },
};

pub(super) static SPEC: AgentSpec = AgentSpec {
    layout: |world| PlaneLayout {
        size: world.resource::<Course>().size(),
        channels: [MazeChannel::NAMES, RunChannel::NAMES].concat(),
    },
    observe,
    player,
    steerable_enemies: |world| world.resource::<Course>().hunters.len(),
    forget_route: situation::forget_statistics,
    ..agent::SPEC
};

channels! {
    /// `docs/python.md` describes each channel.
    enum RunChannel {
        Sleepers = "sleepers",
        Stack = "stack",
        EdibleStack = "edible_stack",
        Daze = "daze",
        Quacks = "quacks",
        TimeLeft = "time_left",
    }
}

fn observe(game: &mut WorldReader, planes: &mut Planes) {
    agent::planes::observe(game, planes);
    let mut planes = planes.after(MazeChannel::NAMES.len());
    let (maze, run, tick, stack, daze, quacks, sleepers, followers) = game.read::<(
        Res<Maze>,
        Res<RunRules>,
        Res<TickCount>,
        Res<Stack>,
        Res<Daze>,
        Res<Quacks>,
        Query<&Position, With<Sleeper>>,
        Query<&Position, With<Follower>>,
    )>();
    for sleeper in &sleepers {
        planes.mark(RunChannel::Sleepers, sleeper.tile());
    }
    for &follower in &followers {
        match stack.edible_ticks {
            0 => planes.add_actor(RunChannel::Stack, &maze.terrain, follower),
            ticks => planes.set(RunChannel::EdibleStack, follower.tile(), capped(ticks)),
        }
    }
    planes.fill(RunChannel::Daze, capped(daze.ticks_left));
    let share = |left: usize, all: usize| capped(left * usize::from(PRESENT) / all.max(1));
    let quacks_left = share(quacks.left.into(), run.quack.count.into());
    planes.fill(RunChannel::Quacks, quacks_left);
    let time_left = share(run.ticks_left(tick.0), run.ticks.into());
    planes.fill(RunChannel::TimeLeft, time_left);
}

fn player(game: &mut WorldReader, seat: Seat, step: StepSize) -> PlayerInfo {
    let mut info = (agent::SPEC.player)(game, seat, step);
    let (maze, rules, trail, quacks, daze, tick) = game.read::<(
        Res<Maze>,
        Res<MazeRules>,
        Res<Trail>,
        Res<Quacks>,
        Res<Daze>,
        Res<TickCount>,
    )>();
    // The next tick counts the daze down before it reads the key.
    let is_dazed = daze.ticks_left > 1;
    if step != StepSize::Tile {
        // The duck's own rule was chosen for the last tick's key, and each new key gets another.
        info.actions = ActionSet::directions(|key| {
            let turn_rule = turn_rule_for(key, info.position, is_dazed, &trail, &rules);
            is_key_useful(&maze, info.position, info.facing, turn_rule, key)
        });
    }
    if quacks.is_ready(tick.0 + 1) && !is_dazed {
        info.actions = info.actions.with(Action::Quack);
    }
    info
}
