//! The pages of a game that has actions of its own: the list of them, its questions, and its long texts.

use std::sync::Arc;

use bevy::prelude::{KeyCode::*, *};

use super::{
    help,
    screen::{BuildScreen, Known, ReplaceScreen, Screen},
    stack::Menus,
};
use crate::{
    grid::tick::Key,
    shell::{
        input::{Action, Input, InputEvent, Press, Scope},
        mode::Resume,
        play::{AnswerQuestion, PageWanted, Play, PlayAction},
    },
    view::{
        skins::turn_actions::{Does, Question},
        ui::{Layout, Tone},
    },
};

const DIGITS: [[KeyCode; 10]; 2] = [
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9],
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9],
];
/// Few enough to fit a desktop's window even if each wraps.
const LINES_A_PAGE: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
}

fn open(wanted: On<PageWanted>, mut commands: Commands, mut menus: ResMut<Menus>, play: Single<&Play>) {
    match &*wanted {
        PageWanted::Actions => menus.push(actions(play.scope())),
        PageWanted::Question(question) => {
            menus.push_at(if question.is_warning { question.choices.len() } else { 0 }, ask(question.clone()));
        }
        PageWanted::Lines(title, lines) => menus.push(read(title, lines.as_slice().into(), 0)),
        PageWanted::Help => commands.run_system_cached_with(help::open, play.setup.listing.level.kind),
    }
}

/// Lists every action, so that a gamepad, a mouse or a finger can reach it.
fn actions(scope: Scope) -> impl BuildScreen {
    move |known: &Known, _| {
        let mut screen = Screen::new(Layout::Corner, "Commands");
        for info in Action::all().filter(|info| info.scope == scope) {
            if info.of_game.is_some_and(|own| !matches!(own.does, Does::Move(_, step) if step != IVec2::ZERO)) {
                screen.row(info.label).value(known.controls.prompt(&known.settings.bindings, info.action));
                screen.sends(Resume).sends(PlayAction { action: info.action, is_repeat: false });
            }
        }
        screen
    }
}

fn ask(question: Question) -> impl BuildScreen {
    let digits = if question.is_warning { &DIGITS[..1] } else { &DIGITS[..] };
    move |_: &Known, _| {
        let cancel = question.cancel;
        let mut screen = Screen::new(Layout::Corner, &question.text);
        for (&(key, ref label), number) in question.choices.iter().zip(1..) {
            screen.row(format!("{number}  {label}")).sends(AnswerQuestion(key));
        }
        screen.row("0  Never mind").sends(AnswerQuestion(cancel));
        let by_digit: Vec<Key> = [cancel].into_iter().chain(question.choices.iter().map(|choice| choice.0)).collect();
        screen.on_back(AnswerQuestion(cancel)).on_event(move |commands, event| {
            let InputEvent::Pressed(Press { input: Input::Key(pressed), .. }, _) = event else {
                return matches!(event, InputEvent::Repeated(_));
            };
            let digit = digits.iter().find_map(|keys| keys.iter().position(|key| key == pressed));
            digit.and_then(|digit| by_digit.get(digit)).inspect(|&&key| commands.trigger(AnswerQuestion(key))).is_some()
        });
        screen
    }
}

/// Shows the page of `lines` that is so many from the last.
fn read(title: &'static str, lines: Arc<[String]>, from_end: usize) -> impl BuildScreen {
    move |_: &Known, _| {
        let mut screen = Screen::new(Layout::Wide, title);
        for line in lines.rchunks(LINES_A_PAGE).nth(from_end).unwrap_or_default() {
            screen.note(Tone::Plain, line);
        }
        let (pages, lines) = (lines.len().div_ceil(LINES_A_PAGE).max(1), lines.clone());
        screen.row("Page").value(format!("{} of {pages}", pages - from_end)).on_turn(move |step| {
            ReplaceScreen::with(read(title, lines, from_end.saturating_add_signed(-step as isize).min(pages - 1)))
        });
        screen.with_back_row()
    }
}
