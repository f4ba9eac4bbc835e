//! The words for what comes into sight, and for why a key does nothing.

use super::telling::Telling;
use crate::games::eschaton::{
    content::Id,
    player::{
        facts::named,
        journal::Tone,
        remarks::{Goal, Refusal, Remark},
        topics::Topic,
        viewpoint::Viewpoint,
        words::{counted, listed},
    },
    zone::layouts::tiles_in,
};

impl Telling<'_> {
    pub(super) fn remark(&mut self, remark: &Remark) {
        let (viewpoint, content) = (self.viewpoint, self.viewpoint.content);
        match *remark {
            Remark::Refused(refusal) => self.warn(Tone::Faint, reason(viewpoint, refusal)),
            Remark::SawExit(exit) => match content.fork_below(viewpoint.run.depth) {
                Some([one, other]) => self.warn(
                    Tone::Notable,
                    format!(
                        "You see two ways down, to {} and to {}.",
                        one.name, other.name
                    ),
                ),
                None => self.warn(
                    Tone::Notable,
                    format!("You see the {}.", content[exit].name),
                ),
            },
            Remark::SawSetPiece => {
                if let Some(piece) = viewpoint.knowledge.room.map(|room| room.piece(content)) {
                    self.warn(Tone::Notable, named(&piece.name, &piece.about));
                }
            }
            Remark::Met(ref kinds) => {
                let first_of_each = kinds
                    .iter()
                    .enumerate()
                    .filter(|&(index, kind)| !kinds[..index].contains(kind));
                let count = |kind: &Id| kinds.iter().filter(|&other| other == kind).count();
                let names =
                    first_of_each.map(|(_, kind)| counted(&content[*kind].name, count(kind)));
                self.warn(Tone::Plain, format!("You see {}.", listed(names)));
            }
            Remark::Reappeared(kind) => {
                self.threat(format!("The {} is back in view.", content[kind].name))
            }
            Remark::ClosingIn(kind) => {
                self.threat(format!("The {} is on your tail.", content[kind].name))
            }
        }
    }

    /// It needs saying only if it is all that stops a walk.
    fn threat(&mut self, text: String) {
        if self.is_walking && !self.account.has_news {
            self.say(Tone::Notable, text);
        }
        self.account.has_news = true;
    }
}

pub(crate) fn reason(viewpoint: &Viewpoint, refusal: Refusal) -> String {
    let place = |goal| match goal {
        Goal::Exit => "the way down",
        Goal::Unexplored => "anywhere new",
        Goal::Cell => "that place",
    };
    match refusal {
        Refusal::NoAnswer(topic) => for_no_answer(topic).to_owned(),
        Refusal::Blocked => "That way is blocked.".to_owned(),
        Refusal::Rooted => "You are rooted to the spot.".to_owned(),
        Refusal::PackFull => "You cannot carry any more.".to_owned(),
        Refusal::InTheWay(kind) => format!("The {} is in the way.", viewpoint.content[kind].name),
        Refusal::FireInTheWay(goal) => format!("Fire lies between you and {}.", place(goal)),
        Refusal::NoKnownWay(goal) => format!("You know of no path to {}.", place(goal)),
        Refusal::NoExitSeen => "You have not found the way down yet.".to_owned(),
        Refusal::AsNearAsCanBe => "You know of no way to get nearer.".to_owned(),
        Refusal::NotOwnBody => "You cannot leave without your own body.".to_owned(),
        Refusal::Explored => {
            let is_unfinished = |tile| {
                viewpoint
                    .knowledge
                    .recalls(tile)
                    .is_none_or(|cell| cell.item.is_some() && !cell.is_visited)
            };
            match viewpoint
                .knowledge
                .room
                .filter(|room| tiles_in(room.area.inflate(-1)).any(is_unfinished))
            {
                Some(room) => {
                    format!(
                        "There is nothing left here but {} and the way down.",
                        room.piece(viewpoint.content).name
                    )
                }
                None => "There is nothing left here but the way down.".to_owned(),
            }
        }
    }
}

fn for_no_answer(topic: Topic) -> &'static str {
    match topic {
        Topic::Get => "There is nothing here to take.",
        Topic::Drop => "You have nothing to drop.",
        Topic::Use => "You have nothing to use.",
        Topic::Eat => "You have nothing to eat, however loosely defined.",
        Topic::Equip => "You have nothing more to equip.",
        Topic::Remove => "You have nothing equipped.",
        Topic::Throw => "You have nothing to throw.",
        _ => "The moment has passed.",
    }
}
