//! Tells the view what is on the workbench.

use bevy::prelude::*;

use super::{EDITOR_BUTTONS, EditorCommand, EditorPage, LevelEditor, saving::EditorStorage};
use crate::{
    grid::level::source::printable,
    shell::{
        input::InputState,
        mode::{EditorState, FrameSystems, Mode},
    },
    view::{
        rendering::{canvas::Icon, editor_view::EditorView},
        skins::skin_of,
        theme::{GOLD, MUTED},
        ui::{EditorStatusLines, EditorToolbar, TextLine, ToolbarButton},
    },
};

const PAD_HINT: &str = "(A) paint · (X) erase · LB RB tile · LT RT tool · (Y) test · (B) menu";

pub(super) fn plugin(app: &mut App) {
    let show = (
        set_up_easel,
        fill_toolbox.run_if(in_state(EditorState::Painting)),
    )
        .run_if(in_state(Mode::Editor));
    app.add_systems(Update, show.in_set(FrameSystems::Hud))
        .add_systems(
            OnExit(EditorState::Painting),
            |mut toolbox: ResMut<EditorToolbar>| *toolbox = default(),
        )
        .add_systems(OnExit(Mode::Editor), |mut commands: Commands| {
            commands.remove_resource::<EditorView>()
        });
}

fn set_up_easel(
    mut commands: Commands,
    bench: Res<LevelEditor>,
    controls: Res<InputState>,
    editing: Res<State<EditorState>>,
) {
    commands.insert_resource(EditorView {
        draft: bench.draft.clone(),
        map_index: bench.map,
        camera: bench.lens,
        cursor: bench.cursor,
        shows_cursor: *editing == EditorState::Painting
            && (!controls.is_using_touch() || bench.stroke.is_some()),
        selection: bench.selection,
        problem_tiles: bench.review.flagged(bench.map),
        is_mirrored: bench.is_mirrored,
    });
}

fn fill_toolbox(
    (bench, keeping, controls): (Res<LevelEditor>, Res<EditorStorage>, Res<InputState>),
    mut toolbox: ResMut<EditorToolbar>,
    mut status: ResMut<EditorStatusLines>,
) {
    let (tools, actions) = EDITOR_BUTTONS
        .iter()
        .zip(0..)
        .map(|(button, number)| {
            let is_lit = match button.order {
                EditorCommand::SelectTool(tool) => tool == bench.tool,
                EditorCommand::ToggleMirror => bench.is_mirrored,
                EditorCommand::RunBot => bench.trial.is_some(),
                _ => false,
            };
            let is_extra = matches!(
                button.order,
                EditorCommand::Zoom(_) | EditorCommand::Open(EditorPage::Share)
            );
            ToolbarButton {
                number,
                label: button.label,
                icon: Icon::new(button.picture),
                is_selected: is_lit,
                is_optional: is_extra,
            }
        })
        .partition(|button| {
            matches!(
                EDITOR_BUTTONS[button.number].order,
                EditorCommand::SelectTool(_)
            )
        });
    let (toolkit, sketching) = (
        bench.draft.editor_spec(),
        skin_of(bench.draft.kind).editor.as_ref(),
    );
    let palette = toolkit
        .palette
        .iter()
        .zip(EDITOR_BUTTONS.len()..)
        .filter_map(|(paint, number)| {
            let (icon, is_lit) = (
                (sketching?.palette_icon)(paint.symbol),
                paint.symbol == bench.paint,
            );
            Some(ToolbarButton {
                number,
                label: paint.name,
                icon,
                is_selected: is_lit,
                is_optional: false,
            })
        });
    let mut title = printable(&bench.draft.title());
    if bench.draft.maps.len() > 1 {
        title += &format!(", {} {}", toolkit.map_noun, bench.map + 1);
    }
    if keeping.has_changes(&bench) {
        title += " *";
    }
    toolbox.set_if_neq(EditorToolbar {
        title,
        actions,
        tools,
        palette: palette.collect(),
    });
    let second = match &bench.news {
        _ if bench.awaits_second_press() => TextLine::new("Now choose the end point.", GOLD),
        Some(news) => TextLine::new(news, GOLD),
        None if bench.review.has_broken_solution => {
            TextLine::new("Use Solve, or win a test, to store a new solution.", MUTED)
        }
        None => TextLine::new(
            if controls.is_using_gamepad() {
                PAD_HINT
            } else {
                &bench.hint
            },
            MUTED,
        ),
    };
    status.set_if_neq(EditorStatusLines(vec![bench.status_line(), second]));
}
