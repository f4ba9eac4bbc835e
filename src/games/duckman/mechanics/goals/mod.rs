//! Goals. Each counts its own progress in `ObjectiveProgress`. Eating every dot is in
//! `objective.rs`, because Classic has that goal too.

pub(super) mod beat_boss;
pub(super) mod catch;
pub(crate) mod exit;
pub(crate) mod hunt;
pub(super) mod knock_out;
pub(crate) mod last_dots;
pub(super) mod rescue;
pub(super) mod survive;
