//! What a skin draws on: lists of sprites and texts, in tiles from the map's bottom left corner.

use bevy::prelude::*;

use super::seat_names::SeatNames;
use crate::{
    grid::{
        sim::seats::{MAX_SEATS, Seat},
        space::{
            direction::Direction,
            map::Grid,
            position::{Position, TILE},
        },
    },
    view::{assets::SpriteId, feedback::pauses::EffectPause, theme::Theme},
};

/// The drawing order, from back to front. Within a layer, a sprite with a higher cell number covers
/// one with a lower number.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layer {
    /// Decoration under and around the map.
    Scenery,
    /// Floors and walls.
    Ground,
    /// Objects that stay where they are for many frames, such as a cave's boulders.
    StillObjects,
    /// Animations that lie on the ground, such as a ripple.
    GroundEffects,
    Objects,
    Player,
    Enemies,
    Faces,
    Effects,
    /// Backgrounds that cover the map, such as that of a cutscene or a name tag.
    Overlay,
    /// Sprites in front of those backgrounds.
    OverlayFront,
}

impl Layer {
    /// Whether the layer is part of the background, which is rendered only when it changes. A sprite
    /// that changes on every frame belongs in another layer, or it would make each frame slow.
    pub(super) fn is_background(self) -> bool {
        matches!(self, Self::Scenery | Self::Ground | Self::StillObjects)
    }

    /// Returns the area outside which this layer's sprites are cut off. Actors and objects end at
    /// the map's edge, so that one that is half way through a tunnel does not stick out.
    pub(super) fn clip_area(self, map_area: Rect, drawable_area: Rect) -> Rect {
        match self {
            Self::StillObjects | Self::Objects | Self::Player | Self::Enemies | Self::Faces => {
                map_area
            }
            _ => drawable_area,
        }
    }
}

/// One sprite to draw in this frame.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct SpriteDraw {
    pub sprite: SpriteId,
    pub layer: Layer,
    /// The sprite's centre, in tiles.
    pub position: Vec2,
    /// The sprite's width in tiles. Each size needs its own resampled image, so animate `scale`.
    pub size: f32,
    /// A multiplier on `size` that needs no new image.
    pub scale: f32,
    /// Separate multipliers on the width and the height, for drawing a rectangle.
    pub stretch: Vec2,
    /// The anticlockwise rotation, in radians.
    pub rotation: f32,
    pub tint: Color,
}

impl SpriteDraw {
    /// Creates a sprite that is one tile wide and centred on `position`.
    pub(crate) fn new(layer: Layer, sprite: SpriteId, position: Vec2) -> Self {
        Self {
            sprite,
            layer,
            position,
            size: 1.0,
            scale: 1.0,
            stretch: Vec2::ONE,
            rotation: 0.0,
            tint: Color::WHITE,
        }
    }

    pub(crate) fn size(&mut self, size: f32) -> &mut Self {
        self.size = size;
        self
    }

    /// Sets the scale. A negative scale counts as zero, since Bevy panics on a negative `Rect`
    /// size.
    pub(crate) fn scale(&mut self, scale: f32) -> &mut Self {
        self.scale = scale.max(0.0);
        self
    }

    pub(crate) fn rotate(&mut self, radians: f32) -> &mut Self {
        self.rotation = radians;
        self
    }

    pub(crate) fn tint(&mut self, tint: Color) -> &mut Self {
        self.tint = tint;
        self
    }

    /// Enlarges a duck that was shrunk to fit a hat into its sprite, so that its body has the size
    /// and the place that the skin asked for. Call this once, after any transposition.
    pub(super) fn make_room_for_hat(&mut self) {
        let Some((factor, rise)) = self.sprite.hat_enlargement() else {
            return;
        };
        self.size *= factor;
        let up = Vec2::from_angle(self.rotation).perp();
        self.position += up * rise * self.size * self.scale * self.stretch.y;
    }

    /// Returns the sprite's place in the drawing order. A higher value is drawn in front.
    pub(super) fn depth(&self) -> f32 {
        // Copies of a sprite in one layer get equal depths, so that Bevy draws them in one batch.
        // The cell number adds less than 8, so it never reaches the next layer.
        f32::from(self.layer as u8) * 10.0 + f32::from(self.sprite.cell) / 8192.0
    }
}

/// One piece of text to draw in this frame, in front of every sprite.
#[derive(Clone, PartialEq)]
pub(crate) struct TextDraw {
    pub text: String,
    /// The text's centre, in tiles.
    pub position: Vec2,
    /// The font size, in tiles.
    pub height: f32,
    pub colour: Color,
}

/// The part of a map that a skin wants on screen, in tiles.
#[derive(Clone, Copy)]
pub(crate) struct CameraFraming {
    /// The whole area to show, if it fits.
    pub bounds: Rect,
    /// The point that the camera follows when the bounds do not fit.
    pub focus: Vec2,
    /// An area that must also stay in view, however small that makes the tiles. A framing with one
    /// is a close-up: its tiles are otherwise large, and the focus stays near the centre.
    pub keep_visible: Option<Rect>,
    /// Whether the skin also draws in any spare room around the bounds.
    pub draws_outside_bounds: bool,
    /// Whether the skin can draw on a canvas that [is transposed](Canvas::is_transposed).
    pub may_transpose: bool,
}

/// The timing of the frame that is being drawn.
#[derive(Clone, Copy)]
pub(crate) struct FrameTime {
    /// How far the frame is between the previous tick's state (0) and the current one's (1).
    pub interpolation: f32,
    /// The animation clock, which stops while the game is paused.
    pub seconds: f32,
    pub seconds_since_tick: f32,
    /// The pause for effect that is delaying the next tick, if any.
    pub pause: Option<EffectPause>,
}

/// Collects what a skin draws in one frame, and tells the skin about that frame.
pub(crate) struct Canvas {
    pub time: FrameTime,
    pub theme: Theme,
    pub shows_enemy_paths: bool,
    /// A word or two for each seat of a party, saying who plays it. This is empty in a replay.
    pub seat_labels: Vec<String>,
    pub seat_names: SeatNames,
    /// Whether a bot plays each seat. A replay does not know, and has `false`.
    pub bot_seats: [bool; MAX_SEATS],
    /// Where each duck of a party has been drawn.
    pub duck_positions: Vec<(Seat, Vec2)>,
    /// The part of the map that is on screen, in tiles.
    pub visible_area: Rect,
    /// The tile that the player is examining or aiming at.
    pub cursor_tile: Option<IVec2>,
    /// Whether the board swaps x and y, so that a wide map fills a tall window. The board swaps
    /// the positions of sprites, but does not rotate the sprites.
    pub is_transposed: bool,
    pub(in crate::view) sprites: Vec<SpriteDraw>,
    pub(in crate::view) texts: Vec<TextDraw>,
}

impl Canvas {
    pub(in crate::view) fn new(time: FrameTime, theme: Theme, visible_area: Rect) -> Self {
        Self {
            time,
            theme,
            shows_enemy_paths: false,
            seat_labels: Vec::new(),
            seat_names: default(),
            bot_seats: default(),
            duck_positions: Vec::new(),
            visible_area,
            cursor_tile: None,
            is_transposed: false,
            sprites: Vec::new(),
            texts: Vec::new(),
        }
    }

    /// Returns the direction on the map that points up on the screen.
    pub(crate) fn screen_up(&self) -> Vec2 {
        if self.is_transposed { Vec2::X } else { Vec2::Y }
    }

    /// Converts a direction on the map to the direction that a sprite must face on the screen.
    pub(crate) fn screen_direction(&self, direction: Direction) -> Direction {
        if self.is_transposed {
            direction.transposed()
        } else {
            direction
        }
    }

    /// Draws a rectangle of one colour.
    pub(crate) fn fill_rect(&mut self, layer: Layer, area: Rect, colour: Color) {
        let square = self.draw_sprite(layer, SpriteId::SQUARE, area.center());
        square.tint = colour;
        square.stretch = area.size();
    }

    /// Draws a sprite one tile wide, centred on `position`. Use the result to resize or tint it.
    pub(crate) fn draw_sprite(
        &mut self,
        layer: Layer,
        sprite: SpriteId,
        position: Vec2,
    ) -> &mut SpriteDraw {
        self.sprites
            .push_mut(SpriteDraw::new(layer, sprite, position))
    }

    /// Like [`Self::draw_sprite`], but puts the player's hat on a sprite of the player's duck.
    pub(crate) fn draw_player(
        &mut self,
        layer: Layer,
        sprite: SpriteId,
        position: Vec2,
    ) -> &mut SpriteDraw {
        self.draw_sprite(layer, self.theme.dress(sprite), position)
    }

    /// Draws text centred on `position`. `height` is the font size, in tiles.
    pub(crate) fn draw_text(
        &mut self,
        text: impl Into<String>,
        position: Vec2,
        height: f32,
        colour: Color,
    ) {
        self.texts.push(TextDraw {
            text: text.into(),
            position,
            height,
            colour,
        });
    }

    /// Returns the tiles on screen, plus a border of one tile. A skin that draws only these tiles
    /// takes no longer for a big map than for a small one.
    pub(crate) fn visible_tiles(&self) -> impl Iterator<Item = IVec2> + use<> {
        let min = self.visible_area.min.floor().as_ivec2() - 1;
        let max = self.visible_area.max.ceil().as_ivec2();
        (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
    }
}

/// Returns the centre of a tile on the canvas.
pub(crate) fn tile_centre(tile: IVec2) -> Vec2 {
    tile.as_vec2() + 0.5
}

/// Converts a position of the game's rules to a position on the canvas.
pub(crate) fn position_in_tiles(position: Position) -> Vec2 {
    position.point().as_vec2() / TILE as f32
}

/// Returns the point that is `fraction` of the way through a move, in tiles.
pub(crate) fn interpolate_position<T>(
    map: &Grid<T>,
    from: Position,
    to: Position,
    fraction: f32,
) -> Vec2 {
    let step = map.offset(from, to).as_vec2() / TILE as f32;
    // A jump of more than one tile is a teleport, which must not slide across the map.
    if step.length() > 1.0 {
        return position_in_tiles(to);
    }
    position_in_tiles(to) - step * (1.0 - fraction)
}

/// Returns `position`, followed by a copy at the opposite edge if a sprite at `position` is
/// crossing the edge of a map that wraps round.
pub(crate) fn with_wrapped_copy<T>(
    map: &Grid<T>,
    position: Vec2,
) -> impl Iterator<Item = Vec2> + use<T> {
    let shift_on_axis = |coordinate: f32, map_size: f32| {
        if coordinate < 0.5 {
            map_size
        } else if coordinate > map_size - 0.5 {
            -map_size
        } else {
            0.0
        }
    };
    let size = map.size().as_vec2();
    let shift = Vec2::new(
        shift_on_axis(position.x, size.x),
        shift_on_axis(position.y, size.y),
    );
    let copy = (map.wraps() && shift != Vec2::ZERO).then_some(position + shift);
    std::iter::once(position).chain(copy)
}

/// Returns the point nearest to `wanted` at which a rectangle of `size` fits inside `area`. On an
/// axis where the rectangle is too large, the result is the centre of `area`.
pub(in crate::view) fn clamp_inside(wanted: Vec2, size: Vec2, area: Rect) -> Vec2 {
    let max_offset = ((area.size() - size) / 2.0).max(Vec2::ZERO);
    wanted.clamp(area.center() - max_offset, area.center() + max_offset)
}
