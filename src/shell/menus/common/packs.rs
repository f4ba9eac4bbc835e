//! Opening a pack, and the ways back to it from a game. The story is a pack too.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    grid::sim::options::Options,
    shell::{
        menus::framework::screen::Screen,
        mode::GoToMainMenu,
        party::Party,
        play::{GameSetup, StartGame},
        storage::{
            code::FoundCode,
            pack::{data::Pack, folder::LevelFolder},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go_to_pack);
}

/// Opens a pack's world map if it has one, and otherwise its list of levels.
#[derive(Event, Clone)]
pub(crate) struct OpenPack {
    pub pack: Arc<Pack>,
    /// The codes in the other files of a pack that is a folder.
    pub codes: Vec<FoundCode>,
    pub options: Options,
    /// The players of every level that is started from a map.
    pub party: Party,
    /// The index of the level to select. Without one, it is the next to play.
    pub level: Option<usize>,
    /// Whether the pack's ending is shown on top.
    pub shows_ending: bool,
}

impl OpenPack {
    pub(crate) fn new(pack: Arc<Pack>) -> Self {
        Self {
            pack,
            codes: Vec::new(),
            options: default(),
            party: default(),
            level: None,
            shows_ending: false,
        }
    }

    pub(crate) fn for_folder(folder: LevelFolder, options: Options) -> Self {
        Self {
            codes: folder.codes,
            options,
            ..Self::new(Arc::new(folder.pack))
        }
    }
}

/// Leaves the game for a pack's map or list.
#[derive(Event, Clone)]
pub(crate) struct GoToPack(OpenPack);

fn go_to_pack(request: On<GoToPack>, mut commands: Commands) {
    commands.trigger(GoToMainMenu);
    commands.trigger(request.0.clone());
}

impl GoToPack {
    /// Returns the request that selects a game's level in its pack, if it is in one.
    pub(crate) fn at(setup: &GameSetup) -> Option<Self> {
        let place = setup.pack.as_ref()?;
        Some(Self(OpenPack {
            party: setup.party.clone(),
            level: Some(place.index),
            ..OpenPack::new(place.pack.clone())
        }))
    }

    /// Returns the label of a row that sends this request.
    pub(crate) fn label(&self) -> &'static str {
        match self.0.pack.game() {
            Some(_) => "Map",
            None => "Levels",
        }
    }
}

/// The ways on from a finished game in a pack.
#[derive(Clone)]
pub(crate) struct PackExits {
    /// This selects the level to play next.
    pub back: GoToPack,
    /// The next level, if this one has been cleared.
    pub next_level: Option<GameSetup>,
    leads_to_ending: bool,
}

impl PackExits {
    /// Returns `None` if the game is not in a pack.
    pub(crate) fn new(setup: &GameSetup, is_cleared: bool) -> Option<Self> {
        let is_last = setup.pack.as_ref()?.next().is_none();
        let next_level = setup.for_next_level().filter(|_| is_cleared);
        Some(Self {
            back: GoToPack::at(next_level.as_ref().unwrap_or(setup))?,
            next_level,
            leads_to_ending: is_cleared && is_last,
        })
    }

    /// Adds the button for the next level or the ending, if the game leads to either.
    pub(crate) fn add_forward_button(&self, screen: &mut Screen) {
        if let Some(next_level) = &self.next_level {
            screen
                .button("Next level")
                .sends(StartGame(next_level.clone()));
        } else if self.leads_to_ending {
            screen.button("The ending").sends(GoToPack(OpenPack {
                shows_ending: true,
                ..self.back.0.clone()
            }));
        }
    }

    /// Adds the button for the pack's map or list, which Back then leads to as well.
    pub(crate) fn add_back_button(&self, screen: &mut Screen) {
        screen
            .on_back(self.back.clone())
            .button(self.back.label())
            .sends(self.back.clone());
    }
}
