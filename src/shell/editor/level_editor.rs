//! The level that is being edited, and all that the editor knows of it. It outlasts a test.

use bevy::prelude::*;

use super::{
    history::UndoHistory,
    painter::{MapPainter, tiles_of},
    playtest::AutopilotRun,
    strokes::{EditorTool, ToolStroke},
    validation::Validation,
};
use crate::{
    grid::{
        editor::{
            draft::{Draft, DraftMap, PropertyValues},
            spec::Property,
        },
        level::medals::Medal,
    },
    shell::storage::recording::Recording,
    view::rendering::editor_view::EditorCamera,
};

#[derive(Resource)]
pub(crate) struct LevelEditor {
    pub(super) draft: Draft,
    /// The draft without the stroke that is under way.
    pub(super) settled: Draft,
    /// It rises whenever `settled` changes.
    pub(super) revision: u64,
    pub(super) history: UndoHistory,
    pub(super) review: Validation,
    /// Which map is on show.
    pub(super) map: usize,
    pub(super) lens: Option<EditorCamera>,
    pub(super) tool: EditorTool,
    pub(super) paint: char,
    pub(super) is_mirrored: bool,
    pub(super) cursor: IVec2,
    pub(super) selection: Option<IRect>,
    pub(super) stroke: Option<ToolStroke>,
    pub(super) is_pressing: bool,
    /// The map before a run of resizing, and the revision that the run has got to.
    before_resizing: Option<(DraftMap, u64)>,
    /// A line on whatever was last chosen or pointed at.
    pub(super) hint: String,
    /// What has just happened. It stands in for the hint until the next stroke.
    pub(super) news: Option<String>,
    pub(super) trial: Option<AutopilotRun>,
    /// The game of the last trial, until the level changes.
    pub(super) watchable: Option<Recording>,
}

impl LevelEditor {
    pub(super) fn new(draft: Draft) -> Self {
        Self {
            settled: draft.clone(),
            revision: 0,
            history: default(),
            review: Validation::of(&draft, 0),
            map: 0,
            lens: None,
            tool: EditorTool::Brush,
            paint: draft.editor_spec().wall(),
            is_mirrored: false,
            cursor: draft.maps[0].size() / 2,
            selection: None,
            stroke: None,
            is_pressing: false,
            before_resizing: None,
            hint: "Choose a tile, then drag on the map to paint.".to_owned(),
            news: None,
            trial: None,
            watchable: None,
            draft,
        }
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(crate) fn current_map(&self) -> &DraftMap {
        &self.draft.maps[self.map]
    }

    pub(crate) fn map_index(&self) -> usize {
        self.map
    }

    pub(crate) fn has_selection(&self) -> bool {
        self.selection.is_some()
    }

    pub(crate) fn last_bot_run(&self) -> Option<&Recording> {
        self.watchable.as_ref()
    }

    /// The level's values, or those of the map on show.
    pub(crate) fn values(&self, is_of_map: bool) -> &PropertyValues {
        if is_of_map {
            &self.current_map().values
        } else {
            &self.draft.values
        }
    }

    /// Sets a property to some RON. The other medals make way for one that is changed, since all three must be in order.
    pub(crate) fn set_property(&mut self, property: &Property, is_of_map: bool, ron: &str) {
        let values = if is_of_map {
            &mut self.draft.maps[self.map].values
        } else {
            &mut self.draft.values
        };
        values.set_ron(property.path, ron);
        if let Some(changed) = Medal::ALL
            .into_iter()
            .position(|medal| medal.field_path() == property.path)
        {
            let (marks, measure) = (self.draft.medals(), self.draft.kind.measure);
            let mark = marks[changed];
            self.draft.set_medals(std::array::from_fn(|other| {
                let (better, worse) = if other > changed {
                    (marks[other], mark)
                } else {
                    (mark, marks[other])
                };
                if mark > 0 && marks[other] > 0 && measure.reaches(better, worse) {
                    marks[other]
                } else {
                    mark
                }
            }));
        }
        self.settle();
    }

    /// What has just been cut off comes back if the map grows again.
    pub(crate) fn resize(&mut self, size: IVec2) {
        let before = self
            .before_resizing
            .take()
            .filter(|&(_, revision)| revision == self.revision);
        let before = before.map_or_else(|| self.current_map().clone(), |(map, _)| map);
        self.draft.maps[self.map] = before.clone();
        self.painter().resize(size);
        self.settle();
        self.show_map(self.map);
        self.before_resizing = Some((before, self.revision));
    }

    /// Of the selection, or else of the whole map.
    pub(crate) fn flip(&mut self) {
        let area = self.area();
        self.painter().flip(area);
        self.settle();
    }

    /// Likewise.
    pub(crate) fn mirror_left_half(&mut self) {
        let area = self.area();
        self.painter().reflect(area);
        self.settle();
    }

    /// Adds a copy of the map on show after it.
    pub(crate) fn add_map(&mut self) {
        self.draft.maps.insert(self.map, self.current_map().clone());
        self.map += 1;
        self.settle();
    }

    pub(crate) fn remove_map(&mut self) {
        if self.draft.maps.len() > 1 {
            self.draft.maps.remove(self.map);
            self.settle();
            self.show_map(self.map);
        }
    }

    pub(crate) fn show_map(&mut self, map: usize) {
        self.map = map.min(self.draft.maps.len() - 1);
        (self.lens, self.selection, self.before_resizing) = (None, None, None);
        self.cursor = self.cursor.min(self.current_map().size() - 1);
    }

    /// Erases the selection, or else the tile under the cursor.
    pub(super) fn clear(&mut self) {
        let area = self
            .selection
            .unwrap_or(IRect::from_corners(self.cursor, self.cursor));
        self.painter().erase(tiles_of(area).collect());
        self.settle();
    }

    /// Undoes or redoes a change, and says whether there was one.
    pub(super) fn step(&mut self, is_back: bool) -> bool {
        let size = self.current_map().size();
        let Some(map) = self.history.go(&mut self.draft, is_back) else {
            return false;
        };
        self.selection = None;
        if (map, self.draft.maps[map].size()) != (self.map, size) {
            self.show_map(map);
        }
        self.note_change();
        true
    }

    pub(super) fn painter(&mut self) -> MapPainter<'_> {
        MapPainter {
            toolkit: self.draft.editor_spec(),
            map: &mut self.draft.maps[self.map],
            is_mirrored: self.is_mirrored,
        }
    }

    /// Makes one step of the history out of all that has changed since the last.
    pub(super) fn settle(&mut self) {
        if self.draft != self.settled {
            self.history.record(&self.settled, &self.draft, self.map);
            self.note_change();
        }
    }

    fn note_change(&mut self) {
        (self.settled, self.revision) = (self.draft.clone(), self.revision + 1);
        (self.trial, self.watchable, self.news) = (None, None, None);
    }

    fn area(&self) -> IRect {
        self.selection.unwrap_or(IRect::from_corners(
            IVec2::ZERO,
            self.current_map().size() - 1,
        ))
    }
}
