//! Playing a turn-based game: a turn for each press, undo and redo, errands and examining.

use bevy::prelude::*;

use super::{
    controls::Action,
    play::{Play, is_over, scene},
    screens,
};
use crate::{
    grid::tick::{Key, Status},
    view::{
        board::Projection,
        skin_of,
        sound::Sound,
        verbs::{Does, Verbs},
    },
};

#[derive(Resource, Default)]
pub(super) struct Turns {
    errand: Option<Errand>,
    /// Whether the moves point at cells instead of playing.
    pub is_examining: bool,
    /// Whether a held key must be pressed afresh before it goes on.
    is_alarmed: bool,
}

/// Turns that go on by themselves, one a tick.
#[derive(Clone, Copy)]
enum Errand {
    Repeat(Key),
    Travel(IVec2),
}

impl Turns {
    pub(super) fn is_busy(&self) -> bool {
        self.errand.is_some()
    }
}

fn verbs(world: &World) -> Option<&'static Verbs> {
    skin_of(world.resource::<Play>().setup.listing.level.kind).verbs.as_ref()
}

fn meaning(action: Action) -> Option<Does> {
    let moving = action.direction().map(|way| Does::Move(way.into(), way.step()));
    moving.or(action.info().command.map(|command| command.does))
}

/// A held key never cuts a turn's animation short, nor walks on into something new.
pub(super) fn repeats(world: &mut World, action: Action) -> bool {
    let turns = world.resource::<Turns>();
    let is_ready = !turns.is_alarmed && !turns.is_busy() && scene(world).show.beat().is_none();
    is_ready && (matches!(action, Action::UNDO | Action::REDO) || matches!(meaning(action), Some(Does::Move(..))))
}

/// After a pause.
pub(super) fn carry_on(world: &mut World) {
    world.resource_mut::<Turns>().errand = None;
    ask(world);
}

/// Stops an errand or an examination, and says whether there was one.
pub(super) fn back_out(world: &mut World) -> bool {
    let mut turns = world.resource_mut::<Turns>();
    let was_occupied = turns.errand.take().is_some() | std::mem::take(&mut turns.is_examining);
    scene(world).pointed = None;
    was_occupied
}

pub(super) fn perform(world: &mut World, action: Action) {
    if world.resource_mut::<Turns>().errand.take().is_some() || is_over(&scene(world).game) {
        return;
    }
    let (is_examining, tick) = (world.resource::<Turns>().is_examining, scene(world).game.tick());
    match (action, meaning(action)) {
        (Action::UNDO, _) => undo_to(world, tick.saturating_sub(1)),
        (Action::RESTART, _) => undo_to(world, 0),
        (Action::REDO, _) => redo(world),
        (Action::CONFIRM, _) if is_examining => _ = scene(world).pointed.map(|cell| travel(world, cell)),
        (Action::CONFIRM, _) if verbs(world).is_some() => screens::commands::open(world),
        (Action::CONFIRM, _) => press(world, Key::NONE),
        (_, Some(Does::Move(_, step))) if is_examining => {
            let cell = scene(world).pointed.unwrap_or_default() + step;
            point(world, Some(cell));
        }
        (_, Some(Does::Move(key, _) | Does::Press(key))) => press(world, key),
        (_, Some(Does::Errand(key))) => send(world, Errand::Repeat(key)),
        (_, Some(Does::Examine)) if is_examining => _ = back_out(world),
        (_, Some(Does::Examine)) => {
            world.resource_mut::<Turns>().is_examining = true;
            point(world, Some(world.resource::<Projection>().focus.as_ivec2()));
        }
        (_, Some(Does::Read(lines))) => {
            let lines = lines(&mut scene(world).game);
            screens::commands::read(world, action.info().label, lines);
        }
        (_, Some(Does::Help)) => screens::help::open(world, world.resource::<Play>().setup.listing.level.kind),
        (_, None) => {}
    }
}

/// Plays a turn at once, cutting the last one's animation short.
pub(super) fn press(world: &mut World, key: Key) {
    if scene(world).game.status() != Status::Playing {
        return;
    }
    let verbs = verbs(world);
    let scene = scene(world);
    scene.show.skip_beats();
    scene.step(key);
    scene.pointed = None;
    let is_alarmed = verbs.is_some_and(|verbs| (verbs.is_alarming)(&mut scene.game)) || is_over(&scene.game);
    let mut turns = world.resource_mut::<Turns>();
    *turns = Turns { errand: turns.errand.filter(|_| !is_alarmed), is_alarmed, is_examining: false };
    world.resource_mut::<Play>().undone.clear();
    ask(world);
}

fn ask(world: &mut World) {
    if let Some(question) = verbs(world).and_then(|verbs| (verbs.question)(&mut scene(world).game)) {
        world.resource_mut::<Turns>().errand = None;
        screens::commands::ask(world, question);
    }
}

fn undo_to(world: &mut World, tick: usize) {
    let scene = scene(world);
    let undone: Vec<Key> = scene.game.keys()[tick..].iter().rev().copied().collect();
    if !undone.is_empty() {
        scene.game.rewind_to(tick);
        scene.cut();
        scene.show.sounds.push(Sound("cave_undo"));
        world.resource_mut::<Play>().undone.extend(undone);
        world.resource_mut::<Play>().autosave.invalidate();
    }
}

fn redo(world: &mut World) {
    let mut undone = std::mem::take(&mut world.resource_mut::<Play>().undone);
    if let Some(key) = undone.pop() {
        press(world, key);
    }
    world.resource_mut::<Play>().undone = undone;
}

/// Examines a cell, in a game that has anything to say about one.
pub(super) fn point(world: &mut World, cell: Option<IVec2>) {
    if verbs(world).is_some() && (cell.is_some() || !world.resource::<Turns>().is_examining) {
        let scene = scene(world);
        scene.pointed = cell.map(|cell| cell.clamp(IVec2::ZERO, scene.game.level().blueprint.size - 1));
    }
}

/// Sets out for a cell, and says whether this game can. For a neighbour that is one move, which may be a blow.
pub(super) fn travel(world: &mut World, cell: IVec2) -> bool {
    if verbs(world).is_none() {
        return false;
    }
    let (scope, offset) = (world.resource::<Play>().scope(), cell - world.resource::<Projection>().focus.as_ivec2());
    let mut moves = Action::all().filter(|info| info.scope == scope).filter_map(|info| meaning(info.action));
    match moves.find(|does| matches!(*does, Does::Move(_, step) if step == offset && step != IVec2::ZERO)) {
        Some(Does::Move(key, _)) => {
            back_out(world);
            press(world, key);
        }
        _ => send(world, Errand::Travel(cell)),
    }
    true
}

fn send(world: &mut World, errand: Errand) {
    back_out(world);
    world.resource_mut::<Turns>().errand = Some(errand);
}

pub(super) fn run_errand(world: &mut World) {
    let key = match world.resource::<Turns>().errand {
        Some(Errand::Repeat(key)) => Some(key),
        Some(Errand::Travel(cell)) => verbs(world).and_then(|verbs| (verbs.travel)(&mut scene(world).game, cell)),
        None => return,
    };
    match key.filter(|_| !is_over(&scene(world).game)) {
        Some(key) => press(world, key),
        None => world.resource_mut::<Turns>().errand = None,
    }
}
