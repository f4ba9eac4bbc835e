//! The sidebar: the player's condition, the creatures and items in view, and the inventory.

use bevy::prelude::*;

use super::{
    letters::actor_glyph,
    pictures::picture_of,
    shading::{GOOD_COLOUR, unlit_colour},
};
use crate::{
    games::eschaton::{
        actors::{
            actor::{Actor, ActorRole},
            ai_state::AiMode,
            perception::{Disposition, disposition},
        },
        content::{INVENTORY_SLOTS, ObjectKind},
        player::{
            choices::has_pending_mutation,
            describe::{
                active_status_effects, creature_state_with_turns, hunger_level, visible_item_label,
                visible_items,
            },
            item_text::stack_label,
            knowledge::VisibleItem,
            player_view::PlayerView,
        },
        turn::mutation::next_mutating_dose,
    },
    view::{
        theme::{GOLD, MUTED, TEXT, WARNING},
        ui::TextLine,
    },
};

/// About this many characters fit across the sidebar on a phone.
const SIDEBAR_WIDTH: usize = 22;

const HEALTH_BAR: Color = Color::srgb_u8(40, 110, 70);
const DANGER_BAR: Color = Color::srgb_u8(150, 40, 45);
const BADLY_HURT_BAR: Color = Color::srgb_u8(130, 20, 26);
const FOOD_BAR: Color = Color::srgb_u8(130, 92, 34);
const DOSE_BAR: Color = Color::srgb_u8(84, 116, 24);
const FUEL_BAR: Color = Color::srgb_u8(112, 100, 52);
const PEACEFUL_BAR: Color = Color::srgb_u8(48, 70, 128);

/// Returns the sidebar's lines. The most urgent come first, because a phone shows only a few.
pub(super) fn sidebar_lines(
    world: &World,
    view: &PlayerView,
    cursor: Option<IVec2>,
) -> Vec<TextLine> {
    let mut lines = vec![
        TextLine {
            is_large: true,
            ..TextLine::new(&view.run.zone(view.content).name, GOLD)
        },
        health_line(&view.player),
        food_line(&view.player),
        dose_line(view),
    ];
    lines.extend(lamp_line(&view.player));
    lines.extend(status_lines(view));
    lines.extend(in_view_lines(view, visible_items(world), cursor));
    lines.extend(inventory_lines(&view.player).into_iter().map(optional));
    lines.extend(mutation_lines(&view.player).into_iter().map(optional));
    lines
}

/// Marks a line as one that a small screen may leave out.
fn optional(line: TextLine) -> TextLine {
    TextLine {
        is_optional: true,
        ..line
    }
}

fn bar_line(text: String, value: u16, max: u16, colour: Color) -> TextLine {
    let fraction = (f32::from(value) / f32::from(max)).min(1.0);
    TextLine {
        bar: Some((fraction, colour)),
        ..TextLine::new(text, TEXT)
    }
}

fn health_fraction(actor: &Actor) -> f32 {
    f32::from(actor.body.hp) / actor.stats.health as f32
}

fn item_line(kind: &ObjectKind, label: String, colour: Color) -> TextLine {
    TextLine {
        glyph: Some((kind.glyph, unlit_colour(kind.fg))),
        picture: picture_of(kind),
        ..TextLine::new(label, colour)
    }
}

fn health_line(player: &Actor) -> TextLine {
    let health = format!("{} of {}", player.body.hp, player.stats.health);
    let fraction = health_fraction(player);
    if player.is_badly_hurt() && player.body.hp > 0 {
        // A nearly empty bar is easy to overlook, so the text carries the warning.
        return TextLine {
            is_large: true,
            bar: Some((fraction, BADLY_HURT_BAR)),
            ..TextLine::new(format!("Badly hurt! {health}"), WARNING)
        };
    }
    TextLine {
        bar: Some((fraction, HEALTH_BAR)),
        ..TextLine::new(format!("Health {health}"), TEXT)
    }
}

fn food_line(player: &Actor) -> TextLine {
    let rules = &player.content.rules;
    let food = player.body.food;
    let text = format!("Food {food}, {}", hunger_level(player.body, player.content));
    let colour = if food < rules.hungry_below {
        DANGER_BAR
    } else {
        FOOD_BAR
    };
    bar_line(text, food, rules.max_food, colour)
}

/// Shows the radiation dose, with a bar that is full at the next threshold that the dose will pass.
fn dose_line(view: &PlayerView) -> TextLine {
    let player = &view.player;
    let dose = player.body.dose;
    let sickening_dose = view.content.rules.sickening_dose;
    if dose >= sickening_dose {
        return bar_line(
            format!("Dose {dose}, sick"),
            dose,
            sickening_dose,
            DANGER_BAR,
        );
    }
    let next_mutation = next_mutating_dose(player, view.run, player.role == ActorRole::Hero)
        .and_then(|next| u16::try_from(next).ok())
        // If the threshold was passed in an earlier zone, any further dose is enough.
        .map(|next| next.max(dose + 1));
    let (outcome, threshold) = match next_mutation {
        Some(next) if next < sickening_dose => ("mutate", next),
        _ => ("sick", sickening_dose),
    };
    let text = format!("Dose {dose}, {outcome} at {threshold}");
    bar_line(text, dose, threshold, DOSE_BAR)
}

/// Shows the fuel that is left in the lit lamp and in its spares.
fn lamp_line(player: &Actor) -> Option<TextLine> {
    let lamp = player.inventory.iter().find(|stack| stack.object.is_lit)?;
    let kind = &player.content[lamp.object.kind];
    let text = format!("Light {} turns", lamp.charge(player.content));
    Some(bar_line(text, lamp.object.charge, kind.fuel, FUEL_BAR))
}

/// Shows a possession, the status effects and a pending mutation.
fn status_lines(view: &PlayerView) -> Vec<TextLine> {
    let mut lines = Vec::new();
    let turns = view.run.possession_turns;
    if turns > 0 {
        let text = format!("As {} ({turns})", view.player.kind.name);
        lines.push(TextLine::new(text, GOLD));
    }
    let effects =
        active_status_effects(view.player.body).map(|(name, turns)| format!("{name} ({turns})"));
    lines.extend(wrap_list(effects, WARNING));
    if has_pending_mutation(view) {
        lines.push(TextLine::new("Mutate in the inventory", GOOD_COLOUR));
    }
    lines
}

/// Lists the creatures in view, most dangerous first, and then the items in view.
fn in_view_lines(view: &PlayerView, items: &[VisibleItem], cursor: Option<IVec2>) -> Vec<TextLine> {
    if view.visible_creatures.is_empty() && items.is_empty() {
        return Vec::new();
    }
    let colour_at = |tile| if cursor == Some(tile) { GOLD } else { TEXT };
    let mut lines = vec![optional(TextLine::new("In view", MUTED))];

    let mut creatures: Vec<_> = view
        .visible_creatures
        .iter()
        .map(|creature| (is_enemy(view, creature), creature))
        .collect();
    creatures.sort_by_key(|&(is_enemy, creature)| {
        let mode = creature.ai.mode;
        (!is_enemy, mode != AiMode::Hunting, mode == AiMode::Asleep)
    });
    for (is_enemy, creature) in creatures {
        let state = creature_state_with_turns(&view.player, creature);
        let text = format!("{}, {state}", creature.kind.name);
        let bar_colour = if is_enemy { DANGER_BAR } else { PEACEFUL_BAR };
        lines.push(TextLine {
            glyph: Some((actor_glyph(creature), unlit_colour(creature.kind.fg))),
            picture: picture_of(creature.kind),
            bar: Some((health_fraction(creature), bar_colour)),
            ..TextLine::new(text, colour_at(creature.at))
        });
    }
    for item in items {
        let kind = &view.content[item.object.kind];
        let label = visible_item_label(view, item);
        lines.push(item_line(kind, label, colour_at(item.at)));
    }
    lines
}

/// Returns whether a creature is hostile to the player, or to the hero's empty body.
fn is_enemy(view: &PlayerView, creature: &Actor) -> bool {
    let empty_body = view
        .visible_creatures
        .iter()
        .filter(|actor| actor.role == ActorRole::EmptyBody);
    empty_body
        .chain([&view.player])
        .any(|body| disposition(creature, body) == Disposition::Hostile)
}

fn inventory_lines(player: &Actor) -> Vec<TextLine> {
    let heading = format!("Inventory, {} of {INVENTORY_SLOTS}", player.inventory.len());
    let mut lines = vec![TextLine::new(heading, MUTED)];
    for stack in player.inventory.iter() {
        let kind = &player.content[stack.object.kind];
        let colour = if stack.is_in_use() { GOLD } else { TEXT };
        // The full label of several lamps is too long for a phone, which would cut off their fuel.
        let label = if kind.is_lamp() && stack.count > 1 {
            format!(
                "{} x{} ({})",
                kind.name,
                stack.count,
                stack.charge(player.content)
            )
        } else {
            stack_label(stack, player.content)
        };
        lines.push(item_line(kind, label, colour));
    }
    lines
}

fn mutation_lines(player: &Actor) -> Vec<TextLine> {
    let mut lines = Vec::new();
    for (is_bad, colour) in [(false, GOOD_COLOUR), (true, WARNING)] {
        let names = player
            .body
            .mutations(player.content)
            .filter(|mutation| mutation.is_bad == is_bad)
            .map(|mutation| mutation.name.clone());
        lines.extend(wrap_list(names, colour));
    }
    lines
}

/// Joins entries with commas, putting as many on each line as fit.
fn wrap_list(entries: impl Iterator<Item = String>, colour: Color) -> Vec<TextLine> {
    let mut lines: Vec<TextLine> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(last) if last.text.len() + entry.len() + 2 <= SIDEBAR_WIDTH => {
                last.text += &format!(", {entry}")
            }
            _ => lines.push(TextLine::new(entry, colour)),
        }
    }
    lines
}
