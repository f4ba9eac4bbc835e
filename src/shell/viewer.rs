//! Watching a replay: pausing, stepping, changing speed and seeking.

use bevy::prelude::*;

use super::{
    controls::Action,
    menu,
    play::{self, scene},
    screens,
};
use crate::{
    grid::{
        level::{Level, Options},
        replay::Replay,
        runner::Game,
        tick::{Key, TICKS_PER_SECOND},
    },
    view::{
        show::Cue,
        stage::{Scene, Stage},
    },
};

const RATES: [(f32, &str); 7] =
    [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×"), (16.0, "16×")];
const NORMAL_RATE: usize = 2;
const SKIP_TICKS: usize = 5 * TICKS_PER_SECOND as usize;

const SKIP_TURNS: usize = 10;
const TURN_SECONDS: f32 = 0.2;

type WayBack = Box<dyn FnOnce(&mut World) + Send + Sync>;

#[derive(Resource)]
pub(super) struct Viewer {
    pub keys: Vec<Key>,
    pub is_paused: bool,
    rate: usize,
    way_back: WayBack,
}

impl Viewer {
    pub(super) fn rate(&self) -> (f32, &'static str) {
        RATES[self.rate]
    }
}

pub(super) fn start(world: &mut World, replay: &Replay, level: &Level) {
    // The screens over a game have nothing to show once that game has left the stage.
    let came_from = Some(menu::close_all(world)).filter(|_| !world.contains_resource::<play::Play>());
    show(world, level, replay.options, replay.keys().collect(), |world| {
        screens::title::open(world);
        if let Some(menu) = came_from.filter(|menu| menu.is_open()) {
            world.insert_resource(menu);
        }
    });
}

pub(super) fn show(
    world: &mut World,
    level: &Level,
    options: Options,
    keys: Vec<Key>,
    way_back: impl FnOnce(&mut World) + Send + Sync + 'static,
) {
    play::leave(world);
    menu::close_all(world);
    world.non_send_mut::<Stage>().0 = Some(Scene::new(Game::new(level, options)));
    world.insert_resource(Viewer { keys, is_paused: false, rate: NORMAL_RATE, way_back: Box::new(way_back) });
}

/// Shows a replay that has been played through, or else what is wrong with it.
pub(super) fn start_checked(world: &mut World, checked: Result<(Replay, Game), String>) {
    match checked {
        Ok((replay, game)) => start(world, &replay, game.level()),
        Err(cause) => screens::trouble::open(world, "This replay cannot be shown", cause),
    }
}

pub(super) fn perform(world: &mut World, action: Action) {
    let tick = scene(world).game.tick();
    let skip = if scene(world).game.level().kind.pace.is_turn_based() { SKIP_TURNS } else { SKIP_TICKS };
    let mut viewer = world.resource_mut::<Viewer>();
    let stride = if viewer.is_paused { 1 } else { skip };
    match action {
        Action::UP => viewer.rate = (viewer.rate + 1).min(RATES.len() - 1),
        Action::DOWN => viewer.rate = viewer.rate.saturating_sub(1),
        Action::LEFT => seek(world, tick.saturating_sub(stride)),
        Action::RIGHT => seek(world, tick + stride),
        Action::CONFIRM | Action::PAUSE => {
            viewer.is_paused ^= true;
            if !viewer.is_paused && tick == viewer.keys.len() {
                seek(world, 0);
            }
        }
        Action::BACK => std::mem::replace(&mut viewer.way_back, Box::new(|_| {}))(world),
        _ => {}
    }
}

pub(super) fn pause(world: &mut World) {
    if let Some(mut viewer) = world.get_resource_mut::<Viewer>() {
        viewer.is_paused = true;
    }
}

pub(super) fn scrub(world: &mut World, fraction: f32) {
    if let Some(length) = world.get_resource::<Viewer>().map(|viewer| viewer.keys.len()) {
        seek(world, (length as f32 * fraction).round() as usize);
    }
}

fn seek(world: &mut World, tick: usize) {
    world.resource_scope(|world, viewer: Mut<Viewer>| {
        let scene = scene(world);
        if tick < scene.game.tick() {
            scene.game.rewind_to(tick);
        }
        for &key in viewer.keys.iter().take(tick).skip(scene.game.tick()) {
            scene.game.step(key);
        }
        scene.cut();
    });
}

pub(super) fn tick(mut stage: NonSendMut<Stage>, mut viewer: ResMut<Viewer>) {
    let Some(scene) = stage.0.as_mut().filter(|_| !viewer.is_paused) else { return };
    if scene.show.beat().is_some_and(|beat| beat.cue == Cue::Ready) {
        scene.show.skip_beats();
    }
    let is_due = !scene.game.level().kind.pace.is_turn_based() || scene.show.idle >= TURN_SECONDS;
    if is_due && scene.show.beat().is_none() {
        match viewer.keys.get(scene.game.tick()) {
            Some(&key) => scene.step(key),
            None => viewer.is_paused = !scene.show.is_moving(),
        }
    }
    if viewer.rate > NORMAL_RATE + 1 {
        scene.show.sounds.clear();
    }
}
