//! The map that is being edited, drawn by its game's skin, with the editor's marks on top.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    canvas::{Canvas, Icon, Layer, centre},
    skins::skin_of,
    theme::{ALARM, GOLD, NIGHT, TEXT},
};
use crate::grid::draft::{Draft, DraftMap};

/// With smaller tiles, in logical pixels, the lines between them would hide the map.
const SMALLEST_RULED_TILE: f32 = 14.0;

/// The cells of the `tools` sheet.
pub(crate) mod tools {
    use crate::view::{assets::SheetName, canvas::Picture};

    const fn cell(index: u16) -> Picture {
        Picture::new(SheetName::Tools, index)
    }

    pub(crate) const BRUSH: Picture = cell(0);
    pub(crate) const ERASE: Picture = cell(1);
    pub(crate) const PICK: Picture = cell(2);
    pub(crate) const LINE: Picture = cell(3);
    pub(crate) const BOX: Picture = cell(4);
    pub(crate) const FILL: Picture = cell(5);
    pub(crate) const SELECT: Picture = cell(6);
    pub(crate) const PAN: Picture = cell(7);
    pub(crate) const MENU: Picture = cell(8);
    pub(crate) const DETAILS: Picture = cell(9);
    pub(crate) const UNDO: Picture = cell(10);
    pub(crate) const REDO: Picture = cell(11);
    pub(crate) const MIRROR: Picture = cell(12);
    pub(crate) const ROBOT: Picture = cell(13);
    pub(crate) const SAVE: Picture = cell(14);
    pub(crate) const SHARE: Picture = cell(15);
    pub(crate) const TEST: Picture = cell(16);
    pub(crate) const ZOOM_OUT: Picture = cell(17);
    pub(crate) const ZOOM_IN: Picture = cell(18);
    pub(crate) const FRAME: Picture = cell(19);
    pub(crate) const WALL: Picture = cell(20);
    pub(crate) const FLOOR: Picture = cell(21);
    pub(crate) const WAVES: Picture = cell(22);
    /// Four, in the order of the directions.
    pub(crate) const HEADINGS: Picture = cell(23);
}

/// How a game's maps look in the editor.
pub(crate) struct Sketching {
    pub draw: fn(&Draft, &DraftMap, &mut Canvas),
    /// The picture of a tile of its palette.
    pub icon: fn(char) -> Icon,
}

/// While there is one, the board draws it.
#[derive(Resource)]
pub(crate) struct Easel {
    pub draft: Draft,
    pub map: usize,
    /// With none, as much is shown as can be told apart.
    pub lens: Option<Lens>,
    pub cursor: IVec2,
    pub shows_cursor: bool,
    pub selection: Option<IRect>,
    /// The tiles that problems concern.
    pub flagged: Arc<[IVec2]>,
    pub is_mirrored: bool,
}

/// The part of a map that is in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lens {
    pub centre: Vec2,
    /// In logical pixels.
    pub tile: f32,
}

impl Lens {
    /// Smaller tiles could not be told apart, and there would be very many to draw.
    pub(crate) const TILES: (f32, f32) = (8.0, 96.0);
}

impl Easel {
    pub(super) fn bounds(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.draft.maps[self.map].size().as_vec2())
    }

    /// `tile` is in logical pixels.
    pub(super) fn draw(&self, canvas: &mut Canvas, tile: f32) {
        let Some(sketching) = &skin_of(self.draft.kind).sketching else {
            return;
        };
        (sketching.draw)(&self.draft, &self.draft.maps[self.map], canvas);
        let (bounds, pixel) = (self.bounds(), 1.0 / tile);
        if tile >= SMALLEST_RULED_TILE {
            rule(canvas, bounds.intersect(canvas.visible), pixel);
        }
        outline(canvas, bounds, 2.0 * pixel, TEXT.with_alpha(0.35));
        if self.is_mirrored {
            canvas.fill(
                Layer::Curtain,
                Rect::from_center_size(bounds.center(), bounds.size().with_x(2.0 * pixel)),
                GOLD,
            );
        }
        let in_view = canvas.visible.inflate(0.5);
        for at in self
            .flagged
            .iter()
            .copied()
            .map(centre)
            .filter(|&at| in_view.contains(at))
        {
            canvas
                .stamp(Layer::Curtain, tools::FRAME, at)
                .tint(ALARM.mix(&Color::srgb(1.0, 0.0, 0.0), 0.6));
        }
        if let Some(tiles) = self.selection {
            let area = Rect::from_corners(tiles.min.as_vec2(), (tiles.max + 1).as_vec2());
            canvas.fill(Layer::Curtain, area, GOLD.with_alpha(0.08));
            outline(canvas, area, 3.0 * pixel, GOLD);
        }
        if self.shows_cursor {
            canvas
                .stamp(Layer::Curtain, tools::FRAME, centre(self.cursor))
                .size(1.3)
                .tint(NIGHT);
            canvas
                .stamp(Layer::Cast, tools::FRAME, centre(self.cursor))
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
            canvas.fill(Layer::Curtain, strip, TEXT.with_alpha(0.05));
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
        canvas.fill(
            Layer::Curtain,
            Rect::from_corners(side[0], side[1]).inflate(width / 2.0),
            colour,
        );
    }
}
