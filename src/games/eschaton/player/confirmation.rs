//! The actions that are asked about before they are done.

use super::{aiming::forecast, player_view::PlayerView};
use crate::games::eschaton::{
    actors::{
        action::{ActorAction, ItemAction},
        actor::ActorRole,
        perception::{Disposition, disposition},
    },
    content::{CellEffect, Is},
    items::inventory::ItemStack,
};

/// A question and the reason for it, if the action is possible and would do harm.
pub(crate) fn risk(viewpoint: &PlayerView, action: ActorAction) -> Option<(String, &'static str)> {
    let dish = match action {
        ActorAction::Handle(ItemAction::Eat(slot)) => *viewpoint.player.inventory.get(slot)?,
        ActorAction::Handle(ItemAction::Graze(place)) => {
            ItemStack::one(*viewpoint.underfoot.get(place)?)
        }
        ActorAction::Apply(means, target) if forecast(viewpoint, means, target)?.harms_player => {
            return Some((
                "Really aim so close?".to_owned(),
                "You would be caught in it.",
            ));
        }
        ActorAction::Apply(means, target)
            if target == viewpoint.player.at && means.range(&viewpoint.player)? > 0 =>
        {
            return Some((
                "Really aim at your own feet?".to_owned(),
                "Nobody else is there.",
            ));
        }
        ActorAction::Strike(tile) if viewpoint.player.role == ActorRole::Hero => {
            let other = viewpoint
                .creature_at(tile)
                .filter(|other| disposition(other, &viewpoint.player) == Disposition::Peaceful)?;
            return Some((
                format!("Really attack the {}?", other.kind.name),
                "It means you no harm.",
            ));
        }
        _ => return None,
    };
    Some((
        format!("Really eat the {}?", dish.thing.name(viewpoint.content)),
        risk_of_eating(viewpoint, dish)?,
    ))
}

pub(super) fn risk_of_eating(
    viewpoint: &PlayerView,
    ItemStack {
        thing, is_equipped, ..
    }: ItemStack,
) -> Option<&'static str> {
    let (content, food) = (viewpoint.content, viewpoint.player.nourishment(thing));
    let is_ill = |effect| match effect {
        CellEffect::Dose(dose) => {
            dose > 0
                && viewpoint.player.body.dose.saturating_add_signed(dose)
                    >= content.rules.sickening_dose
        }
        CellEffect::Hurt(_)
        | CellEffect::Poison(_)
        | CellEffect::Stun(_)
        | CellEffect::Blast(..)
        | CellEffect::Kindle => true,
        _ => false,
    };
    let is_a_waste = !content[thing.kind].all_flags().contains(Is::FOOD) && thing.food(content) > 0;
    match food {
        0 => Some("It is not food, and will not go down."),
        _ if thing.is_lit || (is_equipped && thing.food(content) == 0) => Some("You are using it."),
        _ if thing.eating_effects(content).any(is_ill) => Some("It would make you ill."),
        _ if is_a_waste && thing.item(content).eaten.is_empty() => {
            Some("There is hardly any food in it.")
        }
        _ => None,
    }
}
