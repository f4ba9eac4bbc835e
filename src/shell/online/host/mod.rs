//! The host's side of a room. The host decides who gets in, who plays, and how a game has ended.

mod admission;
mod guest_record;
mod lineup;
mod referee;
pub(super) mod room_host;
pub(super) mod seating;
