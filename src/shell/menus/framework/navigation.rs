//! Showing the front screen, and working it with keys, buttons, the mouse and a finger.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    screen::{MenuContext, RowHandlers},
    stack::MenuStack,
};
use crate::{
    games::GAMES,
    grid::space::position::Direction,
    shell::{
        input::{InputAction, InputEvent},
        mode::FrameSystems,
        play::Backdrop,
    },
    view::{
        assets::Sound,
        ui::{ClickTarget, MenuPage, MenuPanel, PageScroll, RowArranger, RowShape, UiViewport},
    },
};

/// How far a page scrolls for a notch of the wheel or a press, in the interface's units.
const SCROLL_STEP: f32 = 56.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, present.in_set(FrameSystems::Menus));
}

fn present(
    mut menus: ResMut<MenuStack>,
    known: MenuContext,
    mut panel: ResMut<MenuPanel>,
    mut backdrop: ResMut<Backdrop>,
) {
    let (page, wanted) = menus
        .front(&known)
        .map(|screen| (screen.page, screen.backdrop))
        .unzip();
    *backdrop = wanted.unwrap_or_default();
    panel.set_if_neq(MenuPanel(page));
}

/// The menu that is in front, if any.
#[derive(SystemParam)]
pub(crate) struct ActiveMenu<'w, 's> {
    menus: ResMut<'w, MenuStack>,
    known: MenuContext<'w>,
    arranger: RowArranger<'w>,
    scrolling: ResMut<'w, PageScroll>,
    viewport: Res<'w, UiViewport>,
    commands: Commands<'w, 's>,
    sounds: MessageWriter<'w, Sound>,
}

impl ActiveMenu<'_, '_> {
    pub(crate) fn is_open(&self) -> bool {
        self.menus.is_open()
    }

    /// Deals with the mouse, and with whatever the screen listens for. `false` passes an event on.
    pub(crate) fn intercept(&mut self, event: &InputEvent) -> bool {
        let Some(screen) = self.menus.front(&self.known) else {
            return false;
        };
        if screen
            .listener
            .is_some_and(|listener| listener(&mut self.commands, event))
        {
            return true;
        }
        match *event {
            InputEvent::Hovered(ClickTarget::Row(row) | ClickTarget::ValueArrow(row, _)) => {
                self.move_cursor(row)
            }
            InputEvent::Clicked(ClickTarget::Row(row)) => {
                self.move_cursor(row);
                self.perform(InputAction::CONFIRM);
            }
            InputEvent::Clicked(ClickTarget::ValueArrow(row, step)) => {
                self.move_cursor(row);
                self.perform(if step < 0 {
                    InputAction::LEFT
                } else {
                    InputAction::RIGHT
                });
            }
            InputEvent::Clicked(ClickTarget::More(row)) => self.move_cursor(row),
            InputEvent::Scrolled(step) if self.scrolling.can_scroll() => {
                _ = self.scrolling.scroll_by(step as f32 * SCROLL_STEP)
            }
            InputEvent::Scrolled(step) => {
                self.move_cursor(
                    screen
                        .page
                        .cursor
                        .saturating_add_signed(step as isize)
                        .min(screen.page.rows.len() - 1),
                );
            }
            InputEvent::Dragged(down) => _ = self.scrolling.scroll_by(-down / self.viewport.scale),
            InputEvent::Swiped(_) | InputEvent::SwipeTurned(_) => {}
            _ => return false,
        }
        true
    }

    pub(crate) fn perform(&mut self, action: InputAction) {
        let Some(mut screen) = self.menus.front(&self.known) else {
            return;
        };
        let RowHandlers { select, turn } = screen
            .handlers
            .drain(..)
            .nth(screen.page.cursor)
            .unwrap_or_default();
        let sound = match (action, turn) {
            (InputAction::CONFIRM, _) if !select.is_empty() => {
                select
                    .into_iter()
                    .for_each(|reaction| reaction(&mut self.commands));
                Sound::MenuSelect
            }
            (InputAction::LEFT | InputAction::RIGHT | InputAction::CONFIRM, Some(turn)) => {
                turn(
                    &mut self.commands,
                    if action == InputAction::LEFT { -1 } else { 1 },
                );
                Sound::MenuMove
            }
            (InputAction::BACK | InputAction::PAUSE, _) => {
                screen
                    .back
                    .into_iter()
                    .for_each(|reaction| reaction(&mut self.commands));
                Sound::MenuBack
            }
            _ => {
                return action
                    .direction()
                    .into_iter()
                    .for_each(|way| self.go(&screen.page, way));
            }
        };
        self.sounds.write(sound);
    }

    /// Past the first or the last line, what no row leads to is scrolled into view, and then the cursor goes round.
    fn go(&mut self, page: &MenuPage, way: Direction) {
        let has_only_notes_to_scroll = page.rows.iter().all(|row| row.shape.is_button());
        let may_scroll =
            has_only_notes_to_scroll || (way == Direction::Up && !page.notes.is_empty());
        match self.arranger.neighbour(page, way) {
            Some((_, true))
                if may_scroll && self.scrolling.scroll_by(-SCROLL_STEP * way.step().y as f32) => {}
            Some((row, _)) => self.move_cursor(row),
            None => self.turn_tabs(page, way),
        }
    }

    /// From anywhere in a list, left and right open the next tab, if its page has tabs.
    fn turn_tabs(&mut self, page: &MenuPage, way: Direction) {
        let open = page
            .rows
            .iter()
            .position(|row| row.shape == RowShape::Button { is_lit: true });
        let next = open.and_then(|open| open.checked_add_signed(way.step().x as isize));
        let is_in_list = page
            .rows
            .get(page.cursor)
            .is_some_and(|row| !row.shape.is_button());
        if let Some(tab) = next.filter(|&tab| {
            is_in_list && GAMES.iter().any(|kind| kind.title == page.rows[tab].label)
        }) {
            self.move_cursor(tab);
            self.perform(InputAction::CONFIRM);
        }
    }

    fn move_cursor(&mut self, row: usize) {
        if self.menus.move_cursor(row) {
            self.sounds.write(Sound::MenuMove);
        }
    }
}
