//! Shows the top screen, and lets the player navigate it by keyboard, gamepad, mouse or touch.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    context::MenuContext,
    screen::{RowHandlers, Screen},
    stack::MenuStack,
};
use crate::{
    grid::space::direction::Direction,
    shell::{
        input::{InputAction, InputEvent},
        mode::FrameSystems,
        play::Backdrop,
    },
    view::{
        assets::Sound,
        ui::{ClickTarget, MenuPanel, PageScroll, RowArranger, UiViewport},
    },
};

/// How far a page scrolls for one notch of the wheel or one key press, in UI units.
const SCROLL_STEP: f32 = 56.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_top_screen.in_set(FrameSystems::Menus));
}

/// Copies the top screen into the resources that the view draws.
fn show_top_screen(
    mut menus: ResMut<MenuStack>,
    context: MenuContext,
    mut panel: ResMut<MenuPanel>,
    mut backdrop: ResMut<Backdrop>,
) {
    let Some(screen) = menus.build_top(&context) else {
        *backdrop = default();
        panel.set_if_neq(MenuPanel(None));
        return;
    };
    *backdrop = screen.backdrop;
    // The view rebuilds its nodes whenever the panel is marked as changed.
    panel.set_if_neq(MenuPanel(Some(screen.page)));
}

/// Passes input to the top screen, if one is open.
#[derive(SystemParam)]
pub(crate) struct ActiveMenu<'w, 's> {
    menus: ResMut<'w, MenuStack>,
    context: MenuContext<'w>,
    arranger: RowArranger<'w>,
    scroll: ResMut<'w, PageScroll>,
    viewport: Res<'w, UiViewport>,
    commands: Commands<'w, 's>,
    sounds: MessageWriter<'w, Sound>,
}

impl ActiveMenu<'_, '_> {
    pub(crate) fn is_open(&self) -> bool {
        self.menus.is_open()
    }

    /// Returns whether the top screen has no other under it.
    pub(crate) fn is_only_screen(&self) -> bool {
        self.menus.depth() == 1
    }

    /// Returns whether a doubled Confirm may act on the top screen before the player has seen it.
    pub(crate) fn allows_type_ahead(&mut self) -> bool {
        let screen = self.menus.build_top(&self.context);
        screen.is_some_and(|screen| screen.allows_type_ahead)
    }

    /// Handles pointer events, and any event that the screen's own input handler wants.
    ///
    /// Returns `false` if the caller should go on to look the event up in the bindings.
    pub(crate) fn intercept(&mut self, event: &InputEvent) -> bool {
        let Some(mut screen) = self.menus.build_top(&self.context) else {
            return false;
        };
        if let Some(handler) = screen.input_handler.take()
            && handler(&mut self.commands, event)
        {
            return true;
        }
        match *event {
            // The cursor on a closed tab would look like the open one.
            InputEvent::Hovered(ClickTarget::Row(row))
                if screen.tabs.contains(&row) && screen.open_tab() != Some(row) => {}
            InputEvent::Hovered(ClickTarget::Row(row) | ClickTarget::ValueArrow(row, _))
            | InputEvent::Clicked(ClickTarget::More(row)) => self.move_cursor(row),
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
            InputEvent::Scrolled(notches) if self.scroll.can_scroll() => {
                self.scroll.scroll_by(notches as f32 * SCROLL_STEP);
            }
            // On a page that fits the window, the wheel moves the cursor instead.
            InputEvent::Scrolled(notches) => {
                let last_row = screen.page.rows.len() - 1;
                let row = screen.page.cursor.saturating_add_signed(notches as isize);
                self.step_cursor(&screen, row.min(last_row));
            }
            InputEvent::Dragged(pixels_down) => {
                self.scroll.scroll_by(-pixels_down / self.viewport.scale);
            }
            // A finger that scrolls a page also makes swipes, which must not move the cursor.
            InputEvent::Swiped(_) | InputEvent::SwipeTurned(_) => {}
            _ => return false,
        }
        true
    }

    /// Applies a bound action, such as Confirm or Back, to the top screen.
    pub(crate) fn perform(&mut self, action: InputAction) {
        let Some(mut screen) = self.menus.build_top(&self.context) else {
            return;
        };
        let cursor_row = screen.row_handlers.get_mut(screen.page.cursor);
        let RowHandlers {
            on_select,
            on_adjust,
        } = cursor_row.map(std::mem::take).unwrap_or_default();

        match (action, on_adjust) {
            (InputAction::CONFIRM, _) if !on_select.is_empty() => {
                for handler in on_select {
                    handler(&mut self.commands);
                }
                self.sounds.write(Sound::MenuSelect);
            }
            (InputAction::LEFT | InputAction::RIGHT | InputAction::CONFIRM, Some(handler)) => {
                let step = if action == InputAction::LEFT { -1 } else { 1 };
                handler(&mut self.commands, step);
                self.sounds.write(Sound::MenuMove);
            }
            (InputAction::BACK | InputAction::PAUSE, _) => {
                if let Some(handler) = screen.back_handler {
                    handler(&mut self.commands);
                }
                self.sounds.write(Sound::MenuBack);
            }
            _ => {
                if let Some(direction) = action.direction() {
                    self.navigate(&screen, direction);
                }
            }
        }
    }

    /// Moves the cursor to the neighbouring row, or scrolls the page, or switches tab.
    fn navigate(&mut self, screen: &Screen, direction: Direction) {
        let page = &screen.page;
        let Some((row, wraps_round)) = self.arranger.neighbour(page, direction) else {
            self.switch_tab(screen, direction);
            return;
        };
        // The cursor never lands on a note. So before the cursor wraps round, any notes that are
        // out of view are scrolled into it.
        let has_only_buttons = page.rows.iter().all(|row| row.shape.is_button());
        let is_towards_notes = direction == Direction::Up && !page.notes.is_empty();
        if wraps_round && (has_only_buttons || is_towards_notes) {
            let distance = -SCROLL_STEP * direction.step().y as f32;
            let has_scrolled = self.scroll.scroll_by(distance);
            if has_scrolled {
                return;
            }
        }
        self.step_cursor(screen, row);
    }

    /// Moves the cursor to `row`, but never leaves it on a closed tab. A cursor that arrives among
    /// the tabs lands on the open one, and a cursor that moves along them opens each in turn.
    fn step_cursor(&mut self, screen: &Screen, row: usize) {
        match screen.open_tab() {
            Some(open_tab) if screen.tabs.contains(&row) && row != open_tab => {
                if screen.page.cursor == open_tab {
                    self.move_cursor(row);
                    self.perform(InputAction::CONFIRM);
                } else {
                    self.move_cursor(open_tab);
                }
            }
            _ => self.move_cursor(row),
        }
    }

    /// Opens the tab to the left or right, so that the player need not go down a long list first.
    fn switch_tab(&mut self, screen: &Screen, direction: Direction) {
        let rows = &screen.page.rows;
        let is_cursor_in_list = rows
            .get(screen.page.cursor)
            .is_some_and(|row| !row.shape.is_button());
        let next_tab = screen
            .open_tab()
            .and_then(|current| current.checked_add_signed(direction.step().x as isize));
        if is_cursor_in_list
            && let Some(tab) = next_tab
            && screen.tabs.contains(&tab)
        {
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
