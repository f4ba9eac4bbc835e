//! Finds out in the background whether a puzzle can be won, whenever the player pauses.

use std::time::Duration;

use bevy::prelude::*;

use super::level_editor::{LevelEditor, WinCheck};
use crate::{
    grid::sim::{clear::ClearRun, game::Game, options::Options, solver_results::SolverResult},
    shell::{
        mode::{EditorState, FrameSystems, Mode},
        platform::BackgroundTask,
    },
    view::{
        schedule::RedrawNeeded,
        theme::{MUTED, WARNING},
        ui::TextLine,
    },
};

/// The search starts only after the player has stopped painting for this long.
const CHECK_DELAY: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        run_win_check
            .run_if(in_state(Mode::Editor))
            .in_set(FrameSystems::Play),
    );
}

impl LevelEditor {
    /// Says what is known about a puzzle that has no known win. Returns `None` for any other level.
    pub(crate) fn win_doubt(&self) -> Option<TextLine> {
        if !self.needs_win_check() {
            return None;
        }
        let noun = self.draft.editor_spec().map_noun;
        let (text, colour) = match self.win_check {
            WinCheck::Winnable(_) => return None,
            WinCheck::Waiting(_) | WinCheck::Running(_) => {
                (format!("Checking whether this {noun} can be won."), MUTED)
            }
            WinCheck::Impossible => (format!("This {noun} cannot be won."), WARNING),
            WinCheck::Unknown => (
                "The solver found no win. Win a test to show that there is one.".to_owned(),
                WARNING,
            ),
        };
        Some(TextLine::new(text, colour))
    }

    /// Returns the win that the background search has found, for a puzzle with no solution.
    pub(crate) fn solver_run(&self) -> Option<ClearRun> {
        match &self.win_check {
            WinCheck::Winnable(keys) => Some(ClearRun::from_keys(keys, "the solver")),
            _ => None,
        }
    }

    /// Whether the level is a playable puzzle that has no solution to show that it can be won.
    fn needs_win_check(&self) -> bool {
        self.draft.editor_spec().find_any_win.is_some()
            && self.level().is_some_and(|level| {
                level.data.solution.is_empty() || self.validation.has_broken_solution
            })
    }

    fn start_win_check(&mut self) {
        let (Some(find_any_win), Some(level)) =
            (self.draft.editor_spec().find_any_win, self.level().cloned())
        else {
            return;
        };
        let search = async move {
            let search = find_any_win(Game::new(&level, Options::default()));
            search.await
        };
        self.win_check = WinCheck::Running(BackgroundTask::start(search));
    }
}

fn run_win_check(
    mut editor: ResMut<LevelEditor>,
    state: Res<State<EditorState>>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    // In a browser the search takes a part of each frame, which painting and Solve need more.
    let is_busy = editor.is_pressing || editor.bot_test.is_some();
    if is_busy || editor.needs_validation() || !editor.needs_win_check() {
        return;
    }
    match &mut editor.win_check {
        WinCheck::Waiting(waited) => {
            *waited += time.delta();
            if *waited >= CHECK_DELAY || *state == EditorState::Dialog {
                editor.start_win_check();
            }
        }
        WinCheck::Running(task) => {
            // An idle window runs few frames, which would starve the task.
            redraw.write(RedrawNeeded);
            editor.win_check = match task.poll() {
                Some(SolverResult::Solved { keys, .. }) => WinCheck::Winnable(keys),
                Some(SolverResult::Impossible) => WinCheck::Impossible,
                Some(SolverResult::Unknown) => WinCheck::Unknown,
                None => return,
            };
        }
        WinCheck::Winnable(_) | WinCheck::Impossible | WinCheck::Unknown => {}
    }
}
