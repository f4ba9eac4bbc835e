//! The cabinet's states, and the plain requests that change them.

use bevy::{prelude::*, state::state::FreelyMutableState, window::ExitSystems};

use crate::view::ViewSystems;

pub(super) fn plugin(app: &mut App) {
    use FrameSystems::{Hud, Menus, Play, Stage};
    app.init_state::<Mode>()
        .add_sub_state::<PlayState>()
        .add_sub_state::<ReplayState>()
        .add_sub_state::<EditorState>()
        .add_computed_state::<InMenu>()
        .configure_sets(
            Update,
            (Play, Menus, Stage, Hud).chain().before(ViewSystems),
        )
        .add_observer(|_: On<GoToTitle>, mut commands: Commands| commands.enter(Mode::Menus))
        .add_observer(|_: On<Quit>, mut exit: MessageWriter<AppExit>| {
            _ = exit.write(AppExit::Success)
        })
        .add_systems(
            Last,
            switch_off.run_if(on_message::<AppExit>).after(ExitSystems),
        );
}

/// What the cabinet is doing. Whatever a mode spawns is despawned when it is left, or entered afresh.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    /// Before the first screen, and after the last.
    #[default]
    Off,
    /// The title, or a menu that it leads to.
    Menus,
    Play,
    Replay,
    Editor,
}

/// How the game in play stands. In all but the first there is a menu over it.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Mode = Mode::Play)]
pub(crate) enum PlayState {
    #[default]
    Running,
    Paused,
    /// It has asked a question, or is showing a page of its own such as a log.
    Dialog,
    /// Its level file has been saved with a mistake in it.
    LevelError,
    Finished,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Mode = Mode::Replay)]
pub(crate) enum ReplayState {
    #[default]
    Running,
    Paused,
    /// Under the menu that makes a challenge of it.
    Sharing,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Mode = Mode::Editor)]
pub(crate) enum EditorState {
    #[default]
    Painting,
    /// One of its pages is open.
    Dialog,
}

/// A menu is in front, and takes the player's presses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct InMenu;

impl ComputedStates for InMenu {
    type SourceStates = (
        Mode,
        Option<PlayState>,
        Option<ReplayState>,
        Option<EditorState>,
    );

    fn compute((mode, playing, replaying, editing): Self::SourceStates) -> Option<Self> {
        let is_over_game = playing.is_some_and(|playing| playing != PlayState::Running)
            || replaying == Some(ReplayState::Sharing);
        (mode == Mode::Menus || is_over_game || editing == Some(EditorState::Dialog))
            .then_some(Self)
    }
}

/// The shell's work in `Update`, in the order that it runs.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FrameSystems {
    /// The game in play is reloaded, ended or saved.
    Play,
    /// The front menu says what it shows.
    Menus,
    /// The staged game's sounds and effects move on.
    Stage,
    /// The bars are filled in.
    Hud,
}

/// Asks for the game or the replay to wait.
#[derive(Event)]
pub(crate) struct Pause;

/// Asks for the game, the replay or the painting that is under a menu to go on.
#[derive(Event)]
pub(crate) struct Resume;

/// Asks to leave whatever is going on. A game that is not over is saved.
#[derive(Event)]
pub(crate) struct GoToTitle;

/// Asks to show a sentence of good news for a moment.
#[derive(Event)]
pub(crate) struct ShowToast(pub String);

/// Asks for the program to end.
#[derive(Event)]
pub(crate) struct Quit;

pub(crate) trait EnterState {
    /// Changes a state before the next command, rather than on the next frame, so that the next
    /// press of this frame finds it changed. It is not for use in `OnEnter` or `OnExit`.
    fn enter(&mut self, state: impl FreelyMutableState);
}

impl EnterState for Commands<'_, '_> {
    fn enter(&mut self, state: impl FreelyMutableState) {
        self.set_state(state);
        self.run_schedule(StateTransition);
    }
}

/// Leaving the last mode saves whatever it holds.
fn switch_off(mut commands: Commands) {
    commands.enter(Mode::Off);
}
