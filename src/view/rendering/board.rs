//! Fits the staged game or the easel to the window, and keeps a pool of sprites in step with what its skin draws.

use bevy::{prelude::*, sprite::Text2dShadow};

use super::{
    canvas::{
        CameraFraming, Canvas, FrameTime, Layer, SpriteDraw, SpriteId, TextDraw, tile_centre,
    },
    editor_view::{EditorCamera, EditorView},
    ghost::RaceGhost,
};
use crate::{
    grid::{level::game_kind::Pace, space::position::Direction},
    view::{
        RedrawNeeded, ViewSystems,
        assets::{
            FontKind, Fonts,
            resample::{ResampledSprite, SpriteCache, SpriteImages},
        },
        stage::StagedGame,
        theme::{GOLD, NAVY, Theme},
        ui::BoardArea,
    },
};

/// In logical pixels. A map that would need smaller tiles than the first scrolls instead.
const TILE_SIZES: (f32, f32) = (14.0, 80.0);
/// The first, unless more must be shown than that allows. There are few, so that the board seldom changes size.
const SCROLLING_TILES: [f32; 6] = [24.0, 19.0, 15.0, 12.0, 9.0, 6.0];
const EDITING_TILE: f32 = 32.0;
/// A map of up to this many tiles a side never scrolls where there is no time to look about.
const WHOLE_IN_REAL_TIME: f32 = 40.0;
const WHOLE_IN_A_PREVIEW: f32 = 100.0;
/// A map is flipped only if its tiles then come out this much larger.
const WORTH_FLIPPING: f32 = 1.15;

/// How tiles map to physical pixels, counted from the window's bottom left.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct BoardViewport {
    /// Both whole numbers of pixels, which is what keeps tiles sharp and free of seams.
    tile_size: f32,
    origin: Vec2,
    /// The part of the window that the map covers, and the part that the skin may draw in.
    map: Rect,
    clip: Rect,
    window: Vec2,
    scale_factor: f32,
    pub focus: Vec2,
    /// Whether only part of the map is in view.
    pub is_scrolling: bool,
    /// Whether the map's x runs up the screen. All else here is as the screen has it.
    is_flipped: bool,
}

impl BoardViewport {
    fn fit(
        framing: CameraFraming,
        area: Rect,
        window: Vec2,
        scale_factor: f32,
        may_scroll: bool,
    ) -> Self {
        let CameraFraming {
            mut bounds,
            mut focus,
            keep_visible: also_shown,
            draws_outside_bounds: has_surroundings,
            may_transpose: may_flip,
        } = framing;
        let fitting = |bounds: Rect| (area.size() / bounds.size()).min_element() / scale_factor;
        let is_flipped = may_flip && fitting(flipped(bounds)) > WORTH_FLIPPING * fitting(bounds);
        if is_flipped {
            (bounds, focus) = (flipped(bounds), focus.yx());
        }
        let also_shown = also_shown
            .map(|shown| if is_flipped { flipped(shown) } else { shown }.intersect(bounds));
        let scrolling = SCROLLING_TILES
            .into_iter()
            .find(|&tile| also_shown.is_none_or(|shown| tile <= fitting(shown)));
        let (fitting, scrolling) = (fitting(bounds), scrolling.unwrap_or(0.0));
        let scrolls = may_scroll && fitting < TILE_SIZES.0 && fitting < scrolling;
        let tile = (if scrolls {
            scrolling
        } else {
            fitting.min(TILE_SIZES.1)
        } * scale_factor)
            .floor()
            .max(1.0);
        let slack = ((bounds.size() - area.size() / tile) / 2.0).max(Vec2::ZERO);
        let half = area.size() / tile / 2.0;
        let middle = also_shown.map_or(focus, |shown| {
            focus.max(shown.max - half).min(shown.min + half)
        });
        let middle = middle.clamp(bounds.center() - slack, bounds.center() + slack);
        let origin = (area.center() - middle * tile).round();
        let map = Rect::from_corners(origin + bounds.min * tile, origin + bounds.max * tile)
            .intersect(area);
        let clip = if has_surroundings { area } else { map };
        Self {
            tile_size: tile,
            origin,
            map,
            clip,
            window,
            scale_factor,
            focus,
            is_scrolling: scrolls,
            is_flipped,
        }
    }

    /// The editor's map, seen through its lens. With none it is whole, or else as large as one that scrolls.
    fn for_easel(
        easel: &EditorView,
        area: Rect,
        window: Vec2,
        scale_factor: f32,
        is_preview: bool,
    ) -> Self {
        let (bounds, focus) = (easel.bounds(), tile_centre(easel.cursor));
        let whole = (area.size() / (bounds.size() + 1.0)).min_element() / scale_factor;
        let lens = match easel.camera.filter(|_| !is_preview) {
            Some(lens) => lens,
            None if whole >= EditorCamera::TILE_SIZE_RANGE.0 => EditorCamera {
                centre: bounds.center(),
                tile_size: whole.min(TILE_SIZES.1),
            },
            None => {
                let slack = ((bounds.size() + 1.0 - area.size() / scale_factor / EDITING_TILE)
                    / 2.0)
                    .max(Vec2::ZERO);
                EditorCamera {
                    centre: focus.clamp(bounds.center() - slack, bounds.center() + slack),
                    tile_size: EDITING_TILE,
                }
            }
        };
        let tile = (lens.tile_size * scale_factor).floor();
        let (origin, scrolls) = (
            (area.center() - lens.centre * tile).round(),
            lens.tile_size > whole,
        );
        Self {
            tile_size: tile,
            origin,
            map: area,
            clip: area,
            window,
            scale_factor,
            focus,
            is_scrolling: scrolls,
            is_flipped: false,
        }
    }

    /// The part of the plane that is in view.
    pub(crate) fn visible_area(&self) -> Rect {
        Rect::from_corners(self.to_tiles(self.clip.min), self.to_tiles(self.clip.max))
    }

    pub(crate) fn editor_camera(&self) -> EditorCamera {
        EditorCamera {
            centre: self.visible_area().center(),
            tile_size: self.tile_size / self.scale_factor,
        }
    }

    /// The way on the map that a way on the screen leads.
    pub(crate) fn screen_to_map_direction(&self, way: Direction) -> Direction {
        if self.is_flipped {
            way.transposed()
        } else {
            way
        }
    }

    /// How many of the map's columns and rows are in view.
    #[cfg(test)]
    pub(crate) fn visible_tile_count(&self) -> Vec2 {
        let shown = self.map.size() / self.tile_size;
        if self.is_flipped { shown.yx() } else { shown }
    }

    pub(crate) fn is_shown(&self) -> bool {
        self.tile_size > 0.0
    }

    /// The point of the map under a cursor, which Bevy gives in logical pixels from the top left.
    pub(crate) fn map_point_under_cursor(&self, cursor: Vec2) -> Option<Vec2> {
        Some(self.window_to_map(cursor))
            .filter(|&point| self.is_shown() && self.visible_area().contains(point))
    }

    /// The same, even where the board is not.
    pub(crate) fn window_to_map(&self, cursor: Vec2) -> Vec2 {
        self.to_tiles(Vec2::new(
            cursor.x * self.scale_factor,
            self.window.y - cursor.y * self.scale_factor,
        ))
    }

    /// Where in the window a point of the map is.
    #[cfg(test)]
    pub(crate) fn map_to_window(&self, point: Vec2) -> Vec2 {
        let pixel = self.origin + point * self.tile_size;
        pixel.with_y(self.window.y - pixel.y) / self.scale_factor
    }

    fn to_tiles(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.tile_size
    }

    fn to_world(self, pixel: Vec2, depth: f32) -> Transform {
        Transform::from_translation(((pixel - self.window / 2.0) / self.scale_factor).extend(depth))
    }
}

fn flipped(area: Rect) -> Rect {
    Rect {
        min: area.min.yx(),
        max: area.max.yx(),
    }
}

/// What the skin drew this frame.
#[derive(Resource, Default, PartialEq)]
struct Drawing {
    fit: BoardViewport,
    stamps: Vec<SpriteDraw>,
    labels: Vec<TextDraw>,
}

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(NAVY))
        .init_resource::<SpriteCache>()
        .init_resource::<BoardViewport>()
        .init_resource::<Drawing>()
        // The pictures are smooth already, so multisampling would only cost time.
        .add_systems(Startup, |mut commands: Commands| {
            _ = commands.spawn((Camera2d, Msaa::Off))
        })
        .add_systems(
            Update,
            (
                draw,
                shake,
                (place_sprites, place_labels).run_if(resource_changed::<Drawing>),
            )
                .chain()
                .in_set(ViewSystems),
        );
}

fn draw(
    staged: Option<Single<(&mut StagedGame, Option<&mut RaceGhost>)>>,
    easel: Option<Res<EditorView>>,
    (theme, clock): (Res<Theme>, Res<Time<Fixed>>),
    regions: BoardArea,
    (mut drawing, mut in_force): (ResMut<Drawing>, ResMut<BoardViewport>),
    mut changed: MessageWriter<RedrawNeeded>,
) {
    let mut fresh = match (staged.map(Single::into_inner), easel, regions.board()) {
        (Some((mut staged, ghost)), _, Some(area)) => {
            let now = staged.frame_time(clock.overstep_fraction());
            draw_game(
                (&mut staged, ghost.map(Mut::into_inner)),
                now,
                *theme,
                &regions,
                area,
            )
        }
        (_, Some(easel), Some(area)) => draw_easel(&easel, *theme, &regions, area),
        _ => Drawing::default(),
    };
    let visible = fresh.fit.visible_area();
    fresh.stamps.retain(|stamp| {
        visible
            .inflate(stamp.size * stamp.scale * stamp.stretch.max_element() / 2.0)
            .contains(stamp.position)
    });
    *in_force = fresh.fit;
    if drawing.set_if_neq(fresh) {
        changed.write(RedrawNeeded);
    }
}

fn draw_game(
    (staged, ghost): (&mut StagedGame, Option<&mut RaceGhost>),
    now: FrameTime,
    theme: Theme,
    regions: &BoardArea,
    area: Rect,
) -> Drawing {
    let framing = (staged.skin.camera_framing)(&mut staged.game.reader(), now);
    let (window, scale_factor) = (
        regions.window.physical_size().as_vec2(),
        regions.window.scale_factor(),
    );
    let widest_whole = match staged.game.level().kind.pace {
        // Such a map is mostly unexplored, so only what is round the hero is worth seeing.
        Pace::TurnBased => 0.0,
        _ if regions.is_preview() => WHOLE_IN_A_PREVIEW,
        Pace::Puzzle => 0.0,
        _ => WHOLE_IN_REAL_TIME,
    };
    let may_scroll = !staged.is_zoomed_out
        && !staged.game.options().is_party()
        && framing.bounds.size().max_element() > widest_whole;
    let fit = BoardViewport::fit(framing, area, window, scale_factor, may_scroll);
    let (shows_plans, is_flipped) = (staged.shows_enemy_plans, fit.is_flipped);
    let on_map = if is_flipped {
        flipped(fit.visible_area())
    } else {
        fit.visible_area()
    };
    let mut canvas = Canvas {
        shows_enemy_plans: shows_plans,
        is_transposed: is_flipped,
        cursor_tile: staged.cursor_tile,
        seat_labels: staged.seat_labels.clone(),
        ..Canvas::new(now, theme, on_map)
    };
    (staged.skin.draw)(&mut staged.game.reader(), &mut canvas);
    if let Some(ghost) = ghost {
        ghost.draw(staged, &mut canvas);
    }
    staged.feedback.draw(&mut canvas, framing.focus);
    staged.duck_positions = std::mem::take(&mut canvas.duck_positions);
    canvas.sprites.extend(
        staged
            .hint_overlay()
            .into_iter()
            .flat_map(|guidance| &guidance.sprites),
    );
    if let Some(pointed) = staged.cursor_tile {
        canvas
            .draw_sprite(Layer::Effects, SpriteId::RING, tile_centre(pointed))
            .size(1.7)
            .tint(GOLD);
    }
    if is_flipped {
        canvas
            .sprites
            .iter_mut()
            .for_each(|stamp| stamp.position = stamp.position.yx());
        canvas
            .texts
            .iter_mut()
            .for_each(|label| label.position = label.position.yx());
    }
    Drawing {
        fit,
        stamps: canvas.sprites,
        labels: canvas.texts,
    }
}

fn draw_easel(easel: &EditorView, theme: Theme, regions: &BoardArea, area: Rect) -> Drawing {
    let (window, scale_factor) = (
        regions.window.physical_size().as_vec2(),
        regions.window.scale_factor(),
    );
    let fit = BoardViewport::for_easel(easel, area, window, scale_factor, regions.is_preview());
    let still = FrameTime {
        interpolation: 1.0,
        seconds: 0.0,
        seconds_since_tick: 0.0,
        pause: None,
    };
    let mut canvas = Canvas::new(
        still,
        Theme {
            reduced_motion: true,
            ..theme
        },
        fit.visible_area(),
    );
    easel.draw(&mut canvas, fit.editor_camera().tile_size);
    Drawing {
        fit,
        stamps: canvas.sprites,
        labels: canvas.texts,
    }
}

/// Moves the camera, which leaves the sprites and the bars as they are.
fn shake(
    staged: Option<Single<&StagedGame>>,
    (theme, fit): (Res<Theme>, Res<BoardViewport>),
    mut camera: Single<&mut Transform, With<Camera2d>>,
) {
    let pixels = staged
        .map_or(Vec2::ZERO, |staged| {
            staged.feedback.shake_offset(*theme) * fit.tile_size
        })
        .round();
    camera.set_if_neq(Transform::from_translation(
        (pixels / fit.scale_factor.max(1.0)).extend(0.0),
    ));
}

/// The entities that show a list, each with the item that it shows now.
struct Pool<T> {
    shown: Vec<(Entity, T)>,
    /// The fit that they were placed by, less its focus, which moves nothing by itself.
    fit: BoardViewport,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self {
            shown: Vec::new(),
            fit: default(),
        }
    }
}

impl<T: Clone + PartialEq> Pool<T> {
    /// Touches only the entities whose item has changed.
    fn show<B: Bundle>(
        &mut self,
        commands: &mut Commands,
        items: &[T],
        by: BoardViewport,
        mut make: impl FnMut(&T) -> B,
    ) {
        let fit = BoardViewport {
            focus: Vec2::ZERO,
            ..by
        };
        let all_moved = std::mem::replace(&mut self.fit, fit) != fit;
        for (entity, _) in self.shown.drain(items.len().min(self.shown.len())..) {
            commands.entity(entity).despawn();
        }
        for (index, item) in items.iter().enumerate() {
            match self.shown.get_mut(index) {
                Some((_, shown)) if shown == item && !all_moved => {}
                Some((entity, shown)) => {
                    commands.entity(*entity).insert(make(item));
                    shown.clone_from(item);
                }
                None => self
                    .shown
                    .push((commands.spawn(make(item)).id(), item.clone())),
            }
        }
    }
}

fn place_sprites(
    mut commands: Commands,
    drawing: Res<Drawing>,
    mut pictures: SpriteImages,
    mut pool: Local<Pool<SpriteDraw>>,
) {
    let view = drawing.fit;
    pool.show(&mut commands, &drawing.stamps, view, |stamp| {
        // Odd or even as the tile is, so that on a tile's centre its pixels are the screen's.
        let side = view.tile_size + 2.0 * ((stamp.size - 1.0) * view.tile_size / 2.0).round();
        let ResampledSprite {
            image,
            side: image_side,
            ink,
        } = pictures.get(stamp.sprite, side);
        let mut middle = view.origin + stamp.position * view.tile_size;
        let whole = Rect::from_center_size(middle, side.max(1.0) * stamp.scale * stamp.stretch);
        let ink = Rect {
            min: whole.min + ink.min * whole.size(),
            max: whole.min + ink.max * whole.size(),
        };
        let clip = if stamp.layer.is_clipped_to_map() {
            view.map
        } else {
            view.clip
        };
        let shown = if stamp.rotation == 0.0 {
            whole.intersect(ink).intersect(clip)
        } else {
            whole
        };
        middle = shown.center();
        let in_image = |pixel: Vec2| {
            Vec2::new(pixel.x - whole.min.x, whole.max.y - pixel.y) / whole.size() * image_side
        };
        let sprite = Sprite {
            image,
            color: stamp.tint,
            rect: (shown != whole)
                .then(|| Rect::from_corners(in_image(shown.min), in_image(shown.max))),
            custom_size: Some(shown.size() / view.scale_factor),
            ..default()
        };
        // Equal pictures at equal depths are drawn in one batch.
        let depth = f32::from(stamp.layer as u8) * 10.0 + f32::from(stamp.sprite.cell) / 8192.0;
        (
            sprite,
            view.to_world(middle, depth)
                .with_rotation(Quat::from_rotation_z(stamp.rotation)),
        )
    });
}

fn place_labels(
    mut commands: Commands,
    drawing: Res<Drawing>,
    fonts: Res<Fonts>,
    mut pool: Local<Pool<TextDraw>>,
) {
    const ABOVE_EVERY_LAYER: f32 = 100.0;
    let view = drawing.fit;
    pool.show(&mut commands, &drawing.labels, view, |label| {
        let size = (label.height * view.tile_size / view.scale_factor)
            .round()
            .clamp(12.0, 72.0);
        (
            Text2d::new(&label.text),
            TextFont::from_font_size(size)
                .with_font(fonts.choose(FontKind::Display, &label.text).handle.clone()),
            TextLayout::justify(Justify::Center),
            TextColor(label.colour),
            Text2dShadow {
                offset: Vec2::new(2.0, -2.0),
                color: NAVY.with_alpha(label.colour.alpha()),
            },
            view.to_world(
                (view.origin + label.position * view.tile_size).round(),
                ABOVE_EVERY_LAYER,
            ),
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(map: Vec2, focus: Vec2, window: Vec2, scale_factor: f32) -> BoardViewport {
        let framing = CameraFraming {
            bounds: Rect::from_corners(Vec2::ZERO, map),
            focus,
            keep_visible: None,
            draws_outside_bounds: false,
            may_transpose: false,
        };
        BoardViewport::fit(
            framing,
            Rect::from_corners(Vec2::ZERO, window),
            window,
            scale_factor,
            true,
        )
    }

    #[test]
    fn a_small_map_fits_whole_on_whole_pixels_at_any_scale() {
        for scale in [1.0, 1.25, 1.5, 2.0] {
            let view = fit(
                Vec2::new(17.0, 20.0),
                Vec2::ZERO,
                (Vec2::new(833.0, 611.0) * scale).round(),
                scale,
            );
            assert_eq!(
                (view.tile_size.fract(), view.origin.fract()),
                (0.0, Vec2::ZERO)
            );
            assert_eq!(view.clip.size(), Vec2::new(17.0, 20.0) * view.tile_size);
        }
    }

    #[test]
    fn a_big_map_scrolls_with_its_focus_and_stops_at_its_edges() {
        let (map, window) = (Vec2::splat(256.0), Vec2::new(800.0, 600.0));
        assert_eq!(
            fit(map, Vec2::splat(100.0), window, 1.0).map_point_under_cursor(window / 2.0),
            Some(Vec2::splat(100.0))
        );
        assert_eq!(fit(map, Vec2::ONE, window, 1.0).origin, Vec2::ZERO);
    }
}
