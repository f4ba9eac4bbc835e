//! Draws a maze's boss and its attacks.

mod attacks;
mod body;
pub(crate) mod defeat;

use crate::{
    games::duckman::{maze::Maze, objective::ObjectiveProgress},
    grid::sim::{game_reader::GameReader, tick::Status},
    view::rendering::canvas::Canvas,
};

pub(crate) fn draw_boss(game: &mut GameReader, canvas: &mut Canvas) {
    if game.world().resource::<Maze>().boss.is_none() {
        return;
    }
    if game.status() == Status::Won {
        game.inspect(defeat::draw_defeat, canvas);
        return;
    }
    game.inspect(body::draw_body, &mut *canvas);
    if game.world().resource::<ObjectiveProgress>().remaining > 0 {
        game.inspect(attacks::draw_strikes, &mut *canvas);
        game.inspect(attacks::draw_balls, canvas);
    }
}
