//! The actions that are asked about before they are done.

use super::{aiming::forecast, viewpoint::Viewpoint};
use crate::games::eschaton::{
    actors::{
        action::{Action, Chore},
        actor::Role,
        senses::{Disposition, disposition},
    },
    content::{Effect, Is},
    items::pack::Held,
};

/// A question and the reason for it, if the action is possible and would do harm.
pub(crate) fn risk(viewpoint: &Viewpoint, action: Action) -> Option<(String, &'static str)> {
    let dish = match action {
        Action::Handle(Chore::Eat(slot)) => *viewpoint.me.pack.get(slot)?,
        Action::Handle(Chore::Graze(place)) => Held::one(*viewpoint.underfoot.get(place)?),
        Action::Apply(means, target) if forecast(viewpoint, means, target)?.harms_me => {
            return Some((
                "Really aim so close?".to_owned(),
                "You would be caught in it.",
            ));
        }
        Action::Apply(means, target)
            if target == viewpoint.me.at && means.range(&viewpoint.me)? > 0 =>
        {
            return Some((
                "Really aim at your own feet?".to_owned(),
                "Nobody else is there.",
            ));
        }
        Action::Strike(tile) if viewpoint.me.role == Role::Hero => {
            let other = viewpoint
                .creature_at(tile)
                .filter(|other| disposition(other, &viewpoint.me) == Disposition::Peaceful)?;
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
    viewpoint: &Viewpoint,
    Held {
        thing, is_equipped, ..
    }: Held,
) -> Option<&'static str> {
    let (content, food) = (viewpoint.content, viewpoint.me.nourishment(thing));
    let is_ill = |effect| match effect {
        Effect::Dose(dose) => {
            dose > 0
                && viewpoint.me.body.dose.saturating_add_signed(dose)
                    >= content.rules.sickening_dose
        }
        Effect::Hurt(_)
        | Effect::Poison(_)
        | Effect::Stun(_)
        | Effect::Blast(..)
        | Effect::Kindle => true,
        _ => false,
    };
    let is_a_waste =
        !content[thing.kind].properties().contains(Is::FOOD) && thing.food(content) > 0;
    match food {
        0 => Some("It is not food, and will not go down."),
        _ if thing.is_lit || (is_equipped && thing.food(content) == 0) => Some("You are using it."),
        _ if thing.aftertaste(content).any(is_ill) => Some("It would make you ill."),
        _ if is_a_waste && thing.item(content).eaten.is_empty() => {
            Some("There is hardly any food in it.")
        }
        _ => None,
    }
}
