//! The little theatre that the interludes are played in. Its floor is at height 0, and 0 across is its middle.

use bevy::prelude::*;

use super::{SKIP_HINT, overlay_canvas::OverlayCanvas};
use crate::{
    games::duckman::{components::EnemyKind, level::look::MazeSetting},
    view::{
        rendering::canvas::{Canvas, Layer, SpriteDraw, SpriteId},
        skins::duckman::{
            BODIES, DUCK, EYES, SCARED_BODIES, SCARED_FACE,
            actors::JELLY,
            maze::scenery::{self, BOARDS, CIRCLE, DRAPE, VALANCE},
        },
        theme::{MUTED, TEXT},
    },
};

/// Whoever is this far from the middle is behind the curtains.
pub(crate) const WINGS: f32 = 9.0;
pub(crate) const ACTOR: f32 = 2.2;
const OPENING: Rect = Rect {
    min: Vec2::new(-7.5, -1.4),
    max: Vec2::new(7.5, 8.0),
};
const SKY: Color = Color::srgb_u8(34, 40, 92);
const MOON: Color = Color::srgb_u8(52, 60, 122);
const IN_SHADOW: Color = Color::srgb(0.42, 0.44, 0.66);
const IN_THE_DARK: Color = Color::srgb(0.3, 0.27, 0.4);

#[derive(Clone, Copy)]
pub(crate) enum StageFacing {
    Right,
    Left,
    Audience,
}

#[derive(Clone, Copy)]
pub(crate) enum EnemyPose {
    Fierce(StageFacing),
    Dazed,
    Edible,
}

pub(crate) struct Theatre<'a> {
    poster: OverlayCanvas<'a>,
    /// Seconds into the interlude.
    pub now: f32,
}

impl<'a> Theatre<'a> {
    /// The backcloth shows the place that has just been cleared.
    pub(crate) fn new(canvas: &'a mut Canvas, title: &str, venue: MazeSetting, now: f32) -> Self {
        let mut theatre = Self {
            poster: OverlayCanvas::fitting(canvas, Rect::new(-8.3, -4.2, 8.3, 8.0)),
            now,
        };
        theatre.draw_set(venue);
        theatre.draw_curtains();
        theatre.draw_audience();
        theatre.poster.title(title, Vec2::Y * 5.7, 1.1, 13.0);
        theatre.poster.label(SKIP_HINT, Vec2::Y * -1.9, 0.45, MUTED);
        theatre
    }

    fn draw_set(&mut self, venue: MazeSetting) {
        self.poster
            .cover(Layer::Overlay, SpriteId::SQUARE, OPENING)
            .tint(SKY);
        self.poster
            .stamp(Layer::Overlay, CIRCLE, Vec2::Y * 1.8, 6.0)
            .tint(MOON);
        for (which, x) in [(0, -5.8), (1, -2.9), (2, 2.9), (0, 5.8)] {
            self.poster
                .stamp(
                    Layer::Overlay,
                    scenery::large_prop(venue, which),
                    vec2(x, 1.7),
                    2.8,
                )
                .tint(IN_SHADOW);
        }
        for x in (-7..=7).step_by(2) {
            self.poster.cover(
                Layer::Overlay,
                BOARDS,
                Rect::from_center_size(vec2(x as f32, -0.4), vec2(2.04, 2.0)),
            );
        }
    }

    fn draw_curtains(&mut self) {
        let visible = self.poster.visible();
        let top = visible.max.y.max(OPENING.max.y) + 0.1;
        let folds = (visible.max.x / 2.5).ceil() as i32;
        for left in (-folds..folds).map(|fold| fold as f32 * 2.5) {
            let is_over_stage = (OPENING.min.x..OPENING.max.x).contains(&left);
            let bottom = if is_over_stage {
                OPENING.max.y
            } else {
                OPENING.min.y
            };
            self.poster.cover(
                Layer::OverlayFront,
                DRAPE,
                Rect::new(left - 0.02, bottom, left + 2.52, top),
            );
            self.poster.cover(
                Layer::OverlayFront,
                VALANCE,
                Rect::new(left - 0.02, 6.4, left + 2.52, 8.1),
            );
        }
    }

    fn draw_audience(&mut self) {
        let (visible, from_behind) = (self.poster.visible(), DUCK.offset(9));
        let (rows, seats) = (
            (-visible.min.y / 2.2) as i32,
            (visible.max.x / 2.2).ceil() as i32,
        );
        for (row, seat) in (0..rows).flat_map(|row| (-seats..=seats).map(move |seat| (row, seat))) {
            let at = vec2(seat as f32 + (row % 2) as f32 / 2.0, -row as f32) * 2.2 - Vec2::Y * 3.5;
            self.poster
                .stamp(Layer::OverlayFront, from_behind, at, 2.1)
                .tint(IN_THE_DARK.mix(&Color::BLACK, row as f32 / (rows + 2) as f32));
        }
    }

    /// Stands a picture with its feet at `at`.
    pub(crate) fn stand(&mut self, picture: SpriteId, at: Vec2, size: f32) -> &mut SpriteDraw {
        self.squash(picture, at, size, Vec2::ONE)
    }

    fn squash(&mut self, picture: SpriteId, at: Vec2, size: f32, shape: Vec2) -> &mut SpriteDraw {
        let stamp = self.poster.stamp(
            Layer::OverlayFront,
            picture,
            at + Vec2::Y * (size * shape.y / 2.0 - 0.3),
            size,
        );
        stamp.stretch = shape;
        stamp
    }

    pub(crate) fn duck(&mut self, at: Vec2, size: f32, facing: StageFacing, is_busy: bool) {
        let frame = if is_busy {
            (self.now * 12.0) as usize % 4
        } else {
            0
        };
        self.stand(DUCK.offset([0, 4, 12][facing as usize] + frame), at, size);
    }

    /// `shape` squashes it.
    pub(crate) fn enemy(&mut self, kind: EnemyKind, at: Vec2, mood: EnemyPose, shape: Vec2) {
        let (body, tint, face) = match mood {
            EnemyPose::Fierce(facing) => (
                BODIES,
                self.colour_of(kind),
                EYES.offset([0, 2, 3][facing as usize]),
            ),
            EnemyPose::Dazed => (BODIES, self.colour_of(kind), SCARED_FACE),
            EnemyPose::Edible => (SCARED_BODIES, JELLY, SCARED_FACE),
        };
        let wobble = (self.now * 8.0) as usize % 2;
        self.squash(body.offset(2 * kind as usize + wobble), at, ACTOR, shape)
            .tint(tint);
        self.squash(face, at, ACTOR, shape);
    }

    pub(crate) fn colour_of(&self, kind: EnemyKind) -> Color {
        self.poster.canvas.theme.accent(kind as usize)
    }

    /// Words cover even the curtains, so those from the wings are left out.
    pub(crate) fn say(&mut self, words: &str, at: Vec2, height: f32) {
        if at.x.abs() < 5.5 {
            self.poster.label(words, at, height, TEXT);
        }
    }
}
