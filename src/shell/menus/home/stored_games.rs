//! The lists of saved games and of replays, and deleting from them.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    games::find_game,
    grid::{level::source::printable, sim::replay::Replay},
    shell::{
        hud::{describe_length, describe_score},
        menus::framework::{
            screen::{BuildScreen, CloseScreen, MenuContext, Screen},
            stack::MenuStack,
        },
        mode::GoToTitle,
        play::{ContinueGame, GameRecords, WatchReplayFile},
        storage::{GameId, replays, saves::SavedGame},
    },
    view::ui::{NoteStyle, PageLayout},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(delete);
}

#[derive(Clone, Copy)]
pub(crate) enum StoredGameList {
    Saves,
    Replays,
}

struct StoredGameRow {
    title: String,
    details: String,
    game: StoredGame,
}

enum StoredGame {
    Save(Arc<SavedGame>),
    Replay(GameId),
}

/// Asks to delete these games of a list.
#[derive(Event)]
struct DeleteStoredGames(StoredGameList, Vec<Arc<StoredGameRow>>);

impl StoredGameList {
    fn title(self) -> &'static str {
        match self {
            Self::Saves => "Saved games",
            Self::Replays => "Replays",
        }
    }

    fn read(self, records: &GameRecords) -> Vec<Arc<StoredGameRow>> {
        let of_save = |save: Arc<SavedGame>| {
            let details = format!(
                "{} · {}",
                describe_score(save.score, save.party.0.len()),
                save.saved.local_time().format("%F %R")
            );
            Arc::new(StoredGameRow {
                title: printable(&save.title),
                details,
                game: StoredGame::Save(save),
            })
        };
        let of_replay = |(id, replay): (GameId, Replay)| {
            let length = describe_length(find_game(&replay.game), replay.ticks());
            let details = format!(
                "{} · {length} · {}",
                describe_score(replay.score, replay.options.players()),
                id.local_time().format("%F %R")
            );
            Arc::new(StoredGameRow {
                title: printable(&replay.title),
                details,
                game: StoredGame::Replay(id),
            })
        };
        match self {
            Self::Saves => records.saves().into_iter().map(of_save).collect(),
            Self::Replays => records.store.replays().map(of_replay).collect(),
        }
    }
}

pub(crate) fn open(
    In(list): In<StoredGameList>,
    mut menus: ResMut<MenuStack>,
    records: GameRecords,
) {
    menus.push(for_playing(list, list.read(&records)));
}

fn for_playing(list: StoredGameList, games: Vec<Arc<StoredGameRow>>) -> impl BuildScreen {
    move |known: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, list.title());
        for listed in &games {
            screen.row(&listed.title).value(&listed.details);
            match &listed.game {
                StoredGame::Save(save) => screen.sends(ContinueGame(save.clone())),
                StoredGame::Replay(id) => {
                    screen.sends(WatchReplayFile(known.store.replay_path(*id)))
                }
            };
        }
        match (games.is_empty(), list) {
            (false, _) => screen
                .button("Delete some")
                .opens(for_deleting(list, games.clone())),
            (true, StoredGameList::Saves) => {
                screen.note(NoteStyle::Plain, "None. A game is saved when you leave it.")
            }
            (true, StoredGameList::Replays) => screen.note(
                NoteStyle::Plain,
                "None yet. Every game is recorded as you play it.",
            ),
        };
        if matches!(list, StoredGameList::Replays) {
            let room = if known.store.replay_quota.is_some() {
                ", while there is room"
            } else {
                ""
            };
            screen.caption(format!(
                "The latest {} are kept, and every one behind a high score{room}.",
                replays::MAX_UNSCORED_REPLAYS
            ));
        }
        screen.with_back_row()
    }
}

fn for_deleting(list: StoredGameList, games: Vec<Arc<StoredGameRow>>) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, "Delete which?");
        for listed in &games {
            screen
                .row(&listed.title)
                .value(&listed.details)
                .opens(are_you_sure(list, vec![listed.clone()]));
        }
        if games.len() > 1 {
            screen
                .button(format!(
                    "All {} {}",
                    games.len(),
                    list.title().to_lowercase()
                ))
                .opens(are_you_sure(list, games.clone()));
        }
        screen.caption("High scores are kept.");
        screen.with_back_row()
    }
}

fn are_you_sure(list: StoredGameList, games: Vec<Arc<StoredGameRow>>) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let (what, it) = match &games[..] {
            [only] => (format!("{} · {}", only.title, only.details), "it"),
            _ => (
                format!("All {} {}", games.len(), list.title().to_lowercase()),
                "them",
            ),
        };
        let mut screen = Screen::new(PageLayout::Wide, "Delete for good?");
        screen
            .note(NoteStyle::Plain, what)
            .row(format!("Keep {it}"))
            .sends(CloseScreen);
        screen
            .row(format!("Delete {it}"))
            .sends(DeleteStoredGames(list, games.clone()));
        screen
    }
}

fn delete(request: On<DeleteStoredGames>, mut commands: Commands, mut records: GameRecords) {
    for listed in &request.1 {
        match &listed.game {
            StoredGame::Save(save) => records.delete_save(save),
            StoredGame::Replay(id) => records.delete_replay(*id),
        }
    }
    // Every screen on the way here lists what was there before.
    commands.trigger(GoToTitle);
    commands.run_system_cached_with(reopen, request.0);
}

fn reopen(In(list): In<StoredGameList>, mut menus: ResMut<MenuStack>, records: GameRecords) {
    let games = list.read(&records);
    menus.push(for_playing(list, games.clone()));
    if !games.is_empty() {
        menus.push(for_deleting(list, games));
    }
}
