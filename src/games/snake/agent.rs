//! What agents see of a pond, and how they move in it.

use bevy::prelude::*;

use super::{
    components::{Bread, Snake},
    pond::Pond,
    set_up::{PondLayout, place_pieces},
};
use crate::grid::{
    agent::{
        action::ActionSet,
        planes::{PRESENT, PlaneLayout, Planes, channels},
        spec::{AgentSpec, PlayerInfo, StepSize, TileMove},
    },
    sim::{
        options::Options,
        reader::WorldReader,
        seats::Seat,
        tick::{Key, TickCount},
    },
    space::{
        direction::Direction,
        position::{Position, Tile},
    },
};

pub(super) static SPEC: AgentSpec = AgentSpec {
    layout: |world| PlaneLayout {
        size: world.resource::<PondLayout>().walls.size(),
        channels: PondChannel::NAMES.to_vec(),
    },
    observe,
    wall_channels: &["walls"],
    food_channels: &["bread"],
    player: |game, seat, _| game.inspect(player_info, seat),
    enemies: |_| Vec::new(),
    steerable_enemies: |_| 0,
    neighbour: |world, tile, direction| {
        let pond: &Pond = world.resource();
        pond.cells.get(tile)?;
        Some(pond.cells.neighbour(tile, direction)).filter(|&next| pond.is_free(next))
    },
    tile_move_key: |game, seat, tile_move| game.inspect(tile_move_key, (seat, *tile_move)),
    forget_route,
    reseed: Some(place_pieces),
};

channels! {
    /// `docs/python.md` describes each channel.
    enum PondChannel {
        Walls = "walls",
        Bread = "bread",
        Duck = "duck",
        DuckAhead = "duck_ahead",
        Ducklings = "ducklings",
    }
}

/// The value of the last duckling, whose tile is free after the next move.
const LAST_DUCKLING: u8 = 128;

fn observe(game: &mut WorldReader, planes: &mut Planes) {
    let (layout, snakes, bread) = game.read::<(
        Res<PondLayout>,
        Query<(&Snake, &Direction)>,
        Query<&Tile, With<Bread>>,
    )>();
    planes.mark_where(PondChannel::Walls, &layout.walls, |&is_wall| is_wall);
    for tile in &bread {
        planes.mark(PondChannel::Bread, tile.0);
    }
    for (snake, &facing) in &snakes {
        let Some(&head) = snake.body.front() else {
            continue;
        };
        planes.mark(PondChannel::Duck, head);
        planes.mark(PondChannel::DuckAhead, layout.walls.neighbour(head, facing));
        for (index, &tile) in snake.body.iter().enumerate().skip(1) {
            let is_last = index + 1 == snake.body.len();
            let value = if is_last { LAST_DUCKLING } else { PRESENT };
            planes.set(PondChannel::Ducklings, tile, value);
        }
    }
}

fn player_info(In(seat): In<Seat>, snakes: Query<(&Seat, &Snake, &Direction)>) -> PlayerInfo {
    let (_, snake, &facing) = snakes
        .iter()
        .find(|(other, ..)| **other == seat)
        .expect("every seat in play has a snake");
    // In a party, a snake that has crashed has no body.
    let crash_cell = snake.crash.map(|crash| crash.cell);
    let head = snake.body.front().copied().or(crash_cell);
    let latest = snake.queued_turns.back().copied().unwrap_or(facing);
    PlayerInfo {
        position: Position::centre_of(head.unwrap_or_default()),
        facing,
        actions: ActionSet::directions(|direction| direction != latest.opposite()),
        lives: (!snake.is_out()).into(),
        catches: snake.is_out().into(),
        is_out: snake.is_out(),
    }
}

fn tile_move_key(
    In((seat, tile_move)): In<(Seat, TileMove)>,
    snakes: Query<(&Seat, &Snake)>,
) -> Option<Key> {
    if tile_move.ticks == 0 {
        return Some(tile_move.action.key());
    }
    let (_, snake) = snakes.iter().find(|(other, _)| **other == seat)?;
    let is_waiting = !snake.is_out() && snake.body.front() == Some(&tile_move.origin);
    is_waiting.then_some(Key::NONE)
}

fn forget_route(schedule: &mut Schedule, options: Options, step: StepSize) {
    // In a party, the snakes grow by the clock.
    let does_time_matter = options.is_party();
    schedule.add_systems(
        move |mut tick: ResMut<TickCount>,
              mut pond: ResMut<Pond>,
              mut snakes: Query<&mut Snake>| {
            // This order decides where later bread falls. Keeping it would make every route differ.
            pond.sort_free_cells();
            if !does_time_matter {
                tick.0 = 0;
            }
            for mut snake in &mut snakes {
                snake.vacated = default();
                snake.has_eaten = false;
                snake.has_grown = false;
                if !does_time_matter && step == StepSize::Tile {
                    snake.progress = 0;
                }
                if let Some(crash) = &mut snake.crash {
                    crash.tick = crash.tick.min(tick.0);
                }
            }
        },
    );
}
