//! The screen for choosing a maze to practise, among those that the player has reached.

use bevy::prelude::*;

use crate::{
    grid::{level::text::printable, sim::options::Options},
    shell::{
        menus::{
            framework::{
                context::MenuContext,
                screen::{BuildScreen, Screen},
                stack::MenuStack,
            },
            settings::rows::add_difficulty_row,
        },
        play::{Backdrop, GameSetup, StartGame},
        storage::library::LevelEntry,
    },
    view::ui::{Artwork, PageLayout, RowShape},
};

const CAPTION: &str = "Play any maze you have reached. You can rewind, slow down and see enemy paths. Scores are not saved.";

/// Limits the list if the scores file was edited by hand. A whole day of play reaches fewer mazes.
const MAX_ROUNDS: u32 = 5000;

/// Adds the row that opens the practice screen of a level with several mazes.
pub(super) fn add_practice_row(
    screen: &mut Screen,
    context: &MenuContext,
    cursor: usize,
    entry: &LevelEntry,
) {
    let level = &entry.level;
    let options = furthest_maze_options(context, entry);
    if screen.is_next_row(cursor) {
        screen
            .caption(CAPTION)
            .backdrop(Backdrop::Picture(level.clone(), options));
    }
    screen
        .row(format!("{} practice", printable(&level.title)))
        .artwork(
            RowShape::Thumbnail(None),
            Artwork::Map(level.clone(), options),
        )
        .runs_with(open_practice, entry.clone());
}

/// Returns the options for practising the furthest maze that the player has reached.
fn furthest_maze_options(context: &MenuContext, entry: &LevelEntry) -> Options {
    let progress = context.score_store.scores.furthest_progress(&entry.level);
    Options::default()
        // The seed of the furthest run brings back the same generated mazes.
        .with_seed(progress.seed)
        .with_difficulty(context.settings.difficulty)
        .with_only_round(progress.round.clamp(1, MAX_ROUNDS))
}

/// Opens the list of mazes with the cursor on the first one.
fn open_practice(In(entry): In<LevelEntry>, mut menus: ResMut<MenuStack>) {
    let rows_above_mazes = usize::from(entry.level.data.has_difficulty);
    menus.push_at(rows_above_mazes, practice_screen(entry));
}

fn practice_screen(entry: LevelEntry) -> impl BuildScreen {
    move |context: &MenuContext, cursor| {
        let level = &entry.level;
        let furthest = furthest_maze_options(context, &entry);
        let mut screen = Screen::new(PageLayout::Side, "Practice");
        screen.caption(CAPTION).backdrop(Backdrop::Picture(
            level.clone(),
            furthest.with_only_round(1),
        ));
        if level.data.has_difficulty {
            add_difficulty_row(&mut screen, context);
        }
        for round in 1..=furthest.round.map_or(1, u32::from) {
            let number = round as usize;
            let options = furthest.with_only_round(round);
            if screen.is_next_row(cursor) {
                screen.backdrop(Backdrop::Picture(level.clone(), options));
            }
            let setup = GameSetup {
                keeps_seed: true,
                ..GameSetup::new(entry.clone(), options)
            };
            screen
                .row(format!("Maze {round}"))
                .artwork(
                    RowShape::Thumbnail(Some(number)),
                    Artwork::Map(level.clone(), options),
                )
                .sends(StartGame(setup));
            // Generated mazes have no name.
            if let Some(name) = level.data.round_names.get(number - 1) {
                screen.value(printable(name));
            }
        }
        screen
    }
}
