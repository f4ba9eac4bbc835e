//! A game that the player is playing: starting it, steering it, pausing it and ending it.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;

use super::{
    attract::Demo,
    controls::{Action, Controls, Scope},
    library::Listing,
    menu::{self, Menu},
    records::{self, Autosave},
    screens,
    storage::{GameId, Store, saves::Save, settings::Settings},
    viewer::Viewer,
    watch::{self, Watched},
};
use crate::{
    grid::{
        level::Options,
        replay::FULL_SPEED,
        runner::Game,
        space::Direction,
        tick::{Key, MAX_TICKS, Status},
    },
    view::{
        board::Projection,
        show::Cue,
        stage::{Scene, Stage},
    },
};

const RESUME_SECONDS: f32 = 0.9;
const REWIND_TICKS: usize = 3;
/// Taps made while play is held back are kept, but a long queue of them would steer for too long.
const TAPS_KEPT: usize = 2;

/// All that it takes to start a game, and to start it again.
#[derive(Clone)]
pub(super) struct Setup {
    pub listing: Listing,
    pub options: Options,
    /// Otherwise each game gets a fresh one.
    pub keeps_seed: bool,
    /// The levels that it was chosen among, for going on to the next.
    pub among: Arc<[Listing]>,
}

impl Setup {
    pub(super) fn new(listing: Listing, options: Options) -> Self {
        Self { listing, options, keeps_seed: false, among: default() }
    }

    pub(super) fn next(&self) -> Option<Self> {
        let index = self.among.iter().position(|listing| listing.level.id == self.listing.level.id)?;
        Some(Self { listing: self.among.get(index + 1)?.clone(), ..self.clone() })
    }
}

#[derive(Resource)]
pub(super) struct Play {
    pub setup: Setup,
    pub id: GameId,
    /// The slowest speed setting that any tick was played at.
    pub speed: u8,
    pub is_slowed: bool,
    /// Whether its end has been written down.
    pub is_recorded: bool,
    pub autosave: Autosave,
    /// Each waits for a tick of its own, so none is lost or doubled at any frame rate.
    taps: VecDeque<Direction>,
}

impl Play {
    pub(super) fn is_practice(&self) -> bool {
        self.setup.options.round.is_some()
    }

    pub(super) fn scope(&self) -> Scope {
        if self.is_practice() { Scope::Practice } else { Scope::Everywhere }
    }

    /// Whether holding `action` down repeats it.
    pub(super) fn repeats(&self, _action: Action) -> bool {
        false
    }
}

pub(super) fn scene(world: &mut World) -> &mut Scene {
    world.non_send_mut::<Stage>().into_inner().0.as_mut().expect("a game in play or on replay is on the stage")
}

pub(super) fn is_over(game: &Game) -> bool {
    game.status() != Status::Playing || game.tick() >= MAX_TICKS
}

pub(super) fn is_running(play: Option<Res<Play>>, menu: Res<Menu>) -> bool {
    play.is_some() && !menu.is_open()
}

pub(super) fn start(world: &mut World, setup: Setup) {
    // Short enough to read off the screen and type in again.
    let seed = if setup.keeps_seed { setup.options.seed } else { rand::random::<u32>().into() };
    let game = Game::recorded(&setup.listing.level, setup.options.with_seed(seed));
    for warning in &setup.listing.level.blueprint.warnings {
        world.resource::<Store>().tell(format!("Line {}: {}.", warning.place.line, warning.cause));
    }
    enter(world, game, setup, GameId::now(), FULL_SPEED);
    let scene = scene(world);
    (scene.skin.react)(&mut scene.game, &mut scene.show);
}

/// Gives up the present game, which stays as a replay, for a new one.
pub(super) fn start_over(world: &mut World, setup: Setup) {
    records::abandon(world);
    start(world, setup);
}

/// Brings a saved game back, paused.
pub(super) fn resume(world: &mut World, save: &Save) {
    match save.restore() {
        Ok(game) => {
            let setup = Setup::new(game.level().clone().into(), game.options());
            enter(world, game, setup, save.id, save.speed);
            pause(world);
        }
        Err(cause) => {
            world.resource::<Store>().reject_save(save, &cause);
            screens::title::open(world);
        }
    }
}

fn enter(world: &mut World, game: Game, setup: Setup, id: GameId, speed: u8) {
    leave(world);
    menu::close_all(world);
    if let Some(path) = &setup.listing.path {
        watch::watch(world, path, setup.options);
    }
    let autosave = Autosave::after(&game);
    world.insert_resource(Play { setup, id, speed, is_slowed: false, is_recorded: false, autosave, taps: default() });
    world.non_send_mut::<Stage>().0 = Some(Scene::new(game));
}

/// Clears the stage, saving any game that is not over.
pub(super) fn leave(world: &mut World) {
    if world.contains_resource::<Play>() {
        records::settle(world);
    }
    world.remove_resource::<Play>();
    world.remove_resource::<Viewer>();
    world.remove_resource::<Demo>();
    world.remove_resource::<Watched>();
    world.remove_resource::<screens::name::Typing>();
    world.non_send_mut::<Stage>().0 = None;
}

pub(super) fn pause(world: &mut World) {
    if is_over(&scene(world).game) {
        return;
    }
    world.resource_mut::<Play>().taps.clear();
    records::settle(world);
    screens::pause::open(world);
}

pub(super) fn unpause(world: &mut World) {
    menu::close_all(world);
    let show = &mut scene(world).show;
    if show.beat().is_none() {
        show.hold(Cue::Ready, RESUME_SECONDS);
    }
}

pub(super) fn perform(world: &mut World, action: Action) {
    match action {
        Action::BACK | Action::PAUSE => pause(world),
        Action::SLOW => world.resource_mut::<Play>().is_slowed ^= true,
        Action::PLANS => scene(world).shows_plans ^= true,
        Action::REWIND => rewind(scene(world), REWIND_TICKS),
        _ => world.resource_mut::<Play>().taps.extend(action.direction()),
    }
}

/// Steers towards a point of the map.
pub(super) fn click(world: &mut World, at: Vec2) {
    let offset = at - world.resource::<Projection>().focus;
    let along = |way: Direction| offset.dot(way.step().as_vec2());
    let way = Direction::ALL.into_iter().max_by(|&a, &b| along(a).total_cmp(&along(b)));
    perform(world, Action::MOVES[way.unwrap_or(Direction::Up) as usize]);
}

pub(super) fn rewind(scene: &mut Scene, ticks: usize) {
    scene.game.rewind_to(scene.game.tick().saturating_sub(ticks));
    scene.cut();
    scene.show.hold(Cue::Ready, RESUME_SECONDS);
}

pub(super) fn tick(
    mut stage: NonSendMut<Stage>,
    mut play: ResMut<Play>,
    controls: Res<Controls>,
    settings: Res<Settings>,
) {
    let Some(scene) = &mut stage.0 else { return };
    let held = || controls.held_actions(&settings.bindings, play.scope());
    if held().any(|action| action == Action::REWIND) {
        return rewind(scene, REWIND_TICKS);
    }
    let newest_held = held().find_map(Action::direction);
    if scene.show.beat().is_some() || is_over(&scene.game) {
        let stale = play.taps.len().saturating_sub(TAPS_KEPT);
        play.taps.drain(..stale);
        return;
    }
    play.speed = play.speed.min(settings.speed);
    scene.step(play.taps.pop_front().or(newest_held).map_or(Key::NONE, Key::from));
}

/// Writes a finished game down at once, and shows the results when its last effect has played.
pub(super) fn conclude(world: &mut World) {
    if !is_over(&scene(world).game) {
        return;
    }
    records::settle(world);
    if scene(world).show.beat().is_none() && !world.resource::<Menu>().is_open() {
        screens::results::open(world);
    }
}
