//! The pause menu, shown over a game that is waiting to go on.

use bevy::prelude::*;

use super::{
    help,
    screen::{CloseScreen, Known, Screen},
    settings,
    sharing::{self, KeepLevel},
    stack::Menus,
    unplugged,
};
use crate::{
    grid::{kind::Pace, variant::VariantValue},
    shell::{
        mode::{GoToTitle, Playing, Quit, Resume},
        platform,
        play::{Play, Reseated, Setup, StartOver, WatchSolution},
        storage::Store,
    },
    view::{
        board::BoardFit,
        stage::StagedGame,
        theme::points,
        ui::{Layout, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Playing::Paused), open)
        .add_observer(reopen);
}

/// The menu holds a copy of the party, for starting again.
fn reopen(_: On<Reseated>, mut commands: Commands, mut menus: ResMut<Menus>) {
    menus.close_all();
    commands.run_system_cached(open);
}

fn zoom(In(is_out): In<bool>, mut staged: Single<&mut StagedGame>) {
    staged.is_zoomed_out = is_out;
}

fn open(
    mut menus: ResMut<Menus>,
    present: Single<(&Play, &StagedGame)>,
    board: Res<BoardFit>,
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
    let scrolls = board.scrolls;
    let has_progress =
        game.score() > 0 || (game.level().kind.pace.is_turn_based() && game.tick() > 0);
    let at_stake = (has_progress && !play.is_practice()).then(|| game.score());
    let (setup, can_be_kept) = (play.setup.clone(), store.lacks(&play.setup.listing));
    let [leave, quit] = if play.is_practice() {
        ["Leave", "Quit"]
    } else {
        ["Save and leave", "Save and quit"]
    };
    menus.push(move |known: &Known, _| {
        if let Some(seat) = setup.party.unplugged(&known.controls.gamepads) {
            return unplugged::screen(known, &setup.party, seat);
        }
        let level = &setup.listing.level;
        let mut screen = Screen::new(Layout::Overlay, "Paused");
        screen.row("Resume").sends(Resume);
        if can_be_kept {
            screen
                .row(known.just_kept.label(level))
                .sends(KeepLevel(level.clone()));
        }
        start_again(screen.row("Start again"), setup.clone(), at_stake);
        for other in other_variants(&setup, known) {
            let again = Setup {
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
            settings::add_preview(&mut screen, known, "Preview moves");
            if scrolls || is_zoomed_out {
                screen
                    .row(if scrolls { "Zoom out" } else { "Zoom in" })
                    .runs(zoom, scrolls)
                    .sends(Resume);
            }
        }
        if !level.blueprint.solution.is_empty() && setup.rival.is_none() {
            screen.row("Watch the solution").sends(WatchSolution);
        }
        screen
            .row("Share or edit")
            .opens(sharing::level_page(setup.listing.clone()));
        screen.row("How to play").runs(help::open, level.kind);
        screen.row("Settings").opens(settings::screen);
        screen.row(leave).sends(GoToTitle);
        if platform::IS_DESKTOP {
            screen.row(quit).sends(Quit);
        }
        screen
    });
}

/// The other values of the game's rule variant, which the player may restart with.
fn other_variants(setup: &Setup, known: &Known) -> Vec<&'static VariantValue> {
    let level = &setup.listing.level;
    let (Some(variant), Some(current)) = (level.kind.variant, level.variant(&setup.options)) else {
        return Vec::new();
    };
    let is_built_in = level.kind.levels.iter().any(|(name, _)| *name == level.id);
    let is_unsolved_lesson = is_built_in && known.ledger.scores.best(level).is_none();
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
fn start_again(row: &mut Screen, setup: Setup, at_stake: Option<u64>) {
    let Some(score) = at_stake else {
        row.sends(StartOver(setup));
        return;
    };
    row.opens(move |_: &Known, _| {
        let mut screen = Screen::new(Layout::Overlay, "Start again?");
        let standing = if setup.party.is_empty() {
            format!("stands at {}", points(score))
        } else {
            "is under way".to_owned()
        };
        screen.note(
            Tone::Plain,
            format!("This game {standing}, and a new one would end it."),
        );
        screen.row("Continue it").sends(CloseScreen);
        screen
            .row("Give it up and start again")
            .sends(StartOver(setup.clone()));
        screen
    });
}
