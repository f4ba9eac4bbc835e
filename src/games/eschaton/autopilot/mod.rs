//! A player for `sim --autopilot`. It keeps no notes, and is given only a [`Viewpoint`].

mod choosing;
mod fighting;
mod packing;
mod roaming;

use super::{
    actors::{
        action::{Action, Chore, Means},
        actor::Role,
    },
    player::{
        choices::{Choice, choices, page},
        keys,
        topics::{Answer, Topic},
        viewpoint::Viewpoint,
    },
};
use crate::grid::tick::Key;

pub(super) fn choose_key(viewpoint: &Viewpoint) -> Key {
    key_for(viewpoint, choose_action(viewpoint))
}

fn choose_action(viewpoint: &Viewpoint) -> Action {
    if viewpoint.me.role == Role::Host {
        return fighting::as_host(viewpoint);
    }
    choosing::mutation(viewpoint)
        .or_else(|| roaming::leave_fire(viewpoint))
        .or_else(|| fighting::fight(viewpoint))
        .or_else(|| fighting::finish_off(viewpoint))
        .or_else(|| packing::look_after(viewpoint))
        .or_else(|| roaming::rest(viewpoint))
        .or_else(|| roaming::press_on(viewpoint))
        .unwrap_or(Action::Wait)
}

/// The next key on the way to `action`: the answer that leads to it, or else its command.
fn key_for(viewpoint: &Viewpoint, action: Action) -> Key {
    let command = match action {
        Action::Wait | Action::Cry => Key::NONE,
        Action::Step(step) => keys::for_step(step),
        Action::Strike(tile) => keys::for_step((tile - viewpoint.me.at).signum()),
        Action::Handle(Chore::Get(_)) => keys::GET,
        Action::Handle(Chore::Drop(_)) => keys::DROP,
        Action::Handle(Chore::Eat(_) | Chore::Graze(_)) => keys::EAT,
        Action::Handle(Chore::Equip(_)) => keys::EQUIP,
        Action::Handle(Chore::Remove(_)) => keys::REMOVE,
        Action::Apply(Means::Throw(_), _) => keys::THROW,
        Action::Handle(Chore::Switch(_)) | Action::Apply(..) | Action::LetGo => keys::USE,
        Action::Descend { .. } => keys::STAIRS,
        Action::Mutate(_) => keys::MUTATIONS,
    };
    let Some(topic) = viewpoint.asking.topic else {
        return command;
    };
    let leads_there = |choice: &Choice| match (choice.answer, action) {
        (Answer::Ask(Topic::Target(offered)), Action::Apply(means, _)) => offered == means,
        (answer, _) => answer == Answer::Do(action) || answer == Answer::Insist(action),
    };
    let page = page(viewpoint);
    let later = choices(viewpoint, topic)
        .iter()
        .any(leads_there)
        .then(|| page.len() - 1);
    // A wait withdraws the question and passes a turn, so no misunderstanding can stop the clock.
    page.iter()
        .position(leads_there)
        .or(later)
        .map_or(Key::NONE, keys::for_choice)
}
