//! The shell's states, the order of its work in a frame, and the events that change state.

use bevy::{prelude::*, state::state::FreelyMutableState, window::ExitSystems};

use crate::view::schedule::ViewSystems;

pub(super) fn plugin(app: &mut App) {
    let frame_order = (
        FrameSystems::Play,
        FrameSystems::Menus,
        FrameSystems::Stage,
        FrameSystems::Hud,
    );
    app.init_state::<Mode>()
        .add_sub_state::<PlayState>()
        .add_sub_state::<ReplayState>()
        .add_sub_state::<EditorState>()
        .add_computed_state::<InMenu>()
        .configure_sets(Update, frame_order.chain().before(ViewSystems))
        .add_observer(go_to_main_menu)
        .add_systems(
            Last,
            leave_mode_on_exit
                .run_if(on_message::<AppExit>)
                .after(ExitSystems),
        );
}

/// The shell's top-level state. A mode's entities are despawned when it is left or re-entered.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    /// Assets are still loading, or the program is exiting.
    #[default]
    Off,
    /// The main menu, or a menu that it leads to.
    Menus,
    Play,
    Replay,
    Editor,
}

/// The state of the player's game. Every state but `Running` has a menu over the game.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Mode = Mode::Play)]
pub(crate) enum PlayState {
    #[default]
    Running,
    Paused,
    /// The game has asked a question, or is showing one of its own pages, such as a log.
    Dialog,
    /// The level file has been saved with an error in it.
    LevelError,
    Finished,
}

/// The state of the replay that is being watched.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Mode = Mode::Replay)]
pub(crate) enum ReplayState {
    #[default]
    Running,
    Paused,
    /// The menu for sharing or racing the replay is open.
    Sharing,
}

/// The state of the level editor.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Mode = Mode::Editor)]
pub(crate) enum EditorState {
    #[default]
    Painting,
    /// One of the editor's menus is open.
    Dialog,
}

/// A computed state that exists while a menu is open and receives the player's input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct InMenu;

impl ComputedStates for InMenu {
    type SourceStates = (
        Mode,
        Option<PlayState>,
        Option<ReplayState>,
        Option<EditorState>,
    );

    fn compute(sources: Self::SourceStates) -> Option<Self> {
        let (mode, play, replay, editor) = sources;
        let is_menu_open = mode == Mode::Menus
            || play.is_some_and(|state| state != PlayState::Running)
            || replay == Some(ReplayState::Sharing)
            || editor == Some(EditorState::Dialog);
        is_menu_open.then_some(Self)
    }
}

/// The shell's system sets in `Update`, in the order that they run.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FrameSystems {
    /// Ends or saves the player's game, and polls background tasks.
    Play,
    /// Builds the page of the open menu.
    Menus,
    /// Advances the staged game's sounds and effects.
    Stage,
    /// Fills in the bars around the board.
    Hud,
}

/// Pauses the running game or replay.
#[derive(Event)]
pub(crate) struct Pause;

/// Closes the menu over a game, a replay or the editor, and returns to what was under it.
#[derive(Event)]
pub(crate) struct Resume;

/// Returns to the main menu. An unfinished game is saved.
#[derive(Event)]
pub(crate) struct GoToMainMenu;

/// Shows a short message for a few seconds. Errors go through `Store::notify` instead.
#[derive(Event)]
pub(crate) struct ShowToast(pub String);

/// Exits the program. If a draft would be lost, the menus ask first.
#[derive(Event)]
pub(crate) struct Quit;

/// Adds immediate state changes to `Commands`.
pub(crate) trait EnterState {
    /// Changes a state before the next command instead of on the next frame, so that later input
    /// in the same frame sees the new state. Do not call this from `OnEnter` or `OnExit`.
    fn enter(&mut self, state: impl FreelyMutableState);
}

impl EnterState for Commands<'_, '_> {
    fn enter(&mut self, state: impl FreelyMutableState) {
        self.set_state(state);
        self.run_schedule(StateTransition);
    }
}

fn go_to_main_menu(_: On<GoToMainMenu>, mut commands: Commands) {
    commands.enter(Mode::Menus);
}

/// Leaves the current mode before the program exits, because leaving saves its game or draft.
fn leave_mode_on_exit(mut commands: Commands) {
    commands.enter(Mode::Off);
}
