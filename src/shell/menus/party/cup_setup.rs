//! The screen that explains a cup, and starts one.

use bevy::prelude::*;

use super::texts::{contest_title, party_rules_text};
use crate::{
    shell::{
        menus::{
            framework::{
                context::MenuContext,
                screen::{BuildScreen, ReplaceScreen, Screen, wrap_index},
                stack::MenuStack,
            },
            settings::rows::add_party_difficulty_row,
        },
        party::cup::{CUP_LENGTHS, Cup},
        play::{Backdrop, GameSetup, StartGame},
    },
    view::ui::{NoteStyle, PageLayout, icons},
};

/// Offers a new cup of this many rounds to a setup's party, which has at least two seats.
pub(crate) fn open_cup_setup(
    In(offer): In<(GameSetup, usize)>,
    context: MenuContext,
    mut menus: ResMut<MenuStack>,
) {
    let (players, length) = offer;
    let build = cup_screen(players, length, rand::random());
    menus.push_at(build(&context, 0).first_button(), build);
}

fn cup_screen(players: GameSetup, length: usize, seed: u64) -> impl BuildScreen {
    let first_round = players.for_cup(Cup::new(seed, length, players.party.0.len()));
    move |context: &MenuContext, _| {
        let level = &first_round.level_entry.level;
        let options = first_round
            .options
            .with_difficulty(context.party_difficulty());
        let mut screen = Screen::new(PageLayout::Side, "Cup");
        screen
            .backdrop(Backdrop::Picture(level.clone(), options))
            .note_with_icon(
                icons::TROPHY,
                NoteStyle::Plain,
                "Play short rounds of mixed games, and score a point for each player you beat.",
            )
            .note(NoteStyle::Cheer, format!("First: {}", contest_title(level)))
            .caption(party_rules_text(level));

        let players = players.clone();
        let index = CUP_LENGTHS.iter().position(|&other| other == length);
        screen
            .row("Rounds")
            .value(length.to_string())
            .on_adjust(move |step| {
                let index = wrap_index(index.unwrap_or(0), step, CUP_LENGTHS.len());
                ReplaceScreen::with(cup_screen(players, CUP_LENGTHS[index], seed))
            });
        add_party_difficulty_row(&mut screen, context);
        screen.button("Start the cup").sends(StartGame(GameSetup {
            options,
            ..first_round.clone()
        }));
        screen.with_back_button()
    }
}
