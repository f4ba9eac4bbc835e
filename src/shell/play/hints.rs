//! Hints in a puzzle: first the next thing to deal with, then the next few moves, or else the way back.

use bevy::prelude::*;

use super::{
    PlayAction,
    turns::{TurnChanged, UndoTo},
};
use crate::{
    grid::{
        level::count_of,
        prospect::{Prospect, WayBack},
        runner::Game,
        tick::{Key, Status},
    },
    shell::{
        input::Action,
        mode::{FrameSystems, Playing},
        platform::LongWork,
    },
    view::{
        PictureChanged,
        assets::Sound,
        skins::puzzle_aids::{Guidance, PuzzleAids, Signpost},
        stage::StagedGame,
        theme::{ALARM, GOLD, MUTED},
        ui::Line,
    },
};

const MOVES_SHOWN: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask).add_observer(keep_up).add_systems(
        Update,
        think
            .run_if(in_state(Playing::Running))
            .in_set(FrameSystems::Play),
    );
}

#[derive(Component, Default)]
pub(crate) struct Hints {
    hint: Hint,
    /// The last win that was found, from the start. Later searches begin from it, so that hints agree with each other.
    route: Vec<Key>,
}

#[derive(Default)]
enum Hint {
    #[default]
    None,
    Thinking {
        search: LongWork<Prospect>,
        seconds: f32,
        wants_moves: bool,
    },
    Pointing(Signpost),
    /// Shows the route as far as this tick.
    Leading(usize),
    NoWin {
        is_proved: bool,
        way_back: Option<WayBack>,
    },
}

impl Hints {
    /// What asking for a hint would do now.
    pub(crate) fn offer(&self) -> &'static str {
        match self.hint {
            Hint::Pointing(_) => "Moves",
            Hint::NoWin {
                way_back: Some(_), ..
            } => "Go back",
            _ => "Hint",
        }
    }

    #[cfg(test)]
    pub(crate) fn is_thinking(&self) -> bool {
        matches!(self.hint, Hint::Thinking { .. })
    }

    /// Puts the hint on the stage, or drops it if it no longer applies.
    fn show(&mut self, staged: &mut StagedGame) {
        staged.hint = staged
            .skin
            .puzzle_aids
            .as_ref()
            .and_then(|aids| self.guidance(&staged.game, aids));
        if staged.hint.is_none() {
            self.hint = Hint::None;
        }
    }

    fn guidance(&self, game: &Game, aids: &PuzzleAids) -> Option<Guidance> {
        match &self.hint {
            Hint::None => None,
            Hint::Thinking { seconds, .. } => {
                let so_far = Line::new(
                    format!("{} s so far. A move stops the search.", seconds.floor()),
                    MUTED,
                );
                Some(Guidance {
                    lines: vec![Line::new("Looking for a way…", GOLD), so_far],
                    ..default()
                })
            }
            Hint::Pointing(signpost) => signpost(game),
            &Hint::Leading(end) => {
                let is_on_route = game
                    .keys()
                    .from(0)
                    .zip(&self.route)
                    .all(|(keys, &key)| keys[0] == key);
                (is_on_route && game.tick() < end)
                    .then(|| (aids.lead)(game, &self.route[game.tick()..end]))
            }
            Hint::NoWin {
                is_proved,
                way_back,
            } => Some(Guidance {
                lines: bad_news(game, *is_proved, way_back.as_ref()),
                ..default()
            }),
        }
    }
}

fn bad_news(game: &Game, is_proved: bool, way_back: Option<&WayBack>) -> Vec<Line> {
    let news = match (is_proved, game.tick()) {
        (true, 0) => Line::new("This cave cannot be won.", ALARM),
        (true, _) => Line::new("This cave can no longer be won.", ALARM),
        (false, _) => Line::new("The search cannot tell if this can be won.", GOLD),
    };
    let offer = way_back.map(|way_back| {
        let moves = count_of(game.tick() - way_back.tick, "move", "moves");
        let place = if way_back.is_last {
            "the last point at which it could be"
        } else {
            "a point with a known win"
        };
        Line::new(
            format!("Ask again to undo {moves}, back to {place}."),
            MUTED,
        )
    });
    [news].into_iter().chain(offer).collect()
}

fn ask(
    request: On<PlayAction>,
    mut commands: Commands,
    present: Single<(&mut Hints, &mut StagedGame)>,
) {
    let (mut hints, mut staged) = present.into_inner();
    let is_asked =
        request.action == Action::HINT && !request.is_repeat && staged.game.status() != Status::Won;
    let Some(aids) = staged.skin.puzzle_aids.as_ref().filter(|_| is_asked) else {
        return;
    };
    staged.preview = None;
    let wants_moves = match &hints.hint {
        Hint::Thinking { .. } => return,
        Hint::NoWin {
            way_back: Some(way_back),
            ..
        } => return commands.trigger(UndoTo(way_back.tick)),
        hint => matches!(hint, Hint::Pointing(_) | Hint::Leading(_)),
    };
    let known = vec![
        staged.game.level().blueprint.solution.clone(),
        hints.route.clone(),
    ];
    hints.hint = Hint::Thinking {
        search: LongWork::start((aids.look_ahead)(&staged.game, known)),
        seconds: 0.0,
        wants_moves,
    };
    hints.show(&mut staged);
}

fn think(
    present: Single<(&mut Hints, &mut StagedGame)>,
    time: Res<Time<Real>>,
    mut changed: MessageWriter<PictureChanged>,
) {
    let (mut hints, mut staged) = present.into_inner();
    let (
        Hint::Thinking {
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
    changed.write(PictureChanged);
    *seconds += time.delta_secs();
    let Some(prospect) = search.result() else {
        return hints.show(&mut staged);
    };
    let (tick, wants_moves) = (staged.game.tick(), *wants_moves);
    hints.hint = match prospect {
        Prospect::Win(route) => {
            hints.route = route;
            if wants_moves {
                Hint::Leading(hints.route.len().min(tick + MOVES_SHOWN))
            } else {
                Hint::Pointing((aids.point_out)(&staged.game, &hints.route[tick..]))
            }
        }
        Prospect::NoWin {
            is_proved,
            way_back,
        } => {
            way_back
                .iter()
                .for_each(|way_back| hints.route.clone_from(&way_back.keys));
            Hint::NoWin {
                is_proved,
                way_back,
            }
        }
    };
    staged.feedback.sounds.push(Sound::MenuSelect);
    hints.show(&mut staged);
}

/// A search or its bad news is about one position, but a mark or a route lasts while the player follows it.
fn keep_up(change: On<TurnChanged>, present: Single<(&mut Hints, &mut StagedGame)>) {
    let (mut hints, mut staged) = present.into_inner();
    if change.is_undo || matches!(hints.hint, Hint::Thinking { .. } | Hint::NoWin { .. }) {
        hints.hint = Hint::None;
    }
    hints.show(&mut staged);
}
