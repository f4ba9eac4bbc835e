//! Turns the tick's key into a command: an action, a prompt, or the answer to a prompt.

use bevy::prelude::*;

use super::{
    aiming::cursor_bounds,
    auto_attack::{can_strike, choose_target, is_better_to_wait},
    choices::{aim_in_direction, all_choices, current_page, has_pending_mutation},
    confirmation::confirmation_for,
    keys,
    message_log::{MessageLog, age_log},
    notices::{CommandRefusal, PlayerNotice, TravelGoal},
    player_view::PlayerView,
    prompt_state::{PlayerCommand, PromptKind, PromptState},
    rest::check_rest,
    travel::{explore_step, is_worth_picking_up, melee_target, step_or_refusal, step_to_exit},
};
use crate::{
    games::eschaton::{
        actors::{
            action::{ActorAction, ItemAction},
            actor::ActorRole,
            perception::{Disposition, disposition},
        },
        content::{CellFlags, Traits},
        turn::run_state::ChosenAction,
        zone::object::GameObject,
    },
    grid::{
        sim::tick::{Key, TickSystems},
        space::paths::EIGHT_DIRECTIONS,
    },
};

type CommandResult = Result<PlayerCommand, CommandRefusal>;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<PromptState>().add_systems(
        FixedUpdate,
        (age_log, interpret_key.pipe(apply_command))
            .chain()
            .in_set(TickSystems::Input),
    );
}

fn interpret_key(world: &World) -> CommandResult {
    let player_view = PlayerView::of(world);
    let command = command_for_key(&player_view, *world.resource::<Key>())?;
    refine_command(&player_view, command)
}

/// Passes an action on to the turn scheduler, changes the open prompt, or reports a refusal.
fn apply_command(
    In(command): In<CommandResult>,
    mut prompt: ResMut<PromptState>,
    mut chosen: ResMut<ChosenAction>,
    mut log: ResMut<MessageLog>,
    mut notices: MessageWriter<PlayerNotice>,
) {
    // The prompt closes unless the command opens it again.
    let previous = std::mem::take(&mut *prompt);
    match command {
        Ok(PlayerCommand::Do(action) | PlayerCommand::DoConfirmed(action)) => {
            chosen.0 = Some(action)
        }
        Ok(PlayerCommand::WaitFor(creature)) => {
            chosen.0 = Some(ActorAction::Wait);
            notices.write(PlayerNotice::WaitedFor(creature));
        }
        Ok(PlayerCommand::OpenPrompt(kind)) => prompt.kind = Some(kind),
        Ok(PlayerCommand::NextPage) => {
            prompt.kind = previous.kind;
            prompt.page = previous.page.wrapping_add(1);
        }
        Ok(PlayerCommand::Cancel) => {}
        Err(refusal) => {
            notices.write(PlayerNotice::Refused(refusal));
        }
    }
    // Travel must stop at a key that takes no turn, or it would repeat that key for ever.
    log.interrupts_travel = chosen.0.is_none();
}

/// Returns the command for a key. A key that does not answer the open prompt has its usual meaning.
fn command_for_key(player_view: &PlayerView, key: Key) -> CommandResult {
    if let Some(step) = EIGHT_DIRECTIONS
        .into_iter()
        .find(|&step| keys::for_step(step) == key)
    {
        return command_for_direction(player_view, step);
    }
    let open = PlayerCommand::OpenPrompt;
    Ok(match key {
        Key::NONE => PlayerCommand::Do(ActorAction::Wait),
        keys::GET => open(PromptKind::Get),
        keys::DROP => open(PromptKind::Drop),
        keys::USE => open(PromptKind::Use),
        keys::EAT => open(PromptKind::Eat),
        keys::EQUIP => open(PromptKind::Equip),
        keys::REMOVE => open(PromptKind::Remove),
        keys::THROW => open(PromptKind::Throw),
        keys::INVENTORY => open(PromptKind::Inventory),
        keys::MUTATIONS if has_pending_mutation(player_view) => open(PromptKind::Mutation),
        keys::MUTATIONS => open(PromptKind::Body),
        keys::CURSOR => match player_view.prompt.aimed_ability() {
            Some(ability) => open(PromptKind::Cursor(ability, player_view.player.at)),
            None => PlayerCommand::Cancel,
        },
        keys::EXPLORE => explore_command(player_view)?,
        keys::STAIRS => stairs_command(player_view)?,
        keys::ATTACK => attack_command(player_view)?,
        keys::REST => {
            check_rest(player_view).map_err(CommandRefusal::CannotRest)?;
            PlayerCommand::Do(ActorAction::Wait)
        }
        Key(digit @ b'1'..=b'9') => {
            match current_page(player_view).get(usize::from(digit - b'1')) {
                Some(choice) => choice.command,
                // A number without a choice leaves the prompt open.
                None => player_view.prompt.kind.map_or(PlayerCommand::Cancel, open),
            }
        }
        _ => PlayerCommand::Cancel,
    })
}

/// Makes a direction key move the cursor, aim an ability, attack or walk, whichever applies first.
fn command_for_direction(player_view: &PlayerView, step: IVec2) -> CommandResult {
    if let Some(PromptKind::Cursor(ability, tile)) = player_view.prompt.kind {
        let bounds = cursor_bounds(player_view, ability);
        let cursor = (tile + step).clamp(bounds.min, bounds.max);
        return Ok(PlayerCommand::OpenPrompt(PromptKind::Cursor(
            ability, cursor,
        )));
    }
    if let Some(ability) = player_view.prompt.aimed_ability()
        && let Some(command) = aim_in_direction(&player_view.player, ability, step)
    {
        return Ok(command);
    }
    let Some(target) = melee_target(player_view, step) else {
        return walk_command(player_view, step);
    };
    // The same key again confirms the attack, so that a bot which ignores prompts is not stuck.
    let attack = ActorAction::Attack(target.at);
    if player_view.prompt.kind == Some(PromptKind::Confirm(attack)) {
        Ok(PlayerCommand::DoConfirmed(attack))
    } else {
        Ok(PlayerCommand::Do(attack))
    }
}

/// Skips a prompt that has no choice or only an obvious one, and asks before a risky action.
fn refine_command(player_view: &PlayerView, command: PlayerCommand) -> CommandResult {
    match command {
        // These two are worth reading even when they offer no choice.
        PlayerCommand::OpenPrompt(PromptKind::Inventory | PromptKind::Body) => Ok(command),
        PlayerCommand::OpenPrompt(kind) => match (kind, &all_choices(player_view, kind)[..]) {
            (_, []) => Err(CommandRefusal::NoChoices(kind)),
            (PromptKind::Get | PromptKind::Target(_), [only]) => {
                refine_command(player_view, only.command)
            }
            _ => Ok(command),
        },
        PlayerCommand::Do(ActorAction::Item(ItemAction::Get(index)))
            if !player_view
                .player
                .inventory
                .has_room(player_view.underfoot[index]) =>
        {
            Err(CommandRefusal::InventoryFull)
        }
        PlayerCommand::Do(action) if confirmation_for(player_view, action).is_some() => {
            Ok(PlayerCommand::OpenPrompt(PromptKind::Confirm(action)))
        }
        _ => Ok(command),
    }
}

/// Returns the command for a step that never attacks.
fn walk_command(player_view: &PlayerView, step: IVec2) -> CommandResult {
    let tile = player_view.player.at + step;
    let flags = player_view.flags_at(tile);
    if let Some(creature) = player_view.creature_at(tile) {
        return Err(CommandRefusal::CreatureInTheWay(creature.kind_id));
    }
    if flags.contains(CellFlags::SOLID) {
        return Err(CommandRefusal::Blocked);
    }
    if player_view.player.has(Traits::STILL) {
        return Err(CommandRefusal::CannotMove);
    }
    if flags.contains(CellFlags::FIRE)
        && !player_view.player.has(Traits::FIREPROOF)
        && let Some(direction) = EIGHT_DIRECTIONS.iter().position(|&other| other == step)
    {
        return Ok(PlayerCommand::OpenPrompt(PromptKind::ConfirmFire(
            direction as u8,
        )));
    }
    Ok(PlayerCommand::Do(ActorAction::Step(step)))
}

/// Returns the command for a step, or for waiting if a peaceful creature may yet move aside.
fn walk_or_wait_command(player_view: &PlayerView, step: IVec2) -> CommandResult {
    let player = &player_view.player;
    if let Some(creature) = player_view.creature_at(player.at + step)
        && disposition(creature, player) == Disposition::Peaceful
        && creature.role == ActorRole::Other
        && !creature.ai.is_undisturbed()
        && !creature.has(Traits::STILL)
        // Standing beside a radioactive creature gives a dose.
        && creature.kind.radiation == 0
    {
        return Ok(PlayerCommand::WaitFor(creature.kind_id));
    }
    walk_command(player_view, step)
}

/// Attacks the nearest enemy, or else takes one step towards it or waits for it.
fn attack_command(player_view: &PlayerView) -> CommandResult {
    let target = choose_target(player_view).map_err(CommandRefusal::CannotAttack)?;
    if can_strike(player_view, target) {
        return Ok(PlayerCommand::Do(ActorAction::Attack(target.at)));
    }
    let step = step_or_refusal(player_view, TravelGoal::Enemy, |tile| tile == target.at)?;
    if is_better_to_wait(player_view, target, step) {
        return Ok(PlayerCommand::WaitFor(target.kind_id));
    }
    walk_command(player_view, step)
}

/// Picks up a useful item underfoot, or else takes one step of auto-explore.
fn explore_command(player_view: &PlayerView) -> CommandResult {
    let should_take = |&item: &GameObject| {
        is_worth_picking_up(player_view, item) && player_view.player.inventory.has_room(item)
    };
    match player_view.underfoot.iter().position(should_take) {
        Some(index) => Ok(PlayerCommand::Do(ActorAction::Item(ItemAction::Get(index)))),
        None => walk_or_wait_command(player_view, explore_step(player_view)?),
    }
}

/// Takes the stairs underfoot, or else takes one step towards the stairs.
fn stairs_command(player_view: &PlayerView) -> CommandResult {
    if !player_view.is_on_exit() {
        return walk_or_wait_command(player_view, step_to_exit(player_view)?);
    }
    if player_view.player.role != ActorRole::Hero {
        return Err(CommandRefusal::NotOwnBody);
    }
    if player_view.run.is_in_last_zone(player_view.content) {
        return Ok(PlayerCommand::Cancel);
    }
    // The same key again takes the usual way, so that a bot which ignores forks is not stuck.
    let is_at_fork = player_view
        .content
        .fork_below(player_view.run.depth)
        .is_some();
    if is_at_fork && player_view.prompt.kind != Some(PromptKind::Fork) {
        return Ok(PlayerCommand::OpenPrompt(PromptKind::Fork));
    }
    Ok(PlayerCommand::Do(ActorAction::Descend {
        is_other_way: false,
    }))
}
