//! The info bar beside the map, and under it the log, or what is being aimed at or examined.

use bevy::prelude::*;

use super::{map::glyph_of, shading::plain};
use crate::{
    games::eschaton::{
        actors::{
            action::Means,
            actor::{Actor, Role},
            mind::Mood,
            senses::{Disposition, disposition},
        },
        content::PACK_SLOTS,
        player::{
            aiming::forecast,
            choices::is_owed_a_mutation,
            describe::{conditions, finds, hunger, timed_state},
            examine::examine,
            facts::label,
            journal::{Entry, Journal, Tone},
            topics::Topic,
            viewpoint::Viewpoint,
            words::{capitalised, listed},
        },
        turn::mutation::next_mutating_dose,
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
const PERIL: Color = Color::srgb_u8(210, 24, 30);
const FOOD: Color = Color::srgb_u8(130, 92, 34);
const DOSE: Color = Color::srgb_u8(84, 116, 24);
const PEACE: Color = Color::srgb_u8(48, 70, 128);

fn extra(line: Line) -> Line {
    Line {
        is_extra: true,
        ..line
    }
}

/// What is most urgent comes first, since a phone has room for only the first few lines.
pub(super) fn margins(world: &World, pointed: Option<IVec2>) -> Margins {
    let view = Viewpoint::of(world);
    let (me, content, lit) = (&view.me, view.content, |at| {
        if pointed == Some(at) { GOLD } else { TEXT }
    });
    let mut side = vec![Line {
        is_large: true,
        ..Line::new(&view.run.zone(content).name, GOLD)
    }];
    side.extend(vitals(&view));
    let finds = finds(world);
    side.extend((view.company.len() + finds.len() > 0).then(|| extra(Line::new("In view", MUTED))));
    let mut company = Vec::from_iter(
        view.company
            .iter()
            .map(|other| (is_enemy(&view, other), other)),
    );
    company.sort_by_key(|&(is_enemy, other)| {
        (
            !is_enemy,
            other.mind.mood != Mood::Hunting,
            other.mind.mood == Mood::Asleep,
        )
    });
    side.extend(
        company
            .into_iter()
            .map(|(is_enemy, other)| creature(me, other, is_enemy, lit(other.at))),
    );
    side.extend(finds.iter().map(|find| {
        let kind = &content[find.thing.kind];
        Line {
            glyph: Some((kind.glyph, plain(kind.fg))),
            ..Line::new(find.label(&view), lit(find.at))
        }
    }));
    side.push(extra(Line::new(
        format!("Pack, {} of {PACK_SLOTS}", me.pack.len()),
        MUTED,
    )));
    side.extend(me.pack.iter().map(|held| {
        let kind = &content[held.thing.kind];
        let colour = if held.is_in_use() { GOLD } else { TEXT };
        extra(Line {
            glyph: Some((kind.glyph, plain(kind.fg))),
            ..Line::new(label(held, content), colour)
        })
    }));
    for (is_bad, colour) in [(false, GOOD), (true, ALARM)] {
        let mutations = me
            .body
            .mutations(content)
            .filter(|mutation| mutation.is_bad == is_bad);
        side.extend(
            in_rows(mutations.map(|mutation| mutation.name.clone()), colour)
                .into_iter()
                .map(extra),
        );
    }
    Margins {
        side,
        foot: foot(world, &view, pointed),
        ..default()
    }
}

fn foot(world: &World, view: &Viewpoint, pointed: Option<IVec2>) -> Vec<Line> {
    if let Some((means, tile)) = view.asking.topic.and_then(Topic::means).zip(pointed) {
        return aim(view, means, tile);
    }
    let log = &world.resource::<Journal>().log;
    match pointed
        .map(|tile| examine(world, tile))
        .filter(|lines| !lines.is_empty())
    {
        Some(lines) => lines
            .iter()
            .map(|line| Line::new(printable(line), TEXT))
            .collect(),
        None => log
            .iter()
            .skip(log.len().saturating_sub(FOOT_ROWS))
            .map(message)
            .collect(),
    }
}

fn aim(view: &Viewpoint, means: Means, tile: IVec2) -> Vec<Line> {
    let (Some(forecast), me) = (forecast(view, means, tile), &view.me) else {
        return Vec::new();
    };
    let what = match means {
        Means::Throw(slot) | Means::Use(slot) => me.pack[slot].thing.name(view.content),
        Means::Will(index) => view.content.mutations[usize::from(me.body.mutations[index])]
            .name
            .clone(),
    };
    let is_caught = |other: &&Actor| other.at == forecast.end || forecast.reach.contains(&other.at);
    let caught = listed(
        view.company
            .iter()
            .filter(is_caught)
            .map(|other| format!("the {}", other.kind.name)),
    );
    let outlook = match (caught.is_empty(), forecast.end == tile) {
        _ if tile == me.at => "Move the cursor to aim.".to_owned(),
        (true, _) if !forecast.reach.is_empty() => {
            "It would go off, with no creature near.".to_owned()
        }
        (true, true) => "Nobody is there.".to_owned(),
        (true, false) => "It would fall short.".to_owned(),
        (false, _) => format!("It would reach {caught}."),
    };
    let mut lines = vec![
        Line::new(format!("{}: at what?", capitalised(&what)), GOLD),
        Line::new(outlook, TEXT),
    ];
    lines.extend(
        forecast
            .harms_me
            .then(|| Line::new("You would be caught in it.", ALARM)),
    );
    lines
}

fn vitals(view: &Viewpoint) -> Vec<Line> {
    let (me, run) = (&view.me, view.run);
    let (body, rules) = (me.body, &me.content.rules);
    let meter = |text: String, now: u16, most: u16, colour| Line {
        bar: Some(((f32::from(now) / f32::from(most)).min(1.0), colour)),
        ..Line::new(text, TEXT)
    };
    let health = match (
        me.is_badly_hurt() && body.hp > 0,
        format!("{} of {}", body.hp, me.stats.health),
    ) {
        (true, figures) => Line {
            is_large: true,
            ..meter(format!("Badly hurt! {figures}"), 1, 1, PERIL)
        },
        (false, figures) => meter(
            format!("Health {figures}"),
            me.fitness() as u16,
            100,
            HEALTH,
        ),
    };
    let food = format!("Food {}, {}", body.food, hunger(body, me.content));
    let next = next_mutating_dose(me, run, me.role == Role::Hero)
        .filter(|&next| next < rules.sickening_dose.into());
    let dose = match next {
        Some(next) => format!(
            "Dose {}, mutate at {}",
            body.dose,
            next.max(usize::from(body.dose) + 1)
        ),
        None => format!("Dose {}, sick at {}", body.dose, rules.sickening_dose),
    };
    let mut lines = vec![
        health,
        meter(
            food,
            body.food,
            rules.stomach,
            if body.food < rules.hungry {
                DANGER
            } else {
                FOOD
            },
        ),
        meter(dose, body.dose, rules.sickening_dose, DOSE),
    ];
    lines.extend(
        (run.trance > 0).then(|| Line::new(format!("As {} ({})", me.kind.name, run.trance), GOLD)),
    );
    lines.extend(in_rows(
        conditions(body).map(|(word, turns)| format!("{word} ({turns})")),
        ALARM,
    ));
    lines.extend(is_owed_a_mutation(view).then(|| Line::new("Mutation in Inventory", GOOD)));
    lines
}

/// As many to a row as fit.
fn in_rows(words: impl Iterator<Item = String>, colour: Color) -> Vec<Line> {
    let mut rows: Vec<Line> = Vec::new();
    for word in words {
        match rows
            .last_mut()
            .filter(|row| row.text.len() + word.len() + 2 <= SIDE_LETTERS)
        {
            Some(row) => row.text += &format!(", {word}"),
            None => rows.push(Line::new(word, colour)),
        }
    }
    rows
}

/// Whether it means harm to the player, or to the body that she has left.
fn is_enemy(view: &Viewpoint, other: &Actor) -> bool {
    let mut bodies = view
        .company
        .iter()
        .filter(|body| body.role == Role::EmptyBody)
        .chain([&view.me]);
    bodies.any(|body| disposition(other, body) == Disposition::Hostile)
}

fn creature(me: &Actor, other: &Actor, is_enemy: bool, colour: Color) -> Line {
    let bar = if is_enemy { DANGER } else { PEACE };
    Line {
        glyph: Some((glyph_of(other), plain(other.kind.fg))),
        bar: Some((other.fitness() as f32 / 100.0, bar)),
        ..Line::new(
            format!("{}, {}", other.kind.name, timed_state(me, other)),
            colour,
        )
    }
}

fn message(entry: &Entry) -> Line {
    let colour = match entry.tone {
        Tone::Faint => MUTED,
        Tone::Plain => TEXT,
        Tone::Notable => GOLD,
        Tone::Good => GOOD,
        Tone::Bad => ALARM,
    };
    Line::new(
        printable(&entry.folded()),
        colour.with_alpha(if entry.is_fresh { 1.0 } else { 0.4 }),
    )
}
