//! A small picture of a level, painted from the stamps that its skin draws.

use bevy::{platform::collections::HashMap, prelude::*};

use super::canvas::{CameraFraming, Canvas, SpriteDraw, SpriteId};
use crate::{
    grid::{
        level::loaded::{Level, Options},
        sim::game::Game,
    },
    view::{
        assets::resample::SpriteImages,
        stage::StagedGame,
        theme::{NAVY, Theme},
    },
};

/// Of a wider map, only so many tiles round its hero are shown.
const MOST_TILES: f32 = 48.0;

/// The level's first moment, as RGBA.
pub(crate) fn paint(
    level: &Level,
    options: Options,
    size: UVec2,
    theme: Theme,
    pictures: &SpriteImages,
) -> Vec<u8> {
    let mut staged = StagedGame::new(Game::new(level, options));
    let (now, room) = (staged.frame_time(0.0), size.as_vec2());
    let CameraFraming {
        bounds,
        focus,
        draws_outside_bounds: has_surroundings,
        ..
    } = (staged.skin.camera_framing)(&mut staged.game.reader(), now);
    let tile = (room / bounds.size().min(Vec2::splat(MOST_TILES))).min_element();
    let slack = ((bounds.size() - room / tile) / 2.0).max(Vec2::ZERO);
    let view = Rect::from_center_size(
        focus.clamp(bounds.center() - slack, bounds.center() + slack),
        room / tile,
    );
    let visible = if has_surroundings {
        view
    } else {
        view.intersect(bounds)
    };
    let mut canvas = Canvas::new(
        now,
        Theme {
            reduced_motion: true,
            ..theme
        },
        visible,
    );
    (staged.skin.draw)(&mut staged.game.reader(), &mut canvas);
    canvas
        .sprites
        .sort_by_key(|stamp| (stamp.layer as u8, stamp.sprite.cell));

    let mut painting = vec![NAVY.to_srgba().to_vec3(); size.element_product() as usize];
    let mut samples: HashMap<(SpriteId, usize), Vec<u8>> = default();
    let to_pixels = |at: Vec2| Vec2::new(at.x - view.min.x, view.max.y - at.y) * tile;
    for stamp in &canvas.sprites {
        let side = ((stamp.size * tile).ceil() as usize).clamp(1, 128);
        let sample = samples
            .entry((stamp.sprite, side))
            .or_insert_with(|| pictures.cut_out(stamp.sprite, side));
        let clip = if stamp.layer.is_clipped_to_map() {
            visible.intersect(bounds)
        } else {
            visible
        };
        let clip = Rect::from_corners(to_pixels(clip.min), to_pixels(clip.max));
        let area = Rect::from_center_size(
            to_pixels(stamp.position),
            stamp.stretch * stamp.size * stamp.scale * tile,
        );
        blend(
            &mut painting,
            size,
            stamp,
            (sample.as_chunks().0, side),
            area,
            clip,
        );
    }
    painting
        .into_iter()
        .flat_map(|colour| Srgba::from_vec3(colour).to_u8_array())
        .collect()
}

/// Lays a square sample over the pixels whose centres are in both `area`, once that is turned, and `clip`.
fn blend(
    painting: &mut [Vec3],
    size: UVec2,
    stamp: &SpriteDraw,
    (sample, side): (&[[u8; 4]], usize),
    area: Rect,
    clip: Rect,
) {
    let reach = if stamp.rotation == 0.0 {
        area
    } else {
        area.inflate(area.width() / 4.0)
    }
    .intersect(clip);
    let (from, to) = (
        reach.min.floor().as_uvec2(),
        reach.max.ceil().as_uvec2().min(size),
    );
    let (turn, tint) = (
        Vec2::from_angle(stamp.rotation),
        stamp.tint.to_srgba().to_vec4(),
    );
    for pixel in (from.y..to.y).flat_map(|y| (from.x..to.x).map(move |x| UVec2::new(x, y))) {
        let inside = turn.rotate(pixel.as_vec2() + 0.5 - area.center()) / area.size() + 0.5;
        if inside.cmpge(Vec2::ZERO).all() && inside.cmple(Vec2::ONE).all() {
            let at = (inside * side as f32)
                .as_usizevec2()
                .map(|at| at.min(side - 1));
            let colour = Srgba::from_u8_array(sample[at.y * side + at.x]).to_vec4() * tint;
            let painted = &mut painting[(pixel.y * size.x + pixel.x) as usize];
            *painted = painted.lerp(colour.xyz(), colour.w);
        }
    }
}
