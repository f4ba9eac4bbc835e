//! The banner that shows a maze's name and its hint during its countdown.

use bevy::prelude::*;

use super::{
    overlay_canvas::{OverlayCanvas, wrap_card_text},
    text::maze_name,
};
use crate::{
    games::duckman::maze::Maze,
    grid::sim::game::Game,
    view::{rendering::canvas::Canvas, skins::duckman::animation::slide_in_offset, theme::TEXT},
};

/// The banner goes at this point of the countdown, which leaves a moment to look at the maze.
const HIDE_AT_PROGRESS: f32 = 0.75;
const SLIDE_SECONDS: f32 = 0.28;
const HINT_WIDTH: f32 = 14.0;
const HINT_HEIGHT: f32 = 0.7;
const HINT_LINE_HEIGHT: f32 = 0.9;

/// Draws the banner `elapsed` seconds after it appeared. `countdown_progress` goes from 0 to 1.
pub(super) fn draw_banner(game: &Game, canvas: &mut Canvas, elapsed: f32, countdown_progress: f32) {
    let maze = game.world().resource::<Maze>();
    let has_number = game.level().data.is_campaign;
    let has_name = !maze.name.is_empty();
    let hint_lines = wrap_card_text(&maze.hint, HINT_WIDTH, HINT_HEIGHT);
    // In a party the banner could cover the ducks' name tags, which matter more than the maze's.
    let shows_title = !game.options().is_party() && (has_number || has_name);
    if (!shows_title && hint_lines.is_empty()) || countdown_progress > HIDE_AT_PROGRESS {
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
    let mut card = Rect::new(-5.5, -1.35, 5.5, 1.35);
    if !hint_lines.is_empty() {
        let half_width = HINT_WIDTH / 2.0 + 0.4;
        let hint_height = HINT_LINE_HEIGHT * hint_lines.len() as f32;
        card = Rect::new(
            -half_width,
            card.min.y - hint_height,
            half_width,
            card.max.y,
        );
        overlay.move_origin(Vec2::Y * hint_height / 2.0);
    }
    overlay.draw_card(card);
    for (index, line) in hint_lines.into_iter().enumerate() {
        let y = -1.55 - HINT_LINE_HEIGHT * index as f32;
        overlay.draw_text(line, Vec2::Y * y, HINT_HEIGHT, TEXT);
    }

    let has_two_lines = has_number && has_name;
    if has_two_lines {
        overlay.draw_text(format!("Maze {}", game.round()), Vec2::Y * 0.72, 0.55, TEXT);
    }
    let title_y = if has_two_lines { -0.35 } else { 0.0 };
    overlay.draw_title(&maze_name(game), Vec2::Y * title_y, 1.2, 10.2);
}
