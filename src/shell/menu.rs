//! A stack of screens. Each is a function from the world to a [`Screen`], run afresh whenever
//! it is needed, so a menu has no state to fall out of date but its cursor.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    attract::{self, Backdrop},
    controls::{Action, Event},
};
use crate::view::{
    skin::Icon,
    sound::Sound,
    ui::{Layout, Note, Page, Panel, Row, Target, Tone},
};

const MOST_ROWS: usize = 12;

type Effect = Box<dyn FnOnce(&mut World)>;
type Dial = Box<dyn FnOnce(&mut World, i32)>;
/// Sees each event first, and says whether it has dealt with it.
type Listener = Box<dyn FnOnce(&mut World, &Event) -> bool>;
/// Takes the cursor's row.
type Builder = Arc<dyn Fn(&World, usize) -> Screen + Send + Sync>;

#[derive(Resource, Default, Clone)]
pub(super) struct Menu(Vec<Opened>);

#[derive(Clone)]
struct Opened {
    build: Builder,
    cursor: usize,
    first_shown: usize,
}

impl Menu {
    pub(super) fn is_open(&self) -> bool {
        !self.0.is_empty()
    }
}

/// A page, and what each part of it does.
#[derive(Default)]
pub(super) struct Screen {
    page: Page,
    handlers: Vec<(Option<Effect>, Option<Dial>)>,
    /// In place of closing the screen.
    back: Option<Effect>,
    listener: Option<Listener>,
    backdrop: Backdrop,
}

impl Screen {
    pub(super) fn new(layout: Layout, title: impl Into<String>) -> Self {
        Self { page: Page { layout, title: title.into(), ..default() }, ..default() }
    }

    pub(super) fn logo(&mut self) -> &mut Self {
        self.page.has_logo = true;
        self
    }

    pub(super) fn note(&mut self, tone: Tone, text: impl Into<String>) -> &mut Self {
        self.page.notes.push(Note { icon: None, text: text.into(), tone });
        self
    }

    pub(super) fn lesson(&mut self, icon: Icon, text: &str) -> &mut Self {
        self.page.notes.push(Note { icon: Some(icon), text: text.to_owned(), tone: Tone::Plain });
        self
    }

    pub(super) fn caption(&mut self, text: impl Into<String>) -> &mut Self {
        self.page.caption = text.into();
        self
    }

    pub(super) fn backdrop(&mut self, backdrop: Backdrop) -> &mut Self {
        self.backdrop = backdrop;
        self
    }

    /// Adds a row; `value`, `on_select` and `on_turn` then apply to it.
    pub(super) fn row(&mut self, label: impl Into<String>) -> &mut Self {
        self.page.rows.push(Row { label: label.into(), ..default() });
        self.handlers.push((None, None));
        self
    }

    pub(super) fn rows(&self) -> usize {
        self.handlers.len()
    }

    pub(super) fn value(&mut self, value: impl Into<String>) -> &mut Self {
        let row = self.rows() - 1;
        self.page.rows[row].value = value.into();
        self
    }

    pub(super) fn on_select(&mut self, effect: impl FnOnce(&mut World) + 'static) -> &mut Self {
        let row = self.rows() - 1;
        self.handlers[row].0 = Some(Box::new(effect));
        self
    }

    /// Left and right give -1 and 1. Without an `on_select`, selecting the row gives 1.
    pub(super) fn on_turn(&mut self, dial: impl FnOnce(&mut World, i32) + 'static) -> &mut Self {
        let row = self.rows() - 1;
        self.page.rows[row].is_dial = true;
        self.handlers[row].1 = Some(Box::new(dial));
        self
    }

    pub(super) fn on_back(&mut self, effect: impl FnOnce(&mut World) + 'static) -> &mut Self {
        self.back = Some(Box::new(effect));
        self
    }

    pub(super) fn on_event(&mut self, listener: impl FnOnce(&mut World, &Event) -> bool + 'static) -> &mut Self {
        self.listener = Some(Box::new(listener));
        self
    }

    pub(super) fn with_back_row(mut self) -> Self {
        self.row("Back").on_select(close);
        self
    }
}

pub(super) fn open(world: &mut World, build: impl Fn(&World, usize) -> Screen + Send + Sync + 'static) {
    open_at(world, 0, build);
}

pub(super) fn open_at(
    world: &mut World,
    cursor: usize,
    build: impl Fn(&World, usize) -> Screen + Send + Sync + 'static,
) {
    world.resource_mut::<Menu>().0.push(Opened { build: Arc::new(build), cursor, first_shown: 0 });
}

pub(super) fn close(world: &mut World) {
    world.resource_mut::<Menu>().0.pop();
}

/// Closes every screen, and gives them back for whoever wants to return to them.
pub(super) fn close_all(world: &mut World) -> Menu {
    std::mem::take(&mut world.resource_mut::<Menu>())
}

/// The front screen, with its cursor on a row and scrolled into view.
fn front(world: &mut World) -> Option<Screen> {
    let top = world.resource::<Menu>().0.last()?;
    let mut screen = (top.build)(world, top.cursor);
    let rows = screen.rows();
    let room = if rows > MOST_ROWS { MOST_ROWS - 1 } else { rows };
    let top = world.resource_mut::<Menu>().into_inner().0.last_mut()?;
    top.cursor = top.cursor.min(rows.saturating_sub(1));
    top.first_shown = top.first_shown.max((top.cursor + 1).saturating_sub(room)).min(top.cursor).min(rows - room);
    (screen.page.cursor, screen.page.shown) = (top.cursor, top.first_shown..top.first_shown + room);
    Some(screen)
}

pub(super) fn present(world: &mut World) {
    let mut screen = front(world);
    if let Some(screen) = &mut screen {
        attract::stage(world, std::mem::take(&mut screen.backdrop));
    }
    world.resource_mut::<Panel>().set_if_neq(Panel(screen.map(|screen| screen.page)));
}

/// Deals with the mouse, and with whatever the front screen listens for. `false` passes an event on.
pub(super) fn intercept(world: &mut World, event: &Event) -> bool {
    let Some(screen) = front(world) else { return false };
    if screen.listener.is_some_and(|listener| listener(world, event)) {
        return true;
    }
    let Page { cursor, shown, rows, .. } = screen.page;
    match *event {
        Event::Hovered(Target::Row(row) | Target::Dial(row, _)) => move_cursor(world, row),
        Event::Clicked(Target::Row(row)) => {
            move_cursor(world, row);
            perform(world, Action::CONFIRM);
        }
        Event::Clicked(Target::Dial(row, step)) => {
            move_cursor(world, row);
            perform(world, if step < 0 { Action::LEFT } else { Action::RIGHT });
        }
        Event::Scrolled(step) | Event::Clicked(Target::Scroll(step)) => {
            let scrolls = shown.len() < rows.len();
            let edge = if step < 0 { shown.start } else { shown.end.saturating_sub(1) };
            let row = if scrolls { edge } else { cursor }.saturating_add_signed(step as isize);
            move_cursor(world, row.min(rows.len().saturating_sub(1)));
        }
        Event::Swiped(way) => return intercept(world, &Event::Scrolled(way.step().y)),
        _ => return false,
    }
    true
}

pub(super) fn perform(world: &mut World, action: Action) {
    let Some(mut screen) = front(world) else { return };
    let (cursor, rows) = (screen.page.cursor, screen.rows().max(1));
    let (select, turn) = screen.handlers.drain(..).nth(cursor).unwrap_or_default();
    let sound = match (action, select, turn) {
        (Action::UP, ..) => return move_cursor(world, (cursor + rows - 1) % rows),
        (Action::DOWN, ..) => return move_cursor(world, (cursor + 1) % rows),
        (Action::CONFIRM, Some(select), _) => {
            select(world);
            "menu_select"
        }
        (Action::LEFT | Action::RIGHT | Action::CONFIRM, _, Some(turn)) => {
            turn(world, if action == Action::LEFT { -1 } else { 1 });
            "menu_move"
        }
        (Action::BACK | Action::PAUSE, ..) => {
            screen.back.unwrap_or(Box::new(close))(world);
            "menu_back"
        }
        _ => return,
    };
    world.write_message(Sound(sound));
}

fn move_cursor(world: &mut World, row: usize) {
    if let Some(top) = world.resource_mut::<Menu>().0.last_mut()
        && std::mem::replace(&mut top.cursor, row) != row
    {
        world.write_message(Sound("menu_move"));
    }
}
