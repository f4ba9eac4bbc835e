//! Telling the player what happened: in words for the log, and in signs for sounds and sparks.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{actors::Actor, content::Id, knowledge::Knowledge, run::Control};

const LINES_KEPT: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Tone {
    Faint,
    #[default]
    Plain,
    Notable,
    Good,
    Bad,
}

impl Tone {
    pub(super) fn of_harm_to(world: &World, victim: Entity) -> Self {
        if victim == world.resource::<Control>().actor { Self::Bad } else { Self::Plain }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Entry {
    text: String,
    pub tone: Tone,
    /// How many times running it was said.
    count: u32,
    /// Whether the last key brought it.
    pub is_fresh: bool,
}

impl Entry {
    pub(crate) fn folded(&self) -> String {
        if self.count > 1 { format!("{} (x{})", self.text, self.count) } else { self.text.clone() }
    }
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Journal {
    /// Oldest first.
    pub log: VecDeque<Entry>,
    /// What the last key brought, unfolded.
    pub(super) messages: Vec<String>,
    /// Whether the last key brought something that a walk should stop for.
    pub has_news: bool,
}

impl Journal {
    fn note(&mut self, tone: Tone, text: &str) {
        self.messages.push(text.to_owned());
        match self.log.back_mut().filter(|last| last.text == text) {
            Some(last) => (last.count, last.is_fresh) = (last.count.saturating_add(1), true),
            None => self.log.push_back(Entry { text: text.to_owned(), tone, count: 1, is_fresh: true }),
        }
        if self.log.len() > LINES_KEPT {
            self.log.pop_front();
        }
    }

    pub(super) fn warn(&mut self, tone: Tone, text: &str) {
        self.note(tone, text);
        self.has_news = true;
    }
}

/// Something that the player saw happen.
#[derive(Message, Clone, Copy)]
pub(crate) struct Happened {
    pub sign: Sign,
    pub from: IVec2,
    pub to: IVec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sign {
    /// A creature was wounded.
    Hit,
    /// The player was.
    Hurt,
    Death,
    Pickup,
    Meal,
    Throw(Id),
    /// With its radius.
    Blast(u8),
    Flash(u8),
    Geiger,
    Mutation,
    Descent,
}

pub(super) fn turn_page(mut journal: ResMut<Journal>) {
    journal.messages.clear();
    journal.has_news = false;
    journal.log.iter_mut().rev().take_while(|entry| entry.is_fresh).for_each(|entry| entry.is_fresh = false);
}

pub(super) fn note(world: &mut World, tone: Tone, text: &str) {
    world.resource_mut::<Journal>().note(tone, text);
}

/// Notes something that a walk should stop for.
pub(super) fn warn(world: &mut World, tone: Tone, text: &str) {
    world.resource_mut::<Journal>().warn(tone, text);
}

/// Sight is as it was before the key, so the cells beside the player count too.
fn is_witnessed(world: &World, tile: IVec2) -> bool {
    world.resource::<Knowledge>().sees(tile) || (Actor::controlled(world).at - tile).abs().max_element() <= 1
}

pub(super) fn signal(world: &mut World, sign: Sign, from: IVec2, to: IVec2) {
    if is_witnessed(world, from) || is_witnessed(world, to) {
        world.write_message(Happened { sign, from, to });
        world.resource_mut::<Journal>().has_news |= matches!(sign, Sign::Hurt | Sign::Blast(_));
    }
}

/// "you", "the rat" or "something".
pub(super) fn object(world: &World, actor: &Actor) -> String {
    if actor.entity == world.resource::<Control>().actor {
        "you".to_owned()
    } else if is_witnessed(world, actor.at) {
        format!("the {}", actor.kind.name)
    } else {
        "something".to_owned()
    }
}

/// Says that `actor` does a deed, given as the player would do it: "eat the bread". Unseen deeds go untold.
pub(super) fn tell(world: &mut World, tone: Tone, actor: Entity, deed: &str) {
    let at = Actor::of(world, actor).at;
    tell_at(world, tone, actor, at, deed);
}

/// Like [`tell`], for a deed that can be seen at its `target` as well.
pub(super) fn tell_at(world: &mut World, tone: Tone, actor: Entity, target: IVec2, deed: &str) {
    let actor = Actor::of(world, actor);
    if !is_witnessed(world, actor.at) && !is_witnessed(world, target) {
        return;
    }
    let subject = object(world, &actor);
    let (verb, rest) = deed.split_at(deed.find([' ', ':']).unwrap_or(deed.len()));
    let verb = if subject == "you" { verb.to_owned() } else { third_person(verb) };
    let is_at_player = subject != "you" && target == Actor::controlled(world).at;
    let mut journal = world.resource_mut::<Journal>();
    journal.note(tone, &format!("{}{} {verb}{rest}.", subject[..1].to_uppercase(), &subject[1..]));
    journal.has_news |= is_at_player;
}

fn third_person(verb: &str) -> String {
    match verb.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies"),
        None if ["s", "sh", "ch", "x", "o"].iter().any(|end| verb.ends_with(end)) => format!("{verb}es"),
        None => format!("{verb}s"),
    }
}
