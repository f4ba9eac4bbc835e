//! What agents see of a match.

use bevy::prelude::*;

use super::{
    arena::Arenas,
    components::{Rival, RivalForm},
    resources::{ArenaRound, RoundClock},
};
use crate::{
    games::duckman::agent::{
        self,
        planes::{MazeBoard, MazeChannel},
        situation,
    },
    grid::{
        agent::{
            planes::{PRESENT, PlaneLayout, Planes, capped, channels},
            spec::AgentSpec,
        },
        sim::reader::WorldReader,
        space::{direction::Direction, position::Position},
    },
};

pub(super) static SPEC: AgentSpec = AgentSpec {
    layout,
    observe,
    // Every enemy in a match is a player.
    enemies: |_| Vec::new(),
    steerable_enemies: |_| 0,
    forget_route: situation::forget_statistics,
    reseed: None,
    ..agent::SPEC
};

channels! {
    /// `docs/python.md` describes each channel.
    enum MatchChannel {
        BigDucks = "big_ducks",
        SafeDucks = "safe_ducks",
        Closing = "closing",
    }
}

fn layout(world: &World) -> PlaneLayout {
    let arenas = world.resource::<Arenas>().0.iter();
    let sizes = arenas.map(|arena| arena.full_maze.terrain.size());
    PlaneLayout {
        size: sizes.fold(IVec2::ZERO, IVec2::max),
        channels: [MazeChannel::NAMES, MatchChannel::NAMES].concat(),
    }
}

fn observe(game: &mut WorldReader, planes: &mut Planes) {
    let (board, round, clock, rivals) = game.read::<(
        MazeBoard,
        Res<ArenaRound>,
        RoundClock,
        Query<(&Rival, &Position, &Direction)>,
    )>();
    board.draw(planes);
    for (rival, &position, &facing) in &rivals {
        if rival.form.is_duck() {
            board.draw_duck(planes, position, facing);
        } else {
            board.draw_enemy(planes, position, facing, 0);
        }
    }

    let mut planes = planes.after(MazeChannel::NAMES.len());
    for (rival, position, _) in &rivals {
        let (channel, value) = match rival.form {
            RivalForm::Growing(_) => (MatchChannel::BigDucks, PRESENT),
            RivalForm::Big(ticks) => (MatchChannel::BigDucks, capped(ticks)),
            RivalForm::Safe(ticks) => (MatchChannel::SafeDucks, capped(ticks)),
            _ => continue,
        };
        planes.set(channel, position.tile(), value);
    }
    for (tile, ring) in round.arena.ring_of.iter() {
        if let Some(ring) = ring.filter(|&ring| ring > round.rings_closed) {
            let ticks = clock.ticks_until_closed(ring, &round.arena);
            planes.set(MatchChannel::Closing, tile, PRESENT - capped(ticks));
        }
    }
}
