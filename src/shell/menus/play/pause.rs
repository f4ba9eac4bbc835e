//! The pause menu, shown over a game that is waiting to go on.

use bevy::prelude::*;

use crate::{
    grid::level::{game_kind::Pace, variant::VariantValue},
    shell::{
        menus::{
            common::{
                how_to_play,
                sharing::{self, SaveToMyLevels},
            },
            framework::{
                screen::{CloseScreen, MenuContext, Screen},
                stack::MenuStack,
            },
            party::disconnected,
            settings::general,
        },
        mode::{GoToTitle, PlayState, Quit, Resume},
        platform,
        play::{GameSetup, PlaySession, RestartGame, SeatAssigned, WatchSolution},
        storage::Store,
    },
    view::{
        rendering::board::BoardViewport,
        stage::StagedGame,
        theme::format_points,
        ui::{NoteStyle, PageLayout},
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayState::Paused), open)
        .add_observer(reopen);
}

/// The menu holds a copy of the party, for starting again.
fn reopen(_: On<SeatAssigned>, mut commands: Commands, mut menus: ResMut<MenuStack>) {
    menus.close_all();
    commands.run_system_cached(open);
}

fn zoom(In(is_out): In<bool>, mut staged: Single<&mut StagedGame>) {
    staged.is_zoomed_out = is_out;
}

fn open(
    mut menus: ResMut<MenuStack>,
    present: Single<(&PlaySession, &StagedGame)>,
    board: Res<BoardViewport>,
    store: Res<Store>,
) {
    let (
        play,
        &StagedGame {
            ref game,
            is_zoomed_out,
            ..
        },
    ) = *present;
    let scrolls = board.is_scrolling;
    let has_progress =
        game.score() > 0 || (game.level().kind.pace.is_turn_based() && game.tick() > 0);
    let at_stake = (has_progress && !play.is_practice()).then(|| game.score());
    let (setup, can_be_kept) = (
        play.setup.clone(),
        store.is_unsaved_import(&play.setup.listing),
    );
    let [leave, quit] = if play.is_practice() {
        ["Leave", "Quit"]
    } else {
        ["Save and leave", "Save and quit"]
    };
    menus.push(move |known: &MenuContext, _| {
        if let Some(seat) = setup.party.first_unplugged_seat(&known.controls.gamepads) {
            return disconnected::screen(known, &setup.party, seat);
        }
        let level = &setup.listing.level;
        let mut screen = Screen::new(PageLayout::Overlay, "Paused");
        screen.row("Resume").sends(Resume);
        if can_be_kept {
            screen
                .row(known.last_saved_level.label(level))
                .sends(SaveToMyLevels(level.clone()));
        }
        start_again(screen.row("Start again"), setup.clone(), at_stake);
        for other in other_variants(&setup, known) {
            let again = GameSetup {
                options: setup.options.with_variant(Some(other.id)),
                ..setup.clone()
            };
            start_again(
                screen.row(format!("Start again, {}", other.label)),
                again,
                at_stake,
            );
        }
        if level.kind.pace == Pace::Puzzle {
            general::add_preview(&mut screen, known, "Preview moves");
            if scrolls || is_zoomed_out {
                screen
                    .row(if scrolls { "Zoom out" } else { "Zoom in" })
                    .runs(zoom, scrolls)
                    .sends(Resume);
            }
        }
        if !level.data.solution.is_empty() && setup.rival.is_none() {
            screen.row("Watch the solution").sends(WatchSolution);
        }
        screen
            .row("Share or edit")
            .opens(sharing::level_page(setup.listing.clone()));
        screen
            .row("How to play")
            .runs(how_to_play::open, level.kind);
        screen.row("Settings").opens(general::screen);
        screen.row(leave).sends(GoToTitle);
        if platform::IS_DESKTOP {
            screen.row(quit).sends(Quit);
        }
        screen
    });
}

/// The other values of the game's rule variant, which the player may restart with.
fn other_variants(setup: &GameSetup, known: &MenuContext) -> Vec<&'static VariantValue> {
    let level = &setup.listing.level;
    let (Some(variant), Some(current)) = (level.kind.variant, level.variant(&setup.options)) else {
        return Vec::new();
    };
    let is_built_in = level.kind.levels.iter().any(|(name, _)| *name == level.id);
    let is_unsolved_lesson = is_built_in && known.scoreboard.scores.best(level).is_none();
    // A built-in level with the standard rules does not mention variants until it is solved.
    let is_too_early = is_unsolved_lesson && level.uses_standard_variant(&setup.options);
    // A race must keep the rival's rules.
    if is_too_early || setup.rival.is_some() {
        return Vec::new();
    }
    variant
        .values
        .iter()
        .filter(|value| value.id != current.id)
        .collect()
}

/// Makes the row start a new game, but ask first if a game with some score is `at_stake`.
fn start_again(row: &mut Screen, setup: GameSetup, at_stake: Option<u64>) {
    let Some(score) = at_stake else {
        row.sends(RestartGame(setup));
        return;
    };
    row.opens(move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Overlay, "Start again?");
        let standing = if setup.party.is_empty() {
            format!("stands at {}", format_points(score))
        } else {
            "is under way".to_owned()
        };
        screen.note(
            NoteStyle::Plain,
            format!("This game {standing}, and a new one would end it."),
        );
        screen.row("Continue it").sends(CloseScreen);
        screen
            .row("Give it up and start again")
            .sends(RestartGame(setup.clone()));
        screen
    });
}
