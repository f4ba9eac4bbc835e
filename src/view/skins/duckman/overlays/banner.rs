//! The name of a maze, as it starts.

use bevy::prelude::*;

use super::{GRACE_SECONDS, maze_name, overlay_canvas::OverlayCanvas, part};
use crate::{
    games::duckman::maze::Maze,
    grid::sim::game::Game,
    view::{feedback::EffectPause, rendering::canvas::Canvas, theme::TEXT},
};

/// It goes before the count ends, to leave a moment to look at the maze.
const LEAVES_AT: f32 = 0.75;

pub(crate) fn draw(game: &Game, canvas: &mut Canvas, beat: EffectPause) {
    let (maze, is_campaign) = (
        game.world().resource::<Maze>(),
        game.level().data.is_campaign,
    );
    let has_name = !maze.name.is_empty();
    // In a party the tags on the ducks matter more, and may be anywhere.
    if game.options().is_party() || !(is_campaign || has_name) || beat.progress() > LEAVES_AT {
        return;
    }
    // The count is drawn just above the duck, so this takes the other half of the view.
    let side = if maze.duck_starts[0].y as f32 > canvas.visible_area.center().y {
        -1.0
    } else {
        1.0
    };
    let to_go = if canvas.theme.reduced_motion {
        0.0
    } else {
        (1.0 - part(beat.elapsed, GRACE_SECONDS, 0.4)).powi(3)
    };
    let mut poster = OverlayCanvas::fitting(canvas, Rect::new(-8.0, -9.0, 8.0, 9.0));
    poster.shift(Vec2::Y * side * (5.0 + 2.0 * to_go));
    poster.card(Rect::new(-5.5, -1.35, 5.5, 1.35));
    let is_numbered = is_campaign && has_name;
    if is_numbered {
        poster.label(format!("Maze {}", game.round()), Vec2::Y * 0.72, 0.55, TEXT);
    }
    poster.title(
        &maze_name(game),
        Vec2::Y * if is_numbered { -0.35 } else { 0.0 },
        1.2,
        10.2,
    );
}
