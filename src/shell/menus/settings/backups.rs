//! Backing up the player's files, and restoring a backup.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;

use crate::{
    grid::level::text::{capitalise, printable},
    shell::{
        menus::framework::{
            context::{LatestExport, MenuContext},
            screen::Screen,
            stack::MenuStack,
        },
        mode::GoToMainMenu,
        platform::{self, TransferRequest, TransferResult},
        play::{GameRecords, OpenFailed},
        storage::{
            GameId, Store,
            backup::{self, BackupContents, NewBackup, RestoreReport, archive, print_left_out},
            draft_store::DraftStore,
            score_store::ScoreStore,
            settings::Settings,
        },
    },
    view::ui::{NoteStyle, PageLayout},
};

/// The most lines of one kind that a screen lists.
const MAX_LISTED_LINES: usize = 5;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<AwaitedBackup>()
        .add_observer(offer_restore)
        .add_observer(forget_export_outcome)
        .add_systems(Update, record_export_outcome);
}

/// Asks whether to restore a backup, or shows why it cannot be restored.
#[derive(Event)]
pub(crate) struct OfferRestore(pub Result<Arc<BackupContents>, String>);

/// The number of the screen on which the player has chosen Restore, until a file arrives.
#[derive(Resource, Default)]
pub(crate) struct AwaitedBackup(Option<u64>);

impl AwaitedBackup {
    /// Returns whether the file that has just arrived was chosen as a backup. A cancelled dialog
    /// gives no answer, so the wait also ends when the player leaves the screen.
    pub(crate) fn take(&mut self, menus: &MenuStack) -> bool {
        self.0
            .take()
            .is_some_and(|screen| menus.top_number() == Some(screen))
    }
}

pub(super) fn add_backup_buttons(screen: &mut Screen) {
    screen.button("Back up").runs(back_up);
    screen.button("Restore").runs(choose_backup);
}

fn back_up(
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
    mut records: GameRecords,
    drafts: Res<DraftStore>,
    settings: Res<Settings>,
) {
    // What full storage has refused is only in memory, and needs a backup most of all.
    records.store.flush_background_writes();
    let mut unwritten = BTreeMap::from_iter(records.unwritten_files());
    unwritten.extend(settings.unwritten_file(&records.store));
    for draft in drafts.unwritten() {
        unwritten.insert(draft.path.clone(), draft.to_file_text());
    }

    let backup = match NewBackup::collect(&records.store, &unwritten) {
        Ok(backup) => backup,
        Err(cause) => {
            return commands.trigger(OpenFailed {
                title: "Cannot back up",
                cause: format!("{}.", capitalise(&cause)),
            });
        }
    };
    print_left_out(&backup.left_out);
    let date = GameId::now().local_time().date_naive();
    let export = TransferRequest::Export {
        name: format!("duckman-{date}.{}", archive::EXTENSION),
        text: backup.text,
    };
    let contents = backup.summary.describe();
    if contents.is_some() {
        commands.trigger(export.clone());
    }
    let export = Arc::new(export);
    let left_out = backup.left_out;
    menus.push(move |context: &MenuContext, _| {
        let mut screen = match &contents {
            Some(contents) => backup_screen(context, contents, &export),
            None => {
                let mut screen = Screen::new(PageLayout::Wide, "Back up");
                screen.text("There is nothing to back up yet.");
                screen
            }
        };
        add_lines(&mut screen, "Left out ", &left_out);
        screen.forbid_type_ahead();
        screen.with_back_button()
    });
}

/// Says what a backup holds, and whether its file has been saved.
fn backup_screen(context: &MenuContext, contents: &str, export: &Arc<TransferRequest>) -> Screen {
    let (title, status, button) = match &context.latest_export.0 {
        Some(Ok(message)) => ("Backup saved", message.as_str(), "Save again"),
        Some(Err(message)) => ("Backup not saved", message.as_str(), "Try again"),
        None if platform::IS_DESKTOP => ("Back up", "The file is not saved yet.", "Save the file"),
        // A page is not told whether a download has finished.
        None => (
            "Back up",
            "Look for the file in your downloads.",
            "Download again",
        ),
    };
    let mut screen = Screen::new(PageLayout::Wide, title);
    screen
        .text(format!("The backup holds {contents}."))
        .text(printable(status))
        .text("Keep the file somewhere safe. To use it on any device, choose Restore in Settings.");
    screen
        .button(button)
        .runs_with(export_again, export.clone());
    screen
}

fn export_again(In(export): In<Arc<TransferRequest>>, mut commands: Commands) {
    commands.trigger(TransferRequest::clone(&export));
}

fn forget_export_outcome(request: On<TransferRequest>, mut latest_export: ResMut<LatestExport>) {
    if matches!(*request, TransferRequest::Export { .. }) {
        latest_export.0 = None;
    }
}

fn record_export_outcome(
    mut results: MessageReader<TransferResult>,
    mut latest_export: ResMut<LatestExport>,
) {
    for result in results.read() {
        match result {
            TransferResult::Done(message) => latest_export.0 = Some(Ok(message.clone())),
            // In a browser, a failure is about something else, such as full storage.
            TransferResult::Failed(message) if platform::IS_DESKTOP => {
                latest_export.0 = Some(Err(message.clone()))
            }
            _ => {}
        }
    }
}

fn choose_backup(
    mut commands: Commands,
    mut awaited: ResMut<AwaitedBackup>,
    menus: Res<MenuStack>,
) {
    awaited.0 = menus.top_number();
    commands.trigger(TransferRequest::Open);
}

fn offer_restore(offer: On<OfferRestore>, mut commands: Commands, mut menus: ResMut<MenuStack>) {
    let backup = match &offer.0 {
        Ok(backup) => backup.clone(),
        Err(cause) => {
            return commands.trigger(OpenFailed {
                title: "Cannot restore this file",
                cause: format!("{cause}. Nothing was changed."),
            });
        }
    };
    let contents = backup.summary().describe();
    let description = format!("It holds {}.", contents.as_deref().unwrap_or("nothing"));
    menus.push(move |_: &MenuContext, _| {
        let mut screen =
            Screen::confirmation(PageLayout::Wide, "Restore this backup?", &description);
        screen.text("Restoring adds what this device lacks, and removes nothing.");
        screen.row("Restore").runs_with(restore, backup.clone());
        screen
    });
}

fn restore(
    In(backup): In<Arc<BackupContents>>,
    mut commands: Commands,
    mut score_store: ResMut<ScoreStore>,
    mut settings: ResMut<Settings>,
    store: Res<Store>,
) {
    let report = backup::restore(&store, &backup);
    score_store.refresh(&store);
    if report.added.has_settings {
        *settings = Settings::load(&store);
    }
    // The main menu still shows the saves from before the restore.
    commands.trigger(GoToMainMenu);
    commands.run_system_cached_with(show_report, report);
}

fn show_report(In(report): In<RestoreReport>, mut menus: ResMut<MenuStack>) {
    report.print_problems();
    let failures = Vec::from_iter(
        report
            .failures
            .iter()
            .map(|failure| failure.message.clone()),
    );

    menus.push(move |context: &MenuContext, _| {
        // A browser finds out that its storage is full only after the write.
        let mut written_paths = report.written_paths.iter();
        let is_unsaved = written_paths.any(|path| context.store.has_failed_later(path));
        let is_complete = failures.is_empty() && report.left_out.is_empty() && !is_unsaved;
        let title = if is_complete {
            "Backup restored"
        } else {
            "Not everything was restored"
        };
        let mut screen = Screen::new(PageLayout::Wide, title);
        screen.text(report.headline()).forbid_type_ahead();
        if is_unsaved {
            screen.note(
                NoteStyle::Error,
                "Storage is full, so some of this is not saved yet.",
            );
        }
        add_lines(&mut screen, "Could not write ", &failures);
        if is_unsaved || !failures.is_empty() {
            screen.text("Keep the backup. Fix this, and restore again to add the rest.");
        }
        add_lines(&mut screen, "Left out ", &report.left_out);
        add_lines(&mut screen, "", &report.notes);
        screen.with_back_button()
    });
}

/// Adds the first few lines as text, and says how many more there are.
fn add_lines(screen: &mut Screen, prefix: &str, lines: &[String]) {
    for line in lines.iter().take(MAX_LISTED_LINES) {
        screen.text(format!("{prefix}{line}"));
    }
    if lines.len() > MAX_LISTED_LINES {
        screen.text(format!("And {} more.", lines.len() - MAX_LISTED_LINES));
    }
}
