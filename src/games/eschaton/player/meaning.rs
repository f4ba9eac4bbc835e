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
    let viewpoint = Viewpoint::of(world);
    meaning(&viewpoint, *world.resource()).and_then(|answer| follow_through(&viewpoint, answer))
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
        Ok(Answer::NextPage) => {
            *asking = Asking {
                page: before.page.wrapping_add(1),
                ..before
            }
        }
        Ok(Answer::Never) => {}
        Err(refusal) => _ = remarks.write(Remark::Refused(refusal)),
    }
    journal.has_news = intent.0.is_none();
}

/// A key that is no answer to the open question withdraws it, and has its usual meaning.
fn meaning(viewpoint: &Viewpoint, key: Key) -> Meaning {
    let (topic, means) = (
        viewpoint.asking.topic,
        viewpoint.asking.topic.and_then(Topic::means),
    );
    if let Some(way) = EIGHT_WAYS
        .iter()
        .position(|&step| keys::for_step(step) == key)
    {
        let step = EIGHT_WAYS[way];
        if let Some(Topic::Cursor(means, tile)) = topic {
            let IRect { min, max } = aiming::bounds(viewpoint, means);
            return Ok(Answer::Ask(Topic::Cursor(
                means,
                (tile + step).clamp(min, max),
            )));
        }
        let aimed = means.and_then(|means| along(&viewpoint.me, means, step));
        // Pressed again, it insists, so that a program that knows of no such question goes on.
        let answer = |blow| {
            if topic == Some(Topic::Sure(blow)) {
                Answer::Insist(blow)
            } else {
                Answer::Do(blow)
            }
        };
        let blow =
            || travel::struck_by(viewpoint, step).map(|other| answer(Action::Strike(other.at)));
        return aimed
            .or_else(blow)
            .map_or_else(|| walk(viewpoint, step), Ok);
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
        keys::MUTATIONS => Answer::Ask(if is_owed_a_mutation(viewpoint) {
            Topic::Mutation
        } else {
            Topic::Body
        }),
        keys::CURSOR => means.map_or(Answer::Never, |means| {
            Answer::Ask(Topic::Cursor(means, viewpoint.me.at))
        }),
        keys::EXPLORE => explore(viewpoint)?,
        keys::STAIRS => stairs(viewpoint)?,
        Key(digit @ b'1'..=b'9') => match page(viewpoint).get(usize::from(digit - b'1')) {
            Some(choice) => choice.answer,
            None => topic.map_or(Answer::Never, Answer::Ask),
        },
        _ => Answer::Never,
    })
}

/// Spares the player a question that has no answer or needs none, and asks one before she harms herself.
fn follow_through(viewpoint: &Viewpoint, answer: Answer) -> Meaning {
    match answer {
        Answer::Ask(Topic::Inventory | Topic::Body) => Ok(answer),
        Answer::Ask(topic) => match (topic, &choices(viewpoint, topic)[..]) {
            (_, []) => Err(Refusal::NoAnswer(topic)),
            (Topic::Get | Topic::Target(_), [only]) => follow_through(viewpoint, only.answer),
            _ => Ok(answer),
        },
        Answer::Do(Action::Handle(Chore::Get(place)))
            if !viewpoint.me.pack.has_room(viewpoint.underfoot[place]) =>
        {
            Err(Refusal::PackFull)
        }
        Answer::Do(action) if risk(viewpoint, action).is_some() => {
            Ok(Answer::Ask(Topic::Sure(action)))
        }
        _ => Ok(answer),
    }
}

/// A step that never attacks.
fn walk(viewpoint: &Viewpoint, step: IVec2) -> Meaning {
    let (there, way) = (
        viewpoint.cell(viewpoint.me.at + step),
        EIGHT_WAYS.iter().position(|&way| way == step),
    );
    if let Some(other) = viewpoint.creature_at(viewpoint.me.at + step) {
        Err(Refusal::InTheWay(other.id))
    } else if there.contains(Is::SOLID) {
        Err(Refusal::Blocked)
    } else if viewpoint.me.has(Traits::STILL) {
        Err(Refusal::Rooted)
    } else if let Some(way) =
        way.filter(|_| there.contains(Is::FIRE) && !viewpoint.me.has(Traits::FIREPROOF))
    {
        Ok(Answer::Ask(Topic::Fire(way as u8)))
    } else {
        Ok(Answer::Do(Action::Step(step)))
    }
}

/// Whether exploring picks it up, given room.
pub(super) fn is_worth_taking(viewpoint: &Viewpoint, thing: Thing) -> bool {
    thing.standing == Standing::Loose && is_useful(viewpoint.me.pack, thing, viewpoint.content)
}

fn explore(viewpoint: &Viewpoint) -> Meaning {
    let find = viewpoint
        .underfoot
        .iter()
        .position(|&thing| is_worth_taking(viewpoint, thing) && viewpoint.me.pack.has_room(thing));
    find.map_or_else(
        || walk(viewpoint, travel::exploring(viewpoint)?),
        |place| Ok(Answer::Do(Action::Handle(Chore::Get(place)))),
    )
}

fn stairs(viewpoint: &Viewpoint) -> Meaning {
    let is_at_fork = viewpoint.content.fork_below(viewpoint.run.depth).is_some();
    match (viewpoint.is_on_exit(), viewpoint.me.role) {
        (false, _) => walk(viewpoint, travel::to_exit(viewpoint)?),
        (true, Role::Hero) if viewpoint.run.is_in_last_zone(viewpoint.content) => Ok(Answer::Never),
        // Pressed again, it takes the usual way, so that a program that knows of no forks goes on.
        (true, Role::Hero) if is_at_fork && viewpoint.asking.topic != Some(Topic::Fork) => {
            Ok(Answer::Ask(Topic::Fork))
        }
        (true, Role::Hero) => Ok(Answer::Do(Action::Descend {
            is_other_way: false,
        })),
        _ => Err(Refusal::NotOwnBody),
    }
}
