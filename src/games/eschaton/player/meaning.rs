//! What each key means: an action, a question, or an answer to one.

use bevy::prelude::*;

use super::{
    aiming,
    choices::{along, choices, is_owed_a_mutation, page},
    journal::Journal,
    keys,
    remarks::{Refusal, Remark},
    risks::risk,
    topics::{Answer, Asking, Topic},
    travel,
    viewpoint::Viewpoint,
};
use crate::games::eschaton::{
    actors::{
        action::{Action, Chore},
        actor::Role,
    },
    content::{Is, Traits},
    items::worth::is_useful,
    turn::run::Intent,
    zone::thing::{Standing, Thing},
};
use crate::grid::{paths::EIGHT_WAYS, tick::Key};

type Meaning = Result<Answer, Refusal>;

pub(crate) fn interpret(world: &World) -> Meaning {
    let view = Viewpoint::of(world);
    meaning(&view, *world.resource()).and_then(|answer| follow_through(&view, answer))
}

pub(crate) fn accept(
    In(meaning): In<Meaning>,
    (mut asking, mut intent, mut journal): (ResMut<Asking>, ResMut<Intent>, ResMut<Journal>),
    mut remarks: MessageWriter<Remark>,
) {
    let before = std::mem::take(&mut *asking);
    match meaning {
        Ok(Answer::Do(action) | Answer::Insist(action)) => intent.0 = Some(action),
        Ok(Answer::Ask(topic)) => asking.topic = Some(topic),
        Ok(Answer::NextPage) => *asking = Asking { page: before.page.wrapping_add(1), ..before },
        Ok(Answer::Never) => {}
        Err(refusal) => _ = remarks.write(Remark::Refused(refusal)),
    }
    journal.has_news = intent.0.is_none();
}

/// A key that is no answer to the open question withdraws it, and has its usual meaning.
fn meaning(view: &Viewpoint, key: Key) -> Meaning {
    let (topic, means) = (view.asking.topic, view.asking.topic.and_then(Topic::means));
    if let Some(way) = EIGHT_WAYS.iter().position(|&step| keys::for_step(step) == key) {
        let step = EIGHT_WAYS[way];
        if let Some(Topic::Cursor(means, tile)) = topic {
            let IRect { min, max } = aiming::bounds(view, means);
            return Ok(Answer::Ask(Topic::Cursor(means, (tile + step).clamp(min, max))));
        }
        let aimed = means.and_then(|means| along(&view.me, means, step));
        // Pressed again, it insists, so that a program that knows of no such question goes on.
        let answer = |blow| if topic == Some(Topic::Sure(blow)) { Answer::Insist(blow) } else { Answer::Do(blow) };
        let blow = || travel::struck_by(view, step).map(|other| answer(Action::Strike(other.at)));
        return aimed.or_else(blow).map_or_else(|| walk(view, step), Ok);
    }
    Ok(match key {
        Key::NONE => Answer::Do(Action::Wait),
        keys::GET => Answer::Ask(Topic::Get),
        keys::DROP => Answer::Ask(Topic::Drop),
        keys::USE => Answer::Ask(Topic::Use),
        keys::EAT => Answer::Ask(Topic::Eat),
        keys::EQUIP => Answer::Ask(Topic::Equip),
        keys::REMOVE => Answer::Ask(Topic::Remove),
        keys::THROW => Answer::Ask(Topic::Throw),
        keys::INVENTORY => Answer::Ask(Topic::Inventory),
        keys::MUTATIONS => Answer::Ask(if is_owed_a_mutation(view) { Topic::Mutation } else { Topic::Body }),
        keys::CURSOR => means.map_or(Answer::Never, |means| Answer::Ask(Topic::Cursor(means, view.me.at))),
        keys::EXPLORE => explore(view)?,
        keys::STAIRS => stairs(view)?,
        Key(digit @ b'1'..=b'9') => match page(view).get(usize::from(digit - b'1')) {
            Some(choice) => choice.answer,
            None => topic.map_or(Answer::Never, Answer::Ask),
        },
        _ => Answer::Never,
    })
}

/// Spares the player a question that has no answer or needs none, and asks one before she harms herself.
fn follow_through(view: &Viewpoint, answer: Answer) -> Meaning {
    match answer {
        Answer::Ask(Topic::Inventory | Topic::Body) => Ok(answer),
        Answer::Ask(topic) => match (topic, &choices(view, topic)[..]) {
            (_, []) => Err(Refusal::NoAnswer(topic)),
            (Topic::Get | Topic::Target(_), [only]) => follow_through(view, only.answer),
            _ => Ok(answer),
        },
        Answer::Do(Action::Handle(Chore::Get(place))) if !view.me.pack.has_room(view.underfoot[place]) => {
            Err(Refusal::PackFull)
        }
        Answer::Do(action) if risk(view, action).is_some() => Ok(Answer::Ask(Topic::Sure(action))),
        _ => Ok(answer),
    }
}

/// A step that never attacks.
fn walk(view: &Viewpoint, step: IVec2) -> Meaning {
    let (there, way) = (view.cell(view.me.at + step), EIGHT_WAYS.iter().position(|&way| way == step));
    if let Some(other) = view.creature_at(view.me.at + step) {
        Err(Refusal::InTheWay(other.id))
    } else if there.contains(Is::SOLID) {
        Err(Refusal::Blocked)
    } else if view.me.has(Traits::STILL) {
        Err(Refusal::Rooted)
    } else if let Some(way) = way.filter(|_| there.contains(Is::FIRE) && !view.me.has(Traits::FIREPROOF)) {
        Ok(Answer::Ask(Topic::Fire(way as u8)))
    } else {
        Ok(Answer::Do(Action::Step(step)))
    }
}

/// Whether exploring picks it up, given room.
pub(super) fn is_worth_taking(view: &Viewpoint, thing: Thing) -> bool {
    thing.standing == Standing::Loose && is_useful(view.me.pack, thing, view.content)
}

fn explore(view: &Viewpoint) -> Meaning {
    let find = view.underfoot.iter().position(|&thing| is_worth_taking(view, thing) && view.me.pack.has_room(thing));
    find.map_or_else(|| walk(view, travel::exploring(view)?), |place| Ok(Answer::Do(Action::Handle(Chore::Get(place)))))
}

fn stairs(view: &Viewpoint) -> Meaning {
    let is_at_fork = view.content.fork_below(view.run.depth).is_some();
    match (view.is_on_exit(), view.me.role) {
        (false, _) => walk(view, travel::to_exit(view)?),
        (true, Role::Hero) if view.run.is_in_last_zone(view.content) => Ok(Answer::Never),
        // Pressed again, it takes the usual way, so that a program that knows of no forks goes on.
        (true, Role::Hero) if is_at_fork && view.asking.topic != Some(Topic::Fork) => Ok(Answer::Ask(Topic::Fork)),
        (true, Role::Hero) => Ok(Answer::Do(Action::Descend { is_other_way: false })),
        _ => Err(Refusal::NotOwnBody),
    }
}
