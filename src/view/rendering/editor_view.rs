//! The map that is being edited, drawn by its game's skin, with the editor's marks on top.

use std::sync::Arc;

use bevy::prelude::*;

use super::canvas::{Canvas, Icon, Layer, tile_centre};
use crate::{
    grid::editor::draft::{Draft, DraftMap},
    view::{
        skins::skin_of,
        theme::{GOLD, NAVY, TEXT, WARNING},
    },
};

/// With smaller tiles, in logical pixels, the lines between them would hide the map.
const SMALLEST_RULED_TILE: f32 = 14.0;

/// The cells of the `tools` sheet.
pub(crate) mod tools {
    use crate::view::{assets::SheetName, rendering::canvas::SpriteId};

    const fn cell(index: u16) -> SpriteId {
        SpriteId::new(SheetName::Tools, index)
    }

    pub(crate) const BRUSH: SpriteId = cell(0);
    pub(crate) const ERASE: SpriteId = cell(1);
    pub(crate) const PICK: SpriteId = cell(2);
    pub(crate) const LINE: SpriteId = cell(3);
    pub(crate) const BOX: SpriteId = cell(4);
    pub(crate) const FILL: SpriteId = cell(5);
    pub(crate) const SELECT: SpriteId = cell(6);
    pub(crate) const PAN: SpriteId = cell(7);
    pub(crate) const MENU: SpriteId = cell(8);
    pub(crate) const DETAILS: SpriteId = cell(9);
    pub(crate) const UNDO: SpriteId = cell(10);
    pub(crate) const REDO: SpriteId = cell(11);
    pub(crate) const MIRROR: SpriteId = cell(12);
    pub(crate) const ROBOT: SpriteId = cell(13);
    pub(crate) const SAVE: SpriteId = cell(14);
    pub(crate) const SHARE: SpriteId = cell(15);
    pub(crate) const TEST: SpriteId = cell(16);
    pub(crate) const ZOOM_OUT: SpriteId = cell(17);
    pub(crate) const ZOOM_IN: SpriteId = cell(18);
    pub(crate) const FRAME: SpriteId = cell(19);
    pub(crate) const WALL: SpriteId = cell(20);
    pub(crate) const FLOOR: SpriteId = cell(21);
    pub(crate) const WAVES: SpriteId = cell(22);
    /// Four, in the order of the directions.
    pub(crate) const HEADINGS: SpriteId = cell(23);
}

/// How a game's maps look in the editor.
pub(crate) struct EditorSkin {
    pub draw: fn(&Draft, &DraftMap, &mut Canvas),
    /// The picture of a tile of its palette.
    pub palette_icon: fn(char) -> Icon,
}

/// While there is one, the board draws it.
#[derive(Resource)]
pub(crate) struct EditorView {
    pub draft: Draft,
    pub map_index: usize,
    /// With none, as much is shown as can be told apart.
    pub camera: Option<EditorCamera>,
    pub cursor: IVec2,
    pub shows_cursor: bool,
    pub selection: Option<IRect>,
    /// The tiles that problems concern.
    pub problem_tiles: Arc<[IVec2]>,
    pub is_mirrored: bool,
}

/// The part of a map that is in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct EditorCamera {
    pub centre: Vec2,
    /// In logical pixels.
    pub tile_size: f32,
}

impl EditorCamera {
    /// Smaller tiles could not be told apart, and there would be very many to draw.
    pub(crate) const TILE_SIZE_RANGE: (f32, f32) = (8.0, 96.0);
}

impl EditorView {
    pub(crate) fn bounds(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.draft.maps[self.map_index].size().as_vec2())
    }

    /// `tile` is in logical pixels.
    pub(crate) fn draw(&self, canvas: &mut Canvas, tile: f32) {
        let Some(sketching) = &skin_of(self.draft.kind).editor else {
            return;
        };
        (sketching.draw)(&self.draft, &self.draft.maps[self.map_index], canvas);
        let (bounds, pixel) = (self.bounds(), 1.0 / tile);
        if tile >= SMALLEST_RULED_TILE {
            rule(canvas, bounds.intersect(canvas.visible_area), pixel);
        }
        outline(canvas, bounds, 2.0 * pixel, TEXT.with_alpha(0.35));
        if self.is_mirrored {
            canvas.fill_rect(
                Layer::Overlay,
                Rect::from_center_size(bounds.center(), bounds.size().with_x(2.0 * pixel)),
                GOLD,
            );
        }
        let in_view = canvas.visible_area.inflate(0.5);
        for at in self
            .problem_tiles
            .iter()
            .copied()
            .map(tile_centre)
            .filter(|&at| in_view.contains(at))
        {
            canvas
                .draw_sprite(Layer::Overlay, tools::FRAME, at)
                .tint(WARNING.mix(&Color::srgb(1.0, 0.0, 0.0), 0.6));
        }
        if let Some(tiles) = self.selection {
            let area = Rect::from_corners(tiles.min.as_vec2(), (tiles.max + 1).as_vec2());
            canvas.fill_rect(Layer::Overlay, area, GOLD.with_alpha(0.08));
            outline(canvas, area, 3.0 * pixel, GOLD);
        }
        if self.shows_cursor {
            canvas
                .draw_sprite(Layer::Overlay, tools::FRAME, tile_centre(self.cursor))
                .size(1.3)
                .tint(NAVY);
            canvas
                .draw_sprite(Layer::OverlayFront, tools::FRAME, tile_centre(self.cursor))
                .size(1.15)
                .tint(GOLD);
        }
    }
}

fn rule(canvas: &mut Canvas, area: Rect, width: f32) {
    for axis in 0..2 {
        for line in area.min[axis].ceil() as i32..=area.max[axis] as i32 {
            let mut strip = area;
            (strip.min[axis], strip.max[axis]) = (line as f32, line as f32 + width);
            canvas.fill_rect(Layer::Overlay, strip, TEXT.with_alpha(0.05));
        }
    }
}

fn outline(canvas: &mut Canvas, area: Rect, width: f32, colour: Color) {
    let corners = [
        area.min,
        area.min.with_x(area.max.x),
        area.max,
        area.min.with_y(area.max.y),
        area.min,
    ];
    for side in corners.windows(2) {
        canvas.fill_rect(
            Layer::Overlay,
            Rect::from_corners(side[0], side[1]).inflate(width / 2.0),
            colour,
        );
    }
}
