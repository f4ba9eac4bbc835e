//! The lists of saved games and of replays, and deleting from them.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    screen::{BuildScreen, CloseScreen, Known, Screen},
    stack::Menus,
};
use crate::{
    games::game_named,
    grid::{replay::Replay, source::printable},
    shell::{
        hud::{length_of, standing_of},
        mode::GoToTitle,
        play::{ContinueGame, Records, WatchReplayFile},
        storage::{GameId, replays, saves::Save},
    },
    view::ui::{Layout, Tone},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(delete);
}

#[derive(Clone, Copy)]
pub(super) enum List {
    Saves,
    Replays,
}

struct Listed {
    title: String,
    details: String,
    game: StoredGame,
}

enum StoredGame {
    Save(Arc<Save>),
    Replay(GameId),
}

/// Asks to delete these games of a list.
#[derive(Event)]
struct Delete(List, Vec<Arc<Listed>>);

impl List {
    fn title(self) -> &'static str {
        match self {
            Self::Saves => "Saved games",
            Self::Replays => "Replays",
        }
    }

    fn read(self, records: &Records) -> Vec<Arc<Listed>> {
        let of_save = |save: Arc<Save>| {
            let details = format!(
                "{} · {}",
                standing_of(save.score, save.party.0.len()),
                save.saved.local_time().format("%F %R")
            );
            Arc::new(Listed {
                title: printable(&save.title),
                details,
                game: StoredGame::Save(save),
            })
        };
        let of_replay = |(id, replay): (GameId, Replay)| {
            let length = length_of(game_named(&replay.game), replay.ticks());
            let details = format!(
                "{} · {length} · {}",
                standing_of(replay.score, replay.options.players()),
                id.local_time().format("%F %R")
            );
            Arc::new(Listed {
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

pub(super) fn open(In(list): In<List>, mut menus: ResMut<Menus>, records: Records) {
    menus.push(for_playing(list, list.read(&records)));
}

fn for_playing(list: List, games: Vec<Arc<Listed>>) -> impl BuildScreen {
    move |known: &Known, _| {
        let mut screen = Screen::new(Layout::Wide, list.title());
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
            (true, List::Saves) => {
                screen.note(Tone::Plain, "None. A game is saved when you leave it.")
            }
            (true, List::Replays) => screen.note(
                Tone::Plain,
                "None yet. Every game is recorded as you play it.",
            ),
        };
        if matches!(list, List::Replays) {
            let room = if known.store.replay_room.is_some() {
                ", while there is room"
            } else {
                ""
            };
            screen.caption(format!(
                "The latest {} are kept, and every one behind a high score{room}.",
                replays::KEPT
            ));
        }
        screen.with_back_row()
    }
}

fn for_deleting(list: List, games: Vec<Arc<Listed>>) -> impl BuildScreen {
    move |_: &Known, _| {
        let mut screen = Screen::new(Layout::Wide, "Delete which?");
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

fn are_you_sure(list: List, games: Vec<Arc<Listed>>) -> impl BuildScreen {
    move |_: &Known, _| {
        let (what, it) = match &games[..] {
            [only] => (format!("{} · {}", only.title, only.details), "it"),
            _ => (
                format!("All {} {}", games.len(), list.title().to_lowercase()),
                "them",
            ),
        };
        let mut screen = Screen::new(Layout::Wide, "Delete for good?");
        screen
            .note(Tone::Plain, what)
            .row(format!("Keep {it}"))
            .sends(CloseScreen);
        screen
            .row(format!("Delete {it}"))
            .sends(Delete(list, games.clone()));
        screen
    }
}

fn delete(request: On<Delete>, mut commands: Commands, mut records: Records) {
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

fn reopen(In(list): In<List>, mut menus: ResMut<Menus>, records: Records) {
    let games = list.read(&records);
    menus.push(for_playing(list, games.clone()));
    if !games.is_empty() {
        menus.push(for_deleting(list, games));
    }
}
