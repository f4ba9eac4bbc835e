//! A game that the player is playing: starting it, pausing it and ending it.

use bevy::prelude::*;

use super::{
    attract::Demo,
    controls::Scope,
    library::Listing,
    menu::{self, Menu},
    records::{self, Autosave},
    screens,
    steering::{self, Steering},
    storage::{GameId, Store, saves::Save},
    turns::{self, Turns},
    viewer::{self, Viewer},
    watch::{self, Watched},
};
use crate::{
    grid::{
        kind::Pace,
        level::Options,
        replay::FULL_SPEED,
        runner::Game,
        tick::{Key, MAX_TICKS, Status},
    },
    view::stage::{Scene, Stage},
};

/// All that it takes to start a game, and to start it again.
#[derive(Clone)]
pub(super) struct Setup {
    pub listing: Listing,
    pub options: Options,
    /// Otherwise each game gets a fresh one.
    pub keeps_seed: bool,
}

impl Setup {
    pub(super) fn new(listing: Listing, options: Options) -> Self {
        Self { listing, options, keeps_seed: false }
    }

    pub(super) fn next(&self) -> Option<Self> {
        Some(Self { listing: self.listing.next()?, options: Options { physics: None, ..self.options }, ..self.clone() })
    }
}

#[derive(Resource)]
pub(super) struct Play {
    pub setup: Setup,
    pub id: GameId,
    /// The slowest speed setting that any tick was played at.
    pub speed: u8,

    /// Whether its end has been written down.
    pub is_recorded: bool,
    pub autosave: Autosave,
    /// A puzzle's keys that were taken back, the next to redo last.
    pub undone: Vec<Key>,
}

impl Play {
    pub(super) fn is_practice(&self) -> bool {
        self.setup.options.round.is_some()
    }

    pub(super) fn to_save(&self, game: &mut Game) -> Save {
        let file = self
            .setup
            .listing
            .path
            .as_ref()
            .and_then(|path| std::path::absolute(path).ok()?.to_str().map(str::to_owned));
        Save {
            file,
            undone: self.undone.iter().map(|key| char::from(key.0)).collect(),
            ..Save::of(game, self.id, self.speed)
        }
    }

    pub(super) fn scope(&self) -> Scope {
        let kind = self.setup.listing.level.kind;
        match kind.pace {
            _ if self.is_practice() => Scope::Practice,
            Pace::Puzzle => Scope::Puzzle,
            _ => Scope::Game(kind.title),
        }
    }
}

pub(super) fn scene(world: &mut World) -> &mut Scene {
    world.non_send_mut::<Stage>().into_inner().0.as_mut().expect("a game in play or on replay is on the stage")
}

/// A lost puzzle is not, since its last move can be taken back.
pub(super) fn is_over(game: &Game) -> bool {
    game.tick() >= MAX_TICKS
        || match game.status() {
            Status::Playing => false,
            Status::Won => true,
            Status::Lost => game.level().kind.pace != Pace::Puzzle,
        }
}

/// Whether there is a game in play, with no menu over it.
pub(super) fn is_running(world: &World) -> bool {
    world.contains_resource::<Play>() && !world.resource::<Menu>().is_open()
}

/// Starts at once, unless that would lose a saved game that has no replay to live on in.
pub(super) fn start(world: &mut World, setup: Setup) {
    if setup.listing.level.kind.has_replays() {
        return start_afresh(world, setup);
    }
    screens::title::open(world);
    choose(world, setup);
}

/// Starts a level from a menu, first offering back any game that is saved in it.
pub(super) fn choose(world: &mut World, setup: Setup) {
    match records::save_of(world, &setup.listing.level) {
        Some(save) => screens::pause::offer_saved(world, save, setup),
        None => start_afresh(world, setup),
    }
}

pub(super) fn start_afresh(world: &mut World, setup: Setup) {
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
    start_afresh(world, setup);
}

/// Brings a saved game back, paused.
pub(super) fn resume(world: &mut World, save: &Save) {
    match save.restore() {
        Ok(game) => {
            let setup = Setup::new(
                Listing { level: game.level().clone(), path: save.file.as_ref().map(Into::into) },
                game.options(),
            );
            let undone = save.undone.chars().filter_map(|symbol| game.level().key(symbol)).collect();
            enter(world, game, setup, save.id, save.speed);
            world.resource_mut::<Play>().undone = undone;
            pause(world);
        }
        Err(cause) => {
            world.resource::<Store>().reject_save(save, &cause);
            screens::title::open(world);
        }
    }
}

/// Saves the game, shows its level's own solution, and then comes back.
pub(super) fn watch_solution(world: &mut World) {
    let Play { setup, id, .. } = world.resource::<Play>();
    let (setup, id) = (setup.clone(), *id);
    let level = setup.listing.level.clone();
    viewer::show(world, &level, Options::default(), level.blueprint.solution.clone(), move |world| {
        match records::save_of(world, &setup.listing.level).filter(|save| save.id == id) {
            Some(save) => resume(world, &save),
            None => start(world, setup),
        }
    });
}

/// Shows the game that has just ended, and then comes back to its results.
pub(super) fn watch_again(world: &mut World) {
    let Play { setup, id, speed, .. } = world.resource::<Play>();
    let (setup, id, speed) = (setup.clone(), *id, *speed);
    let game = &scene(world).game;
    let (level, options, keys) = (game.level().clone(), game.options(), game.keys().to_vec());
    viewer::show(world, &level, options, keys.clone(), move |world| {
        let mut game = Game::recorded(&setup.listing.level, options);
        keys.into_iter().for_each(|key| game.step(key));
        enter(world, game, setup, id, speed);
        world.resource_mut::<Play>().is_recorded = true;
        screens::results::reopen(world);
    });
}

fn enter(world: &mut World, game: Game, setup: Setup, id: GameId, speed: u8) {
    leave(world);
    menu::close_all(world);
    if let Some(path) = &setup.listing.path {
        watch::watch(world, path, setup.options);
    }
    let autosave = Autosave::after(&game);
    world.insert_resource(Play { setup, id, speed, is_recorded: false, autosave, undone: Vec::new() });
    if game.level().kind.pace.is_turn_based() {
        world.init_resource::<Turns>();
    } else {
        world.init_resource::<Steering>();
    }
    world.non_send_mut::<Stage>().0 = Some(Scene::new(game));
}

/// Clears the stage, saving any game that is not over.
pub(super) fn leave(world: &mut World) {
    records::settle(world);
    world.remove_resource::<Play>();
    world.remove_resource::<Steering>();
    world.remove_resource::<Turns>();
    world.remove_resource::<Viewer>();
    world.remove_resource::<Demo>();
    world.remove_resource::<Watched>();
    screens::name::keep(world);
    world.non_send_mut::<Stage>().0 = None;
}

pub(super) fn pause(world: &mut World) {
    if is_over(&scene(world).game) {
        return;
    }

    records::settle(world);
    screens::pause::open(world);
}

pub(super) fn unpause(world: &mut World) {
    menu::close_all(world);
    if world.contains_resource::<Turns>() { turns::carry_on(world) } else { steering::carry_on(world) }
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
