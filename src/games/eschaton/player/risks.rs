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
pub(crate) fn risk(view: &Viewpoint, action: Action) -> Option<(String, &'static str)> {
    let dish = match action {
        Action::Handle(Chore::Eat(slot)) => *view.me.pack.get(slot)?,
        Action::Handle(Chore::Graze(place)) => Held::one(*view.underfoot.get(place)?),
        Action::Apply(means, target) if forecast(view, means, target)?.harms_me => {
            return Some(("Really aim so close?".to_owned(), "You would be caught in it."));
        }
        Action::Apply(means, target) if target == view.me.at && means.range(&view.me)? > 0 => {
            return Some(("Really aim at your own feet?".to_owned(), "Nobody else is there."));
        }
        Action::Strike(tile) if view.me.role == Role::Hero => {
            let other = view.creature_at(tile).filter(|other| disposition(other, &view.me) == Disposition::Peaceful)?;
            return Some((format!("Really attack the {}?", other.kind.name), "It means you no harm."));
        }
        _ => return None,
    };
    Some((format!("Really eat the {}?", dish.thing.name(view.content)), risk_of_eating(view, dish)?))
}

pub(super) fn risk_of_eating(view: &Viewpoint, Held { thing, is_equipped, .. }: Held) -> Option<&'static str> {
    let (content, food) = (view.content, view.me.nourishment(thing));
    let is_ill = |effect| match effect {
        Effect::Dose(dose) => dose > 0 && view.me.body.dose.saturating_add_signed(dose) >= content.rules.sickening_dose,
        Effect::Hurt(_) | Effect::Poison(_) | Effect::Stun(_) | Effect::Blast(..) | Effect::Kindle => true,
        _ => false,
    };
    let is_a_waste = !content[thing.kind].properties().contains(Is::FOOD) && thing.food(content) > 0;
    match food {
        0 => Some("It is not food, and will not go down."),
        _ if thing.is_lit || (is_equipped && thing.food(content) == 0) => Some("You are using it."),
        _ if thing.aftertaste(content).any(is_ill) => Some("It would make you ill."),
        _ if is_a_waste && thing.item(content).eaten.is_empty() => Some("There is hardly any food in it."),
        _ => None,
    }
}
