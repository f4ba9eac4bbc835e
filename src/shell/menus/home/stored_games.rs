//! The lists of saved games and replays, and the screens for deleting them.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use crate::{
    grid::sim::replay::Replay,
    shell::{
        hud::{describe_replay, describe_save, stored_title},
        menus::framework::{
            context::MenuContext,
            screen::{BuildScreen, Screen},
            stack::MenuStack,
        },
        mode::GoToMainMenu,
        play::{ContinueGame, GameRecords, WatchReplayFile},
        storage::{GameId, Store, replays::MAX_UNSCORED_REPLAYS, saves::SavedGame},
    },
    view::ui::PageLayout,
};

/// Takes the place of the details of a game whose file could not be written.
pub(super) const NOT_SAVED: &str = "not saved yet";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(delete_stored_games);
}

/// Which of the two lists a screen shows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum StoredGameList {
    Saves,
    Replays,
}

impl StoredGameList {
    fn title(self) -> &'static str {
        match self {
            Self::Saves => "Saved games",
            Self::Replays => "Replays",
        }
    }

    fn read_rows(self, records: &GameRecords) -> Vec<Arc<StoredGameRow>> {
        match self {
            Self::Saves => records
                .saves()
                .into_iter()
                .map(|save| Arc::new(StoredGameRow::from_save(save)))
                .collect(),
            Self::Replays => records
                .store
                .replays()
                .map(|(id, replay)| Arc::new(StoredGameRow::from_replay(id, &replay)))
                .collect(),
        }
    }
}

enum StoredGame {
    Save(Arc<SavedGame>),
    Replay(GameId),
}

/// A stored game and the text of its row.
struct StoredGameRow {
    title: String,
    details: String,
    game: StoredGame,
}

impl StoredGameRow {
    fn from_save(save: Arc<SavedGame>) -> Self {
        let progress = describe_save(&save);
        let date = save.saved.local_time().format("%F %R");
        Self {
            title: stored_title(&save.title, &save.level_id),
            details: format!("{progress} · {date}"),
            game: StoredGame::Save(save),
        }
    }

    fn from_replay(id: GameId, replay: &Replay) -> Self {
        let result = describe_replay(replay);
        let date = id.local_time().format("%F %R");
        Self {
            title: stored_title(&replay.title, &replay.level_id),
            details: format!("{result} · {date}"),
            game: StoredGame::Replay(id),
        }
    }

    fn path(&self, store: &Store) -> PathBuf {
        match &self.game {
            StoredGame::Save(save) => save.path.clone(),
            StoredGame::Replay(id) => store.replay_path(*id),
        }
    }
}

/// Deletes some games, and then shows what is left of their list.
#[derive(Event)]
struct DeleteStoredGames {
    list: StoredGameList,
    rows: Vec<Arc<StoredGameRow>>,
}

pub(super) fn open_stored_games(
    In(list): In<StoredGameList>,
    mut menus: ResMut<MenuStack>,
    records: GameRecords,
) {
    menus.push(list_screen(list, list.read_rows(&records)));
}

/// Builds the list in which selecting a game continues it or plays its replay.
fn list_screen(list: StoredGameList, rows: Vec<Arc<StoredGameRow>>) -> impl BuildScreen {
    move |context: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, list.title());
        for row in &rows {
            let path = row.path(&context.store);
            screen
                .row(&row.title)
                .value(if context.store.has_write_failed(&path) {
                    NOT_SAVED
                } else {
                    &row.details
                });
            match &row.game {
                StoredGame::Save(save) => screen.sends(ContinueGame(save.clone())),
                StoredGame::Replay(_) => screen.sends(WatchReplayFile(path)),
            };
        }
        if rows.is_empty() {
            screen.text(match list {
                StoredGameList::Saves => "No saved games. A game is saved when you leave it.",
                StoredGameList::Replays => "No replays yet. Finish a game to record one.",
            });
        } else {
            screen
                .button("Choose what to delete")
                .opens(delete_screen(list, rows.clone()));
        }
        if list == StoredGameList::Replays {
            screen.caption(format!(
                "The last {MAX_UNSCORED_REPLAYS} replays are kept, plus those with a high score."
            ));
        }
        screen.with_back_button()
    }
}

/// Builds the list in which selecting a game offers to delete it.
fn delete_screen(list: StoredGameList, rows: Vec<Arc<StoredGameRow>>) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, "Choose what to delete");
        for row in &rows {
            screen
                .row(&row.title)
                .value(&row.details)
                .opens(confirm_delete_screen(list, vec![row.clone()]));
        }
        if rows.len() > 1 {
            screen
                .button(format!("Delete all {}", rows.len()))
                .opens(confirm_delete_screen(list, rows.clone()));
        }
        screen.caption("Your high scores will not be deleted.");
        screen.with_back_button()
    }
}

fn confirm_delete_screen(list: StoredGameList, rows: Vec<Arc<StoredGameRow>>) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let description = match &rows[..] {
            [row] => format!("{} · {}", row.title, row.details),
            _ => format!("All {} {}", rows.len(), list.title().to_lowercase()),
        };
        let mut screen = Screen::confirmation(PageLayout::Wide, "Delete forever?", &description);
        screen.row("Delete").sends(DeleteStoredGames {
            list,
            rows: rows.clone(),
        });
        screen
    }
}

fn delete_stored_games(
    request: On<DeleteStoredGames>,
    mut commands: Commands,
    mut records: GameRecords,
) {
    for row in &request.rows {
        match &row.game {
            StoredGame::Save(save) => records.delete_save(save),
            StoredGame::Replay(id) => records.delete_replay(*id),
        }
    }
    // Every open screen, including the main menu, still lists the deleted games.
    commands.trigger(GoToMainMenu);
    commands.run_system_cached_with(reopen_delete_screen, request.list);
}

fn reopen_delete_screen(
    In(list): In<StoredGameList>,
    mut menus: ResMut<MenuStack>,
    records: GameRecords,
) {
    let rows = list.read_rows(&records);
    menus.push(list_screen(list, rows.clone()));
    if !rows.is_empty() {
        menus.push(delete_screen(list, rows));
    }
}
