//! Tests of the whole shell in a headless `App`, driven by the messages that a window and a gamepad
//! send. Everything runs except the GPU and the sound device, so a click finds its row through real
//! layout and picking. [`harness::TestShell`] has the methods that the tests share.

mod background;
mod backups;
mod cave_scores;
mod challenges;
mod cups;
mod daily;
mod double_presses;
mod drafts;
mod drawing;
mod editions;
mod editor;
mod encodings;
mod endings;
mod eschaton;
mod eschaton_commands;
mod eschaton_view;
mod full_storage;
mod goals;
mod harness;
mod hats;
mod hinted_wins;
mod hints;
mod input;
mod key_presses;
mod keyboard_layouts;
mod layout;
mod menu_details;
mod menus;
mod modes;
mod multiple_instances;
mod music;
mod name_entry;
#[cfg(feature = "online")]
mod online;
mod overflow;
mod own_levels;
mod packs;
mod party;
mod pointer;
mod samples;
mod sharing;
mod start_prompt;
mod storage;
mod story;
mod story_rooms;
mod today;
mod turns;

// Each test file starts with `use super::*`, so these are the imports that most of them need.
use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::{
        KeyCode::{Enter, *},
        *,
    },
    time::TimeUpdateStrategy,
};
use tempfile::{TempDir, tempdir};

use self::harness::{QUICK_MAZE, TestShell, files_in, write_user_level};
use super::{
    first_screen::FirstScreen,
    mode::{GoToMainMenu, Mode},
    party::Party,
    platform::{TransferRequest, TransferResult},
    play::{GameSetup, PlaySession, PuzzleHints, StartGame},
    storage::{
        Store,
        library::{self, LevelEntry},
        score_store::ScoreStore,
        settings::Settings,
    },
};
use crate::{
    grid::{
        level::loaded::Level,
        sim::{game::Game, options::Options, tick::Key},
    },
    view::{
        stage::StagedGame,
        ui::{ClickTarget, TextPanels},
    },
};
