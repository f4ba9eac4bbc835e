//! The strip above an online game's board, with each player's name and connection.

use bevy::prelude::*;

use super::{
    hud::Hud,
    nodes::{centre_children, column, row},
    notices::{Notices, STRIP_HEIGHT},
    schedule::UiUpdateSystems,
    widgets::{LabelStyle, MIN_FONT_SIZE, UiLayer, Widgets, ui_is_outdated},
};
use crate::view::{assets::Icon, theme::TEXT};

const ICON_SIZE: f32 = 28.0;
const GAP: f32 = 2.0;
const MAX_PLAYER_WIDTH: f32 = 170.0;

pub(super) fn plugin(app: &mut App) {
    let may_have_changed = ui_is_outdated::<PlayerStrip>.or_eager(resource_changed::<Notices>);
    app.init_resource::<PlayerStrip>().add_systems(
        Update,
        update_strip
            .run_if(may_have_changed)
            .in_set(UiUpdateSystems::Build),
    );
}

/// The players to show, in seat order. The list is empty outside an online game.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct PlayerStrip(pub Vec<PlayerStatus>);

/// One player in the [`PlayerStrip`].
#[derive(PartialEq)]
pub(crate) struct PlayerStatus {
    pub portrait: Icon,
    pub name: String,
    /// A word or two on the player's connection, and the colour to show that in.
    pub connection: (String, Color),
}

fn update_strip(
    mut widgets: Widgets,
    players: Res<PlayerStrip>,
    notices: Res<Notices>,
    hud: Res<Hud>,
) {
    widgets.despawn_all();
    // A message takes the players' place for as long as it shows.
    if players.0.is_empty() || notices.has_message() || !hud.is_shown() {
        return;
    }
    let mut area = widgets.viewport.stage_area(false);
    area.max.y = area.min.y + STRIP_HEIGHT;
    let layout = centre_children(row(0.0));
    let root = widgets.spawn_root("Players", UiLayer::Notice, area, layout, Pickable::IGNORE);
    let width = (area.width() / players.0.len() as f32).min(MAX_PLAYER_WIDTH);
    let text_width = width - ICON_SIZE - 2.0 * GAP;
    let font_size = if widgets.viewport.is_large() {
        15.0
    } else {
        MIN_FONT_SIZE
    };
    for player in &players.0 {
        let cell = Node {
            width: px(width),
            ..centre_children(row(GAP))
        };
        let cell = widgets.spawn_child(root, (cell, Pickable::IGNORE));
        widgets.icon(cell, player.portrait, ICON_SIZE);
        let texts = widgets.spawn_child(cell, (column(0.0), Pickable::IGNORE));
        let (connection, colour) = &player.connection;
        for (text, colour) in [(&player.name, TEXT), (connection, *colour)] {
            let style = LabelStyle::text(font_size, colour);
            widgets.wrapped_text(texts, text, style, text_width, 1);
        }
    }
}
