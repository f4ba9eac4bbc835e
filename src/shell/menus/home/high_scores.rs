//! The high scores: one screen for each game, with all of its tables.

use std::sync::LazyLock;

use bevy::prelude::*;

use crate::{
    games::{GAMES, find_game},
    grid::level::{game_kind::GameKind, loaded::Level, medals::Measure, source::printable},
    shell::{
        menus::framework::{
            screen::{BuildScreen, MenuContext, ReplaceScreen, Screen},
            stack::MenuStack,
        },
        play::WatchReplayFile,
        storage::{
            GameId, Store, library,
            scores::{ScoreStore, ScoreTable, Scores},
        },
    },
    view::{
        theme::{format_number, format_points, format_result},
        ui::{NoteStyle, PageLayout, icons},
    },
};

/// Opens at the score of the game `showing`, if it has one.
pub(crate) fn open(
    In(showing): In<Option<GameId>>,
    mut menus: ResMut<MenuStack>,
    mut ledger: ResMut<ScoreStore>,
    store: Res<Store>,
) {
    ledger.refresh(&store);
    let scores = &ledger.scores;
    let table = showing
        .and_then(|id| scores.find(id))
        .map(|(table, _)| &scores.tables[table]);
    let has_scores = |kind: &&GameKind| !tables_of(scores, kind).is_empty();
    let kind = table
        .and_then(|table| find_game(&table.game))
        .or(GAMES.iter().copied().find(has_scores));
    let kind = kind.unwrap_or(GAMES[0]);
    let mut entries = tables_of(scores, kind)
        .into_iter()
        .flat_map(|table| &table.entries);
    menus.push_at(
        entries
            .position(|entry| Some(entry.id) == showing)
            .unwrap_or(0),
        screen(kind),
    );
}

/// Those of the built-in levels in their order, and then the others, newest first.
fn tables_of<'a>(scores: &'a Scores, kind: &GameKind) -> Vec<&'a ScoreTable> {
    let mut tables: Vec<&ScoreTable> = scores
        .tables
        .iter()
        .rev()
        .filter(|table| table.game == kind.id)
        .collect();
    let place = |table: &ScoreTable| {
        kind.levels
            .iter()
            .position(|(name, _)| *name == table.level_id)
    };
    tables.sort_by_key(|table| {
        place(table).map_or((usize::MAX, None), |place| (place, table.qualifier()))
    });
    tables
}

fn screen(kind: &'static GameKind) -> impl BuildScreen {
    // Each frame's tabs hold a screen for every game, and only the one on show needs its levels read.
    let built_in = LazyLock::new(move || library::built_in_levels(kind));
    move |known: &MenuContext, _| {
        let mut page = Screen::new(PageLayout::Wide, format!("{} high scores", kind.title));
        for table in tables_of(&known.scoreboard.scores, kind) {
            let level = built_in
                .iter()
                .map(|listing| &listing.level)
                .find(|level| level.id == table.level_id);
            add_table(&mut page, known, table, level);
        }
        if page.row_count() == 0 {
            page.note_with_icon(
                icons::TROPHY,
                NoteStyle::Plain,
                "None yet. Finish a game, and yours will be the first.",
            );
        } else if kind.has_replays() {
            page.caption("Select a score marked ▶ to watch its replay.");
        }
        page.game_tabs(
            GAMES.iter().copied().filter(|kind| !kind.is_party_only),
            kind,
            |other| ReplaceScreen::with(screen(other)),
        );
        page.with_back_row()
    }
}

/// Each score shows the medal that it earns, if its `level` is at hand and the entry tells.
fn add_table(page: &mut Screen, known: &MenuContext, table: &ScoreTable, level: Option<&Level>) {
    page.heading(
        printable(&table.title)
            + &table
                .qualifier()
                .map(|variant| format!(" · {variant}"))
                .unwrap_or_default(),
    );
    let is_puzzle = find_game(&table.game).is_some_and(|kind| kind.measure == Measure::Moves);
    for (entry, rank) in table.entries.iter().zip(1..) {
        let replay = if entry.has_replay { " ▶" } else { "" };
        page.row(format!(
            "{rank}.  {}{}",
            printable(&entry.name),
            entry.speed_suffix()
        ));
        page.value(printable(&entry.date) + replay)
            .figure(match entry.moves {
                Some(moves) => format_result(Measure::Moves, moves),
                None if is_puzzle => format_points(entry.score),
                None => format_number(entry.score),
            });
        let result = |level: &Level| {
            entry.moves.or(level
                .kind
                .measure
                .result_from_score(entry.score, table.difficulty))
        };
        let judged = level
            .filter(|_| table.variant.is_none())
            .and_then(|level| Some((level, result(level)?)));
        page.badge(judged.map(|(level, result)| icons::medal(level.medal_for(result))));
        if entry.has_replay {
            page.sends(WatchReplayFile(known.store.replay_path(entry.id)));
        }
    }
}
