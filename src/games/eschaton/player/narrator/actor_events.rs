//! The log lines for what actors do and what happens to them.

use super::sentences::{Narrator, tone_of_harm_to};
use crate::games::eschaton::{
    actors::actor::{ActorInfo, ActorRole},
    content::{EquipSlot, Mutation},
    items::value::{is_gear, upgrade_value},
    player::{
        grammar::{
            conjugate, definite_or_counted, is_plural, join_with_and, name_and_verb, one_of,
        },
        item_text::{equipment_comparison, mutation_text, name_and_description, stack_label},
        message_log::{LogTone, SeenEventKind},
        travel::is_worth_picking_up,
    },
    turn::events::{ActorEvent, StatusChange, ThrowResult},
    zone::object::{GameObject, ItemPlacement},
};

/// The most stacks underfoot that the log names before it says "and more".
const MAX_NAMED_UNDERFOOT: usize = 3;

impl Narrator<'_> {
    pub(super) fn narrate_actor_event(&mut self, actor: ActorInfo, event: ActorEvent) {
        use LogTone::{Bad, Faint, Good, Notable, Plain};

        if let Some(kind) = seen_event_kind(actor, event) {
            let to = match event {
                ActorEvent::Threw { to, .. } => to,
                _ => actor.at,
            };
            self.show(kind, actor.at, to);
        }
        let content = self.player_view.content;
        let phrase =
            |verb: &str, object: GameObject| format!("{verb} the {}", object.name(content));
        match event {
            ActorEvent::Stepped => self.narrate_step(actor),
            ActorEvent::EnteredZone => {
                let zone = self.player_view.run.zone(content);
                self.alert(Notable, name_and_description(&zone.name, &zone.about));
            }
            ActorEvent::ReachedGoal if actor.role == ActorRole::Hero => {
                let cell = self.player_view.knowledge.remembered(actor.at);
                let goal = cell.map_or("end", |cell| &content[cell.terrain].name);
                self.end_run(Good, format!("Reached the {goal}"));
            }
            ActorEvent::ReachedGoal => {
                self.alert(Notable, "So near. But you must come here in your own body.")
            }
            ActorEvent::Teleported => {
                self.log_action(Notable, actor, "turn out to be somewhere else")
            }
            ActorEvent::WasShoved => self.log_action(tone_of_harm_to(actor), actor, "stagger back"),
            ActorEvent::RaisedAlarm => self.log_action(Bad, actor, "raise the alarm"),

            ActorEvent::PickedUp(object, count) => self.narrate_pickup(actor, object, count),
            ActorEvent::ChosePrize => self.alert(Notable, "The other prizes sink out of sight."),
            ActorEvent::Dropped(object, count) => {
                let items = definite_or_counted(object, count.into(), content);
                self.log_action(Plain, actor, &format!("drop {items}"));
            }
            ActorEvent::Ate(object) => self.log_action(Plain, actor, &phrase("eat", object)),
            ActorEvent::TriedToEat(object) => {
                let name = object.name(content);
                let wins = conjugate("win", is_plural(&content[object.kind]));
                let attempt = format!("try to eat the {name}. The {name} {wins}");
                self.log_action(Bad, actor, &attempt);
            }
            ActorEvent::Equipped(object) => {
                let is_weapon = object.item(content).slot == EquipSlot::Weapon;
                let verb = if is_weapon { "wield" } else { "put on" };
                self.log_action(Plain, actor, &phrase(verb, object));
            }
            ActorEvent::Unequipped(object) => {
                self.log_action(Plain, actor, &phrase("put away", object))
            }
            ActorEvent::ToggledLamp(mut lamp) => {
                let verb = if lamp.is_lit { "light" } else { "snuff" };
                // Otherwise the line would read "You light the lit candle."
                lamp.is_lit = false;
                self.log_action(Plain, actor, &phrase(verb, lamp));
            }
            ActorEvent::LampRanLow(lamp) => self.alert(
                Notable,
                format!("Your {}.", name_and_verb(&content[lamp], "gutter")),
            ),
            ActorEvent::LampBurnedOut(lamp) => self.alert(
                Bad,
                format!("Your {} out.", name_and_verb(&content[lamp], "burn")),
            ),
            ActorEvent::UsedPower(source) => {
                self.log_action(Plain, actor, &format!("use the {}", source.name(content)))
            }
            ActorEvent::Threw { object, result, .. } => match result {
                // The line for the damage describes the throw.
                ThrowResult::Hit => {}
                ThrowResult::Missed(target) => {
                    let missile = one_of(object, content);
                    let miss = format!("throw {missile} past {}", self.name(target));
                    self.log_action_on(Faint, actor, target, &miss);
                }
                ThrowResult::NoTarget => self.log_action(Plain, actor, &phrase("throw", object)),
            },

            ActorEvent::Missed(target) => {
                self.log_action_on(Faint, actor, target, &format!("miss {}", self.name(target)))
            }
            ActorEvent::Stole(victim, object) => {
                self.log_action_on(Bad, actor, victim, &phrase("make off with", object))
            }
            ActorEvent::PutOutLight(victim) => {
                self.log_action_on(tone_of_harm_to(victim), actor, victim, "smother the light")
            }
            ActorEvent::Damaged { amount, source } => self.narrate_damage(actor, amount, source),
            ActorEvent::BecameBadlyHurt if actor.role == ActorRole::Other => {}
            ActorEvent::BecameBadlyHurt => self.alert(Bad, "You are badly hurt!"),
            ActorEvent::Split => self.log_action(Notable, actor, "split in two"),
            ActorEvent::Died { source, origin, .. } => self.narrate_death(actor, source, origin),

            ActorEvent::StatusChanged(change) => self.narrate_status_change(actor, change),
            ActorEvent::LostTurn => self.alert(Bad, "You reel."),
            ActorEvent::WasExtinguished => self.log_action(Good, actor, "go out with a hiss"),
            ActorEvent::WasIrradiated { should_warn } => {
                if should_warn {
                    self.alert(Notable, "Your feathers prickle with radiation.");
                }
            }
            ActorEvent::MutationPending => self.alert(Good, "Something in you wants to change."),
            ActorEvent::Mutated(index) => self.narrate_mutation(actor, content.mutation(index)),
            ActorEvent::RevealedMap => self.alert(Good, "So that is where everything was."),

            ActorEvent::WasPossessed => {
                let host = &content[actor.kind].name;
                self.alert(Notable, format!("You are the {host} now, pockets and all."));
            }
            ActorEvent::ResistedPossession => {
                let machine_has = name_and_verb(&content[actor.kind], "have");
                self.alert(Plain, format!("The {machine_has} no mind to take."));
            }
            ActorEvent::ReturnedToBody => {
                self.alert(Notable, "You are yourself again, for what that is worth.")
            }
        }
    }

    /// Says what is in the cell that the player stepped to, unless auto-explore will pick it up.
    fn narrate_step(&mut self, actor: ActorInfo) {
        let player_view = self.player_view;
        self.may_be_travelling = true;
        // The player may have been moved on since, or have left a host.
        if actor.at != player_view.player.at {
            return;
        }
        if let Some(zone) = player_view.exit_destination(actor.at) {
            let destination = name_and_description(&zone.name, &zone.preview);
            self.log(LogTone::Notable, format!("This way: {destination}"));
        }
        let stacks = player_view.stacks_underfoot();
        if stacks.is_empty() {
            return;
        }
        let mut names: Vec<String> = stacks
            .iter()
            .take(MAX_NAMED_UNDERFOOT)
            .map(|(_, stack)| stack_label(stack, player_view.content))
            .collect();
        if stacks.len() > MAX_NAMED_UNDERFOOT {
            names.push("more".to_owned());
        }
        let names = join_with_and(names);

        let prize = player_view
            .underfoot
            .iter()
            .find(|item| item.placement == ItemPlacement::OneOfSeveral);
        if let Some(&prize) = prize {
            let about = if is_gear(prize, player_view.content) {
                equipment_comparison(&player_view.player, prize)
            } else {
                player_view.content[prize.kind].about.clone()
            };
            let text = format!("Here: {names}. {about} Take it, and the other prizes go.");
            self.alert(LogTone::Notable, text);
            return;
        }
        let wanted: Vec<GameObject> = player_view
            .underfoot
            .iter()
            .copied()
            .filter(|&item| self.is_exploring && is_worth_picking_up(player_view, item))
            .collect();
        if wanted.is_empty() {
            self.log(LogTone::Plain, format!("Here: {names}."));
        } else if !wanted
            .iter()
            .any(|&item| player_view.player.inventory.has_room(item))
        {
            self.alert(
                LogTone::Plain,
                format!("Here: {names}. Your inventory is full."),
            );
        }
    }

    fn narrate_pickup(&mut self, actor: ActorInfo, object: GameObject, count: u8) {
        let player = &self.player_view.player;
        let content = self.player_view.content;
        let items = definite_or_counted(object, count.into(), content);
        self.log_action(LogTone::Plain, actor, &format!("take {items}"));
        // Auto-explore stops for an upgrade, so that the player can equip it.
        if actor.role.is_player()
            && is_gear(object, content)
            && upgrade_value(player.inventory, object, content) > 0
        {
            self.alert(LogTone::Good, equipment_comparison(player, object));
        }
    }

    fn narrate_status_change(&mut self, actor: ActorInfo, change: StatusChange) {
        let good = if actor.role.is_player() {
            LogTone::Good
        } else {
            LogTone::Plain
        };
        let bad = tone_of_harm_to(actor);
        match change {
            StatusChange::Healed => self.log_action(good, actor, "look better"),
            StatusChange::Toughened => self.log_action(good, actor, "fill out"),
            StatusChange::Hasted => self.log_action(good, actor, "begin to vibrate"),
            StatusChange::Poisoned => self.log_action(bad, actor, "turn green"),
            StatusChange::Stunned => self.log_action(bad, actor, "see stars"),
            StatusChange::Burning => self.log_action(bad, actor, "catch fire"),
            StatusChange::Hungry => self.alert(LogTone::Bad, "You are hungry."),
            StatusChange::Starving => self.alert(LogTone::Bad, "You are starving!"),
            StatusChange::RadiationSick => {
                self.alert(LogTone::Bad, "The dose is killing you. Iodine would help.")
            }
        }
    }

    fn narrate_mutation(&mut self, actor: ActorInfo, mutation: &Mutation) {
        let name = &mutation.name;
        if actor.role.is_player() {
            let tone = if mutation.is_bad {
                LogTone::Bad
            } else {
                LogTone::Good
            };
            self.alert(
                tone,
                format!("You mutate: {name}. {}", mutation_text(mutation)),
            );
        } else {
            self.log_action(LogTone::Notable, actor, &format!("mutate: {name}"));
        }
    }
}

/// Returns what the skin should show for an event. Damage and deaths are shown by their
/// own methods.
fn seen_event_kind(actor: ActorInfo, event: ActorEvent) -> Option<SeenEventKind> {
    Some(match event {
        ActorEvent::EnteredZone => SeenEventKind::Descent,
        ActorEvent::PickedUp(..) => SeenEventKind::Pickup,
        ActorEvent::Ate(_) => SeenEventKind::Meal,
        ActorEvent::Threw { object, .. } => SeenEventKind::Throw(object.kind),
        ActorEvent::WasIrradiated { .. } => SeenEventKind::Radiation,
        ActorEvent::BecameBadlyHurt if actor.role != ActorRole::Other => {
            SeenEventKind::PlayerBadlyHurt
        }
        ActorEvent::Mutated(_) | ActorEvent::WasPossessed if actor.role.is_player() => {
            SeenEventKind::Mutation
        }
        _ => return None,
    })
}
