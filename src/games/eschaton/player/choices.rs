//! The choices that each prompt offers, with the most sensible ones first.

use bevy::prelude::*;

use super::{
    aiming::targets_in_range,
    confirmation::{confirmation_for, reason_not_to_eat},
    item_text::{is_spare_gear, mutation_text, stack_label, stat_changes_text},
    player_view::PlayerView,
    prompt_state::{PlayerCommand, PromptKind},
};
use crate::{
    games::eschaton::{
        actors::{
            action::{Ability, ActorAction, ItemAction},
            actor::{Actor, ActorRole},
        },
        content::{CellFlags, EquipSlot, Power, Zone},
        items::{
            inventory::ItemStack,
            value::{is_gear, is_missile, upgrade_value},
        },
        turn::mutation::offered_mutations,
    },
    grid::space::{paths::EIGHT_DIRECTIONS, sight::chebyshev_distance},
};

const CHOICES_PER_PAGE: usize = 9;

/// One numbered answer to a prompt.
#[derive(Clone)]
pub(crate) struct PromptChoice {
    pub label: String,
    /// More text that helps the player to choose. It may be empty.
    pub detail: String,
    pub command: PlayerCommand,
}

impl PromptChoice {
    fn new(label: impl Into<String>, command: PlayerCommand) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            command,
        }
    }

    fn action(label: impl Into<String>, action: ActorAction) -> Self {
        Self::new(label, PlayerCommand::Do(action))
    }

    fn item_action(label: impl Into<String>, action: ItemAction) -> Self {
        Self::action(label, ActorAction::Item(action))
    }

    fn with_detail(self, detail: impl Into<String>) -> Self {
        Self {
            detail: detail.into(),
            ..self
        }
    }
}

/// Returns the choices that the number keys stand for now. In a long list, the last is "More".
pub(crate) fn current_page(player_view: &PlayerView) -> Vec<PromptChoice> {
    let Some(kind) = player_view.prompt.kind else {
        return Vec::new();
    };
    let choices = all_choices(player_view, kind);
    if choices.len() <= CHOICES_PER_PAGE {
        return choices;
    }
    let pages: Vec<_> = choices.chunks(CHOICES_PER_PAGE - 1).collect();
    let mut page = pages[usize::from(player_view.prompt.page) % pages.len()].to_vec();
    page.push(PromptChoice::new("More", PlayerCommand::NextPage));
    page
}

/// Returns the choices of a prompt, on all of its pages.
pub(crate) fn all_choices(player_view: &PlayerView, kind: PromptKind) -> Vec<PromptChoice> {
    match kind {
        PromptKind::Get => get_choices(player_view),
        PromptKind::Drop => drop_choices(player_view),
        PromptKind::Equip => equip_choices(player_view),
        PromptKind::Remove => remove_choices(player_view),
        PromptKind::Throw => throw_choices(player_view),
        PromptKind::Eat => eat_choices(player_view),
        PromptKind::Use => use_choices(player_view),
        PromptKind::Target(ability) => target_choices(player_view, ability),
        PromptKind::Direction(ability) => direction_choices(player_view, ability),
        PromptKind::Cursor(ability, tile) => match ability.range(&player_view.player) {
            Some(_) => vec![PromptChoice::action(
                "Here",
                ActorAction::UseAbility(ability, tile),
            )],
            None => Vec::new(),
        },
        PromptKind::ConfirmFire(direction) => step_into_fire_choices(player_view, direction),
        PromptKind::Confirm(action) => match confirmation_for(player_view, action) {
            Some(_) => yes_or_no(action),
            None => Vec::new(),
        },
        PromptKind::Inventory => inventory_choices(player_view),
        PromptKind::Item(slot) => item_choices(player_view, slot),
        PromptKind::Body => body_choices(player_view),
        PromptKind::Mutation => mutation_choices(player_view),
        PromptKind::Fork => fork_choices(player_view),
    }
}

/// Returns whether the player may choose a mutation now, which needs the hero's own body.
pub(crate) fn has_pending_mutation(player_view: &PlayerView) -> bool {
    player_view.run.pending_mutations > 0 && player_view.player.role == ActorRole::Hero
}

/// Returns the player's stacks with their slots, sorted by `rank`. Ties keep their order.
fn sorted_stacks<'w, R: Ord>(
    player_view: &PlayerView<'w>,
    rank: impl Fn(&ItemStack) -> R,
) -> Vec<(usize, &'w ItemStack)> {
    let mut stacks: Vec<_> = player_view.player.inventory.iter().enumerate().collect();
    stacks.sort_by_key(|(_, stack)| rank(stack));
    stacks
}

fn get_choices(player_view: &PlayerView) -> Vec<PromptChoice> {
    player_view
        .stacks_underfoot()
        .into_iter()
        .map(|(index, stack)| {
            PromptChoice::item_action(
                stack_label(&stack, player_view.content),
                ItemAction::Get(index),
            )
        })
        .collect()
}

fn drop_choices(player_view: &PlayerView) -> Vec<PromptChoice> {
    sorted_stacks(player_view, ItemStack::is_in_use)
        .into_iter()
        .map(|(slot, stack)| {
            PromptChoice::item_action(
                stack_label(stack, player_view.content),
                ItemAction::Drop(slot),
            )
        })
        .collect()
}

fn equip_choices(player_view: &PlayerView) -> Vec<PromptChoice> {
    let upgrades_first = |stack: &ItemStack| {
        let is_upgrade = upgrade_value(
            player_view.player.inventory,
            stack.object,
            player_view.content,
        ) > 0;
        (!is_gear(stack.object, player_view.content), !is_upgrade)
    };
    sorted_stacks(player_view, upgrades_first)
        .into_iter()
        .filter(|(_, stack)| !stack.is_equipped)
        .map(|(slot, stack)| {
            PromptChoice::item_action(
                stack_label(stack, player_view.content),
                ItemAction::Equip(slot),
            )
            .with_detail(stat_changes_text(&player_view.player, stack.object))
        })
        .collect()
}

fn remove_choices(player_view: &PlayerView) -> Vec<PromptChoice> {
    player_view
        .player
        .inventory
        .iter()
        .enumerate()
        .filter(|(_, stack)| stack.is_equipped)
        .map(|(slot, stack)| {
            PromptChoice::item_action(
                stack_label(stack, player_view.content),
                ItemAction::Remove(slot),
            )
        })
        .collect()
}

fn throw_choices(player_view: &PlayerView) -> Vec<PromptChoice> {
    let spare_missiles_first = |stack: &ItemStack| {
        (
            stack.is_in_use(),
            !is_missile(stack.object, player_view.content),
        )
    };
    sorted_stacks(player_view, spare_missiles_first)
        .into_iter()
        .filter_map(|(slot, stack)| {
            let command = ability_command(&player_view.player, Ability::Throw(slot))?;
            Some(PromptChoice::new(
                stack_label(stack, player_view.content),
                command,
            ))
        })
        .collect()
}

/// Lists plain food first, then food that has another use, then risky food, and last the inedible.
fn eat_choices(player_view: &PlayerView) -> Vec<PromptChoice> {
    let player = &player_view.player;
    let content = player_view.content;
    let mut meals = Vec::new();
    for (index, stack) in player_view.stacks_underfoot() {
        if !stack.object.is_prize() {
            meals.push((stack, ", here", ItemAction::EatFromFloor(index)));
        }
    }
    for (slot, &stack) in player.inventory.iter().enumerate() {
        meals.push((stack, "", ItemAction::Eat(slot)));
    }
    meals.sort_by_key(|&(stack, ..)| {
        let object = stack.object;
        let is_inedible = player.nourishment(object) == 0;
        let is_risky = reason_not_to_eat(player_view, stack).is_some();
        let has_other_use = content[object.kind].is_lamp()
            || object.item(content).power.is_some()
            || object.food(content) == 0;
        (is_inedible, is_risky, has_other_use)
    });
    meals
        .into_iter()
        .map(|(stack, location, action)| {
            let name = stack.object.name(content);
            let food = player.nourishment(stack.object);
            PromptChoice::item_action(format!("{name}{location} (food {food})"), action)
        })
        .collect()
}

fn use_choices(player_view: &PlayerView) -> Vec<PromptChoice> {
    let mut choices = Vec::new();
    for (slot, stack) in player_view.player.inventory.iter().enumerate() {
        if let Some(command) = use_item_command(&player_view.player, slot) {
            choices.push(PromptChoice::new(
                stack_label(stack, player_view.content),
                command,
            ));
        }
    }
    choices.extend(body_choices(player_view));
    choices
}

fn target_choices(player_view: &PlayerView, ability: Ability) -> Vec<PromptChoice> {
    let from = player_view.player.at;
    let mut choices = Vec::new();
    for target in targets_in_range(player_view, ability) {
        let distance = chebyshev_distance(from, target.at);
        let direction = compass_point(target.at - from);
        let label = format!("{}, {distance} {direction}", target.kind.name);
        choices.push(PromptChoice::action(
            label,
            ActorAction::UseAbility(ability, target.at),
        ));
    }
    if ability.range(&player_view.player).is_some() {
        let command = PlayerCommand::OpenPrompt(PromptKind::Direction(ability));
        choices.push(PromptChoice::new("In a direction", command));
    }
    choices
}

/// Lists the directions so that each has the number of its key on the number pad.
fn direction_choices(player_view: &PlayerView, ability: Ability) -> Vec<PromptChoice> {
    (0..9)
        .map(|key| IVec2::new(key % 3, key / 3) - 1)
        .filter_map(|step| {
            let command = aim_in_direction(&player_view.player, ability, step)?;
            Some(PromptChoice::new(compass_point(step), command))
        })
        .collect()
}

fn step_into_fire_choices(player_view: &PlayerView, direction: u8) -> Vec<PromptChoice> {
    // The prompt may come from a damaged save, so check that the step really is possible.
    let Some(&step) = EIGHT_DIRECTIONS.get(usize::from(direction)) else {
        return Vec::new();
    };
    let flags = player_view.flags_at(player_view.player.at + step);
    if !flags.contains(CellFlags::FIRE) || flags.intersects(CellFlags::SOLID | CellFlags::ACTOR) {
        return Vec::new();
    }
    yes_or_no(ActorAction::Step(step))
}

fn yes_or_no(action: ActorAction) -> Vec<PromptChoice> {
    vec![
        PromptChoice::new("Yes", PlayerCommand::DoConfirmed(action)),
        PromptChoice::new("No", PlayerCommand::Cancel),
    ]
}

fn inventory_choices(player_view: &PlayerView) -> Vec<PromptChoice> {
    let mut choices = Vec::new();
    for (slot, stack) in player_view.player.inventory.iter().enumerate() {
        let command = PlayerCommand::OpenPrompt(PromptKind::Item(slot));
        let mut choice = PromptChoice::new(stack_label(stack, player_view.content), command);
        if is_spare_gear(stack, player_view.content) {
            choice.detail = stat_changes_text(&player_view.player, stack.object);
        }
        choices.push(choice);
    }
    choices
}

/// Lists everything that can be done with one item, starting with what the item is meant for.
fn item_choices(player_view: &PlayerView, slot: usize) -> Vec<PromptChoice> {
    let content = player_view.content;
    let Some(&stack) = player_view.player.inventory.get(slot) else {
        return Vec::new();
    };
    let object = stack.object;
    // Each choice is paired with whether the item is meant for it.
    let mut choices = Vec::new();
    if let Some(command) = use_item_command(&player_view.player, slot) {
        let verb = match (content[object.kind].is_lamp(), object.is_lit) {
            (true, true) => "Snuff",
            (true, false) => "Light",
            (false, _) => "Use",
        };
        choices.push((true, PromptChoice::new(verb, command)));
    }
    let equip = match (stack.is_equipped, object.item(content).slot) {
        (true, _) => PromptChoice::item_action("Remove", ItemAction::Remove(slot)),
        (false, EquipSlot::Weapon) => PromptChoice::item_action("Wield", ItemAction::Equip(slot)),
        (false, _) => PromptChoice::item_action("Wear", ItemAction::Equip(slot)),
    };
    choices.push((is_gear(object, content), equip));
    if let Some(command) = ability_command(&player_view.player, Ability::Throw(slot)) {
        choices.push((
            is_missile(object, content),
            PromptChoice::new("Throw", command),
        ));
    }
    choices.push((
        false,
        PromptChoice::item_action("Drop", ItemAction::Drop(slot)),
    ));
    let is_meal = object.food(content) > 0 && reason_not_to_eat(player_view, stack).is_none();
    choices.push((
        is_meal,
        PromptChoice::item_action("Eat", ItemAction::Eat(slot)),
    ));

    choices.sort_by_key(|&(is_intended, _)| !is_intended);
    choices.into_iter().map(|(_, choice)| choice).collect()
}

/// Lists what the player can do without an item: use a mutation, leave a host or choose a mutation.
fn body_choices(player_view: &PlayerView) -> Vec<PromptChoice> {
    let player = &player_view.player;
    let mut choices = Vec::new();
    for (index, mutation) in player.body.mutations(player_view.content).enumerate() {
        if let Some(Power { cost, .. }) = mutation.power
            && player.body.food >= cost.into()
            && let Some(command) = ability_command(player, Ability::MutationPower(index))
        {
            let label = format!("{} (costs {cost} food)", mutation.name);
            choices.push(PromptChoice::new(label, command));
        }
    }
    if player.role == ActorRole::Host {
        let label = format!("Let the {} go", player.kind.name);
        choices.push(PromptChoice::action(label, ActorAction::EndPossession));
    }
    if has_pending_mutation(player_view) {
        let command = PlayerCommand::OpenPrompt(PromptKind::Mutation);
        choices.push(PromptChoice::new("Choose a mutation", command));
    }
    choices
}

fn mutation_choices(player_view: &PlayerView) -> Vec<PromptChoice> {
    if !has_pending_mutation(player_view) {
        return Vec::new();
    }
    offered_mutations(&player_view.player, player_view.seed)
        .into_iter()
        .map(|index| {
            let mutation = player_view.content.mutation(index);
            PromptChoice::action(&mutation.name, ActorAction::Mutate(index))
                .with_detail(mutation_text(mutation))
        })
        .collect()
}

/// Lists the two zones below a fork, starting with the one that the stairs underfoot lead to.
fn fork_choices(player_view: &PlayerView) -> Vec<PromptChoice> {
    let Some([usual, other]) = player_view.content.fork_below(player_view.run.depth) else {
        return Vec::new();
    };
    if player_view.player.role != ActorRole::Hero || !player_view.is_on_exit() {
        return Vec::new();
    }
    let choice = |zone: &Zone, is_other_way| {
        PromptChoice::action(&zone.name, ActorAction::Descend { is_other_way })
            .with_detail(&zone.preview)
    };
    let mut choices = vec![choice(usual, false), choice(other, true)];
    if player_view.is_other_exit(player_view.player.at) {
        choices.reverse();
    }
    choices
}

/// Returns the command that uses an item's power or toggles a lamp, if the item is either.
fn use_item_command(player: &Actor, slot: usize) -> Option<PlayerCommand> {
    // A lamp never has a power.
    if player.content[player.inventory[slot].object.kind].is_lamp() {
        return Some(PlayerCommand::Do(ActorAction::Item(
            ItemAction::ToggleLamp(slot),
        )));
    }
    ability_command(player, Ability::ItemPower(slot))
}

/// Returns the command that asks for a target, or that uses the ability at once if it has no range.
fn ability_command(player: &Actor, ability: Ability) -> Option<PlayerCommand> {
    Some(match ability.range(player)? {
        0 => PlayerCommand::Do(ActorAction::UseAbility(ability, player.at)),
        _ => PlayerCommand::OpenPrompt(PromptKind::Target(ability)),
    })
}

/// Returns the command that aims an ability as far as it reaches in one direction.
pub(super) fn aim_in_direction(
    player: &Actor,
    ability: Ability,
    step: IVec2,
) -> Option<PlayerCommand> {
    let target = player.at + step * ability.range(player)?;
    Some(PlayerCommand::Do(ActorAction::UseAbility(ability, target)))
}

/// Returns the name of the compass direction that is nearest to an offset.
fn compass_point(offset: IVec2) -> &'static str {
    const NAMES: [[&str; 3]; 3] = [
        ["south-west", "south", "south-east"],
        ["west", "here", "east"],
        ["north-west", "north", "north-east"],
    ];
    // An axis counts only if the offset along it is at least half of that along the other.
    let length = offset.abs();
    let counts = IVec2::new(
        i32::from(2 * length.x >= length.y),
        i32::from(2 * length.y >= length.x),
    );
    let index = counts * offset.signum() + 1;
    NAMES[index.y as usize][index.x as usize]
}
