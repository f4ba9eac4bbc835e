//! The words for what an actor does, and for what becomes of it.

use super::sentences::{Narrator, tone_of_harm_to};
use crate::games::eschaton::{
    actors::actor::{ActorInfo, ActorRole},
    content::EquipSlot,
    items::value::upgrade_value,
    player::{
        commands::is_worth_taking,
        grammar::{a, listed},
        item_text::{comparison, is_gear, mutation_facts, named, stack_label},
        message_log::{LogTone, SeenEventKind},
    },
    turn::events::{ActorEvent, StatusChange, ThrowResult},
    zone::object::{GameObject, ItemPlacement},
};

const MOST_NAMED_UNDERFOOT: usize = 3;

impl Narrator<'_> {
    pub(super) fn deed(&mut self, who: ActorInfo, deed: ActorEvent) {
        let content = self.viewpoint.content;
        let the = |verb: &str, thing: GameObject| format!("{verb} the {}", thing.name(content));
        if let Some(sign) = sign_of(deed, who) {
            self.show(
                sign,
                who.at,
                if let ActorEvent::Threw { to, .. } = deed {
                    to
                } else {
                    who.at
                },
            );
        }
        match deed {
            ActorEvent::Stepped => self.arrival(who),
            ActorEvent::EnteredZone => {
                let zone = self.viewpoint.run.zone(content);
                self.warn(LogTone::Notable, named(&zone.name, &zone.about));
            }
            ActorEvent::ReachedGoal if who.role == ActorRole::Hero => {
                let goal = self
                    .viewpoint
                    .knowledge
                    .remembered(who.at)
                    .map_or("end", |cell| &content[cell.ground].name);
                self.end(LogTone::Good, format!("Reached the {goal}"));
            }
            ActorEvent::ReachedGoal => self.warn(
                LogTone::Notable,
                "So near. But you must come here in your own body.",
            ),
            ActorEvent::Blinked => {
                self.tell(LogTone::Notable, who, "turn out to be somewhere else")
            }
            ActorEvent::WasShoved => self.tell(tone_of_harm_to(who), who, "stagger back"),
            ActorEvent::Cried => self.tell(LogTone::Bad, who, "raise the alarm"),

            ActorEvent::Took(thing, count) => self.taking(who, thing, count),
            ActorEvent::Chose => self.warn(LogTone::Notable, "The other prizes sink out of sight."),
            ActorEvent::Dropped(thing) => self.tell(LogTone::Plain, who, &the("drop", thing)),
            ActorEvent::Ate(thing) => self.tell(LogTone::Plain, who, &the("eat", thing)),
            ActorEvent::TriedToEat(thing) => self.tell(
                LogTone::Bad,
                who,
                &format!("try to eat the {0}. The {0} wins", thing.name(content)),
            ),
            ActorEvent::Equipped(thing) if thing.item(content).slot == EquipSlot::Weapon => {
                self.tell(LogTone::Plain, who, &the("wield", thing))
            }
            ActorEvent::Equipped(thing) => self.tell(LogTone::Plain, who, &the("put on", thing)),
            ActorEvent::PutAway(thing) => self.tell(LogTone::Plain, who, &the("put away", thing)),
            ActorEvent::Switched(lamp) => {
                self.tell(
                    LogTone::Plain,
                    who,
                    &the(
                        if lamp.is_lit { "light" } else { "snuff" },
                        GameObject {
                            is_lit: false,
                            ..lamp
                        },
                    ),
                );
            }
            ActorEvent::LampGutters(lamp) => self.warn(
                LogTone::Notable,
                format!("Your {} gutters.", content[lamp].name),
            ),
            ActorEvent::LampBurnsOut(lamp) => self.warn(
                LogTone::Bad,
                format!("Your {} burns out.", content[lamp].name),
            ),
            ActorEvent::Used(source) => self.tell(
                LogTone::Plain,
                who,
                &format!("use the {}", self.source_name(source)),
            ),
            ActorEvent::Threw {
                shot: ThrowResult::Hit,
                ..
            } => {}
            ActorEvent::Threw {
                thing,
                shot: ThrowResult::Past(whom),
                ..
            } => {
                self.tell_at(
                    LogTone::Faint,
                    who,
                    whom,
                    &format!("throw {} past {}", a(&thing.name(content)), self.name(whom)),
                );
            }
            ActorEvent::Threw { thing, .. } => self.tell(LogTone::Plain, who, &the("throw", thing)),

            ActorEvent::Missed(whom) => self.tell_at(
                LogTone::Faint,
                who,
                whom,
                &format!("miss {}", self.name(whom)),
            ),
            ActorEvent::Robbed(whom, thing) => {
                self.tell_at(LogTone::Bad, who, whom, &the("make off with", thing))
            }
            ActorEvent::Smothered(whom) => {
                self.tell_at(tone_of_harm_to(whom), who, whom, "smother the light")
            }
            ActorEvent::Wounded { amount, harm } => self.wound(who, amount, harm),
            ActorEvent::IsBadlyHurt if who.role == ActorRole::Other => {}
            ActorEvent::IsBadlyHurt => self.warn(LogTone::Bad, "You are badly hurt!"),
            ActorEvent::Split => self.tell(LogTone::Notable, who, "split in two"),
            ActorEvent::Died { harm, .. } => self.death(who, harm),

            ActorEvent::Became(condition) => self.condition(who, condition),
            ActorEvent::Reeled => self.warn(LogTone::Bad, "You reel."),
            ActorEvent::WasDoused => self.tell(LogTone::Good, who, "go out with a hiss"),
            ActorEvent::WasDosed(true) => {
                self.warn(LogTone::Notable, "Your feathers prickle with radiation.")
            }
            ActorEvent::WasDosed(false) => {}
            ActorEvent::Stirred => self.warn(LogTone::Good, "Something in you wants to change."),
            ActorEvent::Mutated(index) => self.mutation(who, index),
            ActorEvent::Charted => self.warn(LogTone::Good, "So that is where everything was."),

            ActorEvent::WasPossessed => self.warn(
                LogTone::Notable,
                format!(
                    "You are the {} now, pockets and all.",
                    content[who.kind].name
                ),
            ),
            ActorEvent::HasNoMind => self.warn(
                LogTone::Plain,
                format!("The {} has no mind to take.", content[who.kind].name),
            ),
            ActorEvent::Returned => self.warn(
                LogTone::Notable,
                "You are yourself again, for what that is worth.",
            ),
        }
    }

    /// Says what is in the cell that the player has stepped to, unless exploring is about to pick it up.
    fn arrival(&mut self, who: ActorInfo) {
        let viewpoint = self.viewpoint;
        self.is_walking = true;
        if who.at != viewpoint.player.at {
            return;
        }
        if let Some(zone) = viewpoint.exit_destination(who.at) {
            self.say(
                LogTone::Notable,
                format!("This way: {}", named(&zone.name, &zone.ahead)),
            );
        }
        let finds = || {
            viewpoint
                .underfoot
                .iter()
                .filter(|&&thing| self.is_exploring && is_worth_taking(viewpoint, thing))
        };
        let (is_taking, left) = (
            finds().any(|&thing| viewpoint.player.inventory.has_room(thing)),
            finds().next().copied(),
        );
        let sorts = viewpoint.stacks_underfoot();
        let names = sorts
            .iter()
            .take(MOST_NAMED_UNDERFOOT)
            .map(|(_, held)| stack_label(held, viewpoint.content));
        let names =
            listed(names.chain((sorts.len() > MOST_NAMED_UNDERFOOT).then(|| "more".to_owned())));
        match viewpoint
            .underfoot
            .iter()
            .find(|thing| thing.standing == ItemPlacement::OneOfSeveral)
        {
            Some(&prize) => {
                let about = if is_gear(prize, viewpoint.content) {
                    comparison(&viewpoint.player, prize)
                } else {
                    viewpoint.content[prize.kind].about.clone()
                };
                self.warn(
                    LogTone::Notable,
                    format!("Here: {names}. {about} Take it, and the other prizes go."),
                );
            }
            None if sorts.is_empty() || is_taking => {}
            None if left.is_some() => {
                self.warn(LogTone::Plain, format!("Here: {names}. Your pack is full."))
            }
            None => self.say(LogTone::Plain, format!("Here: {names}.")),
        }
    }

    /// Exploring stops for something that is better than what she has on.
    fn taking(&mut self, who: ActorInfo, thing: GameObject, count: u8) {
        let (me, content) = (&self.viewpoint.player, self.viewpoint.content);
        let several = if count > 1 {
            format!(" (x{count})")
        } else {
            String::new()
        };
        self.tell(
            LogTone::Plain,
            who,
            &format!("take the {}{several}", thing.name(content)),
        );
        if who.role.is_player()
            && is_gear(thing, content)
            && upgrade_value(me.inventory, thing, content) > 0
        {
            self.warn(LogTone::Good, comparison(me, thing));
        }
    }

    fn condition(&mut self, who: ActorInfo, condition: StatusChange) {
        let (good, bad) = (
            if who.role.is_player() {
                LogTone::Good
            } else {
                LogTone::Plain
            },
            tone_of_harm_to(who),
        );
        match condition {
            StatusChange::Healed => self.tell(good, who, "look better"),
            StatusChange::Toughened => self.tell(good, who, "fill out"),
            StatusChange::Hasted => self.tell(good, who, "begin to vibrate"),
            StatusChange::Poisoned => self.tell(bad, who, "turn green"),
            StatusChange::Stunned => self.tell(bad, who, "see stars"),
            StatusChange::Alight => self.tell(bad, who, "catch fire"),
            StatusChange::Hungry => self.warn(LogTone::Bad, "You are hungry."),
            StatusChange::Starving => self.warn(LogTone::Bad, "You are starving!"),
            StatusChange::Sick => {
                self.warn(LogTone::Bad, "The dose is killing you. Iodine would help.")
            }
        }
    }

    fn mutation(&mut self, who: ActorInfo, index: u8) {
        let mutation = &self.viewpoint.content.mutations[usize::from(index)];
        if who.role.is_player() {
            let tone = if mutation.is_bad {
                LogTone::Bad
            } else {
                LogTone::Good
            };
            self.warn(
                tone,
                format!(
                    "You mutate: {}. {}",
                    mutation.name,
                    mutation_facts(mutation)
                ),
            );
        } else {
            self.tell(LogTone::Notable, who, &format!("mutate: {}", mutation.name));
        }
    }
}

fn sign_of(deed: ActorEvent, who: ActorInfo) -> Option<SeenEventKind> {
    Some(match deed {
        ActorEvent::EnteredZone => SeenEventKind::Descent,
        ActorEvent::Took(..) => SeenEventKind::Pickup,
        ActorEvent::Ate(_) => SeenEventKind::Meal,
        ActorEvent::Threw { thing, .. } => SeenEventKind::Throw(thing.kind),
        ActorEvent::WasDosed(_) => SeenEventKind::Geiger,
        ActorEvent::IsBadlyHurt if who.role != ActorRole::Other => SeenEventKind::Peril,
        ActorEvent::Mutated(_) | ActorEvent::WasPossessed if who.role.is_player() => {
            SeenEventKind::Mutation
        }
        _ => return None,
    })
}
