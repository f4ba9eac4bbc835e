//! The words for wounds and deaths.

use bevy::prelude::*;

use super::sentences::{Narrator, tone_of_harm_to};
use crate::games::eschaton::{
    actors::actor::{ActorInfo, ActorRole},
    player::{
        grammar::a,
        message_log::{LogTone, SeenEventKind},
    },
    turn::events::{DamageSource, PowerSource},
};

impl Narrator<'_> {
    pub(super) fn source_name(&self, source: PowerSource) -> String {
        match source {
            PowerSource::Item(thing) => thing.name(self.viewpoint.content),
            PowerSource::Mutation(index) => self.viewpoint.content.mutations[usize::from(index)]
                .name
                .clone(),
        }
    }

    pub(super) fn blast(&mut self, tile: IVec2, radius: u8, harm: DamageSource) {
        if self.show(SeenEventKind::Blast(radius), tile, tile) {
            let text = match harm {
                DamageSource::Ending(kind) => {
                    format!("The {} explodes.", self.viewpoint.content[kind].name)
                }
                _ => "There is an explosion.".to_owned(),
            };
            self.warn(LogTone::Notable, text);
        }
    }

    /// One line with its cause and its size.
    pub(super) fn wound(&mut self, victim: ActorInfo, amount: u8, harm: DamageSource) {
        let (content, whom, tone) = (
            self.viewpoint.content,
            self.name(victim),
            tone_of_harm_to(victim),
        );
        let is_mine = victim.role != ActorRole::Other;
        if amount > 0 {
            self.show(
                if is_mine {
                    SeenEventKind::Hurt(amount)
                } else {
                    SeenEventKind::Hit(amount)
                },
                victim.at,
                victim.at,
            );
            self.account.has_news |= is_mine;
        }
        let start = match harm {
            DamageSource::Blow {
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
            DamageSource::Missile(by, thing) => {
                let deed = format!("hit {whom} with {} for {amount}", a(&thing.name(content)));
                return self.tell_at(tone, by, victim, &deed);
            }
            DamageSource::Ending(kind) => format!("The bursting {} hits", content[kind].name),
            DamageSource::Power(source) => format!("The {} hurts", self.source_name(source)),
            DamageSource::Meal(thing) => format!("The {} hurts", thing.name(content)),
            DamageSource::Collision => "The collision hurts".to_owned(),
            DamageSource::Haunting => "Your leaving hurts".to_owned(),
            DamageSource::Fire => "Fire burns".to_owned(),
            DamageSource::Poison => "Poison hurts".to_owned(),
            DamageSource::Hunger => "Hunger gnaws at".to_owned(),
            DamageSource::Sickness => "Radiation sickness hurts".to_owned(),
        };
        if amount > 0 && self.knows_of(victim) {
            self.say(tone, format!("{start} {whom} for {amount}."));
        }
    }

    pub(super) fn death(&mut self, who: ActorInfo, harm: DamageSource) {
        self.show(SeenEventKind::Death, who.at, who.at);
        match who.role {
            ActorRole::Other => self.tell(LogTone::Good, who, "die"),
            ActorRole::Host => self.warn(
                LogTone::Bad,
                format!(
                    "The {} dies with you in it.",
                    self.viewpoint.content[who.kind].name
                ),
            ),
            ActorRole::Hero | ActorRole::EmptyBody => {
                self.say(LogTone::Bad, "You die.");
                self.end(LogTone::Bad, self.epitaph(harm));
            }
        }
    }

    pub(super) fn end(&mut self, tone: LogTone, cause: String) {
        self.warn(tone, format!("{cause}."));
        self.account.cause = Some(cause);
    }

    fn epitaph(&self, harm: DamageSource) -> String {
        let content = self.viewpoint.content;
        match harm {
            DamageSource::Blow { by, .. } => format!("Killed by {}", a(&content[by.kind].name)),
            DamageSource::Missile(by, thing) => format!(
                "Felled by {}'s {}",
                a(&content[by.kind].name),
                thing.name(content)
            ),
            DamageSource::Ending(kind) => format!("Too close to {}", a(&content[kind].name)),
            DamageSource::Power(source) => format!("Undone by the {}", self.source_name(source)),
            DamageSource::Meal(thing) => format!("Choked on {}", a(&thing.name(content))),
            DamageSource::Collision => "Shoved once too often".to_owned(),
            DamageSource::Haunting => "Haunted".to_owned(),
            DamageSource::Fire => "Burned to a crisp".to_owned(),
            DamageSource::Poison => "Poisoned".to_owned(),
            DamageSource::Hunger => "Starved".to_owned(),
            DamageSource::Sickness => "Died of radiation sickness".to_owned(),
        }
    }
}
