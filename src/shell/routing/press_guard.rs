//! Drops the presses that were not meant for the screen that they land on.
//!
//! Every change of screen starts a short wait, during which these are dropped:
//!
//! - any click or tap, since the player cannot have aimed it;
//! - the second half of a doubled key or button, except in menus that allow type-ahead;
//! - any press at all, if the screen appeared by itself.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    shell::{
        input::{InputAction, InputEvent, PhysicalInput, PointerPhase, ScreenWait},
        menus::{ActiveMenu, MenuStack},
        mode::{Mode, PlayState},
        play::TurnInput,
    },
    view::schedule::RedrawNeeded,
};

/// The wait for a new screen. It is longer than the gap in a double click or a double tap.
const WAIT: Duration = Duration::from_millis(400);
/// The wait for a screen that interrupts a game, whose player is not expecting it.
const WAIT_AFTER_GAME: Duration = Duration::from_millis(700);
/// A player who goes on steering after a game has been interrupted must stop for this long.
const LEFTOVER_PRESS_GAP: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScreenHistory>()
        .add_systems(PostUpdate, (notice_new_screen, count_frame).chain());
}

/// Everything that decides what a press means. The screen has changed whenever this has.
#[derive(Clone, Copy, Default, PartialEq)]
struct ScreenKey {
    mode: Mode,
    /// The number of the top menu, if one is open. A menu that opened later has a higher number.
    menu: Option<u64>,
    /// Aiming and examining each give the board and the key bar other meanings.
    is_aiming: bool,
    is_examining: bool,
}

/// How the current screen came to be shown.
#[derive(Clone, Copy, Default, PartialEq)]
enum ScreenArrival {
    /// The player asked for it.
    #[default]
    Opened,
    /// The player closed the menu that covered it.
    Uncovered,
    /// It appeared by itself.
    Uninvited,
    /// It appeared by itself while a game was running.
    InterruptedGame,
}

/// The current screen, and the presses that led to it or followed it.
#[derive(Resource, Default)]
pub(crate) struct ScreenHistory {
    screen: ScreenKey,
    arrival: ScreenArrival,
    /// The latest key or button that was let through, with its action. A click clears this.
    last_press: Option<(PhysicalInput, Option<InputAction>)>,
    /// The keys and buttons that have been let through on this screen.
    pressed_here: Vec<PhysicalInput>,
}

/// Compares the screen with the one that was there before.
#[derive(SystemParam)]
pub(crate) struct ScreenWatcher<'w, 's> {
    history: ResMut<'w, ScreenHistory>,
    wait: ResMut<'w, ScreenWait>,
    mode: Res<'w, State<Mode>>,
    menus: Res<'w, MenuStack>,
    turn_input: Query<'w, 's, &'static TurnInput>,
}

impl ScreenWatcher<'_, '_> {
    /// Starts the wait if the screen has changed since the last call.
    fn check(&mut self, is_requested: bool) {
        let turn_input = self.turn_input.single().ok();
        let screen = ScreenKey {
            mode: *self.mode.get(),
            menu: self.menus.top_number(),
            is_aiming: turn_input.is_some_and(|input| input.targeting.is_some()),
            is_examining: turn_input.is_some_and(|input| input.is_examining),
        };
        let previous = std::mem::replace(&mut self.history.screen, screen);
        if screen == previous {
            return;
        }

        // The player asked for the first screen by starting the program, and a game that has started
        // must take steering at once.
        let is_game = screen.menu.is_none() && screen.mode != Mode::Editor;
        let is_expected = is_requested || previous.mode == Mode::Off || is_game;
        let was_playing = previous.mode == Mode::Play && previous.menu.is_none();
        let is_uncovered = screen.menu.is_some() && screen.menu < previous.menu;
        let (arrival, wait) = match is_expected {
            true if is_uncovered => (ScreenArrival::Uncovered, WAIT),
            true => (ScreenArrival::Opened, WAIT),
            false if was_playing => (ScreenArrival::InterruptedGame, WAIT_AFTER_GAME),
            false => (ScreenArrival::Uninvited, WAIT),
        };
        self.history.arrival = arrival;
        self.history.pressed_here.clear();
        self.wait.restart(wait);
    }
}

/// Notices a change of screen that the player has not asked for.
pub(crate) fn notice_new_screen(mut watcher: ScreenWatcher) {
    watcher.check(false);
}

/// Notices a change of screen that the input event just handled has caused.
pub(super) fn notice_requested_screen(mut watcher: ScreenWatcher) {
    watcher.check(true);
}

fn count_frame(
    mut wait: ResMut<ScreenWait>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    // The clock of an idle window lags, which would make the wait longer.
    if !wait.is_over() {
        wait.count_frame(time.delta());
        redraw.write(RedrawNeeded);
    }
}

/// Decides which input events reach the screen.
#[derive(SystemParam)]
pub(super) struct PressGuard<'w> {
    history: ResMut<'w, ScreenHistory>,
    wait: ResMut<'w, ScreenWait>,
    play_state: Option<Res<'w, State<PlayState>>>,
}

impl PressGuard<'_> {
    /// Returns whether `event`, which stands for `action`, may act on the current screen.
    pub(super) fn allows(
        &mut self,
        event: &InputEvent,
        action: Option<InputAction>,
        menu: &mut ActiveMenu,
    ) -> bool {
        if !self.wait.is_over() && self.is_too_early(event, action, menu) {
            if self.history.arrival == ScreenArrival::InterruptedGame
                && is_playing_on(event, action)
            {
                self.wait.extend(LEFTOVER_PRESS_GAP);
            }
            return false;
        }
        let history = &mut *self.history;
        match event {
            InputEvent::Pressed(press, _) => {
                history.last_press = Some((press.input, action));
                if !history.pressed_here.contains(&press.input) {
                    history.pressed_here.push(press.input);
                }
            }
            // A key that has been held since an earlier screen does not repeat on this one.
            InputEvent::Repeated(input) => return history.pressed_here.contains(input),
            _ if is_pointer_press(event) => history.last_press = None,
            _ => {}
        }
        true
    }

    /// Returns whether `event` must not act on a screen that the player has not yet seen.
    fn is_too_early(
        &self,
        event: &InputEvent,
        action: Option<InputAction>,
        menu: &mut ActiveMenu,
    ) -> bool {
        let is_uninvited = matches!(
            self.history.arrival,
            ScreenArrival::Uninvited | ScreenArrival::InterruptedGame
        );
        match event {
            InputEvent::Pressed(press, _) => {
                is_uninvited
                    || (self.is_doubled(press.input, action)
                        && !self.allows_doubled_press(action, menu))
            }
            InputEvent::Typed(_)
            | InputEvent::Paste
            | InputEvent::Shortcut(_)
            | InputEvent::SystemBack
            | InputEvent::Swiped(_)
            | InputEvent::SwipeTurned(_) => is_uninvited,
            _ => is_pointer_press(event),
        }
    }

    /// Returns whether a press repeats the one that led to this screen.
    fn is_doubled(&self, input: PhysicalInput, action: Option<InputAction>) -> bool {
        let Some((last_input, last_action)) = self.history.last_press else {
            return false;
        };
        let is_same = input == last_input || (action.is_some() && action == last_action);
        is_same && self.history.pressed_here.is_empty()
    }

    fn allows_doubled_press(&self, action: Option<InputAction>, menu: &mut ActiveMenu) -> bool {
        if !menu.is_open() {
            return matches!(action, Some(InputAction::BACK | InputAction::PAUSE));
        }
        // Even Back would leave the results, which the name box may have hidden until now.
        let play_state = self.play_state.as_deref().map(State::get);
        if play_state == Some(&PlayState::Finished) {
            return action.is_some_and(|action| action.direction().is_some());
        }
        action != Some(InputAction::CONFIRM)
            || (self.history.arrival == ScreenArrival::Opened && menu.allows_type_ahead())
    }
}

fn is_pointer_press(event: &InputEvent) -> bool {
    match event {
        InputEvent::Clicked(_)
        | InputEvent::ClickedBoard(_)
        | InputEvent::RightClicked
        | InputEvent::Scrubbed(_) => true,
        InputEvent::RawPointer(raw) => matches!(raw.phase, PointerPhase::Down(_)),
        _ => false,
    }
}

/// Returns whether an event suggests that the player has not noticed that the game has stopped.
fn is_playing_on(event: &InputEvent, action: Option<InputAction>) -> bool {
    match event {
        // Somebody who keeps pressing Enter or Esc is waiting for the menu. Space types a character,
        // and is also a game's action button.
        InputEvent::Pressed(_, None) => !matches!(
            action,
            Some(InputAction::CONFIRM | InputAction::BACK | InputAction::PAUSE)
        ),
        InputEvent::Pressed(..) | InputEvent::Swiped(_) | InputEvent::SwipeTurned(_) => true,
        _ => false,
    }
}
