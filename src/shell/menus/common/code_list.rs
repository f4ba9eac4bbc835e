//! Opens a code, and lets the player choose among several.

use bevy::prelude::*;

use super::{
    invitations::{OfferLevel, show_received_game},
    packs::OpenPack,
};
use crate::{
    grid::{level::text::printable, sim::options::Options},
    shell::{
        menus::framework::{
            context::MenuContext,
            screen::{BuildScreen, Screen},
            stack::MenuStack,
        },
        mode::GoToMainMenu,
        play::{GameSetup, OpenFailed, VerifyRecording},
        storage::{
            code::{CodeList, FoundCode, ReceivedCode},
            content::unverified::UnverifiedRecording,
            settings::Settings,
        },
    },
    view::ui::PageLayout,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_codes);
}

/// Opens the only code of a list, or else asks which one to open.
#[derive(Event)]
pub(crate) struct OpenCodes(pub CodeList);

fn open_codes(request: On<OpenCodes>, mut commands: Commands) {
    let codes = &request.0.codes;
    // A paste that holds only bad codes leaves the player where they are.
    if codes.iter().any(|code| code.contents.is_ok()) {
        commands.trigger(GoToMainMenu);
    }
    match &codes[..] {
        [only] => commands.run_system_cached_with(open_code, only.contents.clone()),
        several => commands.run_system_cached_with(ask_which_code, several.to_vec()),
    }
}

fn ask_which_code(In(codes): In<Vec<FoundCode>>, mut menus: ResMut<MenuStack>) {
    menus.push(code_list_screen("Choose a code".to_owned(), codes));
}

/// Builds a screen that lists nothing but codes.
pub(crate) fn code_list_screen(title: String, codes: Vec<FoundCode>) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, &title);
        add_code_rows(&mut screen, &codes);
        screen.with_back_button()
    }
}

/// Adds a row for each code. Selecting the row opens the code, or shows its error.
pub(crate) fn add_code_rows(screen: &mut Screen, codes: &[FoundCode]) {
    for found in codes {
        match &found.contents {
            Ok(code) => {
                let [title, description] = describe_code(code);
                screen.row(title).value(description)
            }
            Err(_) => screen.row(&found.label).value("has an error"),
        };
        screen.runs_with(open_code, found.contents.clone());
    }
}

/// Returns a code's title, and words for its kind and its sender, as in "challenge from Ann".
fn describe_code(code: &ReceivedCode) -> [String; 2] {
    let (title, kind, sender) = match code {
        ReceivedCode::Level { level, sender, .. } => (&level.title, "level", sender),
        ReceivedCode::Pack(pack) => (&pack.details.title, "pack", &pack.details.author),
        ReceivedCode::Challenge(challenge) => {
            let kind = if !challenge.can_be_raced() {
                "replay"
            } else if challenge.answers.is_some() {
                "answer"
            } else {
                "challenge"
            };
            (&challenge.level.title, kind, &challenge.player_name)
        }
    };
    let description = match sender.as_str() {
        "" => kind.to_owned(),
        name => format!("{kind} from {}", printable(name)),
    };
    [printable(title), description]
}

fn open_code(
    In(code): In<Result<ReceivedCode, String>>,
    mut commands: Commands,
    settings: Res<Settings>,
) {
    match code {
        Ok(ReceivedCode::Level {
            level,
            sender,
            proof,
        }) => {
            let options = Options::default().with_difficulty(settings.difficulty);
            let setup = GameSetup::new(level.into(), options).with_proof(proof);
            commands.trigger(OfferLevel::FromCode { setup, sender });
        }
        Ok(ReceivedCode::Challenge(challenge)) => {
            let recording = UnverifiedRecording::Challenge(challenge);
            let request = VerifyRecording::new(recording, |commands, result| match result {
                Ok(recording) => commands.run_system_cached_with(show_received_game, recording),
                Err(cause) => commands.trigger(invalid_code(cause)),
            });
            commands.trigger(request.shown_at_once());
        }
        Ok(ReceivedCode::Pack(pack)) => commands.trigger(OpenPack::new(pack)),
        Err(cause) => commands.trigger(invalid_code(cause)),
    }
}

fn invalid_code(cause: String) -> OpenFailed {
    OpenFailed {
        title: "Invalid code",
        cause,
    }
}
