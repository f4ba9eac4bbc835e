//! Tells the view what to put round the board, and how fast and how loud to be.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    attract::Demo,
    cli::complain,
    controls::{Action, Controls},
    menu::Menu,
    play::Play,
    storage::{Store, scores::Ledger, settings::Settings},
    viewer::Viewer,
};
use crate::{
    grid::{replay::FULL_SPEED, runner::Game, source::printable, tick::TICKS_PER_SECOND},
    view::{
        PictureChanged,
        sound::Mixer,
        stage::Stage,
        theme::{Theme, grouped},
        ui::{Gauge, Hud, Toasts, Toolbar},
    },
};

const NOTICE_TIME: Duration = Duration::from_secs(12);
const MOST_NOTICES: usize = 3;
const PRACTICE_SLOWING: f32 = 0.5;

/// Runs the staged game's effects, for as long as time passes in it.
pub(super) fn run_show(world: &mut World) {
    let is_playing = world.contains_resource::<Play>() && !world.resource::<Menu>().is_open();
    let is_heard = is_playing || world.get_resource::<Viewer>().is_some_and(|viewer| !viewer.is_paused);
    let is_running = is_heard || world.contains_resource::<Demo>();
    let seconds = world.resource::<Time>().delta_secs();
    let mut hum = None;
    if let Some(scene) = world.non_send_mut::<Stage>().0.as_mut().filter(|_| is_running) {
        scene.show.advance(seconds);
        hum = scene.show.hum.filter(|_| is_heard && scene.show.beat().is_none());
        let sounds = std::mem::take(&mut scene.show.sounds);
        world.write_message_batch(sounds);
        world.write_message(PictureChanged);
    }
    world.resource_mut::<Mixer>().hum = hum;
}

pub(super) fn apply_settings(
    (settings, controls): (Res<Settings>, Res<Controls>),
    (play, viewer): (Option<Res<Play>>, Option<Res<Viewer>>),
    (mut theme, mut mixer, mut time): (ResMut<Theme>, ResMut<Mixer>, ResMut<Time<Virtual>>),
) {
    theme.set_if_neq(Theme { calm: settings.reduced_motion, colour_blind: settings.colour_blind });
    // Squared, because loudness is heard that way.
    let volume = |percent: u8| if settings.muted { 0.0 } else { (f32::from(percent) / 100.0).powi(2) };
    let wants_music = play.is_none() && viewer.is_none() && !controls.is_away;
    mixer.effects = volume(settings.effects_volume);
    mixer.music = if wants_music { volume(settings.music_volume) } else { 0.0 };
    time.set_relative_speed(match (play, viewer) {
        (Some(play), _) => f32::from(settings.speed) / 100.0 * if play.is_slowed { PRACTICE_SLOWING } else { 1.0 },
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
        facts.push(format!("tick {}", game.tick()));
        gauges.push(Gauge::text("Time", format!("{} / {}", clock(game.tick()), clock(viewer.keys.len()))));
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

pub(super) fn facts_of(game: &Game) -> Vec<String> {
    let difficulty = game.level().difficulty(&game.options()).map(|difficulty| format!("difficulty {difficulty}"));
    difficulty.into_iter().chain([format!("seed {}", game.options().seed)]).collect()
}

/// 3:07
pub(super) fn clock(ticks: usize) -> String {
    let seconds = ticks / TICKS_PER_SECOND as usize;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A button of the toolbar. One with no action stands for the four directions.
pub(super) struct Tool {
    pub action: Option<Action>,
    label: &'static str,
}

pub(super) fn tools(world: &World) -> Vec<Tool> {
    let tool = |action, label| Tool { action: Some(action), label };
    let directions = |label| Tool { action: None, label };
    let mute = tool(Action::MUTE, if world.resource::<Settings>().muted { "Unmute" } else { "Mute" });
    match (world.get_resource::<Play>(), world.get_resource::<Viewer>()) {
        _ if world.resource::<Menu>().is_open() => {
            vec![directions("Choose"), tool(Action::CONFIRM, "Select"), tool(Action::BACK, "Back"), mute]
        }
        (_, Some(viewer)) => {
            let [toggle, back, on] =
                if viewer.is_paused { ["Play", "Step", "Step"] } else { ["Pause", "Skip", "Skip"] };
            vec![
                tool(Action::BACK, "Leave"),
                tool(Action::CONFIRM, toggle),
                tool(Action::LEFT, back),
                tool(Action::RIGHT, on),
                tool(Action::DOWN, "Slower"),
                tool(Action::UP, "Faster"),
            ]
        }
        (Some(play), _) if play.is_practice() => vec![
            tool(Action::REWIND, "Hold to rewind"),
            tool(Action::SLOW, if play.is_slowed { "Full speed" } else { "Slow down" }),
            tool(Action::PLANS, "Enemy paths"),
            tool(Action::BACK, "Pause"),
            mute,
        ],
        _ => vec![directions("Steer"), tool(Action::BACK, "Pause"), mute],
    }
}

pub(super) fn fill_toolbar(world: &mut World) {
    let (controls, bindings) = (world.resource::<Controls>(), &world.resource::<Settings>().bindings);
    let keys = |tool: &Tool| match tool.action {
        Some(action) => controls.prompt(bindings, action),
        None => controls.steering_prompt(bindings),
    };
    let tools = tools(world).iter().map(|tool| (keys(tool), tool.label.to_owned())).collect();
    let tick = world.non_send::<Stage>().0.as_ref().map_or(0, |scene| scene.game.tick());
    // In steps too small to see, so that the bar is not rebuilt on every tick.
    let timeline = world.get_resource::<Viewer>().map(|viewer| (tick * 500 / viewer.keys.len().max(1)) as f32 / 500.0);
    world.resource_mut::<Toolbar>().set_if_neq(Toolbar { tools, timeline });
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
