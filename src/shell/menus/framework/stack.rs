//! The stack of open screens, each with its cursor.

use std::sync::Arc;

use bevy::prelude::*;

use super::screen::{BuildScreen, CloseScreen, MenuContext, OpenScreen, ReplaceScreen, Screen};
use crate::shell::{
    mode::{InMenu, Resume},
    play::ReturnedFromReplay,
};

pub(crate) fn plugin(app: &mut App) {
    // This exit also runs between two states that both have a menu, so each begins with an empty stack.
    app.init_resource::<MenuStack>()
        .add_systems(OnExit(InMenu), |mut menus: ResMut<MenuStack>| {
            menus.close_all()
        })
        .add_observer(|request: On<OpenScreen>, mut menus: ResMut<MenuStack>| {
            menus.open(request.0.clone(), 0)
        })
        .add_observer(
            |request: On<ReplaceScreen>, mut menus: ResMut<MenuStack>, known: MenuContext| {
                menus.replace(request.0.clone(), &known)
            },
        )
        .add_observer(|_: On<ReturnedFromReplay>, mut menus: ResMut<MenuStack>| menus.reopen())
        .add_observer(close);
}

#[derive(Resource, Default)]
pub(crate) struct MenuStack {
    /// The front one last.
    open: Vec<StackEntry>,
    /// Those that were closed all together, for coming back to them.
    last_closed: Vec<StackEntry>,
}

struct StackEntry {
    build: Arc<dyn BuildScreen>,
    cursor: usize,
}

impl MenuStack {
    pub(crate) fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub(crate) fn push(&mut self, build: impl BuildScreen) {
        self.push_at(0, build);
    }

    pub(crate) fn push_at(&mut self, cursor: usize, build: impl BuildScreen) {
        self.open(Arc::new(build), cursor);
    }

    pub(crate) fn close_all(&mut self) {
        self.last_closed = std::mem::take(&mut self.open);
    }

    /// The front screen, with its cursor on a row.
    pub(crate) fn front(&mut self, known: &MenuContext) -> Option<Screen> {
        let top = self.open.last_mut()?;
        let mut screen = (top.build)(known, top.cursor);
        top.cursor = top.cursor.min(screen.row_count().saturating_sub(1));
        screen.page.cursor = top.cursor;
        Some(screen)
    }

    /// Puts the front screen's cursor on a row, and says whether it was elsewhere.
    pub(crate) fn move_cursor(&mut self, row: usize) -> bool {
        self.open
            .last_mut()
            .is_some_and(|top| std::mem::replace(&mut top.cursor, row) != row)
    }

    fn open(&mut self, build: Arc<dyn BuildScreen>, cursor: usize) {
        self.open.push(StackEntry { build, cursor });
    }

    fn replace(&mut self, build: Arc<dyn BuildScreen>, known: &MenuContext) {
        if let Some(top) = self.open.last_mut() {
            let cursor = (top.cursor + build(known, 0).row_count())
                .saturating_sub((top.build)(known, 0).row_count());
            *top = StackEntry { build, cursor };
        }
    }

    fn reopen(&mut self) {
        self.open = std::mem::take(&mut self.last_closed);
    }
}

/// Closing the last screen over a game lets it go on.
fn close(_: On<CloseScreen>, mut commands: Commands, mut menus: ResMut<MenuStack>) {
    menus.open.pop();
    if !menus.is_open() {
        commands.trigger(Resume);
    }
}
