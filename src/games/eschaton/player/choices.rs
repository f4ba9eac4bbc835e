//! The answers that each question offers, the sensible ones first.

use bevy::prelude::*;

use super::{
    aiming::targets,
    confirmation::{risk, risk_of_eating},
    grammar::capitalised,
    item_text::{changes_by_equipping, is_gear, is_spare_gear, mutation_facts, stack_label},
    player_view::PlayerView,
    prompt_state::{PlayerCommand, PromptKind},
};
use crate::{
    games::eschaton::{
        actors::{
            action::{Ability, ActorAction, ItemAction},
            actor::{Actor, ActorRole},
        },
        content::{EquipSlot, Is},
        items::{
            inventory::ItemStack,
            value::{is_missile, upgrade_value},
        },
        turn::mutation::offered_mutations,
    },
    grid::space::{paths::EIGHT_DIRECTIONS, sight::chebyshev_distance},
};

const NUMBER_KEYS: usize = 9;

#[derive(Clone)]
pub(crate) struct PromptChoice {
    pub label: String,
    /// What else helps in choosing, if anything does.
    pub detail: String,
    pub answer: PlayerCommand,
}

impl PromptChoice {
    fn new(label: impl Into<String>, answer: PlayerCommand) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            answer,
        }
    }

    fn doing(label: impl Into<String>, chore: ItemAction) -> Self {
        Self::new(label, PlayerCommand::Do(ActorAction::Handle(chore)))
    }

    fn with(self, detail: impl Into<String>) -> Self {
        Self {
            detail: detail.into(),
            ..self
        }
    }
}

/// The choices that the number keys stand for now.
pub(crate) fn current_page(viewpoint: &PlayerView) -> Vec<PromptChoice> {
    let all = viewpoint
        .prompt
        .topic
        .map_or(Vec::new(), |topic| choices(viewpoint, topic));
    if all.len() <= NUMBER_KEYS {
        return all;
    }
    let pages: Vec<_> = all.chunks(NUMBER_KEYS - 1).collect();
    [
        pages[usize::from(viewpoint.prompt.page) % pages.len()],
        &[PromptChoice::new("More", PlayerCommand::NextPage)],
    ]
    .concat()
}

pub(crate) fn choices(viewpoint: &PlayerView, topic: PromptKind) -> Vec<PromptChoice> {
    let (me, content) = (&viewpoint.player, viewpoint.content);
    let name = |held: &ItemStack| stack_label(held, content);
    match topic {
        PromptKind::Get => viewpoint
            .stacks_underfoot()
            .iter()
            .map(|(place, held)| PromptChoice::doing(name(held), ItemAction::Get(*place)))
            .collect(),
        PromptKind::Drop => ranked(me, ItemStack::is_in_use)
            .map(|(slot, held)| PromptChoice::doing(name(held), ItemAction::Drop(slot)))
            .collect(),
        PromptKind::Equip => ranked(me, |held| {
            (
                !is_gear(held.thing, content),
                upgrade_value(me.inventory, held.thing, content) <= 0,
            )
        })
        .filter(|(_, held)| !held.is_equipped)
        .map(|(slot, held)| {
            PromptChoice::doing(name(held), ItemAction::Equip(slot))
                .with(changes_by_equipping(me, held.thing))
        })
        .collect(),
        PromptKind::Remove => {
            let worn = me
                .inventory
                .iter()
                .enumerate()
                .filter(|(_, held)| held.is_equipped);
            worn.map(|(slot, held)| PromptChoice::doing(name(held), ItemAction::Remove(slot)))
                .collect()
        }
        PromptKind::Throw => ranked(me, |held| {
            (held.is_in_use(), !is_missile(held.thing, content))
        })
        .filter_map(|(slot, held)| {
            Some(PromptChoice::new(
                name(held),
                aiming(me, Ability::Throw(slot))?,
            ))
        })
        .collect(),
        PromptKind::Eat => dishes(viewpoint),
        PromptKind::Use => {
            let items =
                me.inventory.iter().enumerate().filter_map(|(slot, held)| {
                    Some(PromptChoice::new(name(held), using(me, slot)?))
                });
            items.chain(powers(viewpoint)).collect()
        }
        PromptKind::Target(means) => {
            let at = |other: &Actor| {
                let label = format!(
                    "{}, {} {}",
                    other.kind.name,
                    chebyshev_distance(me.at, other.at),
                    bearing(other.at - me.at)
                );
                PromptChoice::new(
                    label,
                    PlayerCommand::Do(ActorAction::Apply(means, other.at)),
                )
            };
            let anywhere = means.range(me).map(|_| {
                PromptChoice::new(
                    "In a direction",
                    PlayerCommand::Ask(PromptKind::Direction(means)),
                )
            });
            targets(viewpoint, means).map(at).chain(anywhere).collect()
        }
        PromptKind::Direction(means) => {
            // In the order of the number pad.
            let steps = (0..9).map(|key| IVec2::new(key % 3, key / 3) - 1);
            steps
                .filter_map(|step| Some(PromptChoice::new(bearing(step), along(me, means, step)?)))
                .collect()
        }
        PromptKind::Cursor(means, tile) => Vec::from_iter(means.range(me).map(|_| {
            PromptChoice::new("Here", PlayerCommand::Do(ActorAction::Apply(means, tile)))
        })),
        PromptKind::Fire(way) => {
            let step = EIGHT_DIRECTIONS
                .get(usize::from(way))
                .filter(|&&step| viewpoint.flags_at(me.at + step) & WALKING == Is::FIRE);
            yes_or_no(step.map(|&step| ActorAction::Step(step)))
        }
        PromptKind::Sure(action) => yes_or_no(risk(viewpoint, action).map(|_| action)),
        PromptKind::Inventory => {
            let entry = |(slot, held): (usize, &ItemStack)| {
                let detail =
                    is_spare_gear(held, content).then(|| changes_by_equipping(me, held.thing));
                PromptChoice::new(name(held), PlayerCommand::Ask(PromptKind::Item(slot)))
                    .with(detail.unwrap_or_default())
            };
            me.inventory.iter().enumerate().map(entry).collect()
        }
        PromptKind::Item(slot) => me
            .inventory
            .get(slot)
            .map_or(Vec::new(), |&held| uses_of(viewpoint, slot, held)),
        PromptKind::Body => powers(viewpoint),
        PromptKind::Mutation if has_pending_mutation(viewpoint) => {
            let offer = |index: u8| {
                let mutation = &content.mutations[usize::from(index)];
                PromptChoice::new(
                    &mutation.name,
                    PlayerCommand::Do(ActorAction::Mutate(index)),
                )
                .with(mutation_facts(mutation))
            };
            offered_mutations(me, viewpoint.seed)
                .into_iter()
                .map(offer)
                .collect()
        }
        PromptKind::Fork if me.role == ActorRole::Hero && viewpoint.is_on_exit() => {
            let mut ways = Vec::from_iter(
                content
                    .fork_below(viewpoint.run.depth)
                    .into_iter()
                    .flatten()
                    .zip([false, true]),
            );
            ways.sort_by_key(|&(_, is_other)| is_other != viewpoint.is_other_exit(me.at));
            let down = |is_other_way| PlayerCommand::Do(ActorAction::Descend { is_other_way });
            ways.into_iter()
                .map(|(zone, is_other)| {
                    PromptChoice::new(&zone.name, down(is_other)).with(&zone.ahead)
                })
                .collect()
        }
        PromptKind::Mutation | PromptKind::Fork => Vec::new(),
    }
}

/// What decides whether a step can be taken.
const WALKING: Is = Is::FIRE.union(Is::SOLID).union(Is::ACTOR);

pub(crate) fn has_pending_mutation(viewpoint: &PlayerView) -> bool {
    viewpoint.run.mutations_owed > 0 && viewpoint.player.role == ActorRole::Hero
}

/// The pack's slots, lowest rank first, and otherwise in their own order.
fn ranked<'w, R: Ord>(
    me: &Actor<'w>,
    rank: impl Fn(&ItemStack) -> R,
) -> std::vec::IntoIter<(usize, &'w ItemStack)> {
    let mut slots: Vec<_> = me.inventory.iter().enumerate().collect();
    slots.sort_by_key(|(_, held)| rank(held));
    slots.into_iter()
}

fn yes_or_no(action: Option<ActorAction>) -> Vec<PromptChoice> {
    action.map_or(Vec::new(), |action| {
        vec![
            PromptChoice::new("Yes", PlayerCommand::Insist(action)),
            PromptChoice::new("No", PlayerCommand::Never),
        ]
    })
}

/// Plain food comes first, then what has another use, then what would be asked about, and last what is not food.
fn dishes(viewpoint: &PlayerView) -> Vec<PromptChoice> {
    let (me, content) = (&viewpoint.player, viewpoint.content);
    let lying = viewpoint
        .stacks_underfoot()
        .into_iter()
        .filter(|(_, held)| !held.thing.is_prize());
    let lying = lying.map(|(place, held)| (held, ", here", ItemAction::Graze(place)));
    let mut all: Vec<_> = lying
        .chain(
            me.inventory
                .iter()
                .enumerate()
                .map(|(slot, &held)| (held, "", ItemAction::Eat(slot))),
        )
        .collect();
    all.sort_by_key(|&(held, ..)| {
        let (kind, is_risky) = (
            &content[held.thing.kind],
            risk_of_eating(viewpoint, held).is_some(),
        );
        let has_other_use = kind.is_lamp()
            || held.thing.item(content).power.is_some()
            || held.thing.food(content) == 0;
        (me.nourishment(held.thing) == 0, is_risky, has_other_use)
    });
    let dish = |(ItemStack { thing, .. }, place, chore): (ItemStack, &str, ItemAction)| {
        PromptChoice::doing(
            format!(
                "{}{place} (food {})",
                thing.name(content),
                me.nourishment(thing)
            ),
            chore,
        )
    };
    all.into_iter().map(dish).collect()
}

fn uses_of(viewpoint: &PlayerView, slot: usize, held: ItemStack) -> Vec<PromptChoice> {
    let (me, thing, content) = (&viewpoint.player, held.thing, viewpoint.content);
    let verb = match (content[thing.kind].is_lamp(), thing.is_lit) {
        (true, true) => "snuff",
        (true, false) => "light",
        _ => "use",
    };
    let equipping = match (held.is_equipped, thing.item(content).slot) {
        (true, _) => PromptChoice::doing("remove", ItemAction::Remove(slot)),
        (false, EquipSlot::Weapon) => PromptChoice::doing("wield", ItemAction::Equip(slot)),
        (false, _) => PromptChoice::doing("wear", ItemAction::Equip(slot)),
    };
    let is_meal = thing.food(content) > 0 && risk_of_eating(viewpoint, held).is_none();
    // Each with whether it is what the thing is for.
    let mut all =
        Vec::from_iter(using(me, slot).map(|answer| (true, PromptChoice::new(verb, answer))));
    all.push((is_gear(thing, content), equipping));
    all.extend(aiming(me, Ability::Throw(slot)).map(|answer| {
        (
            is_missile(thing, content),
            PromptChoice::new("throw", answer),
        )
    }));
    all.push((false, PromptChoice::doing("drop", ItemAction::Drop(slot))));
    all.push((is_meal, PromptChoice::doing("eat", ItemAction::Eat(slot))));
    all.sort_by_key(|&(is_apt, _)| !is_apt);
    all.into_iter()
        .map(|(_, choice)| PromptChoice {
            label: capitalised(&choice.label),
            ..choice
        })
        .collect()
}

fn using(me: &Actor, slot: usize) -> Option<PlayerCommand> {
    let is_lamp = me.content[me.inventory[slot].thing.kind].is_lamp();
    aiming(me, Ability::Use(slot)).or(is_lamp.then_some(PlayerCommand::Do(ActorAction::Handle(
        ItemAction::Switch(slot),
    ))))
}

/// What the body itself can do.
fn powers(viewpoint: &PlayerView) -> Vec<PromptChoice> {
    let (me, mut all) = (&viewpoint.player, Vec::new());
    for (index, mutation) in me.body.mutations(me.content).enumerate() {
        let cost = mutation.power.as_ref().map_or(0, |power| power.cost);
        let answer = aiming(me, Ability::Will(index)).filter(|_| me.body.food >= cost.into());
        all.extend(answer.map(|answer| {
            PromptChoice::new(format!("{} (costs {cost} food)", mutation.name), answer)
        }));
    }
    all.extend((me.role == ActorRole::Host).then(|| {
        PromptChoice::new(
            format!("Let the {} go", me.kind.name),
            PlayerCommand::Do(ActorAction::LetGo),
        )
    }));
    all.extend(has_pending_mutation(viewpoint).then(|| {
        PromptChoice::new(
            "Choose a mutation",
            PlayerCommand::Ask(PromptKind::Mutation),
        )
    }));
    all
}

/// Applies it on the spot if it has no range, and otherwise asks where.
fn aiming(me: &Actor, means: Ability) -> Option<PlayerCommand> {
    Some(if means.range(me)? == 0 {
        PlayerCommand::Do(ActorAction::Apply(means, me.at))
    } else {
        PlayerCommand::Ask(PromptKind::Target(means))
    })
}

pub(super) fn along(me: &Actor, means: Ability, step: IVec2) -> Option<PlayerCommand> {
    Some(PlayerCommand::Do(ActorAction::Apply(
        means,
        me.at + step * means.range(me)?,
    )))
}

/// The nearest point of the compass.
fn bearing(offset: IVec2) -> &'static str {
    let span = offset.abs();
    let way = IVec2::new(
        i32::from(2 * span.x >= span.y),
        i32::from(2 * span.y >= span.x),
    ) * offset.signum()
        + 1;
    let rose = [
        ["south-west", "south", "south-east"],
        ["west", "here", "east"],
        ["north-west", "north", "north-east"],
    ];
    rose[way.y as usize][way.x as usize]
}
