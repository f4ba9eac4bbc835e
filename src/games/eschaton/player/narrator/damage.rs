//! The log lines for explosions, damage and deaths.

use bevy::prelude::*;

use super::sentences::{Narrator, tone_of_harm_to};
use crate::games::eschaton::{
    actors::{
        action::PowerSource,
        actor::{ActorInfo, ActorRole},
    },
    content::{Content, KindId},
    player::{
        grammar::{conjugate, is_plural, looks_plural, name_and_verb, one_of},
        message_log::{LogTone, SeenEventKind},
    },
    turn::events::DamageSource,
    zone::object::{GameObject, HarmOrigin},
};

impl Narrator<'_> {
    pub(super) fn narrate_blast(&mut self, centre: IVec2, radius: u8, source: DamageSource) {
        let is_seen = self.show(SeenEventKind::Blast(radius), centre, centre);
        if !is_seen {
            return;
        }
        let text = match source {
            DamageSource::Destroyed(kind) => {
                format!(
                    "The {}.",
                    name_and_verb(&self.player_view.content[kind], "explode")
                )
            }
            _ => "There is an explosion.".to_owned(),
        };
        self.alert(LogTone::Notable, text);
    }

    /// Logs one line that gives both the source and the amount of some damage.
    pub(super) fn narrate_damage(&mut self, victim: ActorInfo, amount: u8, source: DamageSource) {
        let content = self.player_view.content;
        let victim_name = self.name(victim);
        let tone = tone_of_harm_to(victim);
        if amount > 0 {
            let kind = if victim.role == ActorRole::Other {
                SeenEventKind::CreatureDamaged(amount)
            } else {
                self.narration.interrupts_travel = true;
                SeenEventKind::PlayerDamaged(amount)
            };
            self.show(kind, victim.at, victim.at);
        }
        // An attack has an actor as its subject, and is logged even if it did no damage.
        let subject_and_verb = match source {
            DamageSource::Melee {
                attacker,
                is_armed,
                is_ambush,
            } => {
                let verb = match &content[attacker.kind].creature {
                    Some(creature) if !is_armed => creature.verb.as_str(),
                    _ => "hit",
                };
                let manner = if is_ambush { " unawares" } else { "" };
                let phrase = format!("{verb} {victim_name}{manner} for {amount}");
                self.log_action_on(tone, attacker, victim, &phrase);
                return;
            }
            DamageSource::Missile(thrower, object) => {
                let missile = one_of(object, content);
                let phrase = format!("hit {victim_name} with {missile} for {amount}");
                self.log_action_on(tone, thrower, victim, &phrase);
                return;
            }
            DamageSource::Destroyed(kind) => {
                format!("The bursting {}", name_and_verb(&content[kind], "hit"))
            }
            DamageSource::Power(PowerSource::Item(object)) | DamageSource::Eaten(object) => {
                let hurts = conjugate("hurt", is_plural(&content[object.kind]));
                format!("The {} {hurts}", object.name(content))
            }
            DamageSource::Power(PowerSource::Mutation(index)) => {
                let name = &content.mutation(index).name;
                format!("The {name} {}", conjugate("hurt", looks_plural(name)))
            }
            DamageSource::Collision => "The collision hurts".to_owned(),
            DamageSource::Haunting => "Your leaving hurts".to_owned(),
            DamageSource::Fire => "Fire burns".to_owned(),
            DamageSource::Poison => "Poison hurts".to_owned(),
            DamageSource::Hunger => "Hunger gnaws at".to_owned(),
            DamageSource::Radiation => "Radiation sickness hurts".to_owned(),
        };
        if amount > 0 && self.is_aware_of(victim) {
            self.log(
                tone,
                format!("{subject_and_verb} {victim_name} for {amount}."),
            );
        }
    }

    pub(super) fn narrate_death(
        &mut self,
        actor: ActorInfo,
        source: DamageSource,
        origin: HarmOrigin,
    ) {
        let content = self.player_view.content;
        self.show(SeenEventKind::Death, actor.at, actor.at);
        match actor.role {
            ActorRole::Other => self.log_action(LogTone::Good, actor, "die"),
            ActorRole::Host => {
                let host_dies = name_and_verb(&content[actor.kind], "die");
                self.alert(LogTone::Bad, format!("The {host_dies} with you in it."));
            }
            ActorRole::Hero | ActorRole::EmptyBody => {
                self.log(LogTone::Bad, "You die.");
                self.end_run(LogTone::Bad, cause_of_death(source, origin, content));
            }
        }
    }

    /// Logs why the run ended, and records it for the ending.
    pub(super) fn end_run(&mut self, tone: LogTone, cause: String) {
        self.alert(tone, format!("{cause}."));
        self.narration.end_cause = Some(cause);
    }
}

fn cause_of_death(source: DamageSource, origin: HarmOrigin, content: &Content) -> String {
    let one = |kind: KindId| one_of(GameObject::of_kind(kind), content);
    // Harm with no known origin, such as a fire that a zone starts with, gets no more words.
    let from_origin = |preposition: &str, harm: &str| match origin.object {
        Some(object) => format!(" {preposition} {}", one_of(object, content)),
        None if origin.is_players => format!(" {preposition} your own {harm}"),
        None => String::new(),
    };
    match source {
        DamageSource::Melee { attacker, .. } => format!("Killed by {}", one(attacker.kind)),
        DamageSource::Missile(thrower, object) => {
            let possessive = if is_plural(&content[thrower.kind]) {
                "'"
            } else {
                "'s"
            };
            format!(
                "Felled by {}{possessive} {}",
                one(thrower.kind),
                object.name(content)
            )
        }
        DamageSource::Destroyed(kind) => format!("Too close to {}", one(kind)),
        DamageSource::Power(power) => format!("Undone by the {}", power.name(content)),
        DamageSource::Eaten(object) => format!("Choked on {}", one_of(object, content)),
        DamageSource::Collision => format!("Shoved once too often{}", from_origin("by", "host")),
        DamageSource::Haunting => "Haunted".to_owned(),
        DamageSource::Fire => format!("Burned to a crisp{}", from_origin("by", "fire")),
        DamageSource::Poison => format!("Poisoned{}", from_origin("by", "venom")),
        DamageSource::Hunger => "Starved".to_owned(),
        DamageSource::Radiation => {
            format!("Died of radiation sickness{}", from_origin("from", "doing"))
        }
    }
}
