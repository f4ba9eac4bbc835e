//! Hints in a puzzle. The first points at the next target, and the second shows the next moves.
//! If the puzzle cannot be won from here, the hint offers to undo to a position where it can.

use bevy::prelude::*;

use super::{
    events::PlayAction,
    session::PlaySession,
    turn_based::{TurnChanged, UndoTo},
};
use crate::{
    grid::{
        level::text::pluralise,
        sim::{
            game::Game,
            solver_results::{HintResult, WinnablePoint},
            tick::{Key, Status},
        },
    },
    shell::{
        input::InputAction,
        mode::{FrameSystems, PlayState},
        platform::BackgroundTask,
    },
    view::{
        assets::Sound,
        schedule::RedrawNeeded,
        skins::puzzle_aids::{HintOverlay, PuzzleAids, TargetHint},
        stage::StagedGame,
        theme::{GOLD, MUTED, WARNING},
        ui::TextLine,
    },
};

/// The number of moves that the second hint reveals.
const MOVES_SHOWN: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(request_hint)
        .add_observer(update_hint_after_turn)
        .add_systems(
            Update,
            poll_hint_search
                .run_if(in_state(PlayState::Running))
                .in_set(FrameSystems::Play),
        );
}

/// The hints of the staged game. A race has no such component.
#[derive(Component, Default)]
pub(crate) struct PuzzleHints {
    state: HintState,
    /// The last solution found, from the first move. Later searches start from it, so that
    /// successive hints agree.
    solution: Vec<Key>,
}

#[derive(Default)]
enum HintState {
    #[default]
    None,
    Searching {
        task: BackgroundTask<HintResult>,
        elapsed_seconds: f32,
        /// Whether to show the moves once a solution is found, instead of only the target.
        wants_moves: bool,
    },
    ShowingTarget(TargetHint),
    ShowingMoves {
        end_tick: usize,
    },
    NoSolution {
        /// Whether no solution exists, as opposed to the search having given up.
        is_proved: bool,
        undo_point: Option<WinnablePoint>,
    },
}

impl PuzzleHints {
    /// Returns the label of the hint button, which says what the next press will do.
    pub(crate) fn button_label(&self) -> &'static str {
        match self.state {
            HintState::ShowingTarget(_) => "Show moves",
            HintState::NoSolution {
                undo_point: Some(_),
                ..
            } => "Rewind",
            _ => "Hint",
        }
    }

    #[cfg(test)]
    pub(crate) fn is_searching(&self) -> bool {
        matches!(self.state, HintState::Searching { .. })
    }

    /// Gives the hint to the skin to draw, or drops the hint if it no longer applies.
    fn update_overlay(&mut self, staged: &mut StagedGame) {
        let aids = staged.skin.puzzle_aids.as_ref();
        staged.hint = aids.and_then(|aids| self.overlay(&staged.game, aids));
        if staged.hint.is_none() {
            self.state = HintState::None;
        }
    }

    fn overlay(&self, game: &Game, aids: &PuzzleAids) -> Option<HintOverlay> {
        let text_only = |lines| Some(HintOverlay { lines, ..default() });
        match &self.state {
            HintState::None => None,
            HintState::Searching {
                elapsed_seconds, ..
            } => {
                let progress = format!("{} s so far. Move to cancel.", elapsed_seconds.floor());
                text_only(vec![
                    TextLine::new("Looking for a solution…", GOLD),
                    TextLine::new(progress, MUTED),
                ])
            }
            HintState::ShowingTarget(build_overlay) => build_overlay(game),
            &HintState::ShowingMoves { end_tick } => {
                if game.tick() >= end_tick || !self.is_following_solution(game) {
                    return None;
                }
                let moves = &self.solution[game.tick()..end_tick];
                Some((aids.show_moves)(game, moves))
            }
            HintState::NoSolution {
                is_proved,
                undo_point,
            } => text_only(no_solution_lines(game, *is_proved, undo_point.as_ref())),
        }
    }

    fn is_following_solution(&self, game: &Game) -> bool {
        game.keys()
            .iter_from(0)
            .zip(&self.solution)
            .all(|(played, &expected)| played[0] == expected)
    }
}

fn no_solution_lines(
    game: &Game,
    is_proved: bool,
    undo_point: Option<&WinnablePoint>,
) -> Vec<TextLine> {
    let mut lines = vec![match (is_proved, game.tick()) {
        (true, 0) => TextLine::new("This cave cannot be won.", WARNING),
        (true, _) => TextLine::new("This cave can no longer be won.", WARNING),
        (false, _) => TextLine::new("No solution found, but there may be one.", GOLD),
    }];
    if let Some(point) = undo_point {
        let moves = pluralise(game.tick() - point.tick, "move", "moves");
        let position = if point.is_proved_latest {
            "the last winnable position"
        } else {
            "a winnable position"
        };
        let offer = format!("Press again to undo {moves}, back to {position}.");
        lines.push(TextLine::new(offer, MUTED));
    }
    lines
}

/// Handles the Hint action: starts a search, or accepts the offer to undo.
fn request_hint(
    request: On<PlayAction>,
    mut commands: Commands,
    current: Single<(&mut PuzzleHints, &mut StagedGame)>,
) {
    let (mut hints, mut staged) = current.into_inner();
    let is_hint_press = request.action == InputAction::HINT && !request.is_repeat;
    if !is_hint_press || staged.game.status() == Status::Won {
        return;
    }
    let Some(aids) = &staged.skin.puzzle_aids else {
        return;
    };
    staged.move_preview = None;
    let wants_moves = match &hints.state {
        HintState::Searching { .. } => return,
        HintState::NoSolution {
            undo_point: Some(point),
            ..
        } => {
            commands.trigger(UndoTo(point.tick));
            return;
        }
        HintState::ShowingTarget(_) | HintState::ShowingMoves { .. } => true,
        HintState::None | HintState::NoSolution { .. } => false,
    };
    let known_solutions = vec![
        staged.game.level().data.solution.clone(),
        hints.solution.clone(),
    ];
    hints.state = HintState::Searching {
        task: BackgroundTask::start((aids.find_hint)(&staged.game, known_solutions)),
        elapsed_seconds: 0.0,
        wants_moves,
    };
    hints.update_overlay(&mut staged);
}

fn poll_hint_search(
    current: Single<(&mut PuzzleHints, &mut StagedGame, &mut PlaySession)>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    let (mut hints, mut staged, mut session) = current.into_inner();
    let Some(aids) = &staged.skin.puzzle_aids else {
        return;
    };
    let HintState::Searching {
        task,
        elapsed_seconds,
        wants_moves,
    } = &mut hints.state
    else {
        return;
    };
    // An idle window runs few frames, which would starve the search.
    redraw.write(RedrawNeeded);
    *elapsed_seconds += time.delta_secs();
    let wants_moves = *wants_moves;
    let Some(result) = task.poll() else {
        hints.update_overlay(&mut staged);
        return;
    };

    session.mark_hints_used(&mut staged.game);
    let tick = staged.game.tick();
    hints.state = match result {
        HintResult::Win(solution) => {
            hints.solution = solution;
            if wants_moves {
                let end_tick = hints.solution.len().min(tick + MOVES_SHOWN);
                HintState::ShowingMoves { end_tick }
            } else {
                let remaining_moves = &hints.solution[tick..];
                HintState::ShowingTarget((aids.show_target)(&staged.game, remaining_moves))
            }
        }
        HintResult::NoWin {
            is_proved,
            way_back: undo_point,
        } => {
            // If the player accepts the undo, the next hint follows the solution from there.
            if let Some(point) = &undo_point {
                hints.solution.clone_from(&point.keys);
            }
            HintState::NoSolution {
                is_proved,
                undo_point,
            }
        }
    };
    staged.feedback.sounds.push(Sound::MenuSelect);
    hints.update_overlay(&mut staged);
}

fn update_hint_after_turn(
    change: On<TurnChanged>,
    current: Single<(&mut PuzzleHints, &mut StagedGame)>,
) {
    let (mut hints, mut staged) = current.into_inner();
    // A target or a list of moves lasts while the player follows it, but a search does not.
    let is_for_one_position = matches!(
        hints.state,
        HintState::Searching { .. } | HintState::NoSolution { .. }
    );
    if change.is_undo || is_for_one_position {
        hints.state = HintState::None;
    }
    hints.update_overlay(&mut staged);
}
