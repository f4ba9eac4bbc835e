//! The info bar beside the map, and under it the log, or what is being aimed at or examined.

use bevy::prelude::*;

use super::{map::glyph_of, shading::plain};
use crate::{
    games::eschaton::{
        actors::{
            action::Ability,
            actor::{Actor, ActorRole},
            ai_state::AiMode,
            perception::{Disposition, disposition},
        },
        content::INVENTORY_SLOTS,
        player::{
            aiming::forecast,
            choices::has_pending_mutation,
            describe::{creature_state_with_turns, hunger_level, status_effects, visible_items},
            examine::examine,
            grammar::{capitalised, listed},
            item_text::stack_label,
            message_log::{LogEntry, LogTone, MessageLog},
            player_view::PlayerView,
            prompt_state::PromptKind,
        },
        turn::mutation::next_mutating_dose,
    },
    grid::level::source::printable,
    view::{
        theme::{GOLD, MUTED, TEXT, WARNING},
        ui::{TextLine, TextPanels},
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

fn extra(line: TextLine) -> TextLine {
    TextLine {
        is_optional: true,
        ..line
    }
}

/// What is most urgent comes first, since a phone has room for only the first few lines.
pub(super) fn margins(world: &World, pointed: Option<IVec2>) -> TextPanels {
    let view = PlayerView::of(world);
    let (me, content, lit) = (&view.player, view.content, |at| {
        if pointed == Some(at) { GOLD } else { TEXT }
    });
    let mut side = vec![TextLine {
        is_large: true,
        ..TextLine::new(&view.run.zone(content).name, GOLD)
    }];
    side.extend(vitals(&view));
    let finds = visible_items(world);
    side.extend(
        (view.visible_creatures.len() + finds.len() > 0)
            .then(|| extra(TextLine::new("In view", MUTED))),
    );
    let mut company = Vec::from_iter(
        view.visible_creatures
            .iter()
            .map(|other| (is_enemy(&view, other), other)),
    );
    company.sort_by_key(|&(is_enemy, other)| {
        (
            !is_enemy,
            other.ai.mood != AiMode::Hunting,
            other.ai.mood == AiMode::Asleep,
        )
    });
    side.extend(
        company
            .into_iter()
            .map(|(is_enemy, other)| creature(me, other, is_enemy, lit(other.at))),
    );
    side.extend(finds.iter().map(|find| {
        let kind = &content[find.thing.kind];
        TextLine {
            glyph: Some((kind.glyph, plain(kind.fg))),
            ..TextLine::new(find.label(&view), lit(find.at))
        }
    }));
    side.push(extra(TextLine::new(
        format!("Pack, {} of {INVENTORY_SLOTS}", me.inventory.len()),
        MUTED,
    )));
    side.extend(me.inventory.iter().map(|held| {
        let kind = &content[held.thing.kind];
        let colour = if held.is_in_use() { GOLD } else { TEXT };
        extra(TextLine {
            glyph: Some((kind.glyph, plain(kind.fg))),
            ..TextLine::new(stack_label(held, content), colour)
        })
    }));
    for (is_bad, colour) in [(false, GOOD), (true, WARNING)] {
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
    TextPanels {
        sidebar: side,
        footer: foot(world, &view, pointed),
        ..default()
    }
}

fn foot(world: &World, view: &PlayerView, pointed: Option<IVec2>) -> Vec<TextLine> {
    if let Some((means, tile)) = view.prompt.topic.and_then(PromptKind::ability).zip(pointed) {
        return aim(view, means, tile);
    }
    let log = &world.resource::<MessageLog>().log;
    match pointed
        .map(|tile| examine(world, tile))
        .filter(|lines| !lines.is_empty())
    {
        Some(lines) => lines
            .iter()
            .map(|line| TextLine::new(printable(line), TEXT))
            .collect(),
        None => log
            .iter()
            .skip(log.len().saturating_sub(FOOT_ROWS))
            .map(message)
            .collect(),
    }
}

fn aim(view: &PlayerView, means: Ability, tile: IVec2) -> Vec<TextLine> {
    let (Some(forecast), me) = (forecast(view, means, tile), &view.player) else {
        return Vec::new();
    };
    let what = match means {
        Ability::Throw(slot) | Ability::Use(slot) => me.inventory[slot].thing.name(view.content),
        Ability::Will(index) => view.content.mutations[usize::from(me.body.mutations[index])]
            .name
            .clone(),
    };
    let is_caught =
        |other: &&Actor| other.at == forecast.end || forecast.blast_area.contains(&other.at);
    let caught = listed(
        view.visible_creatures
            .iter()
            .filter(is_caught)
            .map(|other| format!("the {}", other.kind.name)),
    );
    let outlook = match (caught.is_empty(), forecast.end == tile) {
        _ if tile == me.at => "Move the cursor to aim.".to_owned(),
        (true, _) if !forecast.blast_area.is_empty() => {
            "It would go off, with no creature near.".to_owned()
        }
        (true, true) => "Nobody is there.".to_owned(),
        (true, false) => "It would fall short.".to_owned(),
        (false, _) => format!("It would reach {caught}."),
    };
    let mut lines = vec![
        TextLine::new(format!("{}: at what?", capitalised(&what)), GOLD),
        TextLine::new(outlook, TEXT),
    ];
    lines.extend(
        forecast
            .harms_player
            .then(|| TextLine::new("You would be caught in it.", WARNING)),
    );
    lines
}

fn vitals(view: &PlayerView) -> Vec<TextLine> {
    let (me, run) = (&view.player, view.run);
    let (body, rules) = (me.body, &me.content.rules);
    let meter = |text: String, now: u16, most: u16, colour| TextLine {
        bar: Some(((f32::from(now) / f32::from(most)).min(1.0), colour)),
        ..TextLine::new(text, TEXT)
    };
    let health = match (
        me.is_badly_hurt() && body.hp > 0,
        format!("{} of {}", body.hp, me.stats.health),
    ) {
        (true, figures) => TextLine {
            is_large: true,
            ..meter(format!("Badly hurt! {figures}"), 1, 1, PERIL)
        },
        (false, figures) => meter(
            format!("Health {figures}"),
            me.health_percent() as u16,
            100,
            HEALTH,
        ),
    };
    let food = format!("Food {}, {}", body.food, hunger_level(body, me.content));
    let next = next_mutating_dose(me, run, me.role == ActorRole::Hero)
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
        (run.trance > 0)
            .then(|| TextLine::new(format!("As {} ({})", me.kind.name, run.trance), GOLD)),
    );
    lines.extend(in_rows(
        status_effects(body).map(|(word, turns)| format!("{word} ({turns})")),
        WARNING,
    ));
    lines.extend(has_pending_mutation(view).then(|| TextLine::new("Mutation in Inventory", GOOD)));
    lines
}

/// As many to a row as fit.
fn in_rows(words: impl Iterator<Item = String>, colour: Color) -> Vec<TextLine> {
    let mut rows: Vec<TextLine> = Vec::new();
    for word in words {
        match rows
            .last_mut()
            .filter(|row| row.text.len() + word.len() + 2 <= SIDE_LETTERS)
        {
            Some(row) => row.text += &format!(", {word}"),
            None => rows.push(TextLine::new(word, colour)),
        }
    }
    rows
}

/// Whether it means harm to the player, or to the body that she has left.
fn is_enemy(view: &PlayerView, other: &Actor) -> bool {
    let mut bodies = view
        .visible_creatures
        .iter()
        .filter(|body| body.role == ActorRole::EmptyBody)
        .chain([&view.player]);
    bodies.any(|body| disposition(other, body) == Disposition::Hostile)
}

fn creature(me: &Actor, other: &Actor, is_enemy: bool, colour: Color) -> TextLine {
    let bar = if is_enemy { DANGER } else { PEACE };
    TextLine {
        glyph: Some((glyph_of(other), plain(other.kind.fg))),
        bar: Some((other.health_percent() as f32 / 100.0, bar)),
        ..TextLine::new(
            format!(
                "{}, {}",
                other.kind.name,
                creature_state_with_turns(me, other)
            ),
            colour,
        )
    }
}

fn message(entry: &LogEntry) -> TextLine {
    let colour = match entry.tone {
        LogTone::Faint => MUTED,
        LogTone::Plain => TEXT,
        LogTone::Notable => GOLD,
        LogTone::Good => GOOD,
        LogTone::Bad => WARNING,
    };
    TextLine::new(
        printable(&entry.text_with_count()),
        colour.with_alpha(if entry.is_fresh { 1.0 } else { 0.4 }),
    )
}
