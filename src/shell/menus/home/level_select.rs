//! The level select screen, whose thumbnails show each level's medal and best result.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    level_rows::{add_level_row, preview_level},
    practice::add_practice_row,
};
use crate::{
    grid::{
        level::{game_kind::GameKind, loaded::Level, medals::Measure, text::printable},
        sim::options::Options,
    },
    shell::{
        menus::{
            common::user_levels::{UserLevels, add_broken_file_rows},
            editor::new_level::add_new_level_buttons,
            framework::{context::MenuContext, screen::Screen, stack::MenuStack},
            settings::rows::add_difficulty_row,
        },
        platform,
        play::{GameSetup, entry_for_today},
        storage::{
            files::printable_path,
            library::{self, LevelEntry},
            scores::Scores,
        },
    },
    view::ui::PageLayout,
};

/// The contents of one level select screen.
struct LevelSelect {
    title: String,
    /// There is at least one level.
    entries: Vec<LevelEntry>,
    broken_files: Vec<PathBuf>,
}

/// Opens the list of a game's built-in levels, followed by the player's own.
pub(crate) fn open_level_select(
    In(kind): In<&'static GameKind>,
    mut menus: ResMut<MenuStack>,
    context: MenuContext,
) {
    let user_levels = UserLevels::scan(&context.store, &[kind]);
    let mut entries = library::built_in_levels(kind);
    entries.extend(user_levels.levels);
    let level_select = LevelSelect {
        title: kind.title.to_owned(),
        entries,
        broken_files: user_levels.broken_files,
    };
    level_select.open(&mut menus, &context);
}

impl LevelSelect {
    /// Opens the screen with the cursor on the first level that the player has not completed.
    fn open(self, menus: &mut MenuStack, context: &MenuContext) {
        let first_incomplete = self
            .levels()
            .position(|level| !is_completed(&context.score_store.scores, level))
            .unwrap_or(0);
        let rows_above_levels = usize::from(self.has_difficulty());
        menus.push_at(
            rows_above_levels + first_incomplete,
            move |context: &MenuContext, cursor| self.screen(context, cursor),
        );
    }

    fn screen(&self, context: &MenuContext, cursor: usize) -> Screen {
        // The list may have been open since before midnight.
        let entries: Vec<LevelEntry> = self.entries.iter().map(entry_for_today).collect();
        let options = Options::default().with_difficulty(context.settings.difficulty);
        let completed = entries
            .iter()
            .filter(|entry| is_completed(&context.score_store.scores, &entry.level))
            .count();
        let mut screen = Screen::new(PageLayout::Side, &self.title);
        screen.title_detail(format!("{completed} of {}", self.entries.len()));
        // The first level is previewed while the cursor is on a row that is not a level.
        preview_level(&mut screen, context, &self.entries[0].level, default());

        if self.has_difficulty() {
            if screen.is_next_row(cursor) {
                screen.caption(self.difficulty_caption());
            }
            add_difficulty_row(&mut screen, context);
        }
        for (index, entry) in entries.iter().enumerate() {
            if let Some(heading) = self.heading_above(index) {
                screen.heading(heading);
            }
            if screen.is_next_row(cursor) {
                preview_level(&mut screen, context, &entry.level, default());
            }
            let setup = GameSetup::new(entry.clone(), options);
            add_level_row(&mut screen, context, setup, index + 1);
        }
        for entry in &self.entries {
            if entry.level.data.is_campaign {
                add_practice_row(&mut screen, context, cursor, entry);
            }
        }
        add_broken_file_rows(&mut screen, &self.broken_files, options);
        screen.row("Add a level").opens(add_level_screen);
        screen
    }

    fn levels(&self) -> impl Iterator<Item = &Level> {
        self.entries.iter().map(|entry| &entry.level)
    }

    fn has_difficulty(&self) -> bool {
        self.levels().any(|level| level.data.has_difficulty)
    }

    fn difficulty_caption(&self) -> String {
        let caption = "Higher is harder. You can win medals on any difficulty.";
        match self.levels().find(|level| !level.data.has_difficulty) {
            Some(level) => format!("{caption} {} ignores difficulty.", printable(&level.title)),
            None => caption.to_owned(),
        }
    }

    /// Returns the title of the chapter that starts at this level, if there is one. In a game with
    /// chapters, the player's own levels count as one more.
    fn heading_above(&self, index: usize) -> Option<&'static str> {
        let entry = &self.entries[index];
        let chapters = entry.level.kind.chapters;
        let is_built_in = |entry: &LevelEntry| entry.path.is_none();
        if is_built_in(entry) {
            return chapters
                .iter()
                .find(|(first_level, _)| *first_level == entry.level.name())
                .map(|&(_, title)| title);
        }
        let follows_built_in = index > 0 && is_built_in(&self.entries[index - 1]);
        (follows_built_in && !chapters.is_empty()).then_some("My levels")
    }
}

/// Returns whether a level counts towards the "12 of 40" in the title. A puzzle counts once it is
/// solved, and any other level with medals or marks counts once it has earned one.
fn is_completed(scores: &Scores, level: &Level) -> bool {
    let needs_medal = level.kind.measure != Measure::Moves && level.data.medals.is_some();
    if level.data.marks.is_some() {
        scores.marks(&level.id).count() > 0
    } else if needs_medal {
        scores.medal(level).is_some()
    } else {
        scores.has_result(level)
    }
}

/// Builds the screen that explains how to get more levels into the list.
fn add_level_screen(context: &MenuContext, _cursor: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Wide, "Add a level");
    let open_a_file = if platform::can_drop_files() {
        "drop a level file on this window"
    } else {
        "open a level file"
    };
    screen.text(format!(
        "Paste a friend's code, or {open_a_file}. You can make your own in the editor."
    ));
    if platform::IS_DESKTOP {
        let folder = printable_path(&context.store.levels_folder());
        screen.text(format!("You can also put level files in {folder}"));
    }
    add_new_level_buttons(&mut screen);
    screen.with_back_button()
}
