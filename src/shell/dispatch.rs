//! Hands each input event, in order, to whatever is in front: a menu, a replay or a game.

use std::path::Path;

use bevy::prelude::*;

use super::{
    controls::{Action, Controls, Event, Scope, nearest_direction},
    menu::{self, Menu},
    play::{self, Play},
    screens, steering,
    storage::{format, replays, settings::Settings},
    toolbar,
    turns::{self, Turns},
    viewer::{self, Viewer},
    watch,
};
use crate::{
    grid::{level::Options, replay::Replay},
    view::{board::Projection, ui::Target},
};

pub(super) fn dispatch(world: &mut World) {
    while let Some(event) = world.resource_mut::<Controls>().events.pop_front() {
        if world.resource::<Menu>().is_open() && menu::intercept(world, &event) {
            continue;
        }
        let in_play = world.get_resource::<Play>().filter(|_| play::is_running(world));
        let scope = in_play.map_or(Scope::Everywhere, Play::scope);
        let action_of = |input| world.resource::<Settings>().bindings.action(input, scope);
        let action = match event {
            Event::Pressed(input, text) => text.and_then(|text| Action::typed(&text, scope)).or(action_of(input)),
            Event::Repeated(input) if in_play.is_none() => {
                action_of(input).filter(|action| action.direction().is_some())
            }
            Event::Repeated(input) => {
                action_of(input).filter(|&action| world.contains_resource::<Turns>() && turns::repeats(world, action))
            }
            Event::Swiped(way) => Some(Action::MOVES[way as usize]),
            Event::Clicked(Target::Tool(index)) => toolbar::tools(world).get(index).and_then(|tool| tool.action),
            Event::RightClicked => Some(Action::BACK),
            _ => {
                react(world, event);
                None
            }
        };
        if let Some(action) = action {
            perform(world, action);
        }
    }
}

fn perform(world: &mut World, action: Action) {
    if action == Action::MUTE {
        let muted = !world.resource::<Settings>().muted;
        Settings::change(world, |settings| settings.muted = muted);
    } else if world.resource::<Menu>().is_open() {
        menu::perform(world, action);
    } else if world.contains_resource::<Viewer>() {
        viewer::perform(world, action);
    } else if world.contains_resource::<Play>() {
        perform_in_play(world, action);
    }
}

fn perform_in_play(world: &mut World, action: Action) {
    let takes_turns = world.contains_resource::<Turns>();
    match action {
        Action::BACK if takes_turns && turns::back_out(world) => {}
        Action::BACK | Action::PAUSE => play::pause(world),
        _ if takes_turns => turns::perform(world, action),
        _ => steering::perform(world, action),
    }
}

/// Travels to a point of the map where the game can, and otherwise moves towards it.
fn click_board(world: &mut World, at: Vec2) {
    if !(world.contains_resource::<Turns>() && turns::travel(world, at.as_ivec2())) {
        let way = nearest_direction(at - world.resource::<Projection>().focus);
        perform_in_play(world, Action::MOVES[way as usize]);
    }
}

fn react(world: &mut World, event: Event) {
    let is_playing = play::is_running(world);
    match event {
        Event::Dropped(path) => open_dropped(world, &path),
        Event::Interrupted if is_playing => play::pause(world),
        Event::Interrupted => viewer::pause(world),
        Event::Scrubbed(fraction) => viewer::scrub(world, fraction),
        Event::ClickedBoard(at) if is_playing => click_board(world, at),
        Event::Pointed(at) if is_playing && world.contains_resource::<Turns>() => {
            turns::point(world, at.map(|at| at.as_ivec2()))
        }
        _ => {}
    }
}

fn open_dropped(world: &mut World, path: &Path) {
    let options = Options::default().with_difficulty(world.resource::<Settings>().difficulty);
    if path.is_dir() {
        screens::title::open(world);
        match screens::levels::of_folder(path, options) {
            Ok(open) => open(world),
            Err(cause) => screens::trouble::open(world, "No levels there", cause),
        }
    } else if matches!(format::read::<Replay>(path), Ok(_) | Err(format::ReadError::Newer(..))) {
        screens::title::open(world);
        viewer::start_checked(world, replays::open(path));
    } else {
        watch::play_file(world, path, options);
    }
}
