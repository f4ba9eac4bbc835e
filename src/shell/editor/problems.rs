//! Revalidates the draft as it changes, and words its first problem for the status line.

use std::time::Duration;

use bevy::prelude::*;

use super::level_editor::LevelEditor;
use crate::{
    grid::level::text::printable,
    shell::mode::{FrameSystems, Mode},
    view::{
        theme::{SUCCESS, WARNING},
        ui::TextLine,
    },
};

/// A level with more cells than this takes a frame or longer to validate.
const MAX_CELLS_VALIDATED_AT_ONCE: i32 = 4096;
/// A large level is validated only after the player has stopped painting for this long.
const VALIDATION_DELAY: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        validate_changed_draft
            .run_if(in_state(Mode::Editor))
            .in_set(FrameSystems::Play),
    );
}

impl LevelEditor {
    /// Whether the draft has an error or a warning, or is a puzzle with no known win.
    pub(crate) fn has_problems(&self) -> bool {
        !self.validation.problems.is_empty() || self.win_doubt().is_some()
    }

    /// Describes the draft's first problem, or the current map's contents if there are no problems.
    pub(crate) fn status_line(&self) -> TextLine {
        let Some((problem, others)) = self.validation.problems.split_first() else {
            return self.win_doubt().unwrap_or_else(|| {
                TextLine::new(format!("No problems: {}.", self.map_contents()), SUCCESS)
            });
        };
        let mut text = format!("{}.", printable(&without_file_syntax(&problem.message)));
        // A problem with the level as a whole has map index 0 and no tiles.
        let concerns_a_map = problem.map_index > 0 || !problem.tiles.is_empty();
        if concerns_a_map && problem.map_index != self.map_index {
            let map_noun = self.draft.editor_spec().map_noun;
            text = format!("in {map_noun} {}, {text}", problem.map_index + 1);
        }
        if !others.is_empty() {
            text += &format!(" (+{})", others.len());
        }
        // The level reader's messages start in lower case, to follow a file name.
        if let Some(first_letter) = text.get_mut(..1) {
            first_letter.make_ascii_uppercase();
        }
        TextLine::new(text, WARNING)
    }

    fn map_contents(&self) -> &str {
        let Some(level) = self.level() else {
            return "";
        };
        match level.data.map_summaries.get(self.map_index) {
            Some(summary) if self.draft.maps.len() > 1 => summary,
            _ => &level.data.contents_summary,
        }
    }
}

/// Removes each "('P')" or "(`start`)" from a message, and a closing "at line 3, column 4", because
/// the player paints tiles and never sees the file. The editor marks the tiles instead.
pub(super) fn without_file_syntax(message: &str) -> String {
    let before = |marker| message.split_once(marker).map(|(before, _)| before);
    let without_place = before("; the first is at line ").or(before(" at line "));
    let mut text = without_place.unwrap_or(message).to_owned();
    for (opening, closing) in [(" ('", "')"), (" (`", "`)")] {
        while let Some((before, rest)) = text.split_once(opening)
            && let Some((_, after)) = rest.split_once(closing)
        {
            text = format!("{before}{after}");
        }
    }
    text.replace('`', "")
}

fn validate_changed_draft(
    mut editor: ResMut<LevelEditor>,
    time: Res<Time<Real>>,
    mut last_revision: Local<u64>,
    mut last_edit_time: Local<Duration>,
) {
    if *last_revision != editor.revision || editor.is_pressing {
        *last_revision = editor.revision;
        *last_edit_time = time.elapsed();
    }
    if !editor.needs_validation() {
        return;
    }
    let maps = editor.draft.maps.iter();
    let cell_count: i32 = maps.map(|map| map.size().element_product()).sum();
    let has_paused = time.elapsed() - *last_edit_time >= VALIDATION_DELAY;
    if cell_count <= MAX_CELLS_VALIDATED_AT_ONCE || has_paused {
        editor.validate();
    }
}
