//! Paints a small image of a level on the CPU, from the sprites that the level's skin draws.

use bevy::{platform::collections::HashMap, prelude::*};

use super::canvas::{Canvas, SpriteDraw, clamp_inside};
use crate::{
    grid::{
        level::loaded::Level,
        sim::{game::Game, options::Options},
    },
    view::{
        assets::{SpriteId, resample::SpriteImages},
        stage::StagedGame,
        theme::{NAVY, Theme},
    },
};

/// A thumbnail of a larger map shows only this many tiles across, around the player.
const MAX_TILES: f32 = 48.0;

/// Paints a level as it is before the first tick, and returns the RGBA pixels.
pub(in crate::view) fn paint_thumbnail(
    level: &Level,
    options: Options,
    size: UVec2,
    theme: Theme,
    images: &SpriteImages,
) -> Vec<u8> {
    let mut staged = StagedGame::new(Game::new(level, options));
    let time = staged.frame_time(0.0);
    let framing = (staged.skin.camera_framing)(&mut staged.game.reader(), time);

    // These sizes and areas are in tiles, except for the tile's own size in pixels.
    let wanted_size = framing.bounds.size().min(Vec2::splat(MAX_TILES));
    let tile_size = (size.as_vec2() / wanted_size).min_element();
    let view_size = size.as_vec2() / tile_size;
    let view = Rect::from_center_size(
        clamp_inside(framing.focus, view_size, framing.bounds),
        view_size,
    );
    let map_area = view.intersect(framing.bounds);
    let drawable_area = if framing.draws_outside_bounds {
        view
    } else {
        map_area
    };

    let still_theme = Theme {
        reduced_motion: true,
        hat: None,
        ..theme
    };
    let mut canvas = Canvas::new(time, still_theme, drawable_area);
    (staged.skin.draw)(&mut staged.game.reader(), &mut canvas);
    canvas
        .sprites
        .sort_by(|a, b| a.depth().total_cmp(&b.depth()));

    let mut thumbnail = Thumbnail::new(size);
    let mut resampled: HashMap<(SpriteId, usize), Vec<u8>> = default();
    // The canvas counts y upwards, and an image counts it downwards.
    let to_pixels = |point: Vec2| Vec2::new(point.x - view.min.x, view.max.y - point.y) * tile_size;
    for draw in &canvas.sprites {
        let side = ((draw.size * tile_size).ceil() as usize).clamp(1, draw.sprite.cell_size());
        let pixels = resampled
            .entry((draw.sprite, side))
            .or_insert_with(|| images.sprite_pixels(draw.sprite, side));
        let clip = draw.layer.clip_area(map_area, drawable_area);
        let clip = Rect::from_corners(to_pixels(clip.min), to_pixels(clip.max));
        let area = Rect::from_center_size(
            to_pixels(draw.position),
            draw.stretch * draw.size * draw.scale * tile_size,
        );
        thumbnail.blend_sprite(draw, pixels.as_chunks().0, side, area, clip);
    }
    thumbnail.into_rgba()
}

/// An opaque image that is being painted.
struct Thumbnail {
    size: UVec2,
    /// The sRGB colours, row by row from the top.
    pixels: Vec<Vec3>,
}

impl Thumbnail {
    fn new(size: UVec2) -> Self {
        let pixels = vec![NAVY.to_srgba().to_vec3(); size.element_product() as usize];
        Self { size, pixels }
    }

    /// Blends a square sprite of `side` pixels a side over the image. The sprite covers `area`
    /// before its rotation, and is cut off outside `clip`.
    fn blend_sprite(
        &mut self,
        draw: &SpriteDraw,
        sprite_pixels: &[[u8; 4]],
        side: usize,
        area: Rect,
        clip: Rect,
    ) {
        // The corners of a rotated sprite stick out of its area.
        let covered = if draw.rotation == 0.0 {
            area
        } else {
            area.inflate(area.width() / 4.0)
        };
        let covered = covered.intersect(clip);
        let min = covered.min.floor().as_uvec2();
        let max = covered.max.ceil().as_uvec2().min(self.size);
        let rotation = Vec2::from_angle(draw.rotation);
        let tint = draw.tint.to_srgba().to_vec4();

        for y in min.y..max.y {
            for x in min.x..max.x {
                // Find the pixel's centre within the sprite, from 0 to 1 on each axis.
                let from_centre = UVec2::new(x, y).as_vec2() + 0.5 - area.center();
                let uv = rotation.rotate(from_centre) / area.size() + 0.5;
                let is_inside = uv.cmpge(Vec2::ZERO).all() && uv.cmple(Vec2::ONE).all();
                if !is_inside {
                    continue;
                }
                let texel = (uv * side as f32)
                    .as_usizevec2()
                    .map(|index| index.min(side - 1));
                let colour =
                    Srgba::from_u8_array(sprite_pixels[texel.y * side + texel.x]).to_vec4() * tint;
                let pixel = &mut self.pixels[(y * self.size.x + x) as usize];
                *pixel = pixel.lerp(colour.xyz(), colour.w);
            }
        }
    }

    fn into_rgba(self) -> Vec<u8> {
        self.pixels
            .into_iter()
            .flat_map(|colour| Srgba::from_vec3(colour).to_u8_array())
            .collect()
    }
}
