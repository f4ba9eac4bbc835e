//! Collects the sprites and texts that the board shows in this frame.

use bevy::prelude::*;

use super::viewport::{BoardSpace, BoardViewport};
use crate::{
    grid::level::game_kind::Pace,
    view::{
        assets::SpriteId,
        rendering::{
            canvas::{Canvas, FrameTime, Layer, SpriteDraw, TextDraw, tile_centre},
            editor_view::EditorView,
            ghost::RaceGhost,
        },
        schedule::{RedrawNeeded, ViewSystems},
        stage::StagedGame,
        theme::{GOLD, Theme},
        ui::BoardArea,
    },
};

/// A real-time map of up to this many tiles a side never scrolls, because the player has no time
/// to look around.
const MAX_WHOLE_REAL_TIME_MAP: f32 = 40.0;
/// A map of up to this many tiles a side never scrolls in the preview beside a menu.
const MAX_WHOLE_PREVIEW_MAP: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardViewport>()
        .init_resource::<BoardDrawing>()
        .init_resource::<BoardBackground>()
        .add_systems(Update, draw_board.in_set(ViewSystems));
}

/// The sprites of the [background layers](Layer::is_background). Bevy marks this resource as changed
/// only when they look different.
#[derive(Resource, Default, PartialEq)]
pub(super) struct BoardBackground {
    pub viewport: BoardViewport,
    pub sprites: Vec<SpriteDraw>,
}

/// Everything in front of the [`BoardBackground`]. Bevy marks this resource as changed only when a
/// frame looks different.
#[derive(Resource, Default, PartialEq)]
pub(super) struct BoardDrawing {
    pub viewport: BoardViewport,
    pub sprites: Vec<SpriteDraw>,
    pub texts: Vec<TextDraw>,
}

impl BoardDrawing {
    /// Takes what was drawn on a canvas, less the sprites that are off screen.
    fn new(viewport: BoardViewport, canvas: Canvas) -> Self {
        let mut sprites = canvas.sprites;
        let mut texts = canvas.texts;
        if viewport.is_transposed {
            for sprite in &mut sprites {
                sprite.position = sprite.position.yx();
            }
            for text in &mut texts {
                text.position = text.position.yx();
            }
        }
        for sprite in &mut sprites {
            sprite.make_room_for_hat();
        }
        let visible_area = viewport.visible_area();
        sprites.retain(|sprite| {
            let radius = sprite.size * sprite.scale * sprite.stretch.max_element() / 2.0;
            visible_area.inflate(radius).contains(sprite.position)
        });
        Self {
            viewport,
            sprites,
            texts,
        }
    }

    /// Removes the sprites of the background layers, and returns them.
    fn take_background(&mut self) -> BoardBackground {
        let mut viewport = self.viewport;
        // The focus changes whenever the player moves, but that alone moves no scenery.
        viewport.focus = Vec2::ZERO;
        let sprites = self
            .sprites
            .extract_if(.., |sprite| sprite.layer.is_background());
        BoardBackground {
            viewport,
            sprites: sprites.collect(),
        }
    }
}

/// Draws the staged game, or else the editor's map, into the [`BoardDrawing`] and its background.
pub(super) fn draw_board(
    staged: Option<Single<(&mut StagedGame, Option<&mut RaceGhost>)>>,
    editor: Option<Res<EditorView>>,
    theme: Res<Theme>,
    fixed_time: Res<Time<Fixed>>,
    board_area: BoardArea,
    mut drawing: ResMut<BoardDrawing>,
    mut background: ResMut<BoardBackground>,
    mut viewport: ResMut<BoardViewport>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    // There is no space while a menu covers the whole window.
    let space = board_area.in_pixels().map(|area| BoardSpace {
        area,
        window_size: board_area.window.physical_size().as_vec2(),
        scale_factor: board_area.window.scale_factor(),
    });
    let is_preview = board_area.is_preview();
    let mut new_drawing = match (space, staged, editor) {
        (Some(space), Some(staged), _) => {
            let (mut staged, mut ghost) = staged.into_inner();
            let time = staged.frame_time(fixed_time.overstep_fraction());
            draw_game(
                &mut staged,
                ghost.as_deref_mut(),
                time,
                *theme,
                space,
                is_preview,
            )
        }
        (Some(space), None, Some(editor)) => draw_editor(&editor, *theme, space, is_preview),
        _ => BoardDrawing::default(),
    };
    *viewport = new_drawing.viewport;
    let has_background_changed = background.set_if_neq(new_drawing.take_background());
    if drawing.set_if_neq(new_drawing) || has_background_changed {
        redraw.write(RedrawNeeded);
    }
}

fn draw_game(
    staged: &mut StagedGame,
    ghost: Option<&mut RaceGhost>,
    time: FrameTime,
    theme: Theme,
    space: BoardSpace,
    is_preview: bool,
) -> BoardDrawing {
    let framing = (staged.skin.camera_framing)(&mut staged.game.reader(), time);
    let may_scroll = may_scroll(staged, framing.bounds.size(), is_preview);
    let viewport = BoardViewport::for_game(framing, space, may_scroll, staged.examined_tile);
    let mut canvas = Canvas {
        shows_enemy_paths: staged.shows_enemy_paths,
        is_transposed: viewport.is_transposed,
        cursor_tile: staged.cursor_tile,
        seat_labels: staged.seat_labels.clone(),
        seat_names: staged.seat_names.clone(),
        bot_seats: staged.bot_seats,
        ..Canvas::new(time, theme, viewport.visible_map_area())
    };

    (staged.skin.draw)(&mut staged.game.reader(), &mut canvas);
    staged.smoothing.apply(&mut canvas.sprites, time.seconds);
    if let Some(ghost) = ghost {
        ghost.draw(staged, &mut canvas);
    }
    staged.feedback.draw(&mut canvas, framing.focus);
    if let Some(overlay) = staged.hint_overlay() {
        canvas.sprites.extend(&overlay.sprites);
    }
    if let Some(tile) = staged.cursor_tile {
        canvas
            .draw_sprite(Layer::Effects, SpriteId::RING, tile_centre(tile))
            .size(1.7)
            .tint(GOLD);
    }
    // Only the skin knows where the ducks are, and the shell needs that to steer one to a pointer.
    staged.duck_positions = std::mem::take(&mut canvas.duck_positions);
    BoardDrawing::new(viewport, canvas)
}

/// Returns whether a map of this size may scroll, if it does not fit with large enough tiles.
fn may_scroll(staged: &StagedGame, map_size: Vec2, is_preview: bool) -> bool {
    // The players of a party share one screen, so the camera cannot follow any one of them.
    if staged.is_zoomed_out || staged.game.options().is_party() {
        return false;
    }
    let max_whole_map = match staged.game.level().kind.pace {
        // A roguelike's map is mostly unexplored, so only the player's surroundings matter.
        Pace::TurnBased => 0.0,
        _ if is_preview => MAX_WHOLE_PREVIEW_MAP,
        Pace::Puzzle => 0.0,
        _ => MAX_WHOLE_REAL_TIME_MAP,
    };
    map_size.max_element() > max_whole_map
}

fn draw_editor(
    editor: &EditorView,
    theme: Theme,
    space: BoardSpace,
    is_preview: bool,
) -> BoardDrawing {
    let viewport = BoardViewport::for_editor(editor, space, is_preview);
    // Nothing is animated in the editor, so the window can sleep between inputs.
    let time = FrameTime {
        interpolation: 1.0,
        seconds: 0.0,
        seconds_since_tick: 0.0,
        pause: None,
    };
    let still_theme = Theme {
        reduced_motion: true,
        ..theme
    };
    let mut canvas = Canvas::new(time, still_theme, viewport.visible_area());
    editor.draw(&mut canvas, viewport.editor_camera().tile_size);
    BoardDrawing::new(viewport, canvas)
}
