//! The info bar beside the map, and under it the log or what is being examined.

use bevy::prelude::*;

use super::shading::plain;
use crate::{
    games::eschaton::{
        actors::{Actor, PACK_SLOTS},
        describe::{Sighting, conditions, hunger, label, sightings},
        examine::examine,
        journal::{Entry, Journal, Tone},
        run::Run,
    },
    grid::source::printable,
    view::{
        theme::{ALARM, GOLD, MUTED, TEXT},
        ui::{Line, Margins},
    },
};

/// About as many as fit across the side bar on a phone.
const SIDE_LETTERS: usize = 22;
const FOOT_ROWS: usize = 4;

const GOOD: Color = Color::srgb_u8(150, 230, 150);
const HEALTH: Color = Color::srgb_u8(40, 110, 70);
const DANGER: Color = Color::srgb_u8(150, 40, 45);
const FOOD: Color = Color::srgb_u8(130, 92, 34);
const DOSE: Color = Color::srgb_u8(84, 116, 24);
const PEACE: Color = Color::srgb_u8(48, 70, 128);

pub(super) fn margins(world: &World, pointed: Option<IVec2>) -> Margins {
    let (me, run) = (Actor::controlled(world), world.resource::<Run>());
    let mut side = vec![Line { is_large: true, ..Line::new(&run.zone(me.content).name, GOLD) }];
    side.extend(vitals(&me, run));
    side.push(Line { is_extra: true, ..Line::new(format!("Pack, {} of {PACK_SLOTS}", me.pack.len()), MUTED) });
    side.extend(me.pack.iter().map(|held| {
        let kind = &me.content[held.thing.kind];
        let colour = if held.is_equipped || held.thing.is_lit { GOLD } else { TEXT };
        Line { is_extra: true, glyph: Some((kind.glyph, plain(kind.fg))), ..Line::new(label(held, me.content), colour) }
    }));
    let seen = sightings(world);
    side.extend((!seen.is_empty()).then(|| Line { is_extra: true, ..Line::new("In view", MUTED) }));
    side.extend(seen.iter().map(|seen| sighting(seen, pointed)));
    let log = &world.resource::<Journal>().log;
    let foot = match pointed.map(|tile| examine(world, tile)).filter(|lines| !lines.is_empty()) {
        Some(lines) => lines.iter().map(|line| Line::new(printable(line), TEXT)).collect(),
        None => log.iter().skip(log.len().saturating_sub(FOOT_ROWS)).map(message).collect(),
    };
    Margins { side, foot }
}

fn vitals(me: &Actor, run: &Run) -> Vec<Line> {
    let (body, rules) = (me.body, &me.content.rules);
    let meter = |text: String, now: u16, most: u16, colour| Line {
        bar: Some(((f32::from(now) / f32::from(most)).min(1.0), colour)),
        ..Line::new(text, TEXT)
    };
    let (health, is_hungry) = (format!("Health {} of {}", body.hp, me.stats.health), body.food < rules.hungry);
    let food = format!("Food {}, {}", body.food, hunger(body, me.content));
    let mut lines = vec![
        meter(health, me.fitness() as u16, 100, if me.fitness() < 35 { DANGER } else { HEALTH }),
        meter(food, body.food, rules.stomach, if is_hungry { DANGER } else { FOOD }),
        meter(format!("Dose {} of {}", body.dose, rules.sickening_dose), body.dose, rules.sickening_dose, DOSE),
    ];
    lines.extend((run.trance > 0).then(|| Line::new(format!("As {} for {} turns", me.kind.name, run.trance), GOLD)));
    lines.extend(listed(conditions(body), ALARM));
    for (is_bad, colour) in [(false, GOOD), (true, ALARM)] {
        let mutations = body.mutations(me.content).filter(|mutation| mutation.is_bad == is_bad);
        lines.extend(listed(mutations.map(|mutation| mutation.name.as_str()), colour));
    }
    lines
}

/// As many to a row as fit.
fn listed<'a>(words: impl IntoIterator<Item = &'a str>, colour: Color) -> Vec<Line> {
    let mut rows: Vec<Line> = Vec::new();
    for word in words {
        match rows.last_mut().filter(|row| row.text.len() + word.len() + 2 <= SIDE_LETTERS) {
            Some(row) => row.text += &format!(", {word}"),
            None => rows.push(Line::new(word, colour)),
        }
    }
    rows
}

fn sighting(seen: &Sighting, pointed: Option<IVec2>) -> Line {
    let text = if seen.state.is_empty() { seen.name.clone() } else { format!("{}, {}", seen.name, seen.state) };
    let bar = seen.health.map(|(now, most)| (now as f32 / most as f32, if seen.is_hostile { DANGER } else { PEACE }));
    let colour = if pointed == Some(seen.at) { GOLD } else { TEXT };
    Line { glyph: Some((seen.glyph, plain(seen.fg))), bar, ..Line::new(text, colour) }
}

fn message(entry: &Entry) -> Line {
    let colour = match entry.tone {
        Tone::Faint => MUTED,
        Tone::Plain => TEXT,
        Tone::Notable => GOLD,
        Tone::Good => GOOD,
        Tone::Bad => ALARM,
    };
    Line::new(printable(&entry.folded()), colour.with_alpha(if entry.is_fresh { 1.0 } else { 0.4 }))
}
