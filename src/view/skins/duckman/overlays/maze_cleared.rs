//! The card that gives a cleared maze's figures, one after another.

use bevy::prelude::*;

use super::{SKIP_HINT, maze_name, overlay_canvas::OverlayCanvas, part};
use crate::{
    games::duckman::{resources::RoundStartTick, stats::PlayStats},
    grid::sim::game::Game,
    view::{
        rendering::canvas::{Canvas, Layer},
        skins::duckman::{BODIES, DUCK, EGG, EYES, maze::scenery::FULL_STOP},
        theme::{GOLD, MUTED, NAVY, RAISED, TEXT, format_number, format_points, format_ticks},
        ui::icons,
    },
};

pub(crate) const SECONDS: f32 = 2.8;
const SECONDS_A_FIGURE: f32 = 0.22;

pub(crate) fn draw(game: &Game, canvas: &mut Canvas, elapsed: f32) {
    // With reduced motion the card is whole from the start.
    let now = if canvas.theme.reduced_motion {
        SECONDS
    } else {
        elapsed
    };
    let (tally, enemy_tint) = (game.world().resource::<PlayStats>(), canvas.theme.accent(0));
    dim_maze(canvas, part(now, 0.0, 0.2));
    let mut poster = OverlayCanvas::fitting(canvas, Rect::new(-6.7, -7.0, 6.7, 9.0));
    poster.shift(Vec2::NEG_Y * (1.0 - part(now, 0.0, 0.25)).powi(3));
    poster.card(Rect::new(-6.0, -5.4, 6.0, 5.6));
    let hop = if poster.canvas.theme.reduced_motion {
        0.0
    } else {
        (now * 7.0).sin().abs()
    };
    poster.stamp(
        Layer::OverlayFront,
        DUCK.offset(if hop > 0.4 { 14 } else { 13 }),
        Vec2::Y * (6.8 + 0.5 * hop),
        2.4,
    );
    poster.title(&maze_name(game), Vec2::Y * 4.5, 1.2, 11.0);
    poster.label("cleared!", Vec2::Y * 3.35, 0.7, TEXT);

    let ticks = game.tick() - game.world().resource::<RoundStartTick>().0;
    let figures = [
        (
            FULL_STOP,
            0.8,
            "Dots",
            format_number(tally.maze.dots.into()),
        ),
        (
            BODIES,
            1.4,
            "Enemies",
            format_number(tally.maze.enemies.into()),
        ),
        (EGG, 2.0, "Best chain", tally.maze.best_chain.to_string()),
        (icons::STOPWATCH.sprite, 1.5, "Time", format_ticks(ticks)),
    ];
    for (index, (icon, size, name, figure)) in figures.into_iter().enumerate() {
        let at = Vec2::new([-2.8, 2.8][index % 2], [1.4, -1.1][index / 2]);
        poster.plate(
            Layer::OverlayFront,
            Rect::from_center_size(at, Vec2::new(5.3, 2.2)),
            0.4,
            RAISED,
        );
        let due = SECONDS_A_FIGURE * (index + 1) as f32;
        let shown = part(now, due, due + 0.12);
        if shown > 0.0 {
            let (left, right) = (at - Vec2::X * 1.7, at + Vec2::X * 0.8);
            let tint = if icon == BODIES {
                enemy_tint
            } else {
                Color::WHITE
            };
            poster
                .stamp(Layer::OverlayFront, icon, left, size)
                .scale(shown)
                .tint(tint);
            if icon == BODIES {
                poster
                    .stamp(Layer::OverlayFront, EYES, left, size)
                    .scale(shown);
            }
            poster.label(figure, right + Vec2::Y * 0.35, 0.95, TEXT.with_alpha(shown));
            poster.label(name, right - Vec2::Y * 0.6, 0.5, MUTED.with_alpha(shown));
        }
    }
    let counted = part(now, 5.0 * SECONDS_A_FIGURE, 7.0 * SECONDS_A_FIGURE);
    if counted > 0.0 {
        let earned = (game.score() - tally.score_before_maze) as f64 * f64::from(counted);
        poster.label(
            format!("+{}", format_points(earned as u64)),
            Vec2::Y * -3.3,
            1.1,
            GOLD,
        );
    }
    poster.label(SKIP_HINT, Vec2::Y * -4.65, 0.45, MUTED);
}

pub(crate) fn dim_maze(canvas: &mut Canvas, strength: f32) {
    canvas.fill_rect(
        Layer::Effects,
        canvas.visible_area,
        NAVY.with_alpha(0.8 * strength),
    );
}
