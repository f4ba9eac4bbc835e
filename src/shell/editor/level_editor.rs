//! The [`LevelEditor`] resource: the draft being edited, and the edits that menus can make to it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    history::UndoHistory,
    painter::MapPainter,
    piece::MapPiece,
    tools::{EditorTool, ToolStroke},
    validation::Validation,
};
use crate::{
    grid::{
        editor::{
            draft::{Draft, DraftMap},
            palette::{GoalChoice, PaletteTile},
            properties::{Property, PropertyValues},
            settings::Setting,
        },
        level::{loaded::Level, medals::Medal},
        sim::{game::Game, solver_results::SolverResult, tick::Key},
    },
    shell::{platform::BackgroundTask, storage::recording::Recording},
    view::rendering::editor_view::EditorCamera,
};

/// The draft being edited, and all of the editor's state. It is kept while the level is tested.
#[derive(Resource)]
pub(crate) struct LevelEditor {
    /// The draft as it is shown, including any stroke in progress.
    pub(super) draft: Draft,
    /// The draft without the stroke in progress.
    pub(super) committed: Draft,
    /// A counter that increases whenever `committed` changes.
    pub(super) revision: u64,
    pub(super) history: UndoHistory,
    pub(super) validation: Validation,
    /// The index of the map that is shown.
    pub(super) map_index: usize,
    /// The player's own pan and zoom, or `None` while the view is fitted automatically.
    pub(super) camera: Option<EditorCamera>,
    pub(super) tool: EditorTool,
    /// The symbol of the tile that the tools paint with.
    pub(super) symbol: char,
    pub(super) is_mirrored: bool,
    pub(super) cursor: IVec2,
    pub(super) selection: Option<IRect>,
    pub(super) floating: Option<FloatingSelection>,
    pub(super) stroke: Option<ToolStroke>,
    /// Whether the button, key or finger that paints is down.
    pub(super) is_pressing: bool,
    /// Whether the player has just chosen the tile that a test starts on.
    pub(super) wants_test_from_cursor: bool,
    /// The description of the tool or tile that was last selected or hovered.
    pub(super) hint: String,
    /// The outcome of the last command. It replaces the hint until the next stroke.
    pub(super) message: Option<String>,
    /// Says that the level is not saved, for as long as a write of it keeps failing.
    pub(super) save_warning: Option<&'static str>,
    pub(super) win_check: WinCheck,
    pub(super) bot_test: Option<BotTest>,
    /// The game that the last bot test played. Any change to the draft clears it.
    pub(super) last_bot_run: Option<Recording>,
    resize_origin: Option<ResizeOrigin>,
}

/// A bot that is trying to win the draft in the background.
pub(super) enum BotTest {
    Solver(BackgroundTask<SolverResult>),
    Autopilot(BackgroundTask<Game>),
}

/// What the background search knows about whether a puzzle's current revision can be won.
pub(super) enum WinCheck {
    /// The search has not started. The player has paused for this long.
    Waiting(Duration),
    Running(BackgroundTask<SolverResult>),
    /// The search has found these keys, which win.
    Winnable(Vec<Key>),
    Impossible,
    /// The search gave up with neither a win nor a proof that there is none.
    Unknown,
}

/// A selection that has been pasted, moved or turned. It can move on without leaving a hole in the
/// tiles that it has covered.
pub(super) struct FloatingSelection {
    pub piece: MapPiece,
    /// With Mirror on, the tiles from the other half of the map, flipped to match `piece`.
    pub opposite_piece: Option<MapPiece>,
    pub map_below: DraftMap,
    /// Whether the piece was pasted, so that its duck takes the place of the map's own.
    pub is_pasted: bool,
    /// The revision after the selection's latest change. Any other edit fixes it in place.
    pub revision: u64,
}

/// The draft as it was before a series of resizes.
struct ResizeOrigin {
    draft: Draft,
    /// The revision after the latest resize. Any other edit moves past it, and ends the series.
    revision: u64,
}

impl LevelEditor {
    pub(super) fn new(draft: Draft) -> Self {
        Self {
            committed: draft.clone(),
            revision: 0,
            history: default(),
            validation: Validation::new(&draft, 0),
            map_index: 0,
            camera: None,
            tool: EditorTool::Brush,
            symbol: draft.editor_spec().wall(),
            is_mirrored: false,
            cursor: draft.maps[0].size() / 2,
            selection: None,
            floating: None,
            stroke: None,
            is_pressing: false,
            wants_test_from_cursor: false,
            hint: "Choose a tile, then drag on the map to paint.".to_owned(),
            message: None,
            save_warning: None,
            win_check: WinCheck::Waiting(Duration::ZERO),
            bot_test: None,
            last_bot_run: None,
            resize_origin: None,
            draft,
        }
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(crate) fn current_map(&self) -> &DraftMap {
        &self.draft.maps[self.map_index]
    }

    pub(crate) fn map_index(&self) -> usize {
        self.map_index
    }

    pub(crate) fn has_selection(&self) -> bool {
        self.selection.is_some()
    }

    pub(crate) fn last_bot_run(&self) -> Option<&Recording> {
        self.last_bot_run.as_ref()
    }

    /// Returns the level as it was last validated, if it can be played.
    pub(crate) fn level(&self) -> Option<&Level> {
        self.validation.level.as_ref()
    }

    pub(crate) fn save_warning(&self) -> Option<&'static str> {
        self.save_warning
    }

    /// Returns the property values of the current map, or those of the whole level.
    pub(crate) fn values(&self, is_map_property: bool) -> &PropertyValues {
        if is_map_property {
            &self.current_map().values
        } else {
            &self.draft.values
        }
    }

    /// Sets a property to a value written in RON. Setting a medal may move the other two.
    pub(crate) fn set_property(&mut self, property: &Property, is_map_property: bool, ron: &str) {
        let values = if is_map_property {
            &mut self.draft.maps[self.map_index].values
        } else {
            &mut self.draft.values
        };
        values.set_ron(property.path, ron);
        let is_this_medal = |medal: &Medal| medal.field_path() == property.path;
        if let Some(changed) = Medal::ALL.iter().position(is_this_medal) {
            self.keep_medals_in_order(changed);
        }
        self.commit();
    }

    /// Returns the edit that gives a setting a new value.
    pub(crate) fn setting_edit(setting: &Setting) -> impl Fn(&mut Self, u32) + Clone + use<> {
        let apply = setting.apply.clone();
        move |editor, value| {
            let old_size = editor.current_map().size();
            apply(&mut editor.draft, value);
            editor.commit();
            if editor.current_map().size() != old_size {
                editor.show_map(editor.map_index);
            }
        }
    }

    /// Resizes the current map, or all of them if they must be equal. Tiles that were just cut off
    /// return if the map grows again.
    pub(crate) fn resize(&mut self, size: IVec2) {
        let original = match self.resize_origin.take() {
            Some(origin) if origin.revision == self.revision => origin.draft,
            _ => self.draft.clone(),
        };
        self.draft.clone_from(&original);
        let spec = self.draft.editor_spec();
        for (index, map) in self.draft.maps.iter_mut().enumerate() {
            if index == self.map_index || spec.has_equal_maps {
                let is_mirrored = false;
                MapPainter {
                    map,
                    spec,
                    is_mirrored,
                }
                .resize(size);
            }
        }
        self.commit();
        // This fits the view and the cursor to the new size.
        self.show_map(self.map_index);
        self.resize_origin = Some(ResizeOrigin {
            draft: original,
            revision: self.revision,
        });
    }

    /// Mirrors the left half of the selection, or of the whole map, onto its right half.
    pub(crate) fn mirror_left_half(&mut self) {
        if self.selection.is_none() && self.refuse_to_mirror() {
            return;
        }
        let area = self.selection_or_whole_map();
        self.painter().mirror_left_half(area);
        self.commit();
    }

    /// Returns `true`, and tells the player, if the map's left and right must not change places.
    pub(super) fn refuse_to_mirror(&mut self) -> bool {
        let is_refused = self.draft.editor_spec().has_equal_maps;
        if is_refused {
            self.message = Some("The game mirrors each half itself, when it is played.".to_owned());
        }
        is_refused
    }

    /// Inserts a copy of the current map after it, and shows the copy.
    pub(crate) fn add_map(&mut self) {
        self.insert_map(self.current_map().clone());
    }

    /// Inserts the map of the game's first template after the current map, and shows it.
    pub(crate) fn add_blank_map(&mut self) {
        let mut blank = (self.draft.editor_spec().templates[0].create)(0);
        self.insert_map(blank.maps.swap_remove(0));
        self.show_map(self.map_index);
    }

    fn insert_map(&mut self, map: DraftMap) {
        self.map_index += 1;
        self.draft.maps.insert(self.map_index, map);
        self.commit();
    }

    /// Removes the current map, unless it is the only one.
    pub(crate) fn remove_map(&mut self) {
        if self.draft.maps.len() > 1 {
            self.draft.maps.remove(self.map_index);
            self.map_index = self.map_index.min(self.draft.maps.len() - 1);
            self.commit();
            self.show_map(self.map_index);
        }
    }

    /// Moves the current map one place earlier (-1) or later (1) in the level.
    pub(crate) fn move_map(&mut self, step: i32) {
        let index = self.map_index.saturating_add_signed(step as isize);
        if index < self.draft.maps.len() {
            self.draft.maps.swap(self.map_index, index);
            self.map_index = index;
            self.commit();
        }
    }

    /// Switches to the map at `index`, or to the last map, and resets the view.
    pub(crate) fn show_map(&mut self, index: usize) {
        self.map_index = index.min(self.draft.maps.len() - 1);
        self.camera = None;
        self.selection = None;
        self.resize_origin = None;
        self.cursor = self.clamp_to_map(self.cursor);
    }

    /// Undoes the last change. Returns whether there was one.
    pub(super) fn undo(&mut self) -> bool {
        self.step_history(UndoHistory::undo)
    }

    /// Redoes the last undone change. Returns whether there was one.
    pub(super) fn redo(&mut self) -> bool {
        self.step_history(UndoHistory::redo)
    }

    /// Returns the palette's entry for the tile that the tools paint with.
    pub(super) fn selected_tile(&self) -> &'static PaletteTile {
        let spec = self.draft.editor_spec();
        spec.palette_tile(self.symbol).unwrap_or(&spec.palette[0])
    }

    /// Whether a palette's entry is the goal that the current map has.
    pub(super) fn has_goal(&self, tile: &PaletteTile) -> bool {
        let is_set = |goal: GoalChoice| (goal.is_set)(self.current_map(), tile.symbol);
        tile.goal.is_some_and(is_set)
    }

    /// Returns the index in the palette of the open tab's first tile, and that tab's tiles.
    pub(super) fn open_tab(&self) -> (usize, &'static [PaletteTile]) {
        let palette = &self.draft.editor_spec().palette;
        let is_in_tab = |tile: &&PaletteTile| tile.tab == self.selected_tile().tab;
        let first = palette.iter().take_while(|it| !is_in_tab(it)).count();
        let count = palette.iter().filter(is_in_tab).count();
        (first, &palette[first..first + count])
    }

    pub(super) fn painter(&mut self) -> MapPainter<'_> {
        MapPainter {
            spec: self.draft.editor_spec(),
            map: &mut self.draft.maps[self.map_index],
            is_mirrored: self.is_mirrored,
        }
    }

    /// Records everything that has changed since the last commit as one step of the undo history.
    pub(super) fn commit(&mut self) {
        (self.draft.editor_spec().tidy)(&mut self.draft, self.map_index);
        if self.draft != self.committed {
            self.history
                .record(&self.committed, &self.draft, self.map_index);
            self.start_revision();
        }
    }

    pub(super) fn needs_validation(&self) -> bool {
        self.validation.revision != self.revision
    }

    /// Validates the committed draft, if it has changed since it was last validated.
    pub(super) fn validate(&mut self) {
        if self.needs_validation() {
            self.validation = Validation::new(&self.committed, self.revision);
        }
    }

    pub(super) fn clamp_to_map(&self, tile: IVec2) -> IVec2 {
        tile.clamp(IVec2::ZERO, self.current_map().size() - 1)
    }

    /// Gives the changed medal's target to each other medal that would be out of order.
    fn keep_medals_in_order(&mut self, changed: usize) {
        let measure = self.draft.kind.measure;
        let mut targets = self.draft.medals();
        let new_target = targets[changed];
        for (index, target) in targets.iter_mut().enumerate() {
            let is_in_order = if index > changed {
                measure.reaches(*target, new_target)
            } else {
                measure.reaches(new_target, *target)
            };
            // Zero means "no medal", and a level has either all three medals or none.
            if !is_in_order || new_target == 0 || *target == 0 {
                *target = new_target;
            }
        }
        self.draft.set_medals(targets);
    }

    fn step_history(&mut self, step: fn(&mut UndoHistory, &mut Draft) -> Option<usize>) -> bool {
        let old_size = self.current_map().size();
        let Some(map_index) = step(&mut self.history, &mut self.draft) else {
            return false;
        };
        self.selection = None;
        // The player's pan and zoom are kept, unless they no longer fit the map.
        if map_index != self.map_index || self.draft.maps[map_index].size() != old_size {
            self.show_map(map_index);
        }
        self.start_revision();
        true
    }

    /// Makes the draft the committed one, and drops whatever applied only to the previous draft.
    fn start_revision(&mut self) {
        self.committed = self.draft.clone();
        self.revision += 1;
        self.win_check = WinCheck::Waiting(Duration::ZERO);
        self.bot_test = None;
        self.last_bot_run = None;
        self.message = None;
    }

    pub(super) fn selection_or_whole_map(&self) -> IRect {
        let whole_map = IRect::from_corners(IVec2::ZERO, self.current_map().size() - 1);
        self.selection.unwrap_or(whole_map)
    }
}
