//! What a skin draws on: a list of pictures and labels, measured in tiles from the map's bottom left.

use bevy::prelude::*;

use crate::{
    grid::{
        sim::seats::Seat,
        space::position::{Direction, Grid, Position, TILE},
    },
    view::{assets::SheetName, feedback::EffectPause, theme::Theme},
};

/// One 128-pixel cell of a sheet in `assets/sprites`, counted along its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SpriteId {
    /// None for a glyph, whose cell is its character.
    pub sheet: Option<SheetName>,
    pub cell: u16,
}

impl SpriteId {
    pub(crate) const DISC: Self = Self::new(SheetName::Ui, 0);
    pub(crate) const RING: Self = Self::new(SheetName::Ui, 1);
    pub(crate) const RETICLE: Self = Self::new(SheetName::Ui, 2);
    pub(crate) const SQUARE: Self = Self::new(SheetName::Ui, 3);
    pub(crate) const SPARKLE: Self = Self::new(SheetName::Ui, 4);
    pub(crate) const CURSOR: Self = Self::new(SheetName::Ui, 5);
    /// It points right.
    pub(crate) const ARROWHEAD: Self = Self::new(SheetName::Ui, 7);

    pub(crate) const fn new(sheet: SheetName, cell: u16) -> Self {
        Self {
            sheet: Some(sheet),
            cell,
        }
    }

    /// A character of the Basic Multilingual Plane, in white.
    pub(crate) const fn glyph(character: char) -> Self {
        Self {
            sheet: None,
            cell: character as u16,
        }
    }

    /// The picture so many cells further on: a later frame, or another direction.
    pub(crate) const fn offset(self, cells: usize) -> Self {
        Self {
            cell: self.cell + cells as u16,
            ..self
        }
    }
}

/// A small picture beside some text.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Icon {
    pub sprite: SpriteId,
    /// Which of the theme's accents tints it.
    pub accent: Option<usize>,
    /// Drawn on top, untinted.
    pub face: Option<SpriteId>,
}

impl Icon {
    pub(crate) const fn new(picture: SpriteId) -> Self {
        Self {
            sprite: picture,
            accent: None,
            face: None,
        }
    }
}

/// What covers what, from the back. Within a layer, later cells of a sheet cover earlier ones.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layer {
    /// Under and round the map.
    Scenery,
    Ground,
    Objects,
    Player,
    Enemies,
    Faces,
    Effects,
    /// What is put in front of the map between rounds, and then whoever stands on that.
    Overlay,
    OverlayFront,
}

impl Layer {
    /// Whether its pictures are cut off at the map's edge, as one that is half through a tunnel must be.
    pub(crate) fn is_clipped_to_map(self) -> bool {
        matches!(
            self,
            Self::Objects | Self::Player | Self::Enemies | Self::Faces
        )
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct SpriteDraw {
    pub sprite: SpriteId,
    pub layer: Layer,
    pub position: Vec2,
    /// The width that the picture is made sharp for.
    pub size: f32,
    /// A passing change of that width.
    pub scale: f32,
    /// Its width and height as multiples of the size, for a rectangle.
    pub stretch: Vec2,
    pub rotation: f32,
    pub tint: Color,
}

impl SpriteDraw {
    /// A picture one tile wide, centred on `at`.
    pub(crate) fn new(layer: Layer, picture: SpriteId, at: Vec2) -> Self {
        Self {
            sprite: picture,
            layer,
            position: at,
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

    /// Below zero counts as zero, since Bevy refuses a rectangle of negative size.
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
}

#[derive(Clone, PartialEq)]
pub(crate) struct TextDraw {
    pub text: String,
    pub position: Vec2,
    pub height: f32,
    pub colour: Color,
}

/// What a skin says about its map before it draws.
#[derive(Clone, Copy)]
pub(crate) struct CameraFraming {
    /// The part of the plane to show.
    pub bounds: Rect,
    /// What stays in view when not all of it fits.
    pub focus: Vec2,
    /// What must stay in view with it, however small that makes the tiles.
    pub keep_visible: Option<Rect>,
    /// Whether the skin also draws in whatever room there is round the bounds.
    pub draws_outside_bounds: bool,
    /// Whether the skin can draw on a board that [is flipped](Canvas::is_flipped).
    pub may_transpose: bool,
}

/// When a picture is drawn.
#[derive(Clone, Copy)]
pub(crate) struct FrameTime {
    /// How far play is from the previous tick's state to the present one's, from 0 to 1.
    pub interpolation: f32,
    /// For animation; it stands still in a pause.
    pub seconds: f32,
    /// Seconds since the last tick.
    pub seconds_since_tick: f32,
    pub pause: Option<EffectPause>,
}

pub(crate) struct Canvas {
    pub time: FrameTime,
    pub theme: Theme,
    /// Whether to show what enemies are planning.
    pub shows_enemy_plans: bool,
    /// Who holds each seat of a party, in a word or two. A replay does not know.
    pub seat_labels: Vec<String>,
    /// Where each of a party's ducks has been drawn.
    pub duck_positions: Vec<(Seat, Vec2)>,
    pub visible_area: Rect,
    /// The cell that the player is pointing at.
    pub cursor_tile: Option<IVec2>,
    /// Whether the board swaps x and y, so that a wide map fills a tall window. It moves pictures, but turns none.
    pub is_transposed: bool,
    pub(crate) sprites: Vec<SpriteDraw>,
    pub(crate) texts: Vec<TextDraw>,
}

impl Canvas {
    pub(crate) fn new(now: FrameTime, theme: Theme, visible: Rect) -> Self {
        Self {
            time: now,
            theme,
            shows_enemy_plans: false,
            seat_labels: Vec::new(),
            duck_positions: Vec::new(),
            visible_area: visible,
            cursor_tile: None,
            is_transposed: false,
            sprites: Vec::new(),
            texts: Vec::new(),
        }
    }

    /// The way on the map that is up on the screen.
    pub(crate) fn screen_up(&self) -> Vec2 {
        if self.is_transposed { Vec2::X } else { Vec2::Y }
    }

    /// The way that a picture must face to look along `way`.
    pub(crate) fn screen_direction(&self, way: Direction) -> Direction {
        if self.is_transposed {
            way.transposed()
        } else {
            way
        }
    }

    /// Draws a rectangle of one colour.
    pub(crate) fn fill_rect(&mut self, layer: Layer, area: Rect, colour: Color) {
        self.draw_sprite(layer, SpriteId::SQUARE, area.center())
            .tint(colour)
            .stretch = area.size();
    }

    /// Draws a picture one tile wide, centred on `at`.
    pub(crate) fn draw_sprite(
        &mut self,
        layer: Layer,
        picture: SpriteId,
        at: Vec2,
    ) -> &mut SpriteDraw {
        self.sprites.push_mut(SpriteDraw::new(layer, picture, at))
    }

    pub(crate) fn draw_text(
        &mut self,
        text: impl Into<String>,
        at: Vec2,
        height: f32,
        colour: Color,
    ) {
        self.texts.push(TextDraw {
            text: text.into(),
            position: at,
            height,
            colour,
        });
    }

    /// The tiles in view and one more all round, so that a big map costs no more than a small one.
    pub(crate) fn visible_tiles(&self) -> impl Iterator<Item = IVec2> + use<> {
        let (low, high) = (
            self.visible_area.min.floor().as_ivec2() - 1,
            self.visible_area.max.ceil().as_ivec2(),
        );
        (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec2::new(x, y)))
    }
}

pub(crate) fn tile_centre(tile: IVec2) -> Vec2 {
    tile.as_vec2() + 0.5
}

pub(crate) fn position_in_tiles(position: Position) -> Vec2 {
    position.point().as_vec2() / TILE as f32
}

/// The point `blend` of the way through a move. A jump of more than a tile is not a move.
pub(crate) fn interpolate_position<T>(
    map: &Grid<T>,
    from: Position,
    to: Position,
    blend: f32,
) -> Vec2 {
    let step = map.offset(from, to).as_vec2() / TILE as f32;
    position_in_tiles(to)
        - if step.length() > 1.0 {
            Vec2::ZERO
        } else {
            step * (1.0 - blend)
        }
}

/// `at`, and also its twin at the far edge while it is crossing an edge of a map that wraps.
pub(crate) fn with_wrapped_copy<T>(map: &Grid<T>, at: Vec2) -> impl Iterator<Item = Vec2> + use<T> {
    let size = map.size().as_vec2();
    let across = |at: f32, size: f32| match at {
        ..0.5 => size,
        _ if at > size - 0.5 => -size,
        _ => 0.0,
    };
    let shift = Vec2::new(across(at.x, size.x), across(at.y, size.y));
    std::iter::once(at).chain((map.wraps() && shift != Vec2::ZERO).then_some(at + shift))
}
