//! Gives each size of UI text a font atlas that suits it.
//!
//! Bevy makes an atlas of 512 × 512 pixels for every font and size, and keeps it both in memory and
//! on the GPU. Small text uses little of that, and one screen has many sizes. If an atlas made here
//! fills up, Bevy adds one of its own.

use std::hash::BuildHasher;

use bevy::{
    platform::hash::FixedHasher,
    prelude::*,
    text::{FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting},
    ui::UiSystems,
};

/// The side of Bevy's own atlases, in pixels.
const DEFAULT_SIDE: u32 = 512;
/// An atlas is this many times as wide as its font size, which makes room for about 100 glyphs.
const SIDE_IN_EMS: f32 = 9.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, add_small_atlases.in_set(UiSystems::Content));
}

fn add_small_atlases(
    texts: Query<
        (&TextFont, &FontHinting, &ComputedUiRenderTargetInfo),
        Or<(Changed<TextFont>, Changed<ComputedUiRenderTargetInfo>)>,
    >,
    fonts: Res<Assets<Font>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (text_font, &hinting, target) in &texts {
        if let FontSource::Handle(handle) = &text_font.font
            && let Some(font) = fonts.get(handle)
            && let FontSize::Px(logical_size) = text_font.font_size
        {
            let size = logical_size * target.scale_factor();
            let side = ((size * SIDE_IN_EMS) as u32).clamp(1, DEFAULT_SIDE);
            let no_variations: &[i16] = &[];
            let key = FontAtlasKey {
                id: font.data.id() as u32,
                index: 0,
                font_size_bits: size.to_bits(),
                variations_hash: FixedHasher.hash_one(no_variations),
                hinting,
                font_smoothing: text_font.font_smoothing,
            };
            atlases.entry(key).or_insert_with(|| {
                vec![FontAtlas::new(
                    &mut images,
                    UVec2::splat(side),
                    key.font_smoothing,
                )]
            });
        }
    }
}
