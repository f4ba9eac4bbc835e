//! Tells the view what is on the workbench.

use bevy::prelude::*;

use super::{BUTTONS, EditorPage, Order, Workbench, keeping::Keeping};
use crate::{
    grid::source::printable,
    shell::{
        input::Controls,
        mode::{Editing, FrameSystems, Mode},
    },
    view::{
        canvas::Icon,
        easel::Easel,
        skins::skin_of,
        theme::{GOLD, MUTED},
        ui::{Line, StatusLines, ToolButton, Toolbox},
    },
};

const PAD_HINT: &str = "(A) paint · (X) erase · LB RB tile · LT RT tool · (Y) test · (B) menu";

pub(super) fn plugin(app: &mut App) {
    let show = (
        set_up_easel,
        fill_toolbox.run_if(in_state(Editing::Painting)),
    )
        .run_if(in_state(Mode::Editor));
    app.add_systems(Update, show.in_set(FrameSystems::Hud))
        .add_systems(OnExit(Editing::Painting), |mut toolbox: ResMut<Toolbox>| {
            *toolbox = default()
        })
        .add_systems(OnExit(Mode::Editor), |mut commands: Commands| {
            commands.remove_resource::<Easel>()
        });
}

fn set_up_easel(
    mut commands: Commands,
    bench: Res<Workbench>,
    controls: Res<Controls>,
    editing: Res<State<Editing>>,
) {
    commands.insert_resource(Easel {
        draft: bench.draft.clone(),
        map: bench.map,
        lens: bench.lens,
        cursor: bench.cursor,
        shows_cursor: *editing == Editing::Painting
            && (!controls.is_by_touch() || bench.stroke.is_some()),
        selection: bench.selection,
        flagged: bench.review.flagged(bench.map),
        is_mirrored: bench.is_mirrored,
    });
}

fn fill_toolbox(
    (bench, keeping, controls): (Res<Workbench>, Res<Keeping>, Res<Controls>),
    mut toolbox: ResMut<Toolbox>,
    mut status: ResMut<StatusLines>,
) {
    let (tools, actions) = BUTTONS
        .iter()
        .zip(0..)
        .map(|(button, number)| {
            let is_lit = match button.order {
                Order::Use(tool) => tool == bench.tool,
                Order::Mirror => bench.is_mirrored,
                Order::TryOut => bench.trial.is_some(),
                _ => false,
            };
            let is_extra = matches!(
                button.order,
                Order::Zoom(_) | Order::Open(EditorPage::Share)
            );
            ToolButton {
                number,
                label: button.label,
                icon: Icon::of(button.picture),
                is_lit,
                is_extra,
            }
        })
        .partition(|button| matches!(BUTTONS[button.number].order, Order::Use(_)));
    let (toolkit, sketching) = (
        bench.draft.toolkit(),
        skin_of(bench.draft.kind).sketching.as_ref(),
    );
    let palette = toolkit
        .palette
        .iter()
        .zip(BUTTONS.len()..)
        .filter_map(|(paint, number)| {
            let (icon, is_lit) = ((sketching?.icon)(paint.symbol), paint.symbol == bench.paint);
            Some(ToolButton {
                number,
                label: paint.name,
                icon,
                is_lit,
                is_extra: false,
            })
        });
    let mut title = printable(&bench.draft.title());
    if bench.draft.maps.len() > 1 {
        title += &format!(", {} {}", toolkit.noun, bench.map + 1);
    }
    if keeping.has_changes(&bench) {
        title += " *";
    }
    toolbox.set_if_neq(Toolbox {
        title,
        actions,
        tools,
        palette: palette.collect(),
    });
    let second = match &bench.news {
        _ if bench.awaits_second_press() => Line::new("Now press where it should end.", GOLD),
        Some(news) => Line::new(news, GOLD),
        None if bench.review.has_broken_solution => {
            Line::new("Win a test or try it out, to store a new solution.", MUTED)
        }
        None => Line::new(
            if controls.is_by_gamepad() {
                PAD_HINT
            } else {
                &bench.hint
            },
            MUTED,
        ),
    };
    status.set_if_neq(StatusLines(vec![bench.verdict(), second]));
}
