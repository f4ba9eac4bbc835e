//! The stack of open screens, each with its cursor.

use std::sync::Arc;

use bevy::prelude::*;

use super::screen::{BuildScreen, CloseScreen, Known, OpenScreen, ReplaceScreen, Screen};
use crate::shell::{
    mode::{InMenu, Resume},
    play::BackFromReplay,
};

pub(super) fn plugin(app: &mut App) {
    // This exit also runs between two states that both have a menu, so each begins with an empty stack.
    app.init_resource::<Menus>()
        .add_systems(OnExit(InMenu), |mut menus: ResMut<Menus>| menus.close_all())
        .add_observer(|request: On<OpenScreen>, mut menus: ResMut<Menus>| {
            menus.open(request.0.clone(), 0)
        })
        .add_observer(
            |request: On<ReplaceScreen>, mut menus: ResMut<Menus>, known: Known| {
                menus.replace(request.0.clone(), &known)
            },
        )
        .add_observer(|_: On<BackFromReplay>, mut menus: ResMut<Menus>| menus.reopen())
        .add_observer(close);
}

#[derive(Resource, Default)]
pub(super) struct Menus {
    /// The front one last.
    open: Vec<Opened>,
    /// Those that were closed all together, for coming back to them.
    last_closed: Vec<Opened>,
}

struct Opened {
    build: Arc<dyn BuildScreen>,
    cursor: usize,
}

impl Menus {
    pub(super) fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub(super) fn push(&mut self, build: impl BuildScreen) {
        self.push_at(0, build);
    }

    pub(super) fn push_at(&mut self, cursor: usize, build: impl BuildScreen) {
        self.open(Arc::new(build), cursor);
    }

    pub(super) fn close_all(&mut self) {
        self.last_closed = std::mem::take(&mut self.open);
    }

    /// The front screen, with its cursor on a row.
    pub(super) fn front(&mut self, known: &Known) -> Option<Screen> {
        let top = self.open.last_mut()?;
        let mut screen = (top.build)(known, top.cursor);
        top.cursor = top.cursor.min(screen.rows().saturating_sub(1));
        screen.page.cursor = top.cursor;
        Some(screen)
    }

    /// Puts the front screen's cursor on a row, and says whether it was elsewhere.
    pub(super) fn move_cursor(&mut self, row: usize) -> bool {
        self.open
            .last_mut()
            .is_some_and(|top| std::mem::replace(&mut top.cursor, row) != row)
    }

    fn open(&mut self, build: Arc<dyn BuildScreen>, cursor: usize) {
        self.open.push(Opened { build, cursor });
    }

    fn replace(&mut self, build: Arc<dyn BuildScreen>, known: &Known) {
        if let Some(top) = self.open.last_mut() {
            let cursor =
                (top.cursor + build(known, 0).rows()).saturating_sub((top.build)(known, 0).rows());
            *top = Opened { build, cursor };
        }
    }

    fn reopen(&mut self) {
        self.open = std::mem::take(&mut self.last_closed);
    }
}

/// Closing the last screen over a game lets it go on.
fn close(_: On<CloseScreen>, mut commands: Commands, mut menus: ResMut<Menus>) {
    menus.open.pop();
    if !menus.is_open() {
        commands.trigger(Resume);
    }
}
