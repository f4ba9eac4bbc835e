//! The banner that shows a maze's name during its countdown.

use bevy::prelude::*;

use super::{overlay_canvas::OverlayCanvas, text::maze_name};
use crate::{
    games::duckman::maze::Maze,
    grid::sim::game::Game,
    view::{rendering::canvas::Canvas, skins::duckman::animation::slide_in_offset, theme::TEXT},
};

/// The banner goes at this point of the countdown, which leaves a moment to look at the maze.
const HIDE_AT_PROGRESS: f32 = 0.75;
const SLIDE_SECONDS: f32 = 0.28;

/// Draws the banner `elapsed` seconds after it appeared. `countdown_progress` goes from 0 to 1.
pub(super) fn draw_banner(game: &Game, canvas: &mut Canvas, elapsed: f32, countdown_progress: f32) {
    let maze = game.world().resource::<Maze>();
    let has_number = game.level().data.is_campaign;
    let has_name = !maze.name.is_empty();
    // In a party the banner could cover the ducks' name tags, which matter more.
    if game.options().is_party()
        || !(has_number || has_name)
        || countdown_progress > HIDE_AT_PROGRESS
    {
        return;
    }

    // The countdown is drawn just above the duck, so the banner takes the other half of the view.
    let is_duck_in_top_half = maze.duck_starts[0].y as f32 > canvas.visible_area.center().y;
    let away_from_duck = if is_duck_in_top_half {
        Vec2::NEG_Y
    } else {
        Vec2::Y
    };
    let slide = if canvas.theme.reduced_motion {
        0.0
    } else {
        slide_in_offset(elapsed, SLIDE_SECONDS)
    };
    let mut overlay = OverlayCanvas::fitting(canvas, Rect::new(-8.0, -9.0, 8.0, 9.0));
    overlay.move_origin(away_from_duck * (5.0 + 2.0 * slide));
    overlay.draw_card(Rect::new(-5.5, -1.35, 5.5, 1.35));

    let has_two_lines = has_number && has_name;
    if has_two_lines {
        overlay.draw_text(format!("Maze {}", game.round()), Vec2::Y * 0.72, 0.55, TEXT);
    }
    let title_y = if has_two_lines { -0.35 } else { 0.0 };
    overlay.draw_title(&maze_name(game), Vec2::Y * title_y, 1.2, 10.2);
}
