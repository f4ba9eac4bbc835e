//! Blocks, which slide when a duck walks into them, flatten enemies and fill holes.
//!
//! A block shatters where it stops, and grows back where it began. So a block can never be lost in
//! a corner, or shut the duck in.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    games::duckman::{
        components::{DuckState, Enemy},
        contact::are_touching,
        level::part_tiles,
        maze::{Maze, MazeTerrain, MoverKind},
        mechanics::{
            events::{PartEvent, PartEventKind},
            knockouts::Knockouts,
            occupants::Occupants,
            part::{PartSystems, level_has_tile, part_bundle},
        },
        resources::DuckOrder,
    },
    grid::{
        sim::{seats::Seat, state_registry::StateRegistry},
        space::{
            direction::Direction,
            movement::{PreviousPosition, Speed},
            position::{Position, TILE},
        },
    },
};

/// A block slides faster than any duck, and reaches the centre of a tile on every second tick.
pub(crate) const BLOCK_SPEED: i32 = TILE / 2;

/// How long a block takes to grow back.
pub(crate) const REGROW_TICKS: u16 = 75;

/// A block shatters after this many tiles, so that it cannot circle a current for ever.
const MAX_SLIDE_TILES: usize = 48;

/// A sliding block flattens any enemy that is this close on both axes.
const FLATTEN_RANGE: i32 = 80;

pub(crate) fn plugin(app: &mut App) {
    if level_has_tile(app, &part_tiles::BLOCK.to_string()) {
        app.add_systems(
            FixedUpdate,
            (push_blocks, slide_blocks, regrow_blocks)
                .chain()
                .in_set(PartSystems::Blocks),
        );
    }
}

pub(crate) fn register_state(registry: &mut StateRegistry) {
    registry.component::<Block>();
}

/// A block. While it rests, its tile has the terrain [`MazeTerrain::Block`].
#[derive(Component, Clone, Serialize)]
pub(crate) struct Block {
    pub home: IVec2,
    pub state: BlockState,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum BlockState {
    Resting,
    Sliding {
        direction: Direction,
        tiles_moved: usize,
        /// The seat of the duck that pushed the block.
        seat: Seat,
    },
    /// The block grows back after this many ticks, once nobody is in the way.
    Regrowing(u16),
}

impl Block {
    pub(crate) fn is_sliding(&self) -> bool {
        matches!(self.state, BlockState::Sliding { .. })
    }

    /// Ends the block's slide, and sends it home to grow back.
    pub(crate) fn remove(&mut self, position: &mut Position, previous: &mut PreviousPosition) {
        self.state = BlockState::Regrowing(REGROW_TICKS);
        *position = Position::centre_of(self.home);
        previous.0 = *position;
    }
}

pub(crate) fn start_round(world: &mut World, maze: &Maze) {
    for home in maze.tiles_with(part_tiles::BLOCK) {
        let state = BlockState::Resting;
        world.spawn((part_bundle(home), Block { home, state }));
    }
}

/// Returns the tile that a block slides to from `tile` and its direction, or `None` if it stops.
fn slide_step(maze: &Maze, tile: IVec2, direction: Direction) -> Option<(IVec2, Direction)> {
    if maze.terrain[tile] == MazeTerrain::Hole {
        return None;
    }
    let direction = maze.current_at(tile).unwrap_or(direction);
    Some((maze.step(tile, direction, MoverKind::Block)?, direction))
}

/// Returns the tiles that a block on `tile` would cross if it were pushed in `direction`.
pub(crate) fn slide_path(
    maze: &Maze,
    tile: IVec2,
    direction: Direction,
) -> impl Iterator<Item = IVec2> {
    let first = slide_step(maze, tile, direction);
    std::iter::successors(first, |&(tile, direction)| {
        slide_step(maze, tile, direction)
    })
    .map(|(tile, _)| tile)
    .take(MAX_SLIDE_TILES)
}

/// Sets a block sliding as soon as a duck heads for its tile, so that the two never overlap.
fn push_blocks(
    mut maze: ResMut<Maze>,
    duck_order: Res<DuckOrder>,
    ducks: Query<(&Position, &Direction, &Seat)>,
    mut blocks: Query<&mut Block>,
    mut events: MessageWriter<PartEvent>,
) {
    for (&position, &direction, &seat) in ducks.iter_many(&duck_order.0) {
        let tile = maze.upcoming_tile(position, direction);
        if maze.terrain.get(tile) != Some(&MazeTerrain::Block) {
            continue;
        }
        if let Some(mut block) = blocks.iter_mut().find(|block| block.home == tile) {
            block.state = BlockState::Sliding {
                direction,
                tiles_moved: 0,
                seat,
            };
            maze.set_terrain(tile, MazeTerrain::Floor);
            events.write(PartEventKind::BlockPushed.on_tile(tile));
        }
    }
}

fn slide_blocks(
    mut maze: ResMut<Maze>,
    mut blocks: Query<(&mut Block, &mut Position, &mut PreviousPosition), Without<Speed>>,
    ducks: Query<&Position, (With<DuckState>, With<Speed>)>,
    enemies: Query<(Entity, &Enemy, &Position), With<Speed>>,
    mut knockouts: ResMut<Knockouts>,
    mut events: MessageWriter<PartEvent>,
) {
    let mut sliding: Vec<_> = blocks
        .iter_mut()
        .filter(|(block, ..)| block.is_sliding())
        .collect();
    // Two blocks can reach one hole together, so their order matters.
    sliding.sort_by_key(|(block, ..)| block.home.to_array());
    for (mut block, mut position, mut previous) in sliding {
        let BlockState::Sliding {
            direction,
            tiles_moved,
            seat,
        } = &mut block.state
        else {
            continue;
        };
        let tile = position.tile();
        let mut has_stopped = false;
        if position.offset_from_centre() == IVec2::ZERO {
            match slide_step(&maze, tile, *direction) {
                Some((_, onward)) if *tiles_moved < MAX_SLIDE_TILES => {
                    *direction = onward;
                    *tiles_moved += 1;
                }
                _ => has_stopped = true,
            }
        }
        if !has_stopped {
            *position = maze.terrain.wrap(position.moved(*direction, BLOCK_SPEED));
            // A block breaks harmlessly on a duck.
            has_stopped = ducks
                .iter()
                .any(|&duck| are_touching(&maze, duck, *position));
        }
        for (entity, enemy, &enemy_position) in &enemies {
            if maze.is_within(*position, enemy_position, FLATTEN_RANGE) {
                knockouts.add(enemy.index, entity, *seat);
                events.write(PartEventKind::EnemyFlattened.at(enemy_position));
            }
        }
        if !has_stopped {
            continue;
        }
        if maze.terrain[tile] == MazeTerrain::Hole {
            maze.set_terrain(tile, MazeTerrain::FilledHole);
            events.write(PartEventKind::HoleFilled.on_tile(tile));
        } else {
            events.write(PartEventKind::BlockShattered.at(*position));
        }
        block.remove(&mut position, &mut previous);
    }
}

fn regrow_blocks(
    mut maze: ResMut<Maze>,
    occupants: Occupants,
    mut blocks: Query<&mut Block>,
    mut events: MessageWriter<PartEvent>,
) {
    for mut block in &mut blocks {
        match block.state {
            BlockState::Regrowing(0) if occupants.is_clear(&maze, block.home) => {
                block.state = BlockState::Resting;
                maze.set_terrain(block.home, MazeTerrain::Block);
                events.write(PartEventKind::BlockRegrown.on_tile(block.home));
            }
            BlockState::Regrowing(ticks) => {
                block.state = BlockState::Regrowing(ticks.saturating_sub(1));
            }
            _ => {}
        }
    }
}
