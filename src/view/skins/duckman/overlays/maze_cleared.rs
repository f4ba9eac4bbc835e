//! The card that reveals a cleared maze's statistics one after another.

use bevy::prelude::*;

use super::{
    overlay_canvas::OverlayCanvas,
    text::{SKIP_HINT, maze_name},
};
use crate::{
    games::duckman::{resources::RoundStartTick, stats::PlayStats},
    grid::sim::game::Game,
    view::{
        assets::SpriteId,
        formatting::{format_number, format_points, format_ticks},
        rendering::canvas::{Canvas, Layer},
        skins::duckman::{
            animation::{progress_between, slide_in_offset},
            scenery::FULL_STOP,
            sprites::{DUCK, EGG, ENEMY_BODIES, EYES},
        },
        theme::{GOLD, MUTED, NAVY, RAISED, TEXT},
        ui::icons,
    },
};

/// How long the card is shown.
pub(super) const SECONDS: f32 = 2.8;
const SECONDS_PER_STAT: f32 = 0.22;

/// One of the four boxes on the card.
struct StatBox {
    icon: SpriteId,
    icon_size: f32,
    label: &'static str,
    value: String,
}

/// Draws the card `elapsed` seconds after it appeared.
pub(super) fn draw_card(game: &Game, canvas: &mut Canvas, elapsed: f32) {
    // With reduced motion, the card is complete from the start.
    let is_still = canvas.theme.reduced_motion;
    let now = if is_still { SECONDS } else { elapsed };
    dim_maze(canvas, progress_between(now, 0.0, 0.2));
    let mut overlay = OverlayCanvas::fitting(canvas, Rect::new(-6.7, -7.0, 6.7, 9.0));
    overlay.move_origin(Vec2::NEG_Y * slide_in_offset(now, 0.25));
    overlay.draw_card(Rect::new(-6.0, -5.4, 6.0, 5.6));

    // The duck hops on top of the card, facing the player.
    let hop = if is_still {
        0.0
    } else {
        (now * 7.0).sin().abs()
    };
    let frame = if hop > 0.4 { 14 } else { 13 };
    let duck = DUCK.offset(frame).wearing(overlay.canvas.theme.hat);
    overlay.draw_sprite(Layer::OverlayFront, duck, Vec2::Y * (6.8 + 0.5 * hop), 2.4);
    overlay.draw_title(&maze_name(game), Vec2::Y * 4.5, 1.2, 11.0);
    overlay.draw_text("cleared!", Vec2::Y * 3.35, 0.7, TEXT);

    let centres = [
        vec2(-2.8, 1.4),
        vec2(2.8, 1.4),
        vec2(-2.8, -1.1),
        vec2(2.8, -1.1),
    ];
    for (index, stat) in stat_boxes(game).into_iter().enumerate() {
        let appears_at = SECONDS_PER_STAT * (index + 1) as f32;
        let visibility = progress_between(now, appears_at, appears_at + 0.12);
        draw_stat_box(&mut overlay, stat, centres[index], visibility);
    }

    // After the four boxes, the maze's points count up.
    let counted = progress_between(now, 5.0 * SECONDS_PER_STAT, 7.0 * SECONDS_PER_STAT);
    if counted > 0.0 {
        let earned = game.score() - game.world().resource::<PlayStats>().score_before_maze;
        let shown = format_points((earned as f64 * f64::from(counted)) as u64);
        overlay.draw_text(format!("+{shown}"), Vec2::Y * -3.3, 1.1, GOLD);
    }
    overlay.draw_text(SKIP_HINT, Vec2::Y * -4.65, 0.45, MUTED);
}

fn stat_boxes(game: &Game) -> [StatBox; 4] {
    let counts = game.world().resource::<PlayStats>().maze;
    let ticks = game.tick() - game.world().resource::<RoundStartTick>().0;
    let stat = |icon, icon_size, label, value| StatBox {
        icon,
        icon_size,
        label,
        value,
    };
    [
        stat(FULL_STOP, 0.8, "Dots", format_number(counts.dots.into())),
        stat(
            ENEMY_BODIES,
            1.4,
            "Enemies",
            format_number(counts.enemies.into()),
        ),
        stat(EGG, 2.0, "Best chain", counts.best_chain.to_string()),
        stat(icons::STOPWATCH.sprite, 1.5, "Time", format_ticks(ticks)),
    ]
}

/// Draws a box, whose contents appear as `visibility` goes from 0 to 1.
fn draw_stat_box(overlay: &mut OverlayCanvas, stat: StatBox, centre: Vec2, visibility: f32) {
    let area = Rect::from_center_size(centre, Vec2::new(5.3, 2.2));
    overlay.fill_rounded_rect(Layer::OverlayFront, area, 0.4, RAISED);
    if visibility <= 0.0 {
        return;
    }

    // An enemy's sprite has no colour or face of its own.
    let is_enemy = stat.icon == ENEMY_BODIES;
    let tint = if is_enemy {
        overlay.canvas.theme.accent(0)
    } else {
        Color::WHITE
    };
    let icon_centre = centre - Vec2::X * 1.7;
    overlay
        .draw_sprite(Layer::OverlayFront, stat.icon, icon_centre, stat.icon_size)
        .scale(visibility)
        .tint(tint);
    if is_enemy {
        overlay
            .draw_sprite(Layer::OverlayFront, EYES, icon_centre, stat.icon_size)
            .scale(visibility);
    }

    let value_centre = centre + vec2(0.8, 0.35);
    let label_centre = centre + vec2(0.8, -0.6);
    overlay.draw_text(stat.value, value_centre, 0.95, TEXT.with_alpha(visibility));
    overlay.draw_text(stat.label, label_centre, 0.5, MUTED.with_alpha(visibility));
}

/// Darkens the whole view. `strength` goes from 0 to 1.
pub(super) fn dim_maze(canvas: &mut Canvas, strength: f32) {
    let colour = NAVY.with_alpha(0.8 * strength);
    canvas.fill_rect(Layer::Effects, canvas.visible_area, colour);
}
