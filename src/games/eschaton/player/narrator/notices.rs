//! The log lines for what comes into view, and for why a key does nothing.

use super::sentences::Narrator;
use crate::games::eschaton::{
    content::{CellFlags, Content},
    player::{
        grammar::{counted, join_with_and, name_and_verb, tally},
        item_text::name_and_description,
        knowledge::RememberedCell,
        message_log::{LogTone, MessageLog},
        notices::{AttackRefusal, CommandRefusal, PlayerNotice, RestRefusal, TravelGoal},
        player_view::PlayerView,
        prompt_state::PromptKind,
    },
    zone::areas::tiles_in,
};

/// Exploring stops after waiting this many turns in a row for a creature to move.
const MAX_TURNS_WAITED: u32 = 8;

impl Narrator<'_> {
    pub(super) fn narrate_notice(&mut self, notice: &PlayerNotice, log: &MessageLog) {
        let player_view = self.player_view;
        let content = player_view.content;
        match *notice {
            PlayerNotice::Refused(refusal) => {
                self.alert(LogTone::Faint, refusal_text(player_view, refusal))
            }
            PlayerNotice::SawExit(exit) => {
                let text = match content.fork_below(player_view.run.depth) {
                    Some([usual, other]) => format!(
                        "You see two ways down, to {} and to {}.",
                        usual.name, other.name
                    ),
                    None => format!("You see the {}.", content[exit].name),
                };
                self.alert(LogTone::Notable, text);
            }
            PlayerNotice::SawSetPiece => {
                if let Some(placed) = player_view.knowledge.set_piece {
                    let piece = placed.definition(content);
                    self.alert(
                        LogTone::Notable,
                        name_and_description(&piece.name, &piece.about),
                    );
                }
            }
            PlayerNotice::SawCreatures {
                ref kinds,
                needs_attention,
            } => {
                // Each kind is named once, in the order of its nearest creature.
                let names = tally(kinds.iter().copied())
                    .into_iter()
                    .map(|(creature, count)| counted(creature, count, content));
                self.log(LogTone::Plain, format!("You see {}.", join_with_and(names)));
                self.narration.interrupts_travel |= needs_attention;
            }
            PlayerNotice::EnemyReappeared(kind) => {
                self.interrupt_travel(format!(
                    "The {} back in view.",
                    name_and_verb(&content[kind], "be")
                ));
            }
            PlayerNotice::WaitedFor(kind) => {
                let text = format!("You wait for the {} to move.", content[kind].name);
                let turns_waited = log.repeat_count(&text).saturating_add(1);
                self.narration.interrupts_travel |= turns_waited.is_multiple_of(MAX_TURNS_WAITED);
                self.log(LogTone::Faint, text);
            }
            PlayerNotice::EnemyClose(kind) => {
                self.interrupt_travel(format!(
                    "The {} on your tail.",
                    name_and_verb(&content[kind], "be")
                ));
            }
        }
    }

    /// Stops auto-explore after each step while the player is badly hurt, because it heads into the
    /// unknown. Refusing the step would leave a starving player with no way to look for food.
    pub(super) fn stop_exploring_if_badly_hurt(&mut self) {
        if self.is_exploring && self.player_view.player.is_badly_hurt() {
            self.interrupt_travel("You are badly hurt, and stop exploring.".to_owned());
        }
    }

    /// Interrupts travel, and logs the reason only if nothing else in this tick explains the stop.
    fn interrupt_travel(&mut self, reason: String) {
        if self.may_be_travelling && !self.narration.interrupts_travel {
            self.log(LogTone::Notable, reason);
        }
        self.narration.interrupts_travel = true;
    }
}

/// Returns the sentence that tells the player why a command does nothing.
pub(crate) fn refusal_text(player_view: &PlayerView, refusal: CommandRefusal) -> String {
    let destination = |goal| match goal {
        TravelGoal::Exit => "the way down",
        TravelGoal::Unexplored => "anywhere new",
        TravelGoal::Cell => "that place",
        TravelGoal::Enemy => "the enemy",
    };
    match refusal {
        CommandRefusal::NoChoices(kind) => no_choices_text(kind).to_owned(),
        CommandRefusal::Blocked => "That way is blocked.".to_owned(),
        CommandRefusal::CannotMove => "You are rooted to the spot.".to_owned(),
        CommandRefusal::InventoryFull => "You cannot carry any more.".to_owned(),
        CommandRefusal::CreatureInTheWay(kind) => {
            format!(
                "The {} in the way.",
                name_and_verb(&player_view.content[kind], "be")
            )
        }
        CommandRefusal::FireInTheWay(goal) => {
            format!("Fire lies between you and {}.", destination(goal))
        }
        CommandRefusal::NoKnownPath(goal) => {
            format!("You know of no path to {}.", destination(goal))
        }
        CommandRefusal::NoExitSeen => "You have not found the way down yet.".to_owned(),
        CommandRefusal::CannotGetCloser => "You know of no way to get nearer.".to_owned(),
        CommandRefusal::NotOwnBody => "You cannot leave without your own body.".to_owned(),
        CommandRefusal::FullyExplored => fully_explored_text(player_view),
        CommandRefusal::CannotRest(refusal) => rest_refusal_text(refusal, player_view.content),
        CommandRefusal::CannotAttack(refusal) => attack_refusal_text(refusal, player_view.content),
    }
}

fn rest_refusal_text(refusal: RestRefusal, content: &Content) -> String {
    match refusal {
        RestRefusal::FullHealth => "You are fully rested.".to_owned(),
        RestRefusal::EnemyInView(kind) => {
            format!("You cannot rest with the {} in view.", content[kind].name)
        }
        RestRefusal::Fire => "You cannot rest so near to fire.".to_owned(),
        RestRefusal::Poisoned => "You cannot rest while you are poisoned.".to_owned(),
        RestRefusal::Radiation => "You cannot rest so near to radiation.".to_owned(),
        RestRefusal::Hungry => "You are too hungry to rest.".to_owned(),
        RestRefusal::NoHealing => "Rest would not heal you.".to_owned(),
    }
}

fn attack_refusal_text(refusal: AttackRefusal, content: &Content) -> String {
    match refusal {
        AttackRefusal::NoEnemy => "No enemy is in view.".to_owned(),
        AttackRefusal::BadlyHurt => {
            "You are badly hurt. Move into an enemy to attack it anyway.".to_owned()
        }
        AttackRefusal::Undisturbed(kind) => format!(
            "The {} not noticed you. Move into it to attack.",
            name_and_verb(&content[kind], "have")
        ),
        AttackRefusal::Escaping(kind) => format!(
            "The {} running away, too fast to catch.",
            name_and_verb(&content[kind], "be")
        ),
        AttackRefusal::Explosive(kind) => format!(
            "The {} would explode. Throw something, or move into it to attack.",
            content[kind].name
        ),
    }
}

/// Auto-explore stays out of the set piece, so this text names one that still has something to see.
fn fully_explored_text(player_view: &PlayerView) -> String {
    // The corpses of the room's guards are no reason to go back.
    let has_loot = |cell: RememberedCell| {
        cell.has_unvisited_item() && !cell.flags(player_view.content).contains(CellFlags::REMAINS)
    };
    let is_unexplored = |tile| player_view.knowledge.remembered(tile).is_none_or(has_loot);
    match player_view.knowledge.set_piece {
        Some(placed) if tiles_in(placed.area.inflate(-1)).any(is_unexplored) => {
            let name = &placed.definition(player_view.content).name;
            format!("There is nothing left here but {name} and the way down.")
        }
        _ => "There is nothing left here but the way down.".to_owned(),
    }
}

fn no_choices_text(kind: PromptKind) -> &'static str {
    match kind {
        PromptKind::Get => "There is nothing here to take.",
        PromptKind::Drop => "You have nothing to drop.",
        PromptKind::Use => "You have nothing to use.",
        PromptKind::Eat => "You have nothing to eat, however loosely defined.",
        PromptKind::Equip => "You have nothing more to equip.",
        PromptKind::Remove => "You have nothing equipped.",
        PromptKind::Throw => "You have nothing to throw.",
        _ => "The moment has passed.",
    }
}
