//! Draws a maze's parts: its devices, the enemies that have rules of their own, and its boss.
//!
//! The files match those of `games/duckman/mechanics`. A maze with no parts runs none of this.

pub(super) mod boss;
mod devices;
pub(super) mod effects;
mod enemies;
mod exit;
mod pickups;
pub(super) mod reactions;
mod respawn;
mod tiles;

pub(super) use self::tiles::{draw_in_editor, palette_icon};
use crate::{
    games::duckman::maze::Maze, grid::sim::game_reader::GameReader, view::rendering::canvas::Canvas,
};

/// Draws everything but the enemies and the boss.
pub(super) fn draw_devices(game: &mut GameReader, canvas: &mut Canvas) {
    let maze = game.world().resource::<Maze>();
    if !maze.has_parts {
        return;
    }
    tiles::draw_fixed_parts(canvas, maze);
    game.inspect(exit::draw_exits, &mut *canvas);
    game.inspect(devices::turnstiles::draw_bars, &mut *canvas);
    game.inspect(devices::doors::draw_doors, &mut *canvas);
    game.inspect(devices::blocks::draw_blocks, &mut *canvas);
    game.inspect(devices::ducklings::draw_ducklings, &mut *canvas);
    game.inspect(devices::dash_pads::draw_dashes, &mut *canvas);
    game.inspect(pickups::draw_pickups, canvas);
}

/// Draws the enemies that `actors.rs` leaves out, and the markers of any enemies that are away.
pub(super) fn draw_enemies(game: &mut GameReader, canvas: &mut Canvas) {
    if !game.world().resource::<Maze>().has_parts {
        return;
    }
    game.inspect(enemies::charger::draw_chargers, &mut *canvas);
    game.inspect(enemies::sleeper::draw_sleepers, &mut *canvas);
    game.inspect(enemies::mirror::draw_mirrors, &mut *canvas);
    game.inspect(enemies::thief::draw_thieves, &mut *canvas);
    game.inspect(respawn::draw_markers, canvas);
}
