//! The player's side of the game: field of view, commands, prompts and the message log.

pub(crate) mod aiming;
mod auto_attack;
pub(crate) mod choices;
pub(super) mod commands;
mod confirmation;
pub(crate) mod describe;
pub(crate) mod examine;
pub(super) mod field_of_view;
pub(crate) mod grammar;
pub(crate) mod item_text;
pub(crate) mod keys;
pub(crate) mod knowledge;
pub(crate) mod message_log;
pub(crate) mod narrator;
pub(crate) mod notices;
pub(crate) mod odds;
pub(crate) mod player_view;
pub(crate) mod prompt;
pub(crate) mod prompt_state;
mod rest;
pub(crate) mod story;
pub(crate) mod suggestions;
pub(crate) mod travel;
