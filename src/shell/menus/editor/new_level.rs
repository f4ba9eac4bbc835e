//! The "Make a level" screen, where the player starts from a draft, a template or another level.

use bevy::prelude::*;

use super::{packs::new_pack_request, thumbnails::add_thumbnail_row};
use crate::{
    games::editors::editable_games,
    grid::level::{loaded::Level, text::printable},
    shell::{
        editor::OpenEditor,
        menus::{
            common::user_levels::UserLevels,
            framework::{context::MenuContext, screen::Screen, stack::MenuStack},
        },
        platform::TransferRequest,
        play::Backdrop,
        storage::{
            Store, draft_store::DraftStore, drafts::StoredDraft, editable::EditableLevel, library,
        },
    },
    view::ui::PageLayout,
};

/// The number of recent drafts to offer here. My levels lists all of them.
const MAX_RECENT_DRAFTS: usize = 2;

/// A draft that the player can go back to.
struct RecentDraft {
    stored: StoredDraft,
    /// This is `None` if the draft cannot be played yet.
    preview: Option<Level>,
}

/// A template, already generated so that its thumbnail shows what the player will get.
struct GeneratedTemplate {
    level: EditableLevel,
    /// The preview's title is the template's name.
    preview: Level,
}

/// Adds a button for each way of getting a new level: making it, pasting it or opening its file.
pub(crate) fn add_new_level_buttons(screen: &mut Screen) {
    screen.button("Make a level").runs(open_new_level);
    screen.button("Paste a code").sends(TransferRequest::Paste);
    screen.button("Open a file").sends(TransferRequest::Open);
}

pub(crate) fn open_new_level(
    mut menus: ResMut<MenuStack>,
    draft_store: Res<DraftStore>,
    store: Res<Store>,
) {
    let drafts: Vec<_> = draft_store
        .list(&store)
        .into_iter()
        .take(MAX_RECENT_DRAFTS)
        .map(|stored| RecentDraft {
            preview: stored.draft.to_level().ok(),
            stored,
        })
        .collect();
    let templates = generate_templates();

    menus.push(move |_: &MenuContext, cursor| {
        let mut screen = Screen::new(PageLayout::Side, "Make a level");
        screen
            .caption("Paint it, test it, and send it to a friend as a code.")
            .backdrop(Backdrop::Picture(templates[0].preview.clone(), default()));
        for draft in &drafts {
            add_draft_row(&mut screen, cursor, draft);
        }
        for template in &templates {
            add_thumbnail_row(&mut screen, cursor, &template.preview);
            screen
                .value(template.preview.kind.title)
                .sends(OpenEditor::Level(template.level.clone()));
        }
        screen.button("Edit a copy").runs(open_level_to_copy);
        screen.button("Make a pack").sends(new_pack_request());
        screen.with_back_button()
    });
}

fn generate_templates() -> Vec<GeneratedTemplate> {
    let mut generated = Vec::new();
    for spec in editable_games().filter_map(|kind| kind.editor_spec()) {
        for template in spec.templates {
            let level = EditableLevel::from_template(template, rand::random::<u32>().into());
            if let Ok(mut preview) = level.draft.to_level() {
                preview.title = template.name.into();
                generated.push(GeneratedTemplate { level, preview });
            }
        }
    }
    generated
}

fn add_draft_row(screen: &mut Screen, cursor: usize, draft: &RecentDraft) {
    let title = draft.stored.draft.title();
    if screen.is_next_row(cursor) {
        let backdrop = match &draft.preview {
            Some(level) => Backdrop::Picture(level.clone(), default()),
            None => Backdrop::Nothing,
        };
        screen
            .preview_title(&title)
            .caption("Your draft, as you left it.")
            .backdrop(backdrop);
    }
    screen
        .row("Continue")
        .value(printable(&title))
        .sends(OpenEditor::Draft(draft.stored.clone()));
}

/// Opens the list of every level that the editor can copy, grouped by game.
fn open_level_to_copy(mut menus: ResMut<MenuStack>, store: Res<Store>) {
    let games: Vec<_> = editable_games().collect();
    let user_levels = UserLevels::scan_with_packs(&store, &games).levels;
    let mut groups = Vec::new();
    for kind in games {
        let mut entries = library::built_in_levels(kind);
        let own_entries = user_levels
            .iter()
            .filter(|entry| entry.level.kind.id == kind.id);
        entries.extend(own_entries.cloned());
        groups.push((kind.title, entries));
    }

    menus.push(move |_: &MenuContext, cursor| {
        let mut screen = Screen::new(PageLayout::Side, "Edit a copy");
        screen.caption("The original level will not change.");
        for (game_title, entries) in &groups {
            screen.heading(*game_title);
            for entry in entries {
                add_thumbnail_row(&mut screen, cursor, &entry.level);
                screen.sends(OpenEditor::CopyOf(entry.level.clone()));
            }
        }
        screen
    });
}
