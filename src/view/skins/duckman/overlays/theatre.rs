//! Draws the little theatre in which the interludes play, and its actors.
//!
//! The origin is in the middle of the stage's floor.

use bevy::prelude::*;

use super::{overlay_canvas::OverlayCanvas, text::SKIP_HINT};
use crate::{
    games::duckman::{components::EnemyKind, level::look::MazeSetting},
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer, SpriteDraw},
        skins::duckman::{
            scenery::{self, CIRCLE, CURTAIN, FLOORBOARDS, VALANCE},
            sprites::{
                DUCK, EDIBLE_BODIES, EDIBLE_COLOUR, ENEMY_BODIES, EYES, SCARED_FACE, enemy_body,
            },
        },
        theme::{MUTED, TEXT},
    },
};

/// An actor this far from the middle is hidden behind the curtains.
pub(super) const OFFSTAGE_X: f32 = 9.0;
pub(super) const ACTOR_SIZE: f32 = 2.2;

/// The part of the stage that the curtains leave visible.
const STAGE: Rect = Rect {
    min: Vec2::new(-7.5, -1.4),
    max: Vec2::new(7.5, 8.0),
};
const CURTAIN_WIDTH: f32 = 2.5;
const AUDIENCE_SPACING: f32 = 2.2;
const SKY_COLOUR: Color = Color::srgb_u8(34, 40, 92);
const MOON_COLOUR: Color = Color::srgb_u8(52, 60, 122);
const BACKDROP_TINT: Color = Color::srgb(0.42, 0.44, 0.66);
const AUDIENCE_TINT: Color = Color::srgb(0.3, 0.27, 0.4);

/// The way that an actor on the stage faces.
#[derive(Clone, Copy)]
pub(super) enum StageFacing {
    Right,
    Left,
    Audience,
}

/// How an enemy on the stage looks.
#[derive(Clone, Copy)]
pub(super) enum EnemyPose {
    Normal(StageFacing),
    Dazed,
    Edible,
}

/// One frame of an interlude, which is being drawn.
pub(super) struct Theatre<'a> {
    overlay: OverlayCanvas<'a>,
    /// The seconds since the interlude began.
    pub now: f32,
}

impl<'a> Theatre<'a> {
    /// Draws the empty theatre. Its backdrop shows `setting`.
    pub(super) fn new(canvas: &'a mut Canvas, title: &str, setting: MazeSetting, now: f32) -> Self {
        let mut overlay = OverlayCanvas::fitting(canvas, Rect::new(-8.3, -4.2, 8.3, 8.0));
        draw_stage(&mut overlay, setting);
        draw_curtains(&mut overlay);
        draw_audience(&mut overlay);
        overlay.draw_title(title, Vec2::Y * 5.7, 1.1, 13.0);
        overlay.draw_text(SKIP_HINT, Vec2::Y * -1.9, 0.45, MUTED);
        Self { overlay, now }
    }

    /// Draws a sprite that stands with its bottom edge at `feet`.
    pub(super) fn draw_standing(
        &mut self,
        sprite: SpriteId,
        feet: Vec2,
        size: f32,
    ) -> &mut SpriteDraw {
        self.draw_squashed(sprite, feet, size, Vec2::ONE)
    }

    fn draw_squashed(
        &mut self,
        sprite: SpriteId,
        feet: Vec2,
        size: f32,
        stretch: Vec2,
    ) -> &mut SpriteDraw {
        // The sprite is lowered a little, because it has an empty margin.
        let centre = feet + Vec2::Y * (size * stretch.y / 2.0 - 0.3);
        let sprite = self.overlay.canvas.theme.dress(sprite);
        let draw = self
            .overlay
            .draw_sprite(Layer::OverlayFront, sprite, centre, size);
        draw.stretch = stretch;
        draw
    }

    pub(super) fn draw_duck(
        &mut self,
        feet: Vec2,
        size: f32,
        facing: StageFacing,
        is_moving: bool,
    ) {
        let first_frame = match facing {
            StageFacing::Right => 0,
            StageFacing::Left => 4,
            StageFacing::Audience => 12,
        };
        let step = if is_moving {
            (self.now * 12.0) as usize % 4
        } else {
            0
        };
        self.draw_standing(DUCK.offset(first_frame + step), feet, size);
    }

    /// Draws an enemy, with its width and height multiplied by `stretch`.
    pub(super) fn draw_enemy(
        &mut self,
        kind: EnemyKind,
        feet: Vec2,
        pose: EnemyPose,
        stretch: Vec2,
    ) {
        let (bodies, tint) = match pose {
            EnemyPose::Normal(_) | EnemyPose::Dazed => (ENEMY_BODIES, self.colour_of(kind)),
            EnemyPose::Edible => (EDIBLE_BODIES, EDIBLE_COLOUR),
        };
        let face = match pose {
            EnemyPose::Normal(StageFacing::Right) => EYES,
            EnemyPose::Normal(StageFacing::Left) => EYES.offset(2),
            EnemyPose::Normal(StageFacing::Audience) => EYES.offset(3),
            EnemyPose::Dazed | EnemyPose::Edible => SCARED_FACE,
        };
        let frame = (self.now * 8.0) as usize % 2;
        self.draw_squashed(enemy_body(bodies, kind, frame), feet, ACTOR_SIZE, stretch)
            .tint(tint);
        self.draw_squashed(face, feet, ACTOR_SIZE, stretch);
    }

    pub(super) fn colour_of(&self, kind: EnemyKind) -> Color {
        self.overlay.canvas.theme.accent(kind as usize)
    }

    pub(super) fn draw_speech(&mut self, words: &str, centre: Vec2, height: f32) {
        // Text is drawn in front of every sprite, so near the sides it would cover the curtains.
        if centre.x.abs() < 5.5 {
            self.overlay.draw_text(words, centre, height, TEXT);
        }
    }
}

/// Draws the backdrop, which is a night sky with the setting's props, and the floor.
fn draw_stage(overlay: &mut OverlayCanvas, setting: MazeSetting) {
    overlay
        .draw_stretched(Layer::Overlay, SpriteId::SQUARE, STAGE)
        .tint(SKY_COLOUR);
    overlay
        .draw_sprite(Layer::Overlay, CIRCLE, Vec2::Y * 1.8, 6.0)
        .tint(MOON_COLOUR);
    for (index, x) in [(0, -5.8), (1, -2.9), (2, 2.9), (0, 5.8)] {
        let prop = scenery::large_prop(setting, index);
        overlay
            .draw_sprite(Layer::Overlay, prop, vec2(x, 1.7), 2.8)
            .tint(BACKDROP_TINT);
    }
    // Neighbouring boards overlap a little, so that no gap shows between them.
    for x in (-7..=7).step_by(2) {
        let area = Rect::from_center_size(vec2(x as f32, -0.4), vec2(2.04, 2.0));
        overlay.draw_stretched(Layer::Overlay, FLOORBOARDS, area);
    }
}

/// Fills the view beside and above the stage with curtains, however wide or tall the window is.
fn draw_curtains(overlay: &mut OverlayCanvas) {
    let visible = overlay.visible_area();
    let top = visible.max.y.max(STAGE.max.y) + 0.1;
    let curtains_per_side = (visible.max.x / CURTAIN_WIDTH).ceil() as i32;
    for index in -curtains_per_side..curtains_per_side {
        let x = index as f32 * CURTAIN_WIDTH;
        let is_above_stage = (STAGE.min.x..STAGE.max.x).contains(&x);
        let bottom = if is_above_stage {
            STAGE.max.y
        } else {
            STAGE.min.y
        };
        let left = x - 0.02;
        let right = x + CURTAIN_WIDTH + 0.02;
        overlay.draw_stretched(
            Layer::OverlayFront,
            CURTAIN,
            Rect::new(left, bottom, right, top),
        );
        overlay.draw_stretched(
            Layer::OverlayFront,
            VALANCE,
            Rect::new(left, 6.4, right, 8.1),
        );
    }
}

/// Fills the view below the stage with rows of ducks, seen from behind.
fn draw_audience(overlay: &mut OverlayCanvas) {
    let visible = overlay.visible_area();
    let duck_from_behind = DUCK.offset(9);
    let row_count = (-visible.min.y / AUDIENCE_SPACING) as i32;
    let ducks_per_side = (visible.max.x / AUDIENCE_SPACING).ceil() as i32;
    for row in 0..row_count {
        // Alternate rows are staggered, and those further from the stage are darker.
        let stagger = (row % 2) as f32 / 2.0;
        let tint = AUDIENCE_TINT.mix(&Color::BLACK, row as f32 / (row_count + 2) as f32);
        for column in -ducks_per_side..=ducks_per_side {
            let centre =
                vec2(column as f32 + stagger, -row as f32) * AUDIENCE_SPACING - Vec2::Y * 3.5;
            overlay
                .draw_sprite(Layer::OverlayFront, duck_from_behind, centre, 2.1)
                .tint(tint);
        }
    }
}
