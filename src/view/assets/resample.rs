//! Each picture at exactly the size that it is shown, so that it is sharp and tiles meet without seams.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{SheetName, Sheets, glyphs, sheet::SpriteSheet};
use crate::view::rendering::canvas::SpriteId;

const CELL: usize = 128;
/// Dragging a window's edge passes through many sizes; beyond this many, start afresh.
const MAX_CACHED: usize = 1024;

#[derive(Resource, Default)]
pub(crate) struct SpriteCache(HashMap<(SpriteId, usize), ResampledSprite>);

#[derive(Clone, Default)]
pub(crate) struct ResampledSprite {
    pub image: Handle<Image>,
    /// How many pixels across the image really is.
    pub side: f32,
    /// The part that is not clear, as fractions from the bottom left. Drawing only that spares a software renderer much blending.
    pub ink: Rect,
}

#[derive(SystemParam)]
pub(crate) struct SpriteImages<'w> {
    handles: Res<'w, Sheets>,
    sheets: Res<'w, Assets<SpriteSheet>>,
    cache: ResMut<'w, SpriteCache>,
    images: ResMut<'w, Assets<Image>>,
}

impl SpriteImages<'_> {
    fn sheet(&self, name: SheetName) -> &Image {
        self.sheets
            .get(self.handles.get(name))
            .expect("the loading state waits for every sheet")
            .image()
    }

    /// `picture` made for `pixels` across.
    pub(crate) fn get(&mut self, picture: SpriteId, pixels: f32) -> ResampledSprite {
        let side = (pixels.round() as usize).clamp(1, CELL);
        if let Some(sample) = self.cache.0.get(&(picture, side)) {
            return sample.clone();
        }
        let pixels = self.cut_out(picture, side);
        let ink = ink_of(&pixels, side);
        let image = self.add(pixels, UVec2::splat(side as u32));
        if self.cache.0.len() >= MAX_CACHED {
            self.cache.0.clear();
        }
        self.cache
            .0
            .entry((picture, side))
            .or_insert(ResampledSprite {
                image,
                side: side as f32,
                ink,
            })
            .clone()
    }

    /// An image of these RGBA pixels.
    pub(crate) fn add(&mut self, pixels: Vec<u8>, size: UVec2) -> Handle<Image> {
        let extent = Extent3d {
            width: size.x,
            height: size.y,
            depth_or_array_layers: 1,
        };
        let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
        self.images.add(Image::new(
            extent,
            TextureDimension::D2,
            pixels,
            format,
            usage,
        ))
    }

    /// As much of the middle of a sheet that is one picture as fills `size`.
    pub(crate) fn cropped(&mut self, name: SheetName, size: UVec2) -> Handle<Image> {
        let sheet = self.sheet(name);
        let span = (sheet.size_f32() / size.as_vec2()).min_element();
        let area = Rect::from_center_size(sheet.size_f32() / 2.0, size.as_vec2() * span);
        // Enlarging is left to the GPU, which does it smoothly.
        let size = (size.as_vec2() * span.min(1.0)).as_uvec2().max(UVec2::ONE);
        let (last, data) = (
            sheet.size().as_usizevec2() - 1,
            sheet.data.as_deref().unwrap_or_default(),
        );
        let pixels = average(
            |x, y| data.as_chunks().0[y.min(last.y) * (last.x + 1) + x.min(last.x)],
            area,
            size,
        );
        self.add(pixels, size)
    }

    /// As RGBA.
    pub(crate) fn cut_out(&self, picture: SpriteId, side: usize) -> Vec<u8> {
        let Some(sheet) = picture.sheet.map(|name| self.sheet(name)) else {
            return glyphs::draw(picture.cell, side);
        };
        let (stride, data) = (
            sheet.width() as usize,
            sheet.data.as_deref().unwrap_or_default(),
        );
        let (row, column) = (
            usize::from(picture.cell) / (stride / CELL),
            usize::from(picture.cell) % (stride / CELL),
        );
        shrink(
            |x, y| data.as_chunks().0[(row * CELL + y) * stride + column * CELL + x],
            side,
        )
    }
}

/// With a pixel to spare all round, for filtering.
fn ink_of(pixels: &[u8], side: usize) -> Rect {
    let inked = pixels
        .as_chunks::<4>()
        .0
        .iter()
        .enumerate()
        .filter(|(_, pixel)| pixel[3] > 0);
    let centres = inked.map(|(index, _)| {
        Vec2::new(
            (index % side) as f32 + 0.5,
            (side - index / side) as f32 - 0.5,
        )
    });
    let ink = centres
        .map(|centre| Rect::from_center_size(centre, Vec2::splat(3.0)))
        .reduce(|all, pixel| all.union(pixel));
    ink.map_or(Rect::default(), |ink| Rect {
        min: ink.min / side as f32,
        max: ink.max / side as f32,
    })
}

fn shrink(cell: impl Fn(usize, usize) -> [u8; 4], side: usize) -> Vec<u8> {
    average(
        cell,
        Rect::new(0.0, 0.0, CELL as f32, CELL as f32),
        UVec2::splat(side as u32),
    )
}

/// Averages the part of `area` under each new pixel, weighting colour by opacity so that edges do not darken.
fn average(source: impl Fn(usize, usize) -> [u8; 4], area: Rect, size: UVec2) -> Vec<u8> {
    let (spans, size) = (area.size() / size.as_vec2(), size.as_usizevec2());
    let covered = |axis: usize, index: usize| {
        let (span, from) = (spans[axis], area.min[axis] + index as f32 * spans[axis]);
        let to = (from + span).min(area.max[axis]);
        (from as usize..to.ceil() as usize)
            .map(move |at| (at, (to.min(at as f32 + 1.0) - from.max(at as f32)) / span))
    };
    let pixel = |index: usize| {
        let mut sum = Vec4::ZERO;
        for (y, height) in covered(1, index / size.x) {
            for (x, width) in covered(0, index % size.x) {
                let [red, green, blue, alpha] = source(x, y).map(f32::from);
                sum += Vec4::new(red, green, blue, 1.0) * (alpha * width * height);
            }
        }
        (sum.xyz() / sum.w.max(f32::EPSILON))
            .extend(sum.w)
            .to_array()
            .map(|channel| channel.round() as u8)
    };
    (0..size.x * size.y).flat_map(pixel).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solid_tile_stays_solid_to_its_edges_at_any_size() {
        for side in [1, 23, 37, 64, 127] {
            assert_eq!(
                shrink(|_, _| [200, 100, 50, 255], side),
                [200, 100, 50, 255].repeat(side * side)
            );
        }
    }

    #[test]
    fn the_ink_is_what_is_not_clear_and_a_pixel_round_it() {
        let corner = shrink(|x, y| if x < 32 && y < 32 { [255; 4] } else { [0; 4] }, 8);
        assert_eq!(ink_of(&corner, 8), Rect::new(-0.125, 0.625, 0.375, 1.125));
    }

    #[test]
    fn a_clear_half_fades_a_pixel_without_darkening_it() {
        assert_eq!(
            shrink(|x, _| if x < 64 { [255, 0, 0, 200] } else { [0; 4] }, 1),
            [255, 0, 0, 100]
        );
    }
}
