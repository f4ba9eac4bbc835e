//! Copies a text that the player is sharing, and says whether that has worked.

use bevy::prelude::*;

use crate::{
    shell::{
        menus::framework::{
            context::{LatestCopy, MenuContext},
            screen::{CloseScreen, Screen},
            stack::MenuStack,
        },
        mode::FrameSystems,
        platform::{CopyOutcome, TransferRequest, TransferResult},
        storage::code::MAX_CHAT_LENGTH,
    },
    view::{formatting::format_number, ui::PageLayout},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_shared_text)
        .add_observer(forget_copy_outcome)
        .add_systems(Update, record_copy_outcome.before(FrameSystems::Menus));
}

/// Asks for a text to be copied, and opens a screen that says what it is.
#[derive(Event, Clone)]
pub(super) struct SharedText {
    pub text: String,
    /// What the screen calls the text, such as "link".
    pub noun: &'static str,
    /// A sentence that says what is being shared.
    pub contents: String,
    /// A sentence that says what a friend can do with it.
    pub purpose: String,
    /// The request that saves a file instead.
    pub export: TransferRequest,
}

fn copy_shared_text(request: On<SharedText>, mut commands: Commands, mut menus: ResMut<MenuStack>) {
    let shared = request.event().clone();
    commands.trigger(TransferRequest::Copy(shared.text.clone()));
    menus.push(move |context: &MenuContext, _| shared.screen(context.latest_copy.0));
}

fn forget_copy_outcome(request: On<TransferRequest>, mut latest_copy: ResMut<LatestCopy>) {
    if matches!(*request, TransferRequest::Copy(_)) {
        latest_copy.0 = None;
    }
}

fn record_copy_outcome(
    mut results: MessageReader<TransferResult>,
    mut latest_copy: ResMut<LatestCopy>,
) {
    for result in results.read() {
        if let TransferResult::Copied(outcome) = result {
            latest_copy.0 = Some(*outcome);
        }
    }
}

impl SharedText {
    fn screen(&self, outcome: Option<CopyOutcome>) -> Screen {
        let (title, status) = match outcome {
            None => ("Share", "is ready."),
            Some(CopyOutcome::Copied) => ("Copied", "is copied. Paste it into a message."),
            Some(CopyOutcome::Shared) => ("Shared", "was passed to the app that you chose."),
            Some(CopyOutcome::Cancelled) => ("Not copied", "has not been copied or sent."),
            Some(CopyOutcome::Failed) => ("Not copied", "could not be copied to the clipboard."),
        };
        let length = self.text.chars().count();
        let is_too_long = length > MAX_CHAT_LENGTH;
        let length = format_number(length as u64);

        let mut screen = Screen::new(PageLayout::Wide, title);
        screen
            .text(&self.contents)
            .text(format!("The {} ({length} characters) {status}", self.noun));
        // The cursor starts on the first button, which is the likeliest choice.
        if is_too_long {
            screen.text("It is too long for some chat programs. You can send a file instead.");
            screen.button("Save as a file").sends(self.export.clone());
        } else {
            screen.text(&self.purpose);
        }
        screen.button("Done").sends(CloseScreen);
        let retry_label = match outcome {
            None | Some(CopyOutcome::Copied) => "Copy again",
            Some(CopyOutcome::Shared) => "Share again",
            Some(CopyOutcome::Cancelled | CopyOutcome::Failed) => "Try again",
        };
        screen
            .button(retry_label)
            .sends(TransferRequest::Copy(self.text.clone()));
        if !is_too_long {
            screen.button("Save as a file").sends(self.export.clone());
        }
        screen
    }
}
