//! The pause menu.

use std::path::PathBuf;

use bevy::prelude::*;

use super::help::HelpRows;
use crate::{
    grid::level::{game_kind::Pace, medals::Measure, variant::VariantValue},
    shell::{
        hud::describe_options,
        menus::{
            common::{
                how_to_play::open_how_to_play,
                marks::add_mark_notes,
                packs::GoToPack,
                sharing::{SaveToMyLevels, is_puzzle_race, save_level_label, share_or_edit_screen},
            },
            framework::{
                context::MenuContext,
                screen::{BuildScreen, Screen},
                stack::MenuStack,
            },
            party::disconnected::disconnected_screen,
            settings::{general::settings_screen, rows::add_toggle_row},
        },
        mode::{GoToMainMenu, PlayState, Quit, Resume},
        platform,
        play::{GameSetup, PlaySession, RestartGame, SeatAssigned, WatchSolution},
        storage::Store,
    },
    view::{
        formatting::{format_points, format_result},
        rendering::board::BoardViewport,
        stage::StagedGame,
        ui::PageLayout,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayState::Paused), open_pause_menu)
        .add_observer(reopen_pause_menu);
}

/// What the pause menu knows about the game, which cannot change while the game is paused.
struct PauseMenu {
    setup: GameSetup,
    /// The game's difficulty and seed, where its level uses them.
    caption: String,
    /// A sentence on the progress that a restart would lose, if there is any.
    progress_at_risk: Option<String>,
    help: Option<HelpRows>,
    save_path: PathBuf,
    is_practice: bool,
    /// Whether the level came from a code or a file, and is not in My levels yet.
    is_unsaved_import: bool,
    is_board_scrolling: bool,
    is_zoomed_out: bool,
}

fn open_pause_menu(
    mut menus: ResMut<MenuStack>,
    paused: Single<(&PlaySession, &StagedGame)>,
    board: Res<BoardViewport>,
    store: Res<Store>,
) {
    let (session, staged) = *paused;
    // An online game does not pause, and has a menu of its own.
    if session.setup.online.is_some() {
        return;
    }
    let game = &staged.game;
    let has_taken_turns = game.level().kind.pace.is_turn_based() && game.tick() > 0;
    // A story level's first room restarts all the time, so only later rooms are worth a question.
    let has_marks = game.level().data.marks.is_some();
    let has_progress = match has_marks {
        true => game.round() > 1,
        false => game.score() > 0 || has_taken_turns,
    };
    let progress = match game.level().kind.measure {
        _ if has_marks => "You are part of the way through this level.".to_owned(),
        Measure::Moves => format!(
            "You have made {}.",
            format_result(Measure::Moves, game.result())
        ),
        Measure::Score | Measure::Length => format!("You have {}.", format_points(game.score())),
    };
    let menu = PauseMenu {
        setup: session.setup.clone(),
        caption: describe_options(game).join(" · "),
        progress_at_risk: (has_progress && !session.is_practice()).then_some(progress),
        help: HelpRows::new(&session.setup),
        save_path: session.save_path(),
        is_practice: session.is_practice(),
        is_unsaved_import: session.setup.pack.is_none()
            && store.is_unsaved_import(&session.setup.level_entry),
        is_board_scrolling: board.is_scrolling,
        is_zoomed_out: staged.is_zoomed_out,
    };
    menus.push(move |context: &MenuContext, _| menu.screen(context));
}

/// Opens the menu afresh when a seat changes hands, because the menu holds a copy of the party.
fn reopen_pause_menu(_: On<SeatAssigned>, mut commands: Commands, mut menus: ResMut<MenuStack>) {
    menus.close_all();
    commands.run_system_cached(open_pause_menu);
}

impl PauseMenu {
    fn screen(&self, context: &MenuContext) -> Screen {
        let setup = &self.setup;
        // The game cannot resume until every seat has a controller.
        if let Some(seat) = setup.party.first_unplugged_seat(&context.input.gamepads) {
            return disconnected_screen(context, &setup.party, seat);
        }

        let level = &setup.level_entry.level;
        let mut screen = Screen::new(PageLayout::Overlay, "Paused");
        screen.caption(&self.caption);
        let is_unsaved = context.store.has_write_failed(&self.save_path);
        if is_unsaved {
            screen.text("This game is not saved yet.");
        }
        add_mark_notes(
            &mut screen,
            level,
            context.score_store.scores.marks(&level.id),
        );
        screen.row("Resume").sends(Resume);
        if let Some(help) = &self.help {
            help.add_to(&mut screen);
        }
        // A saved copy could be played with hints.
        if self.is_unsaved_import && !is_puzzle_race(setup) {
            screen
                .row(save_level_label(context, level))
                .sends(SaveToMyLevels(level.clone()));
        }
        self.add_restart_row(&mut screen, "Restart", setup.clone());
        for variant in other_variants(setup, context) {
            let changed_setup = GameSetup {
                options: setup.options.with_variant(Some(variant.id)),
                ..setup.clone()
            };
            let label = format!("Restart: {}", variant.label);
            self.add_restart_row(&mut screen, &label, changed_setup);
        }
        if level.kind.pace == Pace::Puzzle {
            self.add_puzzle_rows(&mut screen, context);
        }
        if level.kind.pace == Pace::TurnBased {
            add_toggle_row(&mut screen, context, "Letters", |settings| {
                &mut settings.shows_letters
            });
        }
        // Watching the solution during a race would be cheating.
        if !level.data.solution.is_empty() && setup.rival.is_none() {
            screen.row("Watch the solution").sends(WatchSolution);
        }
        if !is_puzzle_race(setup) {
            screen
                .row("Share or edit")
                .opens(share_or_edit_screen(setup.level_entry.clone()));
        }
        screen
            .row("How to play")
            .runs_with(open_how_to_play, level.kind);
        screen.row("Settings").opens(settings_screen);

        if let Some(request) = GoToPack::at(setup) {
            screen.row(request.label()).sends(request);
        }

        // A practice game is never saved.
        let (leave_label, quit_label) = if self.is_practice {
            ("Main menu", "Quit")
        } else if is_unsaved {
            ("Main menu", "Quit without saving")
        } else {
            ("Save and go to menu", "Save and quit")
        };
        screen.row(leave_label).sends(GoToMainMenu);
        if platform::IS_DESKTOP {
            screen.row(quit_label).sends(Quit);
        }
        screen
    }

    /// Adds a row that starts a new game with `setup`. It asks first if progress would be lost.
    fn add_restart_row(&self, screen: &mut Screen, label: &str, setup: GameSetup) {
        screen.row(label);
        match self.progress_at_risk.clone() {
            Some(progress) => screen.opens(confirm_restart_screen(setup, progress)),
            None => screen.sends(RestartGame(setup)),
        };
    }

    fn add_puzzle_rows(&self, screen: &mut Screen, context: &MenuContext) {
        add_toggle_row(screen, context, "Preview moves", |settings| {
            &mut settings.previews_moves
        });
        if self.is_board_scrolling {
            screen
                .row("Zoom out")
                .runs_with(set_zoomed_out, true)
                .sends(Resume);
        } else if self.is_zoomed_out {
            screen
                .row("Zoom in")
                .runs_with(set_zoomed_out, false)
                .sends(Resume);
        }
    }
}

fn set_zoomed_out(In(is_zoomed_out): In<bool>, mut staged: Single<&mut StagedGame>) {
    staged.is_zoomed_out = is_zoomed_out;
}

/// Lists the other rule variants that the player can restart the level with.
fn other_variants(setup: &GameSetup, context: &MenuContext) -> Vec<&'static VariantValue> {
    let level = &setup.level_entry.level;
    let (Some(variant), Some(current)) = (level.kind.variant, level.variant(&setup.options)) else {
        return Vec::new();
    };
    // Variants would only confuse a beginner, so a built-in level with the standard rules offers
    // none until it is solved.
    let is_built_in = level.built_in_index().is_some();
    let is_unsolved = !context.score_store.scores.has_result(level);
    let is_too_early = is_built_in && is_unsolved && level.uses_standard_variant(&setup.options);
    // A race must be played by the same rules as the rival's game.
    if is_too_early || setup.rival.is_some() {
        return Vec::new();
    }
    variant
        .values
        .iter()
        .filter(|value| value.id != current.id)
        .collect()
}

fn confirm_restart_screen(setup: GameSetup, progress: String) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let warning = if setup.party.is_empty() {
            format!("{progress} Restarting will end this game.")
        } else if setup.cup.is_some() {
            "This round will start again. The cup's points stay as they are.".to_owned()
        } else {
            "Restarting will end this game for everyone.".to_owned()
        };
        let mut screen = Screen::confirmation(PageLayout::Overlay, "Restart?", &warning);
        screen.row("Restart").sends(RestartGame(setup.clone()));
        screen
    }
}
