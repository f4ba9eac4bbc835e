//! What is shown over a cleared room: a short banner, or the letter that a beaten boss releases.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::hud::room_word;
use crate::{
    games::duckman::maze::Maze,
    grid::sim::{game::Game, tick::Status},
    view::{
        assets::SpriteId,
        feedback::PauseKind,
        rendering::canvas::{Canvas, Layer},
        skins::duckman::{
            animation::{progress_between, slide_in_offset},
            overlays::overlay_canvas::OverlayCanvas,
            part_sprites::LETTERS,
            parts::boss::defeat::{BURST_SECONDS, beaten_boss_position, defeat_seconds},
        },
        theme::GOLD,
    },
};

const OVERLAY_AREA: Rect = Rect {
    min: vec2(-8.0, -9.0),
    max: vec2(8.0, 9.0),
};
const SPARKLE_COUNT: usize = 8;

pub(super) fn draw_flourish(game: &Game, canvas: &mut Canvas) {
    // Once the pause is over, the next room or the results take the place of the flourish.
    let Some(pause) = canvas
        .time
        .pause
        .filter(|pause| pause.kind == PauseKind::Victory)
    else {
        return;
    };
    if let Some(boss) = &game.world().resource::<Maze>().boss
        && let Some(origin) = beaten_boss_position(game)
    {
        draw_letter(canvas, boss.kind as usize, origin);
        return;
    }
    let cleared = match game.status() {
        Status::Won => "Level",
        _ => room_word(game),
    };
    draw_banner(canvas, &format!("{cleared} clear!"), 0.0, pause.elapsed);
}

/// Draws a banner that slides up to the height `y`, in overlay units.
fn draw_banner(canvas: &mut Canvas, text: &str, y: f32, elapsed: f32) {
    let slide = slide_in_offset(elapsed, 0.2) * canvas.theme.motion_factor();
    let mut overlay = OverlayCanvas::fitting(canvas, OVERLAY_AREA);
    overlay.move_origin(Vec2::Y * (y - 2.0 * slide));
    overlay.draw_card(Rect::new(-5.2, -1.0, 5.2, 1.0));
    overlay.draw_title(text, Vec2::ZERO, 1.15, 11.0);
}

/// Draws one of the letters of QUACK as it flies from `origin` to the middle of the view.
fn draw_letter(canvas: &mut Canvas, index: usize, origin: Vec2) {
    let elapsed = defeat_seconds(canvas) - BURST_SECONDS;
    if elapsed < 0.0 {
        return;
    }
    let progress = progress_between(elapsed, 0.0, 0.6);
    let travelled = EaseFunction::CubicOut.sample_clamped(progress);
    let centre = origin.lerp(canvas.visible_area.center() + Vec2::Y, travelled);
    let scale = EaseFunction::BackOut.sample_clamped(progress);
    canvas
        .draw_sprite(Layer::OverlayFront, LETTERS.offset(index), centre)
        .size(3.8)
        .scale(scale);
    let spin = elapsed * canvas.theme.motion_factor();
    for sparkle in 0..SPARKLE_COUNT {
        let direction = Vec2::from_angle(spin + sparkle as f32 / SPARKLE_COUNT as f32 * TAU);
        canvas
            .draw_sprite(
                Layer::Overlay,
                SpriteId::SPARKLE,
                centre + direction * 2.5 * scale,
            )
            .size(0.9)
            .tint(GOLD);
    }
    if progress >= 1.0 {
        let letter = char::from(b"QUACK"[index]);
        draw_banner(
            canvas,
            &format!("You got the {letter} back!"),
            -4.0,
            elapsed - 0.6,
        );
    }
}
