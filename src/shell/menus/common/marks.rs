//! The lines that say what a level's three marks ask for, and which of them the player has.

use bevy::prelude::*;

use crate::{
    grid::level::{loaded::Level, marks::Mark, text::printable},
    shell::{menus::framework::screen::Screen, storage::mark_record::MarkRecord},
    view::{
        formatting::{format_clock, format_ticks},
        stage::StagedGame,
        ui::{NoteStyle, icons},
    },
};

/// A run condition that is true while the level on the stage has marks.
pub(crate) fn level_has_marks(staged: Single<&StagedGame>) -> bool {
    staged.game.level().data.marks.is_some()
}

/// Adds a line for each of the level's marks, if it has any. The time's line has the best time.
pub(crate) fn add_mark_notes(screen: &mut Screen, level: &Level, record: MarkRecord) {
    let Some(targets) = &level.data.marks else {
        return;
    };
    let best = match record.best_clock_ticks {
        Some(ticks) => format!(" · best {}", format_clock(ticks)),
        None => String::new(),
    };
    for mark in Mark::ALL {
        let text = match mark {
            Mark::Finish => "Finish the level".to_owned(),
            Mark::Time => format!("Finish in {}{best}", format_ticks(targets.time_ticks)),
            Mark::Challenge => printable(&targets.challenge),
        };
        screen.note_with_icon(icons::mark(mark, record.has(mark)), NoteStyle::Plain, text);
    }
}
