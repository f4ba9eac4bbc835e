//! What each key means: an action, a question, or an answer to one.

use bevy::prelude::*;

use super::{
    aiming,
    choices::{along, choices, current_page, has_pending_mutation},
    confirmation::risk,
    keys,
    message_log::MessageLog,
    notices::{CommandRefusal, PlayerNotice},
    player_view::PlayerView,
    prompt_state::{PlayerCommand, PromptKind, PromptState},
    travel,
};
use crate::{
    games::eschaton::{
        actors::{
            action::{ActorAction, ItemAction},
            actor::ActorRole,
        },
        content::{Is, Traits},
        items::value::is_useful,
        turn::run_state::ChosenAction,
        zone::object::{GameObject, ItemPlacement},
    },
    grid::{sim::tick::Key, space::paths::EIGHT_DIRECTIONS},
};

type Meaning = Result<PlayerCommand, CommandRefusal>;

pub(crate) fn interpret(world: &World) -> Meaning {
    let viewpoint = PlayerView::of(world);
    meaning(&viewpoint, *world.resource()).and_then(|answer| follow_through(&viewpoint, answer))
}

pub(crate) fn accept(
    In(meaning): In<Meaning>,
    (mut asking, mut intent, mut journal): (
        ResMut<PromptState>,
        ResMut<ChosenAction>,
        ResMut<MessageLog>,
    ),
    mut remarks: MessageWriter<PlayerNotice>,
) {
    let before = std::mem::take(&mut *asking);
    match meaning {
        Ok(PlayerCommand::Do(action) | PlayerCommand::Insist(action)) => intent.0 = Some(action),
        Ok(PlayerCommand::Ask(topic)) => asking.topic = Some(topic),
        Ok(PlayerCommand::NextPage) => {
            *asking = PromptState {
                page: before.page.wrapping_add(1),
                ..before
            }
        }
        Ok(PlayerCommand::Never) => {}
        Err(refusal) => _ = remarks.write(PlayerNotice::Refused(refusal)),
    }
    journal.has_news = intent.0.is_none();
}

/// A key that is no answer to the open question withdraws it, and has its usual meaning.
fn meaning(viewpoint: &PlayerView, key: Key) -> Meaning {
    let (topic, means) = (
        viewpoint.prompt.topic,
        viewpoint.prompt.topic.and_then(PromptKind::ability),
    );
    if let Some(way) = EIGHT_DIRECTIONS
        .iter()
        .position(|&step| keys::for_step(step) == key)
    {
        let step = EIGHT_DIRECTIONS[way];
        if let Some(PromptKind::Cursor(means, tile)) = topic {
            let IRect { min, max } = aiming::bounds(viewpoint, means);
            return Ok(PlayerCommand::Ask(PromptKind::Cursor(
                means,
                (tile + step).clamp(min, max),
            )));
        }
        let aimed = means.and_then(|means| along(&viewpoint.player, means, step));
        // Pressed again, it insists, so that a program that knows of no such question goes on.
        let answer = |blow| {
            if topic == Some(PromptKind::Sure(blow)) {
                PlayerCommand::Insist(blow)
            } else {
                PlayerCommand::Do(blow)
            }
        };
        let blow = || {
            travel::struck_by(viewpoint, step).map(|other| answer(ActorAction::Strike(other.at)))
        };
        return aimed
            .or_else(blow)
            .map_or_else(|| walk(viewpoint, step), Ok);
    }
    Ok(match key {
        Key::NONE => PlayerCommand::Do(ActorAction::Wait),
        keys::GET => PlayerCommand::Ask(PromptKind::Get),
        keys::DROP => PlayerCommand::Ask(PromptKind::Drop),
        keys::USE => PlayerCommand::Ask(PromptKind::Use),
        keys::EAT => PlayerCommand::Ask(PromptKind::Eat),
        keys::EQUIP => PlayerCommand::Ask(PromptKind::Equip),
        keys::REMOVE => PlayerCommand::Ask(PromptKind::Remove),
        keys::THROW => PlayerCommand::Ask(PromptKind::Throw),
        keys::INVENTORY => PlayerCommand::Ask(PromptKind::Inventory),
        keys::MUTATIONS => PlayerCommand::Ask(if has_pending_mutation(viewpoint) {
            PromptKind::Mutation
        } else {
            PromptKind::Body
        }),
        keys::CURSOR => means.map_or(PlayerCommand::Never, |means| {
            PlayerCommand::Ask(PromptKind::Cursor(means, viewpoint.player.at))
        }),
        keys::EXPLORE => explore(viewpoint)?,
        keys::STAIRS => stairs(viewpoint)?,
        Key(digit @ b'1'..=b'9') => match current_page(viewpoint).get(usize::from(digit - b'1')) {
            Some(choice) => choice.answer,
            None => topic.map_or(PlayerCommand::Never, PlayerCommand::Ask),
        },
        _ => PlayerCommand::Never,
    })
}

/// Spares the player a question that has no answer or needs none, and asks one before she harms herself.
fn follow_through(viewpoint: &PlayerView, answer: PlayerCommand) -> Meaning {
    match answer {
        PlayerCommand::Ask(PromptKind::Inventory | PromptKind::Body) => Ok(answer),
        PlayerCommand::Ask(topic) => match (topic, &choices(viewpoint, topic)[..]) {
            (_, []) => Err(CommandRefusal::NoAnswer(topic)),
            (PromptKind::Get | PromptKind::Target(_), [only]) => {
                follow_through(viewpoint, only.answer)
            }
            _ => Ok(answer),
        },
        PlayerCommand::Do(ActorAction::Handle(ItemAction::Get(place)))
            if !viewpoint
                .player
                .inventory
                .has_room(viewpoint.underfoot[place]) =>
        {
            Err(CommandRefusal::PackFull)
        }
        PlayerCommand::Do(action) if risk(viewpoint, action).is_some() => {
            Ok(PlayerCommand::Ask(PromptKind::Sure(action)))
        }
        _ => Ok(answer),
    }
}

/// A step that never attacks.
fn walk(viewpoint: &PlayerView, step: IVec2) -> Meaning {
    let (there, way) = (
        viewpoint.flags_at(viewpoint.player.at + step),
        EIGHT_DIRECTIONS.iter().position(|&way| way == step),
    );
    if let Some(other) = viewpoint.creature_at(viewpoint.player.at + step) {
        Err(CommandRefusal::InTheWay(other.kind_id))
    } else if there.contains(Is::SOLID) {
        Err(CommandRefusal::Blocked)
    } else if viewpoint.player.has(Traits::STILL) {
        Err(CommandRefusal::Rooted)
    } else if let Some(way) =
        way.filter(|_| there.contains(Is::FIRE) && !viewpoint.player.has(Traits::FIREPROOF))
    {
        Ok(PlayerCommand::Ask(PromptKind::Fire(way as u8)))
    } else {
        Ok(PlayerCommand::Do(ActorAction::Step(step)))
    }
}

/// Whether exploring picks it up, given room.
pub(super) fn is_worth_taking(viewpoint: &PlayerView, thing: GameObject) -> bool {
    thing.standing == ItemPlacement::Loose
        && is_useful(viewpoint.player.inventory, thing, viewpoint.content)
}

fn explore(viewpoint: &PlayerView) -> Meaning {
    let find = viewpoint.underfoot.iter().position(|&thing| {
        is_worth_taking(viewpoint, thing) && viewpoint.player.inventory.has_room(thing)
    });
    find.map_or_else(
        || walk(viewpoint, travel::exploring(viewpoint)?),
        |place| {
            Ok(PlayerCommand::Do(ActorAction::Handle(ItemAction::Get(
                place,
            ))))
        },
    )
}

fn stairs(viewpoint: &PlayerView) -> Meaning {
    let is_at_fork = viewpoint.content.fork_below(viewpoint.run.depth).is_some();
    match (viewpoint.is_on_exit(), viewpoint.player.role) {
        (false, _) => walk(viewpoint, travel::to_exit(viewpoint)?),
        (true, ActorRole::Hero) if viewpoint.run.is_in_last_zone(viewpoint.content) => {
            Ok(PlayerCommand::Never)
        }
        // Pressed again, it takes the usual way, so that a program that knows of no forks goes on.
        (true, ActorRole::Hero)
            if is_at_fork && viewpoint.prompt.topic != Some(PromptKind::Fork) =>
        {
            Ok(PlayerCommand::Ask(PromptKind::Fork))
        }
        (true, ActorRole::Hero) => Ok(PlayerCommand::Do(ActorAction::Descend {
            is_other_way: false,
        })),
        _ => Err(CommandRefusal::NotOwnBody),
    }
}
