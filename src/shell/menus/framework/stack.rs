//! The stack of open screens, each with its own cursor.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    context::MenuContext,
    screen::{BuildScreen, CloseScreen, OpenScreen, ReplaceScreen, Screen},
};
use crate::shell::{
    mode::{InMenu, Mode, Resume},
    play::ReturnedFromReplay,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MenuStack>()
        // This exit also runs between two states that both have a menu, so each state starts with
        // an empty stack.
        .add_systems(OnExit(InMenu), close_all_screens)
        .add_systems(OnEnter(Mode::Replay), remember_screens)
        .add_observer(open_screen)
        .add_observer(replace_screen)
        .add_observer(close_screen)
        .add_observer(restore_screens);
}

/// The screens that are open. Only the top one is shown and receives input.
#[derive(Resource, Default)]
pub(crate) struct MenuStack {
    /// The top screen is last.
    entries: Vec<StackEntry>,
    /// The screens that [`Self::close_all`] last closed.
    last_closed: Vec<StackEntry>,
    /// The screens that come back after the current replay, which may open menus of its own.
    before_replay: Vec<StackEntry>,
    /// The number of screens that have ever been opened.
    opened_count: u64,
}

struct StackEntry {
    build: Arc<dyn BuildScreen>,
    /// Identifies the screen. A screen that opened later has a higher number.
    number: u64,
    cursor: usize,
    /// The title that the screen had when it was last built.
    title: String,
    /// The number of rows that the screen had when it was last built.
    row_count: usize,
}

impl MenuStack {
    pub(crate) fn is_open(&self) -> bool {
        !self.entries.is_empty()
    }

    /// Returns a number that identifies the top screen. A later screen has a higher number.
    pub(crate) fn top_number(&self) -> Option<u64> {
        self.entries.last().map(|top| top.number)
    }

    pub(super) fn depth(&self) -> usize {
        self.entries.len()
    }

    /// Opens a screen with the cursor on its first row.
    pub(crate) fn push(&mut self, build: impl BuildScreen) {
        self.push_at(0, build);
    }

    /// Opens a screen with the cursor on the given row.
    pub(crate) fn push_at(&mut self, cursor: usize, build: impl BuildScreen) {
        self.push_shared(cursor, Arc::new(build));
    }

    pub(crate) fn close_all(&mut self) {
        self.last_closed = std::mem::take(&mut self.entries);
    }

    /// Builds the top screen, if there is one.
    pub(super) fn build_top(&mut self, context: &MenuContext) -> Option<Screen> {
        let top = self.entries.last_mut()?;
        let mut screen = (top.build)(context, top.cursor);
        top.row_count = screen.row_count();
        top.title.clone_from(&screen.page.title);
        // The screen may have lost rows since the cursor last moved.
        top.cursor = top.cursor.min(top.row_count.saturating_sub(1));
        screen.page.cursor = top.cursor;
        Some(screen)
    }

    /// Puts the top screen's cursor on `row`, and returns whether the cursor moved.
    pub(crate) fn move_cursor(&mut self, row: usize) -> bool {
        let Some(top) = self.entries.last_mut() else {
            return false;
        };
        let has_moved = top.cursor != row;
        top.cursor = row;
        has_moved
    }

    fn push_shared(&mut self, cursor: usize, build: Arc<dyn BuildScreen>) {
        self.opened_count += 1;
        self.entries.push(StackEntry {
            build,
            number: self.opened_count,
            cursor,
            title: String::new(),
            row_count: 0,
        });
    }
}

fn open_screen(request: On<OpenScreen>, mut menus: ResMut<MenuStack>) {
    menus.push_shared(0, request.0.clone());
}

fn replace_screen(request: On<ReplaceScreen>, mut menus: ResMut<MenuStack>, context: MenuContext) {
    let menus = &mut *menus;
    let Some(top) = menus.entries.last_mut() else {
        return;
    };
    top.build = request.0.clone();
    let page = (top.build)(&context, 0).page;
    // Tabs are among the last rows, so counting from the end keeps the cursor on the same tab.
    top.cursor = (top.cursor + page.rows.len()).saturating_sub(top.row_count);
    top.row_count = page.rows.len();
    // A page that keeps its title is the same screen to the player, with a value changed.
    if top.title != page.title {
        top.title = page.title;
        menus.opened_count += 1;
        top.number = menus.opened_count;
    }
}

/// Closes the top screen. Closing the last one resumes whatever is underneath, such as a game.
fn close_screen(_: On<CloseScreen>, mut commands: Commands, mut menus: ResMut<MenuStack>) {
    menus.entries.pop();
    if !menus.is_open() {
        commands.trigger(Resume);
    }
}

fn close_all_screens(mut menus: ResMut<MenuStack>) {
    menus.close_all();
}

fn remember_screens(mut menus: ResMut<MenuStack>) {
    menus.before_replay = std::mem::take(&mut menus.last_closed);
}

/// Reopens the screens that were open before a replay started.
fn restore_screens(_: On<ReturnedFromReplay>, mut menus: ResMut<MenuStack>) {
    menus.entries = std::mem::take(&mut menus.before_replay);
}
