//! Keeping a browser's page in step with the game: its address, its Back button, and whether it may
//! close without asking. None of this runs on a desktop.

use bevy::prelude::*;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::{
    shell::{
        editor::EditorStorage,
        mode::InMenu,
        platform,
        play::PlaySession,
        storage::{Store, draft_store::DraftStore},
    },
    view::ui::MenuPanel,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (update_address, describe_screen, protect_unwritten_drafts)
            .run_if(|| !platform::IS_DESKTOP),
    );
}

/// Keeps a browser's address in step with the screen, so that reloading the page does the right
/// thing.
fn update_address(
    panel: Res<MenuPanel>,
    session: Option<Single<&PlaySession>>,
    editor_storage: Option<Res<EditorStorage>>,
    store: Res<Store>,
    #[cfg(feature = "online")] room: Option<Res<crate::shell::online::OnlineRoom>>,
    mut first_level_id: Local<Option<String>>,
    mut current_query: Local<Option<String>>,
) {
    let level_id = session
        .as_ref()
        // A pack's link describes all of its levels.
        .filter(|session| !session.setup.is_test && !session.setup.is_in_received_pack())
        .map(|session| &session.setup.level_entry.level.id);
    let has_left_first_level =
        level_id.is_some_and(|id| id != first_level_id.get_or_insert_with(|| id.clone()));

    let invite: Option<String> = None;
    #[cfg(feature = "online")]
    let invite = invite.or(room
        .filter(|room| !room.is_host())
        .map(|room| room.invite().code()));

    let query = if let Some(code) = invite {
        // A phone may reload a hidden tab, and the guest can then join again.
        format!("#{code}")
    } else if let Some(editor_storage) = editor_storage {
        // A reload then comes back to the level or the draft that is open.
        let argument = editor_storage.edit_argument(&store).unwrap_or_default();
        format!("?edit={}", utf8_percent_encode(&argument, NON_ALPHANUMERIC))
    } else if has_left_first_level || is_at_main_menu(&panel) {
        // The link that opened the page no longer describes what is on screen.
        String::new()
    } else {
        return;
    };
    if current_query.as_ref() != Some(&query) {
        platform::set_query(&query);
        *current_query = Some(query);
    }
}

/// Tells a browser's page what it needs to know about the screen to handle Back and the keys.
fn describe_screen(
    panel: Res<MenuPanel>,
    session: Option<Single<&PlaySession>>,
    in_menu: Option<Res<State<InMenu>>>,
) {
    let is_party = session.is_some_and(|session| !session.setup.party.is_empty());
    platform::describe_screen(is_at_main_menu(&panel), is_party && in_menu.is_none());
}

fn is_at_main_menu(panel: &MenuPanel) -> bool {
    panel.0.as_ref().is_some_and(|page| page.has_logo)
}

/// Makes the browser ask before it closes a page that has the only copy of a draft.
fn protect_unwritten_drafts(drafts: Res<DraftStore>) {
    platform::ask_before_closing(drafts.has_unwritten());
}
