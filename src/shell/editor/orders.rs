//! The editor's buttons, and what they and the keys ask for.

use bevy::prelude::{KeyCode::*, *};

use super::{EditorPage, SaveLevel, Workbench, consult, strokes::Tool, trials};
use crate::view::{assets::Sound, board::BoardFit, canvas::Picture, easel::tools};

const ZOOM_STEP: f32 = 1.25;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    Use(Tool),
    /// The tile at this place in the palette.
    Paint(usize),
    /// So many tools, or tiles, further on.
    NextTool(i32),
    NextPaint(i32),
    Undo,
    Redo,
    Mirror,
    Clear,
    Zoom(i32),
    ShowAll,
    TryOut,
    Test,
    Save,
    Open(EditorPage),
}

pub(crate) struct EditorButton {
    pub label: &'static str,
    /// By its position, as every key is.
    pub key: KeyCode,
    pub(super) order: Order,
    pub picture: Picture,
    pub about: &'static str,
}

const fn button(
    label: &'static str,
    key: KeyCode,
    order: Order,
    picture: Picture,
    about: &'static str,
) -> EditorButton {
    EditorButton {
        label,
        key,
        order,
        picture,
        about,
    }
}

/// The actions, and then the tools.
pub(crate) const BUTTONS: &[EditorButton] = &[
    button(
        "Menu",
        Escape,
        Order::Open(EditorPage::Menu),
        tools::MENU,
        "The size, sharing, help and the way out.",
    ),
    button(
        "Details",
        KeyC,
        Order::Open(EditorPage::Details),
        tools::DETAILS,
        "The name, the rules and the medals.",
    ),
    button(
        "Undo",
        KeyZ,
        Order::Undo,
        tools::UNDO,
        "Take back a change.",
    ),
    button("Redo", KeyY, Order::Redo, tools::REDO, "Make it again."),
    button(
        "Zoom -",
        Minus,
        Order::Zoom(-1),
        tools::ZOOM_OUT,
        "Zoom out.",
    ),
    button("Zoom +", Equal, Order::Zoom(1), tools::ZOOM_IN, "Zoom in."),
    button(
        "Mirror",
        KeyX,
        Order::Mirror,
        tools::MIRROR,
        "Paint the left and the right together.",
    ),
    button(
        "Try out",
        KeyG,
        Order::TryOut,
        tools::ROBOT,
        "Let the solver or the autopilot try it.",
    ),
    button(
        "Save",
        KeyK,
        Order::Save,
        tools::SAVE,
        "Save it under My levels.",
    ),
    button(
        "Share",
        KeyU,
        Order::Open(EditorPage::Share),
        tools::SHARE,
        "Copy it as a code for a friend.",
    ),
    button(
        "Test",
        KeyT,
        Order::Test,
        tools::TEST,
        "Play it, and come back here.",
    ),
    button(
        "Brush",
        KeyB,
        Order::Use(Tool::Brush),
        tools::BRUSH,
        "Drag to paint.",
    ),
    button(
        "Erase",
        KeyE,
        Order::Use(Tool::Erase),
        tools::ERASE,
        "Drag to erase.",
    ),
    button(
        "Line",
        KeyL,
        Order::Use(Tool::Line),
        tools::LINE,
        "Drag a line, or press at each end.",
    ),
    button(
        "Box",
        KeyR,
        Order::Use(Tool::Box),
        tools::BOX,
        "Drag a rectangle, or press at two corners.",
    ),
    button(
        "Fill",
        KeyF,
        Order::Use(Tool::Fill),
        tools::FILL,
        "Press to paint all the like tiles that are joined.",
    ),
    button(
        "Pick",
        KeyI,
        Order::Use(Tool::Pick),
        tools::PICK,
        "Press on the map to paint with that tile.",
    ),
    button(
        "Move",
        KeyV,
        Order::Use(Tool::Select),
        tools::SELECT,
        "Drag to select, and then drag the selection.",
    ),
    button(
        "Pan",
        KeyH,
        Order::Use(Tool::Pan),
        tools::PAN,
        "Drag the map about. Two fingers also pan and zoom.",
    ),
];

/// What the button of that number does. The palette's come after [`BUTTONS`].
pub(super) fn order_of(number: usize) -> Order {
    BUTTONS.get(number).map_or_else(
        || Order::Paint(number - BUTTONS.len()),
        |button| button.order,
    )
}

fn obey(
    order: On<Order>,
    mut commands: Commands,
    mut bench: ResMut<Workbench>,
    board: Res<BoardFit>,
) {
    if let Order::Zoom(steps) = *order {
        return bench.zoom(&board, ZOOM_STEP.powi(steps), None);
    }
    // Undoing a stroke that is under way is only to drop it.
    if *order == Order::Undo && bench.abandon() {
        return;
    }
    bench.finish();
    bench.news.take_if(|_| !matches!(*order, Order::Open(_)));
    let (palette, mut sound) = (bench.draft.toolkit().palette, Sound::MenuMove);
    match *order {
        Order::Use(tool) => (bench.tool, bench.selection) = (tool, None),
        Order::Paint(index) => {
            let Some(paint) = palette.get(index) else {
                return;
            };
            (bench.paint, bench.hint, bench.selection) =
                (paint.symbol, paint.about.to_owned(), None);
            if !matches!(bench.tool, Tool::Line | Tool::Box | Tool::Fill) {
                bench.tool = Tool::Brush;
            }
        }
        Order::NextTool(step) => {
            let tools = Vec::from_iter(
                BUTTONS
                    .iter()
                    .map(|button| button.order)
                    .filter(|order| matches!(order, Order::Use(_))),
            );
            let now = tools
                .iter()
                .position(|&order| order == Order::Use(bench.tool))
                .unwrap_or(0);
            return commands
                .trigger(tools[(now as i32 + step).rem_euclid(tools.len() as i32) as usize]);
        }
        Order::NextPaint(step) => {
            let now = palette
                .iter()
                .position(|paint| paint.symbol == bench.paint)
                .unwrap_or(0);
            return commands.trigger(Order::Paint(
                (now as i32 + step).rem_euclid(palette.len() as i32) as usize,
            ));
        }
        Order::Undo | Order::Redo => {
            sound = if bench.step(*order == Order::Undo) {
                Sound::CaveUndo
            } else {
                Sound::MenuBack
            }
        }
        Order::Mirror => bench.is_mirrored ^= true,
        Order::Clear => bench.clear(),
        Order::ShowAll | Order::Zoom(_) => bench.lens = None,
        Order::TryOut => commands.run_system_cached(trials::try_out),
        Order::Test => commands.run_system_cached(trials::test),
        Order::Save => return commands.trigger(SaveLevel::Carefully),
        Order::Open(page) => {
            bench.check();
            consult(&mut commands, page);
        }
    }
    if let Some(button) = BUTTONS
        .iter()
        .find(|button| button.order == *order && matches!(*order, Order::Use(_) | Order::Mirror))
    {
        bench.hint = button.about.to_owned();
    }
    commands.write_message(sound);
}
