//! Hands each input event, in order, to whatever is in front: a menu, a replay, a game or the editor.

use bevy::prelude::*;

use super::{
    editor::EditorInput,
    hud::KeyBarContext,
    import::open_path,
    input::{
        ActionScope, InputAction, InputEvent, InputPress, InputState, PhysicalInput,
        ReadInputSystems, nearest_direction,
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

/// It switches full screen, unless the player has bound it to something else.
const F11: PhysicalInput = PhysicalInput::Key(KeyCode::F11);
/// The key that begins a test also ends it, with the same proviso.
const TEST_KEY: PhysicalInput = PhysicalInput::Key(KeyCode::KeyT);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, hand_out.after(ReadInputSystems));
}

/// Commands run in order, each to its end. So every event finds what the one before it did, even within a frame.
fn hand_out(mut commands: Commands, mut controls: ResMut<InputState>) {
    for event in controls.events.drain(..) {
        commands.run_system_cached_with(route, event);
    }
}

fn route(
    In(event): In<InputEvent>,
    mut commands: Commands,
    mut menu: ActiveMenu,
    (settings, board, key_bar): (Res<Settings>, Res<BoardViewport>, KeyBarContext),
    (play, playing): (Option<Single<&PlaySession>>, Option<Res<State<PlayState>>>),
    (mode, editing): (Res<State<Mode>>, Option<Res<State<EditorState>>>),
) {
    if menu.intercept(&event) {
        return;
    }
    if editing.is_some_and(|editing| *editing == EditorState::Painting) {
        commands.trigger(EditorInput(event.clone()));
    }
    let running = play.filter(|_| playing.is_some_and(|playing| *playing == PlayState::Running));
    let otherwise = if *mode == Mode::Replay && !menu.is_open() {
        ActionScope::Replay
    } else {
        ActionScope::Everywhere
    };
    let scope = running.as_ref().map_or(otherwise, |play| play.scope());
    let is_test = running.as_ref().is_some_and(|play| play.setup.is_test);
    let bound = |input| settings.bindings.action(input, scope);
    let is_repeat = matches!(event, InputEvent::Repeated(_));
    let takes_turns = running
        .as_ref()
        .is_some_and(|play| play.setup.listing.level.kind.pace.is_turn_based());
    let full_screen = !settings.full_screen;
    let switch_full_screen =
        || ChangeSettings::new(move |settings| settings.full_screen = full_screen);
    if running.is_some() && matches!(event, InputEvent::Swiped(_) | InputEvent::ClickedBoard(_)) {
        commands.run_system_cached(|mut controls: ResMut<InputState>| controls.note_swipe());
    }
    let party = running
        .as_ref()
        .map(|play| &play.setup.party)
        .filter(|party| !party.is_empty());
    if let Some((controller, way)) =
        party.and_then(|party| event.steering(party, &settings.bindings))
    {
        return commands.trigger(Steer {
            controller,
            direction: way,
        });
    }
    let action = match event {
        InputEvent::ToggleFullScreen => return commands.trigger(switch_full_screen()),
        InputEvent::Pressed(InputPress { input: F11, .. }, _) if bound(F11).is_none() => {
            return commands.trigger(switch_full_screen());
        }
        InputEvent::Pressed(
            InputPress {
                input: TEST_KEY, ..
            },
            _,
        ) if is_test && bound(TEST_KEY).is_none() => Some(InputAction::PAUSE),
        InputEvent::Pressed(InputPress { input, .. }, text) => text
            .and_then(|text| InputAction::from_typed_text(&text, scope))
            .or(bound(input)),
        InputEvent::Repeated(input) => {
            bound(input).filter(|action| running.is_some() || action.direction().is_some())
        }
        // Where each move counts, one swipe is one move however it curves.
        InputEvent::SwipeTurned(_) if takes_turns => None,
        InputEvent::Swiped(way) | InputEvent::SwipeTurned(way) => {
            Some(InputAction::MOVES[way as usize])
        }
        InputEvent::Clicked(
            ClickTarget::KeyBarButton(index) | ClickTarget::ActionButton(index),
        ) => key_bar.action(index),
        InputEvent::RightClicked => Some(InputAction::BACK),
        InputEvent::ClickedBoard(at) => match &running {
            Some(play) if play.turn_actions().is_some() => {
                return commands.trigger(TravelTo(at.as_ivec2()));
            }
            Some(_) if party.is_some() => return commands.trigger(SteerTowards(at)),
            Some(_) => Some(InputAction::MOVES[nearest_direction(at - board.focus) as usize]),
            None => None,
        },
        InputEvent::HoveredBoard(at) if running.is_some() => {
            return commands.trigger(PointAt(at.map(|at| at.as_ivec2())));
        }
        InputEvent::Scrubbed(fraction) => return commands.trigger(SeekReplay(fraction)),
        // A pause would end the test, and a puzzle waits by itself.
        InputEvent::Interrupted if is_test && takes_turns => None,
        // A page hands over what is pasted unasked.
        InputEvent::Paste if menu.is_open() && platform::IS_DESKTOP => {
            return commands.trigger(TransferRequest::Paste);
        }
        InputEvent::Interrupted => return commands.trigger(Pause),
        InputEvent::Dropped(path) => return commands.run_system_cached_with(open_path, path),
        _ => None,
    };
    match action {
        Some(InputAction::MUTE) if !is_repeat => {
            let muted = !settings.muted;
            commands.trigger(ChangeSettings::new(move |settings| settings.muted = muted));
        }
        Some(action) if menu.is_open() => menu.perform(action),
        Some(action) if running.is_some() => commands.trigger(PlayAction { action, is_repeat }),
        Some(action) => commands.trigger(ReplayAction(action)),
        None => {}
    }
}
