//! Moving, copying, pasting, flipping and rotating the selection.

use bevy::prelude::*;

use super::{
    level_editor::{FloatingSelection, LevelEditor},
    piece::MapPiece,
    shapes::rectangle,
};
use crate::grid::editor::palette::Reorientation::{self, FlipHorizontally};

/// The tiles that were last copied. They outlast the editor, so they can go into another level.
#[derive(Resource, Default)]
pub(crate) struct EditorClipboard(Option<MapPiece>);

impl EditorClipboard {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_none()
    }
}

impl LevelEditor {
    /// Copies the selection, or the whole map if nothing is selected.
    pub(super) fn copy(&mut self, clipboard: &mut EditorClipboard) {
        // A border is left out, because nothing can be pasted on to one.
        let area = self.selection.unwrap_or(self.painter().interior());
        let piece = MapPiece::copy(self.current_map(), area, self.draft.editor_spec());
        let size = piece.cells.size();
        self.message = Some(format!("Copied {} × {} tiles.", size.x, size.y));
        clipboard.0 = Some(piece);
    }

    pub(super) fn cut(&mut self, clipboard: &mut EditorClipboard) {
        if !self.has_selection() {
            self.message = Some("Use Move to select what to cut.".to_owned());
            return;
        }
        self.copy(clipboard);
        self.delete_selection();
        self.selection = None;
    }

    /// Puts the copied tiles at the selection or else at the cursor, and selects them.
    pub(super) fn paste(&mut self, clipboard: &EditorClipboard) {
        let Some(copied) = &clipboard.0 else {
            self.message = Some("Nothing has been copied yet.".to_owned());
            return;
        };
        let corner = self.selection.map_or(self.cursor, top_left);
        let piece = copied.converted_to(self.draft.editor_spec());
        let count_tiles =
            |piece: &MapPiece| piece.symbols().filter(|&it| it != piece.blank()).count();
        let has_lost_tiles = count_tiles(&piece) < count_tiles(copied);
        self.floating = Some(FloatingSelection {
            map_below: self.current_map().clone(),
            piece,
            opposite_piece: None,
            is_pasted: true,
            revision: self.revision,
        });
        self.place_floating(corner);
        self.commit_floating();
        self.message = Some(match has_lost_tiles {
            true => "Pasted, without the tiles that this game lacks.".to_owned(),
            false => "Pasted. Drag the selection to move it.".to_owned(),
        });
    }

    /// Flips or rotates the selection, or the whole map if nothing is selected.
    pub(crate) fn reorient(&mut self, change: Reorientation) {
        let Some(area) = self.selection else {
            self.reorient_whole_map(change);
            return;
        };
        let floating = self.lift(area);
        floating.piece = floating.piece.reoriented(change);
        floating.opposite_piece = floating
            .opposite_piece
            .as_ref()
            .map(|it| it.reoriented(change));
        // A rotated piece keeps its centre. Division rounds towards 0, so two turns cancel out.
        let shrinkage = (area.size() + 1 - floating.piece.cells.size()) / 2;
        self.place_floating(top_left(area) + shrinkage * IVec2::new(1, -1));
        self.commit_floating();
    }

    /// Erases the selection, or the tile under the cursor if nothing is selected. Tiles that have
    /// just been pasted or moved uncover those that were there before.
    pub(super) fn delete_selection(&mut self) {
        let revision = self.revision;
        let floating = self.floating.take().filter(|it| it.revision == revision);
        match (self.selection, floating) {
            (Some(_), Some(floating)) => self.draft.maps[self.map_index] = floating.map_below,
            (Some(area), None) => self.painter().erase(rectangle(area).collect()),
            (None, _) => {
                let cursor = self.cursor;
                self.painter().erase(vec![cursor]);
            }
        }
        self.commit();
    }

    /// Shows the selection that was at `area` as moved by `offset`, or as far as the map allows.
    pub(super) fn move_selection(&mut self, area: IRect, offset: IVec2) {
        self.selection = Some(area);
        if offset != IVec2::ZERO {
            self.lift(area);
            self.place_floating(top_left(area) + offset);
        }
    }

    /// Commits a change to the floating selection, which can then be changed again.
    pub(super) fn commit_floating(&mut self) {
        let revision = self.revision;
        self.commit();
        if let Some(floating) = self.floating.as_mut().filter(|it| it.revision == revision) {
            floating.revision = self.revision;
        }
    }

    /// Takes the tiles in `area` off the map, unless they are floating already.
    fn lift(&mut self, area: IRect) -> &mut FloatingSelection {
        let revision = self.revision;
        let floating = self.floating.take().filter(|it| it.revision == revision);
        let floating = floating.unwrap_or_else(|| {
            let mut painter = self.painter();
            let opposite = painter.mirror_image_of(area);
            let is_apart = area.max.x < opposite.min.x || opposite.max.x < area.min.x;
            // The other half may have different tiles, which must move and not be painted over.
            let moves_both = painter.is_mirrored && is_apart;
            painter.is_mirrored &= !moves_both;
            let opposite_piece =
                moves_both.then(|| painter.lift(opposite).reoriented(FlipHorizontally));
            let piece = painter.lift(area);
            FloatingSelection {
                map_below: self.current_map().clone(),
                piece,
                opposite_piece,
                is_pasted: false,
                revision,
            }
        });
        self.floating.insert(floating)
    }

    fn place_floating(&mut self, corner: IVec2) {
        let Some(floating) = self.floating.take() else {
            return;
        };
        self.draft.maps[self.map_index] = floating.map_below.clone();
        if floating.is_pasted {
            self.painter().remove_unique_tiles(floating.piece.symbols());
        }
        let mut painter = self.painter();
        if let Some(opposite_piece) = &floating.opposite_piece {
            painter.is_mirrored = false;
            let opposite = painter.mirror_image_of(painter.area_for(&floating.piece, corner));
            painter.stamp(
                &opposite_piece.reoriented(FlipHorizontally),
                top_left(opposite),
            );
        }
        self.selection = Some(painter.stamp(&floating.piece, corner));
        self.floating = Some(floating);
    }

    fn reorient_whole_map(&mut self, change: Reorientation) {
        let spec = self.draft.editor_spec();
        if spec.has_equal_maps && change == Reorientation::RotateClockwise {
            self.message = Some("Use Move to select what to rotate.".to_owned());
            return;
        }
        if change == FlipHorizontally && self.refuse_to_mirror() {
            return;
        }
        let area = self.selection_or_whole_map();
        let piece = MapPiece::copy(self.current_map(), area, spec).reoriented(change);
        let map = &mut self.draft.maps[self.map_index];
        map.cells = piece.cells.into();
        map.placed_items = piece.items;
        self.commit();
        if change == Reorientation::RotateClockwise {
            self.show_map(self.map_index);
        }
    }
}

fn top_left(area: IRect) -> IVec2 {
    IVec2::new(area.min.x, area.max.y)
}
