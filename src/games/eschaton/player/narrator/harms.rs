//! The words for wounds and deaths.

use bevy::prelude::*;

use super::telling::{Telling, tone_of_harm_to};
use crate::games::eschaton::{
    actors::actor::{Role, Who},
    player::{
        journal::{Sign, Tone},
        words::a,
    },
    turn::news::{Harm, Source},
};

impl Telling<'_> {
    pub(super) fn source_name(&self, source: Source) -> String {
        match source {
            Source::Item(thing) => thing.name(self.viewpoint.content),
            Source::Mutation(index) => self.viewpoint.content.mutations[usize::from(index)]
                .name
                .clone(),
        }
    }

    pub(super) fn blast(&mut self, tile: IVec2, radius: u8, harm: Harm) {
        if self.show(Sign::Blast(radius), tile, tile) {
            let text = match harm {
                Harm::Ending(kind) => {
                    format!("The {} explodes.", self.viewpoint.content[kind].name)
                }
                _ => "There is an explosion.".to_owned(),
            };
            self.warn(Tone::Notable, text);
        }
    }

    /// One line with its cause and its size.
    pub(super) fn wound(&mut self, victim: Who, amount: u8, harm: Harm) {
        let (content, whom, tone) = (
            self.viewpoint.content,
            self.name(victim),
            tone_of_harm_to(victim),
        );
        let is_mine = victim.role != Role::Other;
        if amount > 0 {
            self.show(
                if is_mine {
                    Sign::Hurt(amount)
                } else {
                    Sign::Hit(amount)
                },
                victim.at,
                victim.at,
            );
            self.account.has_news |= is_mine;
        }
        let start = match harm {
            Harm::Blow {
                by,
                is_armed,
                is_ambush,
            } => {
                let own = content[by.kind].creature.as_ref().filter(|_| !is_armed);
                let (verb, how) = (
                    own.map_or("hit", |nature| &nature.verb),
                    if is_ambush { " unawares" } else { "" },
                );
                return self.tell_at(
                    tone,
                    by,
                    victim,
                    &format!("{verb} {whom}{how} for {amount}"),
                );
            }
            Harm::Missile(by, thing) => {
                let deed = format!("hit {whom} with {} for {amount}", a(&thing.name(content)));
                return self.tell_at(tone, by, victim, &deed);
            }
            Harm::Ending(kind) => format!("The bursting {} hits", content[kind].name),
            Harm::Power(source) => format!("The {} hurts", self.source_name(source)),
            Harm::Meal(thing) => format!("The {} hurts", thing.name(content)),
            Harm::Collision => "The collision hurts".to_owned(),
            Harm::Haunting => "Your leaving hurts".to_owned(),
            Harm::Fire => "Fire burns".to_owned(),
            Harm::Poison => "Poison hurts".to_owned(),
            Harm::Hunger => "Hunger gnaws at".to_owned(),
            Harm::Sickness => "Radiation sickness hurts".to_owned(),
        };
        if amount > 0 && self.knows_of(victim) {
            self.say(tone, format!("{start} {whom} for {amount}."));
        }
    }

    pub(super) fn death(&mut self, who: Who, harm: Harm) {
        self.show(Sign::Death, who.at, who.at);
        match who.role {
            Role::Other => self.tell(Tone::Good, who, "die"),
            Role::Host => self.warn(
                Tone::Bad,
                format!(
                    "The {} dies with you in it.",
                    self.viewpoint.content[who.kind].name
                ),
            ),
            Role::Hero | Role::EmptyBody => {
                self.say(Tone::Bad, "You die.");
                self.end(Tone::Bad, self.epitaph(harm));
            }
        }
    }

    pub(super) fn end(&mut self, tone: Tone, cause: String) {
        self.warn(tone, format!("{cause}."));
        self.account.cause = Some(cause);
    }

    fn epitaph(&self, harm: Harm) -> String {
        let content = self.viewpoint.content;
        match harm {
            Harm::Blow { by, .. } => format!("Killed by {}", a(&content[by.kind].name)),
            Harm::Missile(by, thing) => format!(
                "Felled by {}'s {}",
                a(&content[by.kind].name),
                thing.name(content)
            ),
            Harm::Ending(kind) => format!("Too close to {}", a(&content[kind].name)),
            Harm::Power(source) => format!("Undone by the {}", self.source_name(source)),
            Harm::Meal(thing) => format!("Choked on {}", a(&thing.name(content))),
            Harm::Collision => "Shoved once too often".to_owned(),
            Harm::Haunting => "Haunted".to_owned(),
            Harm::Fire => "Burned to a crisp".to_owned(),
            Harm::Poison => "Poisoned".to_owned(),
            Harm::Hunger => "Starved".to_owned(),
            Harm::Sickness => "Died of radiation sickness".to_owned(),
        }
    }
}
