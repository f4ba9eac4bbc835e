//! Sharing the editor's level and saving it as a file, with a question first if something is wrong.

use bevy::prelude::*;

use crate::{
    grid::level::text::has_unreadable_characters,
    shell::{
        editor::LevelEditor,
        menus::{
            common::{
                sharing::{Share, remember_run},
                user_levels::unreadable_characters_screen,
            },
            framework::{
                context::MenuContext,
                screen::{CloseScreen, Screen},
                stack::MenuStack,
            },
        },
        platform::TransferRequest,
        storage::{code::SharePayload, user_levels::file_stem_for},
    },
    view::ui::PageLayout,
};

/// Shares the level at once if it has no problems, and otherwise says what is wrong with it.
pub(super) fn share_draft(
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
    editor: Res<LevelEditor>,
) {
    if editor.level().is_some() && !editor.has_problems() {
        commands.run_system_cached(share_level);
    } else {
        menus.push(share_question_screen);
    }
}

fn share_level(mut commands: Commands, editor: Res<LevelEditor>) {
    let Some(level) = editor.level() else {
        return;
    };
    if let Some(run) = editor.solver_run() {
        commands.run_system_cached_with(remember_run, (level.clone(), run));
    }
    commands.trigger(Share(SharePayload::Level(level.clone())));
}

/// Builds the question before sharing. The check for a win may finish while the screen is open.
fn share_question_screen(context: &MenuContext, _cursor: usize) -> Screen {
    let Some(editor) = &context.editor else {
        return Screen::new(PageLayout::Wide, "Not ready to share");
    };
    let (title, share_label) = if editor.has_problems() {
        ("Not ready to share", "Share anyway")
    } else {
        ("Ready to share", "Share")
    };
    let mut screen = Screen::new(PageLayout::Wide, title);
    let status = editor.status_line().text;
    screen.text(&status);
    if let Some(doubt) = editor.win_doubt().filter(|doubt| doubt.text != status) {
        screen.text(doubt.text);
    }
    screen.button("Back").sends(CloseScreen);
    // A level with only warnings can still be played, so it can still be shared.
    match editor.level() {
        Some(_) => screen.button(share_label).runs(share_level),
        None => screen.text("Fix this first, so that the level can be played."),
    };
    screen
}

/// Lets the player save the draft as a file, even if it cannot be played yet.
pub(super) fn export_draft(
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
    editor: Res<LevelEditor>,
) {
    let text = editor.draft().to_text();
    let needs_question = has_unreadable_characters(&text);
    let export = TransferRequest::Export {
        name: format!("{}.ron", file_stem_for(&editor.draft().title())),
        text,
    };
    if !needs_question {
        commands.trigger(export);
        return;
    }
    menus.push(move |_: &MenuContext, _| {
        let mut screen = unreadable_characters_screen("Save anyway");
        screen.sends(export.clone());
        screen
    });
}
