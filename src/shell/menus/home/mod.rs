//! TODO

pub(crate) mod high_scores;
pub(crate) mod level_select;
pub(crate) mod main_menu;
pub(crate) mod practice;
pub(crate) mod stored_games;
