//! The high scores screen, which has a tab for each game and a table for each level.

use std::sync::LazyLock;

use bevy::prelude::*;

use crate::{
    games::{
        GAMES,
        editions::{is_earlier_edition, name_in_id},
        find_game,
    },
    grid::level::{game_kind::GameKind, loaded::Level, medals::Measure, text::printable},
    shell::{
        menus::framework::{
            context::MenuContext,
            screen::{BuildScreen, Screen},
            stack::MenuStack,
        },
        play::WatchReplayFile,
        storage::{
            GameId, Store, library,
            score_store::ScoreStore,
            scores::{ScoreEntry, ScoreTable, Scores},
        },
    },
    view::{
        assets::Icon,
        formatting::{format_number, format_points, format_result},
        skins::skin_of,
        ui::{NoteStyle, PageLayout, icons},
    },
};

/// Opens the high scores with the cursor on the given game's score, or else at the first game that
/// has any.
pub(crate) fn open_high_scores(
    In(highlighted): In<Option<GameId>>,
    mut menus: ResMut<MenuStack>,
    mut score_store: ResMut<ScoreStore>,
    store: Res<Store>,
) {
    // Another running copy of the program may have added scores.
    score_store.refresh(&store);
    let scores = &score_store.scores;
    let has_scores = |kind: &&GameKind| !tables_of(scores, kind).is_empty();
    let kind = highlighted
        .and_then(|id| scores.find(id))
        .and_then(|(table_index, _)| find_game(&scores.tables[table_index].game))
        .or_else(|| games_with_scores().find(has_scores))
        .or_else(|| games_with_scores().next())
        .expect("some game has high scores");
    let highlighted_row = tables_of(scores, kind)
        .into_iter()
        .flat_map(|table| &table.entries)
        .position(|entry| Some(entry.id) == highlighted);
    menus.push_at(highlighted_row.unwrap_or(0), high_scores_screen(kind));
}

/// Lists the games that keep high scores. A game with a world map has marks instead.
fn games_with_scores() -> impl Iterator<Item = &'static GameKind> {
    let has_scores = |kind: &&GameKind| !kind.is_party_only && skin_of(kind).world_map.is_none();
    GAMES.iter().copied().filter(has_scores)
}

/// Lists a game's tables: first the built-in levels in order, then the others from newest to
/// oldest.
fn tables_of<'a>(scores: &'a Scores, kind: &GameKind) -> Vec<&'a ScoreTable> {
    let mut tables: Vec<&ScoreTable> = scores
        .tables
        .iter()
        .rev()
        .filter(|table| table.game == kind.id && !table.entries.is_empty())
        .collect();
    tables.sort_by_key(|table| {
        let built_in_index = kind
            .levels
            .iter()
            .position(|(name, _)| *name == name_in_id(&table.level_id));
        match built_in_index {
            Some(index) => (
                index,
                is_earlier_edition(&table.level_id),
                table.qualifier(),
            ),
            // The sort is stable, so equal keys keep the newest table first.
            None => (usize::MAX, false, None),
        }
    });
    tables
}

fn high_scores_screen(kind: &'static GameKind) -> impl BuildScreen {
    // The tabs call this function for every game on every frame. Only the screen that is actually
    // shown should parse its levels.
    let built_in_levels = LazyLock::new(move || library::built_in_levels(kind));
    move |context: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, format!("{} high scores", kind.title));
        if !context.score_store.is_saved() {
            screen.text("Some of these scores are not saved yet.");
        }
        for table in tables_of(&context.score_store.scores, kind) {
            let level = built_in_levels
                .iter()
                .map(|entry| &entry.level)
                .find(|level| level.id == table.level_id);
            add_table(&mut screen, context, table, level);
        }
        if screen.row_count() == 0 {
            let text = "No scores yet. Finish a game to set one.";
            screen.note_with_icon(icons::TROPHY, NoteStyle::Plain, text);
        } else if kind.has_replays() {
            screen.caption("Select a score marked ▶ to watch its replay.");
        }
        screen.game_tabs(games_with_scores(), kind, high_scores_screen);
        screen.with_back_button()
    }
}

/// Adds a heading and a row for each score. `level` is the table's level, if that is built in.
fn add_table(
    screen: &mut Screen,
    context: &MenuContext,
    table: &ScoreTable,
    level: Option<&Level>,
) {
    let title = printable(&table.title);
    screen.heading(match table.qualifier() {
        Some(qualifier) => format!("{title} · {qualifier}"),
        None => title,
    });
    for (entry, rank) in table.entries.iter().zip(1..) {
        let name = printable(&entry.name);
        let replay_mark = if entry.has_replay { " ▶" } else { "" };
        let result = match entry.moves {
            Some(moves) => format_result(Measure::Moves, moves),
            // An old puzzle score has no move count, and must not be mistaken for one.
            None if table.ranks_by_moves() => format_points(entry.score),
            None => format_number(entry.score),
        };
        screen
            .row(format!("{rank}.  {name}{}", entry.speed_suffix()))
            .value(printable(&entry.date) + replay_mark)
            .number(result)
            .badge(level.and_then(|level| medal_icon(level, table, entry)));
        if entry.has_replay {
            screen.sends(WatchReplayFile(context.store.replay_path(entry.id)));
        }
    }
}

/// Returns the icon of the medal that a score earns, or `None` if medals do not apply to it.
fn medal_icon(level: &Level, table: &ScoreTable, entry: &ScoreEntry) -> Option<Icon> {
    // Medals are only awarded under the level's own rules, and without hints.
    if table.variant.is_some() || table.used_hints {
        return None;
    }
    let measure = level.kind.measure;
    let result = entry
        .moves
        .or(measure.result_from_score(entry.score, table.difficulty))?;
    Some(icons::medal(level.medal_for(result)))
}
