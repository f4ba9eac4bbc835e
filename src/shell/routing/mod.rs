//! Routes each input event, in order, to the open menu, the game, the replay or the editor.

mod press_guard;
mod system_back;

use bevy::{ecs::system::SystemParam, prelude::*};

pub(super) use self::press_guard::notice_new_screen;
use self::press_guard::{PressGuard, notice_requested_screen};
use super::{
    editor::EditorInput,
    hud::KeyBarContext,
    import::open_path,
    input::{
        ActionScope, InputAction, InputEvent, InputState, KeyMap, PhysicalInput, ReadInputSystems,
        nearest_direction,
    },
    menus::ActiveMenu,
    mode::{EditorState, Mode, Pause, PlayState},
    platform::{self, TransferRequest},
    play::{
        PlayAction, PlaySession, PointAt, ReplayAction, SeekReplay, Steer, SteerTowards, TravelTo,
    },
    storage::settings::{ChangeSettings, Settings},
};
use crate::view::{rendering::board::BoardViewport, ui::ClickTarget};

/// Toggles full screen, unless the player has bound the key to an action.
const FULL_SCREEN_KEY: KeyCode = KeyCode::F11;
/// The editor's key for starting a test also ends one, unless the player has bound it to an action.
const TEST_KEY: KeyCode = KeyCode::KeyT;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(press_guard::plugin).add_systems(
        PreUpdate,
        (notice_new_screen, queue_input_events)
            .chain()
            .after(ReadInputSystems),
    );
}

/// Queues one run of [`route`] for each event. Each command finishes before the next starts, so an
/// event sees the effects of earlier events in the same frame.
fn queue_input_events(mut commands: Commands, mut input: ResMut<InputState>) {
    for event in input.events.drain(..) {
        let is_interruption = matches!(event, InputEvent::Interrupted);
        commands.run_system_cached_with(route, event);
        if is_interruption {
            commands.run_system_cached(notice_new_screen);
        } else {
            commands.run_system_cached(notice_requested_screen);
        }
    }
}

/// Offers one input event to each possible receiver, in order of priority.
fn route(
    In(event): In<InputEvent>,
    mut guard: PressGuard,
    mut menu: ActiveMenu,
    mut router: InputRouter,
) {
    let is_menu_open = menu.is_open();
    let scope = router.action_scope(is_menu_open);
    let action = router.action_for(&event, scope);
    if !guard.allows(&event, action, &mut menu) {
        return;
    }
    // Some screens want raw input, such as a text field or the one that rebinds a key.
    if menu.intercept(&event) {
        return;
    }

    // The editor does not consume the event, so mute and full screen still work there.
    router.forward_to_editor(&event);
    router.dismiss_touch_tip(&event);
    if router.steer_party(&event)
        || router.handle_window_event(&event, scope, is_menu_open)
        || router.handle_pointer_event(&event)
    {
        return;
    }

    let Some(action) = action else {
        return;
    };
    let is_repeat = matches!(event, InputEvent::Repeated(_) | InputEvent::ButtonHeld(_));
    if action == InputAction::MUTE && !is_repeat {
        router.toggle_mute();
    } else if is_menu_open {
        menu.perform(action);
    } else {
        router.send_action(action, is_repeat);
    }
}

/// Everything except the menus that decides where an input event goes.
#[derive(SystemParam)]
struct InputRouter<'w, 's> {
    commands: Commands<'w, 's>,
    settings: Res<'w, Settings>,
    input: Res<'w, InputState>,
    board: Res<'w, BoardViewport>,
    key_bar: KeyBarContext<'w, 's>,
    session: Query<'w, 's, &'static PlaySession>,
    mode: Res<'w, State<Mode>>,
    play_state: Option<Res<'w, State<PlayState>>>,
    editor_state: Option<Res<'w, State<EditorState>>>,
}

impl InputRouter<'_, '_> {
    fn key_map(&self) -> KeyMap<'_> {
        self.input.key_map(&self.settings.bindings)
    }

    /// Returns the player's session if its game is running, with no menu over it.
    fn running_session(&self) -> Option<&PlaySession> {
        let is_running = **self.play_state.as_ref()? == PlayState::Running;
        self.session.single().ok().filter(|_| is_running)
    }

    fn is_running_test(&self) -> bool {
        self.running_session()
            .is_some_and(|session| session.setup.is_test)
    }

    fn is_running_turn_based_game(&self) -> bool {
        self.running_session()
            .is_some_and(|session| session.setup.level_entry.level.kind.pace.is_turn_based())
    }

    /// Returns the set of bindings that applies now.
    fn action_scope(&self, is_menu_open: bool) -> ActionScope {
        match self.running_session() {
            Some(session) => session.scope(),
            None if *self.mode == Mode::Replay && !is_menu_open => ActionScope::Replay,
            None => ActionScope::Everywhere,
        }
    }

    fn forward_to_editor(&mut self, event: &InputEvent) {
        let editor_state = self.editor_state.as_deref().map(State::get);
        if editor_state == Some(&EditorState::Painting) {
            self.commands.trigger(EditorInput(event.clone()));
        }
    }

    /// Stops explaining touch controls once the player has used them in a game.
    fn dismiss_touch_tip(&mut self, event: &InputEvent) {
        let is_gesture = matches!(event, InputEvent::Swiped(_) | InputEvent::ClickedBoard(_));
        if is_gesture && self.running_session().is_some() {
            self.commands
                .run_system_cached(|mut input: ResMut<InputState>| input.dismiss_touch_tip());
        }
    }

    /// Steers one seat of a running party game. Returns whether the event was consumed.
    fn steer_party(&mut self, event: &InputEvent) -> bool {
        let steering = self
            .running_session()
            .map(|session| &session.setup.party)
            .filter(|party| !party.is_empty())
            .and_then(|party| event.steering(party, self.key_map()));
        let Some((controller, direction)) = steering else {
            return false;
        };
        self.commands.trigger(Steer {
            controller,
            direction,
        });
        true
    }

    /// Handles full screen, lost focus, a phone's Back button, pasting and dropped files. Returns
    /// whether the event was consumed.
    fn handle_window_event(
        &mut self,
        event: &InputEvent,
        scope: ActionScope,
        is_menu_open: bool,
    ) -> bool {
        match event {
            InputEvent::ToggleFullScreen => self.toggle_full_screen(),
            _ if self.is_unbound_press(event, FULL_SCREEN_KEY, scope) => self.toggle_full_screen(),
            // Pausing would end the test, and a turn-based game waits for the player anyway.
            InputEvent::Interrupted
                if self.is_running_test() && self.is_running_turn_based_game() => {}
            // An online game goes on without the focus, so a menu would only hide it.
            InputEvent::Interrupted
                if (self.running_session())
                    .is_some_and(|session| session.setup.online.is_some()) => {}
            InputEvent::Interrupted => self.commands.trigger(Pause),
            InputEvent::SystemBack => self.commands.run_system_cached(system_back::go_back),
            // Browsers send their own paste event, so only desktops read the clipboard here.
            InputEvent::Paste if is_menu_open && platform::IS_DESKTOP => {
                self.commands.trigger(TransferRequest::Paste);
            }
            InputEvent::Dropped(path) => {
                self.commands
                    .run_system_cached_with(open_path, path.clone());
            }
            _ => return false,
        }
        true
    }

    /// Handles pointer events that carry a position, which an action could not hold. Returns
    /// whether the event was consumed.
    fn handle_pointer_event(&mut self, event: &InputEvent) -> bool {
        match (event, self.running_session()) {
            (&InputEvent::ClickedBoard(point), Some(session))
                if session.turn_actions().is_some() =>
            {
                self.commands.trigger(TravelTo(point.as_ivec2()));
            }
            (&InputEvent::ClickedBoard(point), Some(session))
                if !session.setup.party.is_empty() =>
            {
                self.commands.trigger(SteerTowards(point));
            }
            (&InputEvent::HoveredBoard(point), Some(_)) => {
                let tile = point.map(|point| point.as_ivec2());
                self.commands.trigger(PointAt(tile));
            }
            (&InputEvent::Scrubbed(fraction), _) => self.commands.trigger(SeekReplay(fraction)),
            _ => return false,
        }
        true
    }

    /// Translates a press, a swipe or a click into the action that it stands for.
    fn action_for(&self, event: &InputEvent, scope: ActionScope) -> Option<InputAction> {
        let key_map = self.key_map();
        let is_running = self.running_session().is_some();
        match *event {
            _ if self.is_running_test() && self.is_unbound_press(event, TEST_KEY, scope) => {
                Some(InputAction::PAUSE)
            }
            // A typed character comes first, because layouts put characters on different keys.
            InputEvent::Pressed(press, ref text) => text
                .as_deref()
                .and_then(|text| InputAction::from_typed_text(text, scope))
                .or(key_map.action(press.input, scope)),
            // Outside a game, only the directions repeat.
            InputEvent::Repeated(input) => key_map
                .action(input, scope)
                .filter(|action| is_running || action.direction().is_some()),
            // In a turn-based game each move counts, so a curved swipe is still one move.
            InputEvent::SwipeTurned(_) if self.is_running_turn_based_game() => None,
            InputEvent::Swiped(direction) | InputEvent::SwipeTurned(direction) => {
                Some(InputAction::from(direction))
            }
            InputEvent::Clicked(
                ClickTarget::KeyBarButton(index) | ClickTarget::ActionButton(index),
            ) => self.key_bar.action(index),
            InputEvent::ButtonHeld(action) => Some(action),
            InputEvent::RightClicked => Some(InputAction::BACK),
            InputEvent::ClickedBoard(point) if is_running => {
                let from_duck = point - self.board.focus;
                Some(InputAction::from(nearest_direction(from_duck)))
            }
            _ => None,
        }
    }

    /// Returns whether the event is a press of the shortcut that is on `us_key` in the US layout,
    /// and that key has no binding in `scope`.
    fn is_unbound_press(&self, event: &InputEvent, us_key: KeyCode, scope: ActionScope) -> bool {
        let key_map = self.key_map();
        let key = PhysicalInput::Key(key_map.editor_key(us_key));
        matches!(event, InputEvent::Pressed(press, _) if press.input == key)
            && key_map.action(key, scope).is_none()
    }

    /// Sends an action to the running game, or else to the replay, if there is one.
    fn send_action(&mut self, action: InputAction, is_repeat: bool) {
        if self.running_session().is_some() {
            self.commands.trigger(PlayAction { action, is_repeat });
        } else {
            self.commands.trigger(ReplayAction(action));
        }
    }

    fn toggle_full_screen(&mut self) {
        if !platform::can_full_screen() {
            return;
        }
        // The change is also applied to the file on disk, so it must set a value, not flip one.
        let full_screen = !self.settings.full_screen;
        self.commands.trigger(ChangeSettings::new(move |settings| {
            settings.full_screen = full_screen;
        }));
    }

    fn toggle_mute(&mut self) {
        let muted = !self.settings.muted;
        self.commands
            .trigger(ChangeSettings::new(move |settings| settings.muted = muted));
    }
}
