//! The figures above the board, and a game's own text beside and under it.

use bevy::prelude::*;

use crate::{
    grid::{
        kind::{GameKind, Pace},
        level::count_of,
        replay::FULL_SPEED,
        runner::Game,
        source::printable,
        tick::TICKS_PER_SECOND,
    },
    shell::{
        mode::{FrameSystems, Mode},
        play::{Play, Viewer},
        storage::scores::Ledger,
    },
    view::{
        feedback::Cue,
        stage::StagedGame,
        theme::grouped,
        ui::{Gauge, Hud, Margins},
    },
};

pub(super) fn plugin(app: &mut App) {
    let fill = (fill_hud, fill_margins).run_if(in_state(Mode::Play).or_else(in_state(Mode::Replay)));
    app.add_systems(Update, fill.in_set(FrameSystems::Hud))
        .add_systems(OnExit(Mode::Play), clear)
        .add_systems(OnExit(Mode::Replay), clear);
}

fn clear(mut hud: ResMut<Hud>, mut margins: ResMut<Margins>) {
    (*hud, *margins) = default();
}

fn fill_hud(
    shown: Single<(&mut StagedGame, Option<&Play>, Option<&Viewer>)>,
    ledger: Res<Ledger>,
    mut hud: ResMut<Hud>,
) {
    let (mut staged, play, viewer) = shown.into_inner();
    let game = &staged.game;
    let mut gauges = vec![Gauge::text("Score", grouped(game.score()))];
    let mut facts = facts_of(game);
    if let Some(viewer) = viewer {
        facts.insert(0, format!("Replay at {}", viewer.rate().1));
        let (done, all) = (game.tick(), viewer.length());
        if game.level().kind.pace.is_turn_based() {
            gauges.push(Gauge::text("Move", format!("{done} / {all}")));
        } else {
            facts.push(format!("tick {done}"));
            gauges.push(Gauge::text("Time", format!("{} / {}", clock(done), clock(all))));
        }
    } else if game.level().kind.pace == Pace::Puzzle {
        facts.extend(
            ledger
                .scores
                .fewest_moves(game.level())
                .map(|best| format!("your best is {}", count_of(best, "move", "moves"))),
        );
        gauges.push(Gauge::text("Moves", game.tick().to_string()));
    } else if play.is_some_and(Play::is_practice) {
        facts.insert(0, "Practice".to_owned());
    } else if let Some(best) = ledger.scores.best(game.level(), &game.options()) {
        gauges.push(Gauge::text("Best", grouped(best.max(game.score()))));
    }
    facts.extend(play.filter(|play| play.speed < FULL_SPEED).map(|play| format!("{}% speed", play.speed)));
    let title = printable(&game.level().title);
    gauges.extend((staged.skin.gauges)(&mut staged.game.reader()));
    hud.set_if_neq(Hud { title, subtitle: facts.join(" · "), gauges });
}

fn fill_margins(staged: Single<&StagedGame>, mut margins: ResMut<Margins>) {
    // While a puzzle's turn is still being shown, its text would give the end away.
    if staged.feedback.beat().is_none_or(|beat| beat.cue != Cue::Steps) {
        margins.set_if_neq((staged.skin.margins)(&staged.game, staged.pointed));
    }
}

/// What, with the level, decides this game. A cave has physics, and no chance.
pub(crate) fn facts_of(game: &Game) -> Vec<String> {
    let (level, options) = (game.level(), game.options());
    let difficulty = level.difficulty(&options).map(|difficulty| format!("difficulty {difficulty}"));
    let rest =
        level.physics(&options).map_or_else(|| format!("seed {}", options.seed), |physics| physics.name().to_owned());
    difficulty.into_iter().chain([rest]).collect()
}

/// "3:07", or "52 moves".
pub(crate) fn length_of(kind: Option<&GameKind>, ticks: usize) -> String {
    if kind.is_some_and(|kind| kind.pace.is_turn_based()) { count_of(ticks, "move", "moves") } else { clock(ticks) }
}

fn clock(ticks: usize) -> String {
    let seconds = ticks / TICKS_PER_SECOND as usize;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
