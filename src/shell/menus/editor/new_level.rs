//! Choosing what a new level begins from: a draft, a template or another level.

use bevy::prelude::*;

use crate::{
    games::GAMES,
    grid::level::{loaded::Level, source::printable},
    shell::{
        editor::OpenEditor,
        menus::framework::{
            screen::{MenuContext, Screen},
            stack::MenuStack,
        },
        play::Backdrop,
        storage::library::{self, LevelEntry},
    },
    view::ui::{Artwork, PageLayout, RowShape},
};

/// My levels lists the rest.
const DRAFTS_OFFERED: usize = 2;

pub(crate) fn open(In(()): In<()>, mut menus: ResMut<MenuStack>, known: MenuContext) {
    let drafts = Vec::from_iter(
        known
            .store
            .drafts()
            .into_iter()
            .take(DRAFTS_OFFERED)
            .map(|kept| (kept.draft.to_level().ok(), kept)),
    );
    let templates = GAMES
        .iter()
        .filter_map(|kind| kind.editor_spec())
        .flat_map(|toolkit| toolkit.templates);
    let made = templates.map(|template| (template.name, (template.create)(rand::random())));
    let templates = Vec::from_iter(made.filter_map(|(name, draft)| {
        Some((
            name,
            Level {
                title: name.into(),
                ..draft.to_level().ok()?
            },
            draft,
        ))
    }));
    menus.push(move |_: &MenuContext, cursor| {
        let mut screen = Screen::new(PageLayout::Side, "Make a level");
        screen.caption("Paint it, test it, and send it to a friend as a code.");
        screen.backdrop(Backdrop::Picture(templates[0].1.clone(), default()));
        for (level, kept) in &drafts {
            if screen.row_count() == cursor {
                screen.page.preview_title = printable(&kept.draft.title());
                screen.caption("Your draft, as you left it.").backdrop(
                    level.clone().map_or(Backdrop::Nothing, |level| {
                        Backdrop::Picture(level, default())
                    }),
                );
            }
            screen
                .row("Go on with")
                .value(printable(&kept.draft.title()))
                .sends(OpenEditor::Draft(kept.clone()));
        }
        for (name, level, draft) in &templates {
            if screen.row_count() == cursor {
                screen.backdrop(Backdrop::Picture(level.clone(), default()));
            }
            screen.row(*name).art(
                RowShape::Thumbnail(None),
                Artwork::Map(level.clone(), default()),
            );
            screen
                .value(level.kind.title)
                .sends(OpenEditor::Level(draft.clone().into()));
        }
        screen.button("Edit a copy").runs(choose_original, ());
        screen.with_back_row()
    });
}

fn choose_original(In(()): In<()>, mut menus: ResMut<MenuStack>, known: MenuContext) {
    let own = Vec::from_iter(
        library::files_in(&known.store.levels_folder())
            .iter()
            .filter_map(|path| LevelEntry::read(path).ok()),
    );
    let of_kind = |kind| {
        library::built_in_levels(kind).into_iter().chain(
            own.iter()
                .filter(move |it| it.level.kind.id == kind.id)
                .cloned(),
        )
    };
    let kinds = GAMES
        .iter()
        .copied()
        .filter(|kind| kind.editor_spec().is_some());
    let levels = Vec::from_iter(kinds.flat_map(of_kind).map(|listing| listing.level));
    menus.push(move |_: &MenuContext, cursor| {
        let mut screen = Screen::new(PageLayout::Side, "Edit a copy");
        screen.caption("The level itself stays as it is.");
        for of_one_game in levels.chunk_by(|one, next| one.kind.id == next.kind.id) {
            screen.heading(of_one_game[0].kind.title);
            for level in of_one_game {
                if screen.row_count() == cursor {
                    screen.backdrop(Backdrop::Picture(level.clone(), default()));
                }
                screen.row(printable(&level.title)).art(
                    RowShape::Thumbnail(None),
                    Artwork::Map(level.clone(), default()),
                );
                screen.sends(OpenEditor::CopyOf(level.clone()));
            }
        }
        screen
    });
}
