//! What agents see of a maze and how they move in it. The games in `modes` build on these parts.

pub(super) mod actors;
mod part_planes;
pub(super) mod planes;
pub(super) mod situation;
pub(super) mod tile_moves;

use bevy::prelude::*;

use self::{part_planes::PartChannel, planes::MazeChannel};
use super::{
    level::campaign::Campaign,
    maze::{Maze, MoverKind},
    resources::EnemySeeds,
    rounds, spawn,
};
use crate::grid::{
    agent::{
        planes::{PlaneLayout, Planes},
        spec::AgentSpec,
    },
    sim::{options::Options, random::GameRng, reader::WorldReader},
};

/// Describes Classic and Arcade to agents.
pub(super) static SPEC: AgentSpec = AgentSpec {
    layout,
    observe,
    wall_channels: &["walls"],
    food_channels: &["dots", "eggs"],
    player: |game, seat, step| game.inspect(actors::player_info, (seat, step)),
    enemies: |game| game.inspect(actors::enemy_infos, ()),
    steerable_enemies,
    neighbour: |world, tile, direction| {
        let maze: &Maze = world.resource();
        maze.terrain.get(tile)?;
        maze.step(tile, direction, MoverKind::Duck)
    },
    tile_move_key: |game, seat, tile_move| game.inspect(tile_moves::next_key, (seat, *tile_move)),
    forget_route: situation::forget_route,
    reseed: Some(reseed),
};

fn layout(world: &World) -> PlaneLayout {
    let campaign: &Campaign = world.resource();
    let rules = campaign.rules();
    let mazes = campaign.own_mazes();
    let generated_size = rules.endless.map_or(IVec2::ZERO, |(width, height)| {
        IVec2::new(width.into(), height.into())
    });
    let sizes = mazes.iter().map(|maze| maze.terrain.size());
    let mut channels = MazeChannel::NAMES.to_vec();
    if rules.endless_parts || mazes.iter().any(|maze| maze.has_parts) {
        channels.extend(PartChannel::NAMES);
    }
    PlaneLayout {
        size: sizes.fold(generated_size, IVec2::max),
        channels,
    }
}

fn observe(game: &mut WorldReader, planes: &mut Planes) {
    planes::observe(game, planes);
    let mut part_planes = planes.after(MazeChannel::NAMES.len());
    if game.world().resource::<Maze>().has_parts {
        part_planes::observe(game, &mut part_planes);
    }
}

fn steerable_enemies(world: &World) -> usize {
    let mazes = world.resource::<Campaign>().own_mazes();
    let counts = mazes.iter().map(|maze| maze.enemies.len());
    counts.max().unwrap_or(0)
}

fn reseed(world: &mut World) {
    if world.resource::<Maze>().has_parts {
        // A part, such as a boss, can have random numbers of its own, so everything spawns again.
        world.insert_resource(EnemySeeds(GameRng::new(world.resource::<Options>().seed)));
        rounds::start_round(world);
    } else {
        spawn::reseed_enemies(world);
    }
}
