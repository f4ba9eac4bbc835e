//! Keeps pools of Bevy sprite and text entities in sync with the [`BoardDrawing`] and the
//! [`BoardBackground`].

use bevy::{prelude::*, sprite::Text2dShadow};

use super::{
    background::BACKGROUND_LAYER,
    drawing::{BoardBackground, BoardDrawing, draw_board},
    viewport::BoardViewport,
};
use crate::view::{
    assets::{FontKind, Fonts, resample::SpriteImages},
    rendering::canvas::{SpriteDraw, TextDraw},
    schedule::ViewSystems,
    theme::NAVY,
};

/// This depth is in front of every sprite layer.
const TEXT_DEPTH: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            update_background.run_if(resource_changed::<BoardBackground>),
            (update_sprites, update_texts).run_if(resource_changed::<BoardDrawing>),
        )
            .after(draw_board)
            .in_set(ViewSystems),
    );
}

fn update_background(
    mut commands: Commands,
    background: Res<BoardBackground>,
    mut images: SpriteImages,
    mut pool: Local<EntityPool<SpriteDraw>>,
) {
    pool.update(
        &mut commands,
        "Background sprite",
        &background.sprites,
        background.viewport,
        |draw| {
            (
                sprite_bundle(draw, &background.viewport, &mut images),
                BACKGROUND_LAYER,
            )
        },
    );
}

fn update_sprites(
    mut commands: Commands,
    drawing: Res<BoardDrawing>,
    mut images: SpriteImages,
    mut pool: Local<EntityPool<SpriteDraw>>,
) {
    pool.update(
        &mut commands,
        "Board sprite",
        &drawing.sprites,
        drawing.viewport,
        |draw| sprite_bundle(draw, &drawing.viewport, &mut images),
    );
}

fn update_texts(
    mut commands: Commands,
    drawing: Res<BoardDrawing>,
    fonts: Res<Fonts>,
    mut pool: Local<EntityPool<TextDraw>>,
) {
    pool.update(
        &mut commands,
        "Board text",
        &drawing.texts,
        drawing.viewport,
        |draw| text_bundle(draw, &drawing.viewport, &fonts),
    );
}

/// Builds the components that show a sprite. All of the areas here are in physical pixels.
fn sprite_bundle(
    draw: &SpriteDraw,
    viewport: &BoardViewport,
    images: &mut SpriteImages,
) -> (Sprite, Transform) {
    // The side differs from the tile size by an even number, so that the pixels of a sprite at the
    // centre of a tile line up with the screen's pixels.
    let tile_size = viewport.tile_size;
    let side = tile_size + 2.0 * ((draw.size - 1.0) * tile_size / 2.0).round();
    let resampled = images.get(draw.sprite, side);
    let full_area = Rect::from_center_size(
        viewport.tiles_to_pixels(draw.position),
        side.max(1.0) * draw.scale * draw.stretch,
    );

    // An upright sprite is cropped to its visible pixels and to its layer's clip area. A rotated
    // sprite cannot be cropped with a rectangle.
    let cropped_area = if draw.rotation == 0.0 {
        let content_area = Rect {
            min: full_area.min + resampled.content_bounds.min * full_area.size(),
            max: full_area.min + resampled.content_bounds.max * full_area.size(),
        };
        let mut clip_area = draw
            .layer
            .clip_area(viewport.map_area, viewport.drawable_area);
        // A duck in the map's top row keeps all of its hat, unless it is leaving by a tunnel.
        if draw.sprite.hat.is_some() && full_area.center().y < clip_area.max.y - tile_size / 4.0 {
            clip_area.max.y = viewport.drawable_area.max.y;
        }
        full_area.intersect(content_area).intersect(clip_area)
    } else {
        full_area
    };
    let to_texture = |pixel: Vec2| {
        let from_top_left = Vec2::new(pixel.x - full_area.min.x, full_area.max.y - pixel.y);
        from_top_left / full_area.size() * resampled.side
    };
    let texture_rect = (cropped_area != full_area)
        .then(|| Rect::from_corners(to_texture(cropped_area.min), to_texture(cropped_area.max)));

    let sprite = Sprite {
        image: resampled.image,
        color: draw.tint,
        rect: texture_rect,
        custom_size: Some(cropped_area.size() / viewport.scale_factor),
        ..default()
    };
    let transform = viewport
        .transform_at(cropped_area.center(), draw.depth())
        .with_rotation(Quat::from_rotation_z(draw.rotation));
    (sprite, transform)
}

fn text_bundle(draw: &TextDraw, viewport: &BoardViewport, fonts: &Fonts) -> impl Bundle + use<> {
    // The lower limit keeps text legible on a map with tiny tiles.
    let font_size = (draw.height * viewport.tile_size / viewport.scale_factor)
        .round()
        .clamp(12.0, 72.0);
    let font = fonts.choose(FontKind::Display, &draw.text).handle.clone();
    (
        Text2d::new(&draw.text),
        TextFont::from_font_size(font_size).with_font(font),
        TextLayout::justify(Justify::Center),
        TextColor(draw.colour),
        Text2dShadow {
            offset: Vec2::new(2.0, -2.0),
            color: NAVY.with_alpha(draw.colour.alpha()),
        },
        viewport.transform_at(viewport.tiles_to_pixels(draw.position).round(), TEXT_DEPTH),
    )
}

/// Reusable entities, one for each item of a list.
struct EntityPool<T> {
    /// Each entity, with the item that it shows now.
    entries: Vec<(Entity, T)>,
    /// The viewport for which the entities were positioned.
    viewport: BoardViewport,
}

impl<T> Default for EntityPool<T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            viewport: default(),
        }
    }
}

impl<T: Clone + PartialEq> EntityPool<T> {
    /// Makes the entities show `items`. An entity whose item has not changed is left alone.
    fn update<B: Bundle>(
        &mut self,
        commands: &mut Commands,
        name: &'static str,
        items: &[T],
        mut viewport: BoardViewport,
        mut make_bundle: impl FnMut(&T) -> B,
    ) {
        // The focus changes whenever the player moves, but that alone moves no other entity.
        viewport.focus = Vec2::ZERO;
        let has_viewport_changed = self.viewport != viewport;
        self.viewport = viewport;

        let kept_count = items.len().min(self.entries.len());
        for (entity, _) in self.entries.drain(kept_count..) {
            commands.entity(entity).despawn();
        }
        for ((entity, shown_item), item) in self.entries.iter_mut().zip(items) {
            if shown_item != item || has_viewport_changed {
                commands.entity(*entity).insert(make_bundle(item));
                shown_item.clone_from(item);
            }
        }
        for item in &items[kept_count..] {
            let entity = commands.spawn((Name::new(name), make_bundle(item))).id();
            self.entries.push((entity, item.clone()));
        }
    }
}
