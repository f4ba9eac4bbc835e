//! Resamples each sprite to the exact size at which it is shown, so that sprites are sharp and
//! tiles meet without seams.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{
    files::{SheetName, Sheets},
    glyphs::render_glyph,
    hat_fitting::HatFitting,
    sheet::SpriteSheet,
    sprite_id::SpriteId,
};

/// The cache is emptied when it holds this many images. Resizing the window passes through many
/// sizes that are never needed again.
const MAX_CACHED_SPRITES: usize = 1024;

/// The sprites that have been resampled, by sprite and by side in pixels.
#[derive(Resource, Default)]
pub(crate) struct SpriteCache(HashMap<(SpriteId, usize), ResampledSprite>);

#[cfg(test)]
impl SpriteCache {
    /// Returns the sprite that an image was made from.
    pub(crate) fn sprite_shown_by(&self, image: &Handle<Image>) -> Option<SpriteId> {
        let ((sprite, _), _) = self.0.iter().find(|(_, cached)| cached.image == *image)?;
        Some(*sprite)
    }
}

/// A square image of one sprite at one size.
#[derive(Clone, Default)]
pub(crate) struct ResampledSprite {
    pub image: Handle<Image>,
    /// The image's side in pixels, which is never more than [`SpriteId::cell_size`].
    pub side: f32,
    /// The part that is not transparent, as fractions of the side from the bottom left. Drawing
    /// only this part saves a software renderer much blending.
    pub content_bounds: Rect,
}

/// Makes images from the sprite sheets.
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

    /// Returns an image of a sprite that will be shown `width` physical pixels wide.
    pub(crate) fn get(&mut self, sprite: SpriteId, width: f32) -> ResampledSprite {
        let side = (width.round() as usize).clamp(1, sprite.cell_size());
        if let Some(cached) = self.cache.0.get(&(sprite, side)) {
            return cached.clone();
        }
        let pixels = self.sprite_pixels(sprite, side);
        let resampled = ResampledSprite {
            content_bounds: content_bounds(&pixels, side),
            image: self.add_image(pixels, UVec2::splat(side as u32)),
            side: side as f32,
        };
        if self.cache.0.len() >= MAX_CACHED_SPRITES {
            self.cache.0.clear();
        }
        self.cache.0.insert((sprite, side), resampled.clone());
        resampled
    }

    /// Adds an image asset made of these RGBA pixels.
    pub(crate) fn add_image(&mut self, pixels: Vec<u8>, size: UVec2) -> Handle<Image> {
        let extent = Extent3d {
            width: size.x,
            height: size.y,
            depth_or_array_layers: 1,
        };
        self.images.add(Image::new(
            extent,
            TextureDimension::D2,
            pixels,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        ))
    }

    /// Scales a sheet that is a single picture to cover `size`, and crops whatever sticks out.
    pub(crate) fn crop_to_cover(&mut self, name: SheetName, size: UVec2) -> Handle<Image> {
        let sheet = self.sheet(name);
        let texels_per_pixel = (sheet.size_f32() / size.as_vec2()).min_element();
        let source_area =
            Rect::from_center_size(sheet.size_f32() / 2.0, size.as_vec2() * texels_per_pixel);
        // The image is never enlarged here, because the GPU does that smoothly.
        let image_size = (size.as_vec2() * texels_per_pixel.min(1.0))
            .as_uvec2()
            .max(UVec2::ONE);

        let texels = rgba_texels(sheet);
        let sheet_size = sheet.size().as_usizevec2();
        // Rounding can put the source area's edge just outside the sheet.
        let texel_at = |x: usize, y: usize| {
            texels[y.min(sheet_size.y - 1) * sheet_size.x + x.min(sheet_size.x - 1)]
        };
        let pixels = box_filter(texel_at, source_area, image_size);
        self.add_image(pixels, image_size)
    }

    /// Returns the RGBA pixels of a sprite, resampled to `side` pixels a side.
    pub(crate) fn sprite_pixels(&self, sprite: SpriteId, side: usize) -> Vec<u8> {
        if sprite.sheet.is_none() {
            return render_glyph(sprite.cell, side);
        }
        let cell_size = sprite.cell_size();
        let Some((hat, fitting)) = sprite.hat.zip(HatFitting::of(sprite)) else {
            return shrink_cell(self.cell_texels(sprite), cell_size, side);
        };
        let texels = fitting.paint(
            cell_size,
            self.cell_texels(fitting.bare_duck),
            self.cell_texels(SpriteId::of_hat(hat)),
        );
        shrink_cell(|x, y| texels[y * cell_size + x], cell_size, side)
    }

    /// Returns a function that gives a texel of a sprite's cell, counting from the top left.
    fn cell_texels(&self, sprite: SpriteId) -> impl Fn(usize, usize) -> [u8; 4] {
        let sheet = self.sheet(sprite.sheet.expect("only a character has no sheet"));
        let texels = rgba_texels(sheet);
        let sheet_width = sheet.width() as usize;
        let cell_size = sprite.cell_size();
        let columns = sheet_width / cell_size;
        let top = usize::from(sprite.cell) / columns * cell_size;
        let left = usize::from(sprite.cell) % columns * cell_size;
        move |x, y| texels[(top + y) * sheet_width + left + x]
    }
}

fn rgba_texels(image: &Image) -> &[[u8; 4]] {
    image.data.as_deref().unwrap_or_default().as_chunks().0
}

/// Computes [`ResampledSprite::content_bounds`] for the RGBA pixels of a square image.
fn content_bounds(pixels: &[u8], side: usize) -> Rect {
    let mut bounds = Rect::EMPTY;
    for (index, &[.., alpha]) in pixels.as_chunks::<4>().0.iter().enumerate() {
        if alpha > 0 {
            let x = (index % side) as f32 + 0.5;
            let y = (side - index / side) as f32 - 0.5;
            // Texture filtering also reads the neighbouring pixels, so they are included.
            bounds = bounds.union(Rect::from_center_size(Vec2::new(x, y), Vec2::splat(3.0)));
        }
    }
    if bounds.is_empty() {
        return Rect::default();
    }
    Rect {
        min: bounds.min / side as f32,
        max: bounds.max / side as f32,
    }
}

/// Shrinks one cell of a sheet to `side` pixels a side.
fn shrink_cell(
    texel_at: impl Fn(usize, usize) -> [u8; 4],
    cell_size: usize,
    side: usize,
) -> Vec<u8> {
    let cell = Rect::new(0.0, 0.0, cell_size as f32, cell_size as f32);
    box_filter(texel_at, cell, UVec2::splat(side as u32))
}

/// Resamples `source_area` to `size`. Each new pixel is the average of the texels under it.
fn box_filter(
    texel_at: impl Fn(usize, usize) -> [u8; 4],
    source_area: Rect,
    size: UVec2,
) -> Vec<u8> {
    let texels_per_pixel = source_area.size() / size.as_vec2();
    // Lists the texels under a pixel along one axis, each with the share of the pixel it covers.
    let texels_under = |axis: usize, pixel: usize| {
        let span = texels_per_pixel[axis];
        let start = source_area.min[axis] + pixel as f32 * span;
        let end = (start + span).min(source_area.max[axis]);
        (start as usize..end.ceil() as usize).map(move |texel| {
            let overlap = end.min(texel as f32 + 1.0) - start.max(texel as f32);
            (texel, overlap / span)
        })
    };
    let width = size.x as usize;
    let average_pixel = |index: usize| {
        let mut sum = Vec4::ZERO;
        for (y, share_y) in texels_under(1, index / width) {
            for (x, share_x) in texels_under(0, index % width) {
                // Weighting each colour by its alpha keeps transparent texels from darkening edges.
                let [red, green, blue, alpha] = texel_at(x, y).map(f32::from);
                sum += Vec4::new(red, green, blue, 1.0) * (alpha * share_x * share_y);
            }
        }
        let colour = sum.xyz() / sum.w.max(f32::EPSILON);
        colour
            .extend(sum.w)
            .to_array()
            .map(|channel| channel.round() as u8)
    };
    (0..width * size.y as usize)
        .flat_map(average_pixel)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solid_tile_stays_solid_to_its_edges_at_any_size() {
        let colour = [200, 100, 50, 255];
        for side in [1, 23, 37, 64, 127] {
            assert_eq!(
                shrink_cell(|_, _| colour, 128, side),
                colour.repeat(side * side)
            );
        }
    }

    #[test]
    fn content_bounds_cover_the_visible_pixels_and_a_one_pixel_border() {
        let top_left_corner = |x, y| if x < 32 && y < 32 { [255; 4] } else { [0; 4] };
        let pixels = shrink_cell(top_left_corner, 128, 8);
        assert_eq!(
            content_bounds(&pixels, 8),
            Rect::new(-0.125, 0.625, 0.375, 1.125)
        );
    }

    #[test]
    fn a_transparent_half_fades_a_pixel_without_darkening_it() {
        let red_left_half = |x, _| if x < 64 { [255, 0, 0, 200] } else { [0; 4] };
        assert_eq!(shrink_cell(red_left_half, 128, 1), [255, 0, 0, 100]);
    }
}
