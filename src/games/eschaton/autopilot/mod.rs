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

pub(super) fn choose_key(view: &Viewpoint) -> Key {
    key_for(view, choose_action(view))
}

fn choose_action(view: &Viewpoint) -> Action {
    if view.me.role == Role::Host {
        return fighting::as_host(view);
    }
    choosing::mutation(view)
        .or_else(|| roaming::leave_fire(view))
        .or_else(|| fighting::fight(view))
        .or_else(|| fighting::finish_off(view))
        .or_else(|| packing::look_after(view))
        .or_else(|| roaming::rest(view))
        .or_else(|| roaming::press_on(view))
        .unwrap_or(Action::Wait)
}

/// The next key on the way to `action`: the answer that leads to it, or else its command.
fn key_for(view: &Viewpoint, action: Action) -> Key {
    let command = match action {
        Action::Wait | Action::Cry => Key::NONE,
        Action::Step(step) => keys::for_step(step),
        Action::Strike(tile) => keys::for_step((tile - view.me.at).signum()),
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
    let Some(topic) = view.asking.topic else { return command };
    let leads_there = |choice: &Choice| match (choice.answer, action) {
        (Answer::Ask(Topic::Target(offered)), Action::Apply(means, _)) => offered == means,
        (answer, _) => answer == Answer::Do(action) || answer == Answer::Insist(action),
    };
    let page = page(view);
    let later = choices(view, topic).iter().any(leads_there).then(|| page.len() - 1);
    // A wait withdraws the question and passes a turn, so no misunderstanding can stop the clock.
    page.iter().position(leads_there).or(later).map_or(Key::NONE, keys::for_choice)
}
