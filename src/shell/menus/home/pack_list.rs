//! A pack's list of levels, and its ending.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    level_rows::{add_level_row, preview_level},
    practice::add_practice_row,
    world_map::open_map,
};
use crate::{
    grid::level::{
        marks::Mark,
        text::{pluralise, printable},
    },
    shell::{
        menus::{
            common::{
                clears::{CheckProofs, describe_proof},
                code_list::{add_code_rows, code_list_screen},
                pack_sharing::SharePack,
                packs::OpenPack,
            },
            editor::packs::EditPack,
            framework::{
                context::MenuContext,
                screen::{BuildScreen, CloseScreen, ReplaceScreen, Screen},
                stack::MenuStack,
            },
            settings::rows::add_difficulty_row,
        },
        mode::ShowToast,
        play::{Backdrop, GameSetup, OpenFailed, PlayFile, StartGame},
        storage::{
            Store,
            pack::{
                data::{BrokenLevel, Pack, PackLevel, PackSource},
                keeping::KeptVersion,
                place::PackPlace,
            },
            score_store::ScoreStore,
        },
    },
    view::{
        assets::Sound,
        ui::{NoteStyle, PageLayout, icons},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_pack).add_observer(keep_pack);
}

/// The contents of a pack's screen.
#[derive(Clone)]
struct PackScreen {
    request: OpenPack,
    /// What the player has of the pack, if it is a received one.
    kept: Option<KeptVersion>,
    /// Whether the pack is one of those in My levels.
    is_own: bool,
}

/// Writes the open pack into My levels.
#[derive(Event)]
struct KeepPack {
    screen: PackScreen,
    may_replace: bool,
}

fn open_pack(
    request: On<OpenPack>,
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
    mut score_store: ResMut<ScoreStore>,
    store: Res<Store>,
) {
    let request = request.event().clone();
    let pack = request.pack.clone();
    // Another running copy of the program may have cleared levels.
    score_store.refresh(&store);
    let selected = request.level.or(pack.next_to_play(&score_store.scores));
    if request.shows_ending {
        commands.write_message(Sound::Quack);
    }
    if pack.game().is_some() {
        open_map(&mut menus, request, selected);
        return;
    }
    if pack.levels.is_empty() {
        menus.push(code_list_screen(pack.title(), request.codes));
        return;
    }

    let proofs = pack.levels.iter().filter_map(|level| level.proof.clone());
    commands.trigger(CheckProofs(proofs.collect()));
    let shows_ending = request.shows_ending;
    let screen = PackScreen {
        kept: matches!(pack.source, PackSource::Received).then(|| store.kept_version_of(&pack)),
        is_own: matches!(&pack.source, PackSource::Folder(it) if store.pack_folders().contains(it)),
        request,
    };
    let cursor = usize::from(screen.has_difficulty()) + selected.unwrap_or(0);
    menus.push_at(cursor, screen.builder());
    if shows_ending {
        menus.push(ending_screen(pack));
    }
}

fn keep_pack(request: On<KeepPack>, mut commands: Commands, store: Res<Store>) {
    let pack = &request.screen.request.pack;
    // The store tells the player itself when a write fails.
    if let Some(folder) = store.keep_pack(pack, request.may_replace) {
        let screen = PackScreen {
            kept: Some(KeptVersion::Same(folder)),
            ..request.screen.clone()
        };
        commands.trigger(ReplaceScreen::with(screen.builder()));
        commands.trigger(ShowToast("The pack is in My levels.".to_owned()));
    }
}

impl PackScreen {
    fn builder(self) -> impl BuildScreen {
        move |context: &MenuContext, cursor| self.screen(context, cursor)
    }

    fn has_difficulty(&self) -> bool {
        let mut levels = self.request.pack.playable();
        levels.any(|(_, level)| level.data.has_difficulty)
    }

    fn screen(&self, context: &MenuContext, cursor: usize) -> Screen {
        let pack = &self.request.pack;
        let scores = &context.score_store.scores;
        let (cleared, total) = (pack.cleared_count(scores), pack.playable().count());
        let mut screen = Screen::new(PageLayout::Side, pack.title());
        screen.title_detail(format!("{cleared} of {total}"));
        self.add_description(&mut screen);
        // The next level to play is previewed while the cursor is on a row that is not a level.
        let next = pack.next_to_play(scores);
        self.preview(&mut screen, context, next.unwrap_or(0));

        if self.has_difficulty() {
            add_difficulty_row(&mut screen, context);
        }
        for index in 0..pack.levels.len() {
            if screen.is_next_row(cursor) {
                self.preview(&mut screen, context, index);
            }
            self.add_level(&mut screen, context, index);
        }
        // A pack with an order is meant to be played through, but a plain folder is for trying out.
        if matches!(pack.source, PackSource::Folder(_)) && !self.is_own {
            for entry in pack.levels.iter().filter_map(PackLevel::entry) {
                if entry.level.data.is_campaign {
                    add_practice_row(&mut screen, context, cursor, &entry);
                }
            }
        }
        add_code_rows(&mut screen, &self.request.codes);

        match next.and_then(|index| self.setup(context, index)) {
            Some(setup) => screen.button("Play").sends(StartGame(setup)),
            None if total > 0 => screen
                .button("The ending")
                .opens(ending_screen(pack.clone())),
            None => &mut screen,
        };
        self.add_keeping_buttons(&mut screen);
        if let (true, PackSource::Folder(folder)) = (self.is_own, &pack.source) {
            screen.button("Edit").sends(EditPack(folder.clone()));
        }
        screen.button("Share").sends(SharePack(pack.clone()));
        screen.with_back_button()
    }

    fn add_description(&self, screen: &mut Screen) {
        let details = &self.request.pack.details;
        let by = match details.author.trim() {
            "" => String::new(),
            author => format!("By {author}. "),
        };
        let description = printable(format!("{by}{}", details.about).trim());
        if !description.is_empty() {
            screen.text(description);
        }
        match self.kept {
            Some(KeptVersion::Other(_)) => screen.text("You have another version of this pack."),
            Some(KeptVersion::Edited) => {
                screen.text("You have changed your copy of this pack, so that copy will stay.")
            }
            _ => screen,
        };
    }

    fn add_keeping_buttons(&self, screen: &mut Screen) {
        let buttons: &[(&str, bool)] = match self.kept {
            Some(KeptVersion::None) => &[("Keep", false)],
            Some(KeptVersion::Other(_)) => &[("Update", true), ("Keep both", false)],
            Some(KeptVersion::Edited) => &[("Keep both", false)],
            // Keeping the same pack again changes nothing.
            Some(KeptVersion::Same(_)) => &[("Kept", false)],
            None => &[],
        };
        for &(label, may_replace) in buttons {
            screen.button(label).sends(KeepPack {
                screen: self.clone(),
                may_replace,
            });
        }
    }

    fn setup(&self, context: &MenuContext, index: usize) -> Option<GameSetup> {
        let options = self.request.options;
        let options = options.with_difficulty(context.settings.difficulty);
        GameSetup::in_pack(PackPlace::new(&self.request.pack, index), options)
    }

    fn add_level(&self, screen: &mut Screen, context: &MenuContext, index: usize) {
        let listed = &self.request.pack.levels[index];
        if let Some(setup) = self.setup(context, index) {
            let is_cleared = context
                .score_store
                .scores
                .has_cleared(&setup.level_entry.level);
            add_level_row(screen, context, setup, index + 1);
            screen.badge(Some(icons::mark(Mark::Finish, is_cleared)));
            return;
        }
        screen.row(printable(&listed.name)).value("has an error");
        match (&listed.path, &listed.level) {
            // Trying to play a file shows its error, and starts the level once that is fixed.
            (Some(path), _) => screen.sends(PlayFile(path.clone(), self.request.options)),
            (None, Err(BrokenLevel { error, .. })) => screen.sends(OpenFailed {
                title: "This level has an error",
                cause: error.clone(),
            }),
            (None, Ok(_)) => screen,
        };
    }

    fn preview(&self, screen: &mut Screen, context: &MenuContext, index: usize) {
        let listed = &self.request.pack.levels[index];
        let Ok(level) = &listed.level else {
            screen
                .preview_title(&listed.name)
                .caption("This level has an error. The others can still be played.")
                .backdrop(Backdrop::Nothing);
            return;
        };
        preview_level(screen, context, level, self.request.options);
        // The pack's author is named above the list already.
        let by = format!(" By {}.", printable(&self.request.pack.details.author));
        screen.page.caption = screen.page.caption.replacen(&by, "", 1);
        // A player who has cleared the level knows that it can be done.
        let has_cleared = context.score_store.scores.has_cleared(level);
        if let Some(proof) = &listed.proof
            && (proof.is_cleared() || !has_cleared)
        {
            let caption = format!("{} {}", describe_proof(proof, level), screen.page.caption);
            screen.caption(caption);
        }
    }
}

fn ending_screen(pack: Arc<Pack>) -> impl BuildScreen {
    move |context: &MenuContext, _| {
        let cleared = pack.cleared_count(&context.score_store.scores);
        let total = pack.playable().count();
        let levels = pluralise(total, "level", "levels");
        let mut screen = Screen::new(PageLayout::Wide, "The end");
        screen
            .note_with_icon(
                icons::TROPHY,
                NoteStyle::Prize { is_new: true },
                pack.title(),
            )
            .forbid_type_ahead();
        match cleared == total {
            true => screen.note(
                NoteStyle::Cheer,
                format!("You cleared the whole pack: {levels}!"),
            ),
            false => screen.text(format!("You have cleared {cleared} of its {levels}.")),
        };
        if !pack.details.ending.is_empty() {
            screen.text(printable(&pack.details.ending));
        }
        if !pack.details.author.is_empty() {
            screen.text(format!("Made by {}.", printable(&pack.details.author)));
        }
        screen.button("Levels").sends(CloseScreen);
        screen.button("Share").sends(SharePack(pack.clone()));
        screen
    }
}
