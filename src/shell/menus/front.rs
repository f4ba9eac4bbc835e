//! Showing the front screen, and working it with keys, buttons, the mouse and a finger.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    screen::{Known, Reactions},
    stack::Menus,
};
use crate::{
    shell::{
        input::{Action, InputEvent},
        mode::FrameSystems,
        play::Backdrop,
    },
    view::{
        assets::Sound,
        ui::{Page, Panel, Target},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, present.in_set(FrameSystems::Menus));
}

fn present(mut menus: ResMut<Menus>, known: Known, mut panel: ResMut<Panel>, mut backdrop: ResMut<Backdrop>) {
    let (page, wanted) = menus.front(&known).map(|screen| (screen.page, screen.backdrop)).unzip();
    *backdrop = wanted.unwrap_or_default();
    panel.set_if_neq(Panel(page));
}

/// The menu that is in front, if any.
#[derive(SystemParam)]
pub(crate) struct FrontMenu<'w, 's> {
    menus: ResMut<'w, Menus>,
    known: Known<'w>,
    commands: Commands<'w, 's>,
    sounds: MessageWriter<'w, Sound>,
}

impl FrontMenu<'_, '_> {
    pub(crate) fn is_open(&self) -> bool {
        self.menus.is_open()
    }

    /// Deals with the mouse, and with whatever the screen listens for. `false` passes an event on.
    pub(crate) fn intercept(&mut self, event: &InputEvent) -> bool {
        let Some(screen) = self.menus.front(&self.known) else { return false };
        if screen.listener.is_some_and(|listener| listener(&mut self.commands, event)) {
            return true;
        }
        match *event {
            InputEvent::Hovered(Target::Row(row) | Target::Dial(row, _)) => self.move_cursor(row),
            InputEvent::Clicked(Target::Row(row)) => {
                self.move_cursor(row);
                self.perform(Action::CONFIRM);
            }
            InputEvent::Clicked(Target::Dial(row, step)) => {
                self.move_cursor(row);
                self.perform(if step < 0 { Action::LEFT } else { Action::RIGHT });
            }
            InputEvent::Scrolled(step) | InputEvent::Clicked(Target::Scroll(step)) => self.scroll(&screen.page, step),
            InputEvent::Swiped(way) | InputEvent::Veered(way) => self.scroll(&screen.page, way.step().y),
            _ => return false,
        }
        true
    }

    pub(crate) fn perform(&mut self, action: Action) {
        let Some(mut screen) = self.menus.front(&self.known) else { return };
        let (cursor, rows) = (screen.page.cursor, screen.rows().max(1));
        let Reactions { select, turn } = screen.reactions.drain(..).nth(cursor).unwrap_or_default();
        let sound = match (action, turn) {
            (Action::UP, _) => return self.move_cursor((cursor + rows - 1) % rows),
            (Action::DOWN, _) => return self.move_cursor((cursor + 1) % rows),
            (Action::CONFIRM, _) if !select.is_empty() => {
                select.into_iter().for_each(|reaction| reaction(&mut self.commands));
                Sound::MenuSelect
            }
            (Action::LEFT | Action::RIGHT | Action::CONFIRM, Some(turn)) => {
                turn(&mut self.commands, if action == Action::LEFT { -1 } else { 1 });
                Sound::MenuMove
            }
            (Action::BACK | Action::PAUSE, _) => {
                screen.back.into_iter().for_each(|reaction| reaction(&mut self.commands));
                Sound::MenuBack
            }
            _ => return,
        };
        self.sounds.write(sound);
    }

    /// A page that scrolls moves from its edge, so that the first notch already brings a new row into view.
    fn scroll(&mut self, Page { cursor, shown, rows, .. }: &Page, step: i32) {
        let edge = if step < 0 { shown.start } else { shown.end.saturating_sub(1) };
        let row = if shown.len() < rows.len() { edge } else { *cursor }.saturating_add_signed(step as isize);
        self.move_cursor(row.min(rows.len().saturating_sub(1)));
    }

    fn move_cursor(&mut self, row: usize) {
        if self.menus.move_cursor(row) {
            self.sounds.write(Sound::MenuMove);
        }
    }
}
