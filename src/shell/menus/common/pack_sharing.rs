//! Sharing a pack as a code, a link or a file.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    shared_text::SharedText,
    sharing::{RUN_SEARCH, how_to_open, remember_run},
    verification::Verification,
};
use crate::{
    grid::{
        level::text::{pluralise, printable},
        sim::replay::VerifyProgress,
    },
    shell::{
        platform::{self, TransferRequest},
        play::OpenFailed,
        storage::{
            Store,
            code::MAX_CHAT_LENGTH,
            draft_store::DraftStore,
            drafts::StoredDraft,
            pack::{
                data::Pack,
                file::PACK_EXTENSION,
                sharing::{PackToShare, SharePackError, SharedPack},
            },
            score_store::ScoreStore,
            user_levels::file_stem_for,
        },
    },
};

/// A sentence names at most this many levels.
const MAX_NAMED_LEVELS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share_pack);
}

/// Finds a winning run for each level of a pack, and then copies its code and offers its file.
#[derive(Event)]
pub(crate) struct SharePack(pub Arc<Pack>);

fn share_pack(
    request: On<SharePack>,
    mut commands: Commands,
    score_store: Res<ScoreStore>,
    draft_store: Res<DraftStore>,
    store: Res<Store>,
) {
    let pack = request.0.clone();
    let drafts = draft_store.list(&store);
    let to_share = match PackToShare::new(&pack, &score_store.scores) {
        Ok(to_share) => to_share,
        Err(error) => return commands.trigger(cannot_share(&error)),
    };
    let address_length = platform::link_to("").map_or(0, |address| address.len());
    let progress = VerifyProgress::default();
    let work = {
        let progress = progress.clone();
        let max_length = MAX_CHAT_LENGTH.saturating_sub(address_length);
        async move { to_share.finish(max_length, &progress).await }
    };
    let on_done = move |commands: &mut Commands, result| match result {
        Ok(shared) => copy_pack(commands, &pack, shared, &drafts),
        Err(error) => commands.trigger(cannot_share(&error)),
    };
    commands.insert_resource(Verification::start(RUN_SEARCH, progress, work, on_done));
}

fn cannot_share(error: &SharePackError) -> OpenFailed {
    OpenFailed {
        title: "Cannot share this pack",
        cause: format!("Cannot share this pack: {error}."),
    }
}

fn copy_pack(commands: &mut Commands, pack: &Pack, shared: SharedPack, drafts: &[StoredDraft]) {
    let levels = pluralise(shared.runs.len(), "level", "levels");
    let mut contents = format!("The pack “{}”, with {levels}.", pack.title());
    let broken: Vec<&str> = pack.broken().map(|(it, _)| it.name.as_str()).collect();
    if !broken.is_empty() {
        contents += &format!(" Left out because of an error: {}.", list_names(&broken));
    }
    let unsaved = pack.levels_with_drafts(drafts);
    if !unsaved.is_empty() {
        contents += &format!(
            " Your unsaved changes to {} are not in it.",
            list_names(&unsaved)
        );
    }
    let uncleared = shared.uncleared_titles();
    if !uncleared.is_empty() {
        contents += &format!(" Not cleared: {}.", list_names(&uncleared));
    }
    if shared.runs_left_out > 0 {
        let levels = pluralise(shared.runs_left_out, "level goes", "levels go");
        contents += &format!(
            " To fit a chat, {levels} without a winning run, and will show as not cleared. The file has every run."
        );
    } else if shared.cleared_count() == shared.runs.len() {
        contents += " Its levels are cleared.";
    }
    for (search, found) in shared.runs {
        if let Some(found) = found {
            commands.run_system_cached_with(remember_run, (search.level, found.run));
        }
    }

    let link = platform::link_to(&shared.code);
    commands.trigger(SharedText {
        noun: if link.is_some() { "link" } else { "code" },
        contents,
        purpose: format!(
            "Your friend can {} to play the pack.",
            how_to_open(link.is_some())
        ),
        export: TransferRequest::Export {
            name: format!("{}.{PACK_EXTENSION}", file_stem_for(&pack.details.title)),
            text: shared.file_text,
        },
        text: link.unwrap_or(shared.code),
    });
}

fn list_names(names: &[&str]) -> String {
    let named = names.iter().take(MAX_NAMED_LEVELS).map(|it| printable(it));
    let named = Vec::from_iter(named).join(", ");
    match names.len().saturating_sub(MAX_NAMED_LEVELS) {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}
