//! The narrator's state, and how it names actors and builds sentences about them.

use bevy::prelude::*;

use crate::{
    games::eschaton::{
        actors::actor::{ActorInfo, ActorRole},
        player::{
            grammar::{conjugate, is_plural},
            keys,
            message_log::{LogTone, Narration, SeenEvent, SeenEventKind},
            player_view::PlayerView,
        },
    },
    grid::{level::text::capitalise, sim::tick::Key},
};

/// Builds the [`Narration`] of one tick.
pub(super) struct Narrator<'a> {
    pub player_view: &'a PlayerView<'a>,
    pub narration: Narration,
    /// Whether the tick's key was auto-explore.
    pub is_exploring: bool,
    /// Whether the key may be part of travel, so that whatever interrupts it must be explained.
    pub may_be_travelling: bool,
}

impl<'a> Narrator<'a> {
    pub(super) fn new(player_view: &'a PlayerView<'a>, key: Key) -> Self {
        let is_exploring = key == keys::EXPLORE;
        Self {
            player_view,
            narration: default(),
            is_exploring,
            may_be_travelling: is_exploring || key == keys::REST,
        }
    }

    pub(super) fn log(&mut self, tone: LogTone, text: impl Into<String>) {
        self.narration.lines.push((tone, text.into()));
    }

    /// Logs a line that also interrupts travel.
    pub(super) fn alert(&mut self, tone: LogTone, text: impl Into<String>) {
        self.log(tone, text);
        self.narration.interrupts_travel = true;
    }

    /// Passes an event to the skin if the player saw either of its cells, and returns whether so.
    pub(super) fn show(&mut self, kind: SeenEventKind, from: IVec2, to: IVec2) -> bool {
        let knowledge = self.player_view.knowledge;
        let is_seen = knowledge.saw_this_tick(from) || knowledge.saw_this_tick(to);
        if is_seen {
            self.narration
                .seen_events
                .push(SeenEvent { kind, from, to });
        }
        is_seen
    }

    /// Returns whether the player knows what happens to an actor. The hero is felt even
    /// out of view.
    pub(super) fn is_aware_of(&self, actor: ActorInfo) -> bool {
        actor.role != ActorRole::Other || self.player_view.knowledge.saw_this_tick(actor.at)
    }

    /// Returns a name such as "you", "the rat" or "something".
    pub(super) fn name(&self, actor: ActorInfo) -> String {
        match actor.role {
            ActorRole::Hero | ActorRole::Host => "you".to_owned(),
            ActorRole::EmptyBody => "your empty body".to_owned(),
            ActorRole::Other if self.is_aware_of(actor) => {
                format!("the {}", self.player_view.content[actor.kind].name)
            }
            ActorRole::Other => "something".to_owned(),
        }
    }

    /// Logs that an actor does something, if the player saw it. The phrase starts with a verb in
    /// the second person, as in "eat the bread".
    pub(super) fn log_action(&mut self, tone: LogTone, actor: ActorInfo, phrase: &str) {
        self.log_action_on(tone, actor, actor, phrase);
    }

    /// Works like [`Self::log_action`], but also logs the line if the player saw only the target.
    pub(super) fn log_action_on(
        &mut self,
        tone: LogTone,
        actor: ActorInfo,
        target: ActorInfo,
        phrase: &str,
    ) {
        if !self.is_aware_of(actor) && !self.is_aware_of(target) {
            return;
        }
        let verb_length = phrase.find([' ', ':']).unwrap_or(phrase.len());
        let (verb, rest) = phrase.split_at(verb_length);
        // "You" takes the same verbs as a plural, and "something" is always singular.
        let is_subject_plural = match actor.role {
            ActorRole::Hero | ActorRole::Host => true,
            ActorRole::EmptyBody => false,
            ActorRole::Other => {
                self.is_aware_of(actor) && is_plural(&self.player_view.content[actor.kind])
            }
        };
        let verb = conjugate(verb, is_subject_plural);
        let subject = capitalise(&self.name(actor));
        self.log(tone, format!("{subject} {verb}{rest}."));
        // Anything that a creature does to the player interrupts travel, even a miss.
        self.narration.interrupts_travel |=
            actor.role == ActorRole::Other && target.role != ActorRole::Other;
    }
}

/// Returns the tone of a line about harm to an actor. Only harm to the player is bad news.
pub(super) fn tone_of_harm_to(victim: ActorInfo) -> LogTone {
    if victim.role == ActorRole::Other {
        LogTone::Plain
    } else {
        LogTone::Bad
    }
}
