//! Hints in a puzzle: first the next thing to deal with, then the next few moves, or else the way back.

use bevy::prelude::*;

use super::{
    PlayAction,
    turn_based::{TurnChanged, UndoTo},
};
use crate::{
    grid::{
        level::loaded::pluralise,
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
        RedrawNeeded,
        assets::Sound,
        skins::puzzle_aids::{HintOverlay, PuzzleAids, TargetHint},
        stage::StagedGame,
        theme::{GOLD, MUTED, WARNING},
        ui::TextLine,
    },
};

const MOVES_SHOWN: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask).add_observer(keep_up).add_systems(
        Update,
        think
            .run_if(in_state(PlayState::Running))
            .in_set(FrameSystems::Play),
    );
}

#[derive(Component, Default)]
pub(crate) struct PuzzleHints {
    hint: HintState,
    /// The last win that was found, from the start. Later searches begin from it, so that hints agree with each other.
    route: Vec<Key>,
}

#[derive(Default)]
enum HintState {
    #[default]
    None,
    Thinking {
        search: BackgroundTask<HintResult>,
        seconds: f32,
        wants_moves: bool,
    },
    Pointing(TargetHint),
    /// Shows the route as far as this tick.
    Leading(usize),
    NoWin {
        is_proved: bool,
        way_back: Option<WinnablePoint>,
    },
}

impl PuzzleHints {
    /// What asking for a hint would do now.
    pub(crate) fn button_label(&self) -> &'static str {
        match self.hint {
            HintState::Pointing(_) => "Show moves",
            HintState::NoWin {
                way_back: Some(_), ..
            } => "Rewind",
            _ => "Hint",
        }
    }

    #[cfg(test)]
    pub(crate) fn is_searching(&self) -> bool {
        matches!(self.hint, HintState::Thinking { .. })
    }

    /// Puts the hint on the stage, or drops it if it no longer applies.
    fn show(&mut self, staged: &mut StagedGame) {
        staged.hint = staged
            .skin
            .puzzle_aids
            .as_ref()
            .and_then(|aids| self.guidance(&staged.game, aids));
        if staged.hint.is_none() {
            self.hint = HintState::None;
        }
    }

    fn guidance(&self, game: &Game, aids: &PuzzleAids) -> Option<HintOverlay> {
        match &self.hint {
            HintState::None => None,
            HintState::Thinking { seconds, .. } => {
                let so_far = TextLine::new(
                    format!("{} s so far. Move to cancel.", seconds.floor()),
                    MUTED,
                );
                Some(HintOverlay {
                    lines: vec![TextLine::new("Looking for a solution…", GOLD), so_far],
                    ..default()
                })
            }
            HintState::Pointing(signpost) => signpost(game),
            &HintState::Leading(end) => {
                let is_on_route = game
                    .keys()
                    .iter_from(0)
                    .zip(&self.route)
                    .all(|(keys, &key)| keys[0] == key);
                (is_on_route && game.tick() < end)
                    .then(|| (aids.show_moves)(game, &self.route[game.tick()..end]))
            }
            HintState::NoWin {
                is_proved,
                way_back,
            } => Some(HintOverlay {
                lines: bad_news(game, *is_proved, way_back.as_ref()),
                ..default()
            }),
        }
    }
}

fn bad_news(game: &Game, is_proved: bool, way_back: Option<&WinnablePoint>) -> Vec<TextLine> {
    let news = match (is_proved, game.tick()) {
        (true, 0) => TextLine::new("This cave cannot be won.", WARNING),
        (true, _) => TextLine::new("This cave can no longer be won.", WARNING),
        (false, _) => TextLine::new("No solution found, but there may be one.", GOLD),
    };
    let offer = way_back.map(|way_back| {
        let moves = pluralise(game.tick() - way_back.tick, "move", "moves");
        let place = if way_back.is_proved_latest {
            "the last winnable position"
        } else {
            "a winnable position"
        };
        TextLine::new(
            format!("Press again to undo {moves}, back to {place}."),
            MUTED,
        )
    });
    [news].into_iter().chain(offer).collect()
}

fn ask(
    request: On<PlayAction>,
    mut commands: Commands,
    present: Single<(&mut PuzzleHints, &mut StagedGame)>,
) {
    let (mut hints, mut staged) = present.into_inner();
    let is_asked = request.action == InputAction::HINT
        && !request.is_repeat
        && staged.game.status() != Status::Won;
    let Some(aids) = staged.skin.puzzle_aids.as_ref().filter(|_| is_asked) else {
        return;
    };
    staged.move_preview = None;
    let wants_moves = match &hints.hint {
        HintState::Thinking { .. } => return,
        HintState::NoWin {
            way_back: Some(way_back),
            ..
        } => return commands.trigger(UndoTo(way_back.tick)),
        hint => matches!(hint, HintState::Pointing(_) | HintState::Leading(_)),
    };
    let known = vec![
        staged.game.level().data.solution.clone(),
        hints.route.clone(),
    ];
    hints.hint = HintState::Thinking {
        search: BackgroundTask::start((aids.find_hint)(&staged.game, known)),
        seconds: 0.0,
        wants_moves,
    };
    hints.show(&mut staged);
}

fn think(
    present: Single<(&mut PuzzleHints, &mut StagedGame)>,
    time: Res<Time<Real>>,
    mut changed: MessageWriter<RedrawNeeded>,
) {
    let (mut hints, mut staged) = present.into_inner();
    let (
        HintState::Thinking {
            search,
            seconds,
            wants_moves,
        },
        Some(aids),
    ) = (&mut hints.hint, &staged.skin.puzzle_aids)
    else {
        return;
    };
    // This keeps the window from resting, which would leave the search few frames.
    changed.write(RedrawNeeded);
    *seconds += time.delta_secs();
    let Some(prospect) = search.poll() else {
        return hints.show(&mut staged);
    };
    let (tick, wants_moves) = (staged.game.tick(), *wants_moves);
    hints.hint = match prospect {
        HintResult::Win(route) => {
            hints.route = route;
            if wants_moves {
                HintState::Leading(hints.route.len().min(tick + MOVES_SHOWN))
            } else {
                HintState::Pointing((aids.show_target)(&staged.game, &hints.route[tick..]))
            }
        }
        HintResult::NoWin {
            is_proved,
            way_back,
        } => {
            way_back
                .iter()
                .for_each(|way_back| hints.route.clone_from(&way_back.keys));
            HintState::NoWin {
                is_proved,
                way_back,
            }
        }
    };
    staged.feedback.sounds.push(Sound::MenuSelect);
    hints.show(&mut staged);
}

/// A search or its bad news is about one position, but a mark or a route lasts while the player follows it.
fn keep_up(change: On<TurnChanged>, present: Single<(&mut PuzzleHints, &mut StagedGame)>) {
    let (mut hints, mut staged) = present.into_inner();
    if change.is_undo
        || matches!(
            hints.hint,
            HintState::Thinking { .. } | HintState::NoWin { .. }
        )
    {
        hints.hint = HintState::None;
    }
    hints.show(&mut staged);
}
