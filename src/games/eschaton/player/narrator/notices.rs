//! The words for what comes into sight, and for why a key does nothing.

use super::sentences::Narrator;
use crate::games::eschaton::{
    content::KindId,
    player::{
        grammar::{counted, listed},
        item_text::named,
        message_log::LogTone,
        notices::{CommandRefusal, PlayerNotice, TravelGoal},
        player_view::PlayerView,
        prompt_state::PromptKind,
    },
    zone::layouts::tiles_in,
};

impl Narrator<'_> {
    pub(super) fn remark(&mut self, remark: &PlayerNotice) {
        let (viewpoint, content) = (self.viewpoint, self.viewpoint.content);
        match *remark {
            PlayerNotice::Refused(refusal) => {
                self.warn(LogTone::Faint, refusal_text(viewpoint, refusal))
            }
            PlayerNotice::SawExit(exit) => match content.fork_below(viewpoint.run.depth) {
                Some([one, other]) => self.warn(
                    LogTone::Notable,
                    format!(
                        "You see two ways down, to {} and to {}.",
                        one.name, other.name
                    ),
                ),
                None => self.warn(
                    LogTone::Notable,
                    format!("You see the {}.", content[exit].name),
                ),
            },
            PlayerNotice::SawSetPiece => {
                if let Some(piece) = viewpoint
                    .knowledge
                    .set_piece
                    .map(|room| room.piece(content))
                {
                    self.warn(LogTone::Notable, named(&piece.name, &piece.about));
                }
            }
            PlayerNotice::Met(ref kinds) => {
                let first_of_each = kinds
                    .iter()
                    .enumerate()
                    .filter(|&(index, kind)| !kinds[..index].contains(kind));
                let count = |kind: &KindId| kinds.iter().filter(|&other| other == kind).count();
                let names =
                    first_of_each.map(|(_, kind)| counted(&content[*kind].name, count(kind)));
                self.warn(LogTone::Plain, format!("You see {}.", listed(names)));
            }
            PlayerNotice::Reappeared(kind) => {
                self.threat(format!("The {} is back in view.", content[kind].name))
            }
            PlayerNotice::ClosingIn(kind) => {
                self.threat(format!("The {} is on your tail.", content[kind].name))
            }
        }
    }

    /// It needs saying only if it is all that stops a walk.
    fn threat(&mut self, text: String) {
        if self.is_walking && !self.account.has_news {
            self.say(LogTone::Notable, text);
        }
        self.account.has_news = true;
    }
}

pub(crate) fn refusal_text(viewpoint: &PlayerView, refusal: CommandRefusal) -> String {
    let place = |goal| match goal {
        TravelGoal::Exit => "the way down",
        TravelGoal::Unexplored => "anywhere new",
        TravelGoal::Cell => "that place",
    };
    match refusal {
        CommandRefusal::NoAnswer(topic) => for_no_answer(topic).to_owned(),
        CommandRefusal::Blocked => "That way is blocked.".to_owned(),
        CommandRefusal::Rooted => "You are rooted to the spot.".to_owned(),
        CommandRefusal::PackFull => "You cannot carry any more.".to_owned(),
        CommandRefusal::InTheWay(kind) => {
            format!("The {} is in the way.", viewpoint.content[kind].name)
        }
        CommandRefusal::FireInTheWay(goal) => format!("Fire lies between you and {}.", place(goal)),
        CommandRefusal::NoKnownWay(goal) => format!("You know of no path to {}.", place(goal)),
        CommandRefusal::NoExitSeen => "You have not found the way down yet.".to_owned(),
        CommandRefusal::AsNearAsCanBe => "You know of no way to get nearer.".to_owned(),
        CommandRefusal::NotOwnBody => "You cannot leave without your own body.".to_owned(),
        CommandRefusal::Explored => {
            let is_unfinished = |tile| {
                viewpoint
                    .knowledge
                    .remembered(tile)
                    .is_none_or(|cell| cell.item.is_some() && !cell.is_visited)
            };
            match viewpoint
                .knowledge
                .set_piece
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

fn for_no_answer(topic: PromptKind) -> &'static str {
    match topic {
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
