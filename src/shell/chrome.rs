//! Tells the view what to put round the board, and how fast and how loud to be.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    attract::Demo,
    controls::Controls,
    platform::complain,
    play::{self, Play},
    steering::Steering,
    storage::{Store, scores::Ledger, settings::Settings},
    turns::Turns,
    viewer::Viewer,
};
use crate::{
    grid::{
        kind::{GameKind, Pace},
        level::count_of,
        replay::FULL_SPEED,
        runner::Game,
        source::printable,
        tick::TICKS_PER_SECOND,
    },
    view::{
        PictureChanged,
        board::Projection,
        show::Cue,
        sound::Mixer,
        stage::Stage,
        theme::{Theme, grouped},
        ui::{Gauge, Hud, Margins, Toasts},
    },
};

const NOTICE_TIME: Duration = Duration::from_secs(12);
const MOST_NOTICES: usize = 3;
const PRACTICE_SLOWING: f32 = 0.5;

/// Runs the staged game's effects, for as long as time passes in it.
pub(super) fn run_show(world: &mut World) {
    let is_playing = play::is_running(world);
    let is_heard = is_playing || world.get_resource::<Viewer>().is_some_and(|viewer| !viewer.is_paused);
    let is_running = is_heard || world.contains_resource::<Demo>();
    let seconds = world.resource::<Time>().delta_secs();
    let awaits_turn = world.get_resource::<Turns>().is_some_and(|turns| !turns.is_busy());
    let is_unseen = !is_heard && !world.resource::<Projection>().is_shown();
    let mut hum = None;
    if let Some(scene) = world.non_send_mut::<Stage>().0.as_mut().filter(|_| is_running) {
        scene.show.advance(seconds);
        hum = scene.show.hum.filter(|_| is_heard && scene.show.beat().is_none());
        let (sounds, is_still) = (std::mem::take(&mut scene.show.sounds), awaits_turn && !scene.show.is_moving());
        world.write_message_batch(sounds);
        if !is_still && !is_unseen {
            world.write_message(PictureChanged);
        }
    }
    world.resource_mut::<Mixer>().hum = hum;
}

pub(super) fn apply_settings(
    (settings, controls): (Res<Settings>, Res<Controls>),
    (play, viewer): (Option<Res<Play>>, Option<Res<Viewer>>),
    steering: Option<Res<Steering>>,
    (mut theme, mut mixer, mut time): (ResMut<Theme>, ResMut<Mixer>, ResMut<Time<Virtual>>),
) {
    theme.set_if_neq(Theme { calm: settings.reduced_motion, colour_blind: settings.colour_blind });
    // Squared, because loudness is heard that way.
    let volume = |percent: u8| if settings.muted { 0.0 } else { (f32::from(percent) / 100.0).powi(2) };
    let wants_music = play.is_none() && viewer.is_none() && !controls.is_away;
    mixer.effects = volume(settings.effects_volume);
    mixer.music = if wants_music { volume(settings.music_volume) } else { 0.0 };
    time.set_relative_speed(match (steering, viewer) {
        (Some(steering), _) => {
            f32::from(settings.speed) / 100.0 * if steering.is_slowed { PRACTICE_SLOWING } else { 1.0 }
        }
        (_, Some(viewer)) => viewer.rate().0,
        _ => 1.0,
    });
}

pub(super) fn fill_hud(
    mut stage: NonSendMut<Stage>,
    (play, viewer): (Option<Res<Play>>, Option<Res<Viewer>>),
    ledger: Res<Ledger>,
    mut hud: ResMut<Hud>,
) {
    let Some(scene) = stage.0.as_mut().filter(|_| play.is_some() || viewer.is_some()) else {
        hud.set_if_neq(Hud::default());
        return;
    };
    let game = &scene.game;
    let mut gauges = vec![Gauge::text("Score", grouped(game.score()))];
    let mut facts = facts_of(game);
    if let Some(viewer) = &viewer {
        facts.insert(0, format!("Replay at {}", viewer.rate().1));
        let (done, all) = (game.tick(), viewer.keys.len());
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
    } else if play.as_ref().is_some_and(|play| play.is_practice()) {
        facts.insert(0, "Practice".to_owned());
    } else if let Some(best) = ledger.scores.best(game.level(), &game.options()) {
        gauges.push(Gauge::text("Best", grouped(best.max(game.score()))));
    }
    facts.extend(play.filter(|play| play.speed < FULL_SPEED).map(|play| format!("{}% speed", play.speed)));
    let title = printable(&game.level().title);
    gauges.extend((scene.skin.gauges)(&mut scene.game));
    hud.set_if_neq(Hud { title, subtitle: facts.join(" · "), gauges });
}

pub(super) fn fill_margins(
    mut stage: NonSendMut<Stage>,
    (play, viewer): (Option<Res<Play>>, Option<Res<Viewer>>),
    mut margins: ResMut<Margins>,
) {
    let scene = stage.0.as_mut().filter(|_| play.is_some() || viewer.is_some());
    // While a puzzle's turn is still being shown, its text would give the end away.
    match scene {
        Some(scene) if scene.show.beat().is_some_and(|beat| beat.cue == Cue::Steps) => {}
        Some(scene) => _ = margins.set_if_neq((scene.skin.margins)(&mut scene.game, scene.pointed)),
        None => _ = margins.set_if_neq(Margins::default()),
    }
}

/// What, with the level, decides this game. A cave has physics, and no chance.
pub(super) fn facts_of(game: &Game) -> Vec<String> {
    let (level, options) = (game.level(), game.options());
    let difficulty = level.difficulty(&options).map(|difficulty| format!("difficulty {difficulty}"));
    let rest =
        level.physics(&options).map_or_else(|| format!("seed {}", options.seed), |physics| physics.name().to_owned());
    difficulty.into_iter().chain([rest]).collect()
}

/// "3:07", or "52 moves".
pub(super) fn length_of(kind: Option<&GameKind>, ticks: usize) -> String {
    if kind.is_some_and(|kind| kind.pace.is_turn_based()) { count_of(ticks, "move", "moves") } else { clock(ticks) }
}

fn clock(ticks: usize) -> String {
    let seconds = ticks / TICKS_PER_SECOND as usize;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn show_notices(
    store: Res<Store>,
    time: Res<Time<Real>>,
    mut toasts: ResMut<Toasts>,
    mut showing: Local<Vec<(String, Duration)>>,
) {
    for notice in store.take_notices() {
        if showing.iter().all(|(known, _)| *known != notice) {
            complain(&notice);
            showing.push((notice, Duration::ZERO));
        }
    }
    for (_, shown_for) in showing.iter_mut().take(MOST_NOTICES) {
        *shown_for += time.delta();
    }
    showing.retain(|&(_, shown_for)| shown_for < NOTICE_TIME);
    toasts.set_if_neq(Toasts(showing.iter().take(MOST_NOTICES).map(|(notice, _)| notice.clone()).collect()));
}
