//! The words for what an actor does, and for what becomes of it.

use super::telling::{Telling, tone_of_harm_to};
use crate::games::eschaton::{
    actors::actor::{Role, Who},
    content::Slot,
    items::worth::improvement,
    player::{
        facts::{comparison, is_gear, label, mutation_facts, named},
        journal::{Sign, Tone},
        meaning::is_worth_taking,
        words::{a, listed},
    },
    turn::news::{Condition, Deed, Shot},
    zone::thing::{Standing, Thing},
};

const MOST_NAMED_UNDERFOOT: usize = 3;

impl Telling<'_> {
    pub(super) fn deed(&mut self, who: Who, deed: Deed) {
        let content = self.viewpoint.content;
        let the = |verb: &str, thing: Thing| format!("{verb} the {}", thing.name(content));
        if let Some(sign) = sign_of(deed, who) {
            self.show(
                sign,
                who.at,
                if let Deed::Threw { to, .. } = deed {
                    to
                } else {
                    who.at
                },
            );
        }
        match deed {
            Deed::Stepped => self.arrival(who),
            Deed::EnteredZone => {
                let zone = self.viewpoint.run.zone(content);
                self.warn(Tone::Notable, named(&zone.name, &zone.about));
            }
            Deed::ReachedGoal if who.role == Role::Hero => {
                let goal = self
                    .viewpoint
                    .knowledge
                    .recalls(who.at)
                    .map_or("end", |cell| &content[cell.ground].name);
                self.end(Tone::Good, format!("Reached the {goal}"));
            }
            Deed::ReachedGoal => self.warn(
                Tone::Notable,
                "So near. But you must come here in your own body.",
            ),
            Deed::Blinked => self.tell(Tone::Notable, who, "turn out to be somewhere else"),
            Deed::WasShoved => self.tell(tone_of_harm_to(who), who, "stagger back"),
            Deed::Cried => self.tell(Tone::Bad, who, "raise the alarm"),

            Deed::Took(thing, count) => self.taking(who, thing, count),
            Deed::Chose => self.warn(Tone::Notable, "The other prizes sink out of sight."),
            Deed::Dropped(thing) => self.tell(Tone::Plain, who, &the("drop", thing)),
            Deed::Ate(thing) => self.tell(Tone::Plain, who, &the("eat", thing)),
            Deed::TriedToEat(thing) => self.tell(
                Tone::Bad,
                who,
                &format!("try to eat the {0}. The {0} wins", thing.name(content)),
            ),
            Deed::Equipped(thing) if thing.item(content).slot == Slot::Weapon => {
                self.tell(Tone::Plain, who, &the("wield", thing))
            }
            Deed::Equipped(thing) => self.tell(Tone::Plain, who, &the("put on", thing)),
            Deed::PutAway(thing) => self.tell(Tone::Plain, who, &the("put away", thing)),
            Deed::Switched(lamp) => {
                self.tell(
                    Tone::Plain,
                    who,
                    &the(
                        if lamp.is_lit { "light" } else { "snuff" },
                        Thing {
                            is_lit: false,
                            ..lamp
                        },
                    ),
                );
            }
            Deed::LampGutters(lamp) => self.warn(
                Tone::Notable,
                format!("Your {} gutters.", content[lamp].name),
            ),
            Deed::LampBurnsOut(lamp) => {
                self.warn(Tone::Bad, format!("Your {} burns out.", content[lamp].name))
            }
            Deed::Used(source) => self.tell(
                Tone::Plain,
                who,
                &format!("use the {}", self.source_name(source)),
            ),
            Deed::Threw {
                shot: Shot::Hit, ..
            } => {}
            Deed::Threw {
                thing,
                shot: Shot::Past(whom),
                ..
            } => {
                self.tell_at(
                    Tone::Faint,
                    who,
                    whom,
                    &format!("throw {} past {}", a(&thing.name(content)), self.name(whom)),
                );
            }
            Deed::Threw { thing, .. } => self.tell(Tone::Plain, who, &the("throw", thing)),

            Deed::Missed(whom) => {
                self.tell_at(Tone::Faint, who, whom, &format!("miss {}", self.name(whom)))
            }
            Deed::Robbed(whom, thing) => {
                self.tell_at(Tone::Bad, who, whom, &the("make off with", thing))
            }
            Deed::Smothered(whom) => {
                self.tell_at(tone_of_harm_to(whom), who, whom, "smother the light")
            }
            Deed::Wounded { amount, harm } => self.wound(who, amount, harm),
            Deed::IsBadlyHurt if who.role == Role::Other => {}
            Deed::IsBadlyHurt => self.warn(Tone::Bad, "You are badly hurt!"),
            Deed::Split => self.tell(Tone::Notable, who, "split in two"),
            Deed::Died { harm, .. } => self.death(who, harm),

            Deed::Became(condition) => self.condition(who, condition),
            Deed::Reeled => self.warn(Tone::Bad, "You reel."),
            Deed::WasDoused => self.tell(Tone::Good, who, "go out with a hiss"),
            Deed::WasDosed(true) => {
                self.warn(Tone::Notable, "Your feathers prickle with radiation.")
            }
            Deed::WasDosed(false) => {}
            Deed::Stirred => self.warn(Tone::Good, "Something in you wants to change."),
            Deed::Mutated(index) => self.mutation(who, index),
            Deed::Charted => self.warn(Tone::Good, "So that is where everything was."),

            Deed::WasPossessed => self.warn(
                Tone::Notable,
                format!(
                    "You are the {} now, pockets and all.",
                    content[who.kind].name
                ),
            ),
            Deed::HasNoMind => self.warn(
                Tone::Plain,
                format!("The {} has no mind to take.", content[who.kind].name),
            ),
            Deed::Returned => self.warn(
                Tone::Notable,
                "You are yourself again, for what that is worth.",
            ),
        }
    }

    /// Says what is in the cell that the player has stepped to, unless exploring is about to pick it up.
    fn arrival(&mut self, who: Who) {
        let viewpoint = self.viewpoint;
        self.is_walking = true;
        if who.at != viewpoint.me.at {
            return;
        }
        if let Some(zone) = viewpoint.signposted(who.at) {
            self.say(
                Tone::Notable,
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
            finds().any(|&thing| viewpoint.me.pack.has_room(thing)),
            finds().next().copied(),
        );
        let sorts = viewpoint.sorts_underfoot();
        let names = sorts
            .iter()
            .take(MOST_NAMED_UNDERFOOT)
            .map(|(_, held)| label(held, viewpoint.content));
        let names =
            listed(names.chain((sorts.len() > MOST_NAMED_UNDERFOOT).then(|| "more".to_owned())));
        match viewpoint
            .underfoot
            .iter()
            .find(|thing| thing.standing == Standing::OneOfSeveral)
        {
            Some(&prize) => {
                let about = if is_gear(prize, viewpoint.content) {
                    comparison(&viewpoint.me, prize)
                } else {
                    viewpoint.content[prize.kind].about.clone()
                };
                self.warn(
                    Tone::Notable,
                    format!("Here: {names}. {about} Take it, and the other prizes go."),
                );
            }
            None if sorts.is_empty() || is_taking => {}
            None if left.is_some() => {
                self.warn(Tone::Plain, format!("Here: {names}. Your pack is full."))
            }
            None => self.say(Tone::Plain, format!("Here: {names}.")),
        }
    }

    /// Exploring stops for something that is better than what she has on.
    fn taking(&mut self, who: Who, thing: Thing, count: u8) {
        let (me, content) = (&self.viewpoint.me, self.viewpoint.content);
        let several = if count > 1 {
            format!(" (x{count})")
        } else {
            String::new()
        };
        self.tell(
            Tone::Plain,
            who,
            &format!("take the {}{several}", thing.name(content)),
        );
        if who.role.is_player()
            && is_gear(thing, content)
            && improvement(me.pack, thing, content) > 0
        {
            self.warn(Tone::Good, comparison(me, thing));
        }
    }

    fn condition(&mut self, who: Who, condition: Condition) {
        let (good, bad) = (
            if who.role.is_player() {
                Tone::Good
            } else {
                Tone::Plain
            },
            tone_of_harm_to(who),
        );
        match condition {
            Condition::Healed => self.tell(good, who, "look better"),
            Condition::Toughened => self.tell(good, who, "fill out"),
            Condition::Hasted => self.tell(good, who, "begin to vibrate"),
            Condition::Poisoned => self.tell(bad, who, "turn green"),
            Condition::Stunned => self.tell(bad, who, "see stars"),
            Condition::Alight => self.tell(bad, who, "catch fire"),
            Condition::Hungry => self.warn(Tone::Bad, "You are hungry."),
            Condition::Starving => self.warn(Tone::Bad, "You are starving!"),
            Condition::Sick => self.warn(Tone::Bad, "The dose is killing you. Iodine would help."),
        }
    }

    fn mutation(&mut self, who: Who, index: u8) {
        let mutation = &self.viewpoint.content.mutations[usize::from(index)];
        if who.role.is_player() {
            let tone = if mutation.is_bad {
                Tone::Bad
            } else {
                Tone::Good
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
            self.tell(Tone::Notable, who, &format!("mutate: {}", mutation.name));
        }
    }
}

fn sign_of(deed: Deed, who: Who) -> Option<Sign> {
    Some(match deed {
        Deed::EnteredZone => Sign::Descent,
        Deed::Took(..) => Sign::Pickup,
        Deed::Ate(_) => Sign::Meal,
        Deed::Threw { thing, .. } => Sign::Throw(thing.kind),
        Deed::WasDosed(_) => Sign::Geiger,
        Deed::IsBadlyHurt if who.role != Role::Other => Sign::Peril,
        Deed::Mutated(_) | Deed::WasPossessed if who.role.is_player() => Sign::Mutation,
        _ => return None,
    })
}
