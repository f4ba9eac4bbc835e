//! The text under the map: the message log, or a description of what is being aimed at or examined.

use bevy::prelude::*;

use super::shading::GOOD_COLOUR;
use crate::{
    games::eschaton::{
        actors::action::Ability,
        player::{
            aiming::forecast_aim,
            examine::examine,
            grammar::list_creatures,
            message_log::{LogEntry, LogTone, MessageLog},
            player_view::PlayerView,
        },
    },
    grid::level::text::{capitalise, printable},
    view::{
        theme::{GOLD, MUTED, TEXT, WARNING},
        ui::TextLine,
    },
};

const LOG_LINES_SHOWN: usize = 4;

pub(super) fn footer_lines(
    world: &World,
    view: &PlayerView,
    cursor: Option<IVec2>,
) -> Vec<TextLine> {
    if let Some(tile) = cursor {
        if let Some(ability) = view.prompt.aimed_ability() {
            return aim_lines(view, ability, tile);
        }
        // An unexplored cell has no description, so the log stays.
        let description = examine(world, tile);
        if !description.is_empty() {
            return description
                .iter()
                .map(|text| TextLine::new(printable(text), TEXT))
                .collect();
        }
    }
    let log = world.resource::<MessageLog>();
    log.last_entries(LOG_LINES_SHOWN).map(log_line).collect()
}

/// Says what would happen if the player used an ability on a cell.
fn aim_lines(view: &PlayerView, ability: Ability, tile: IVec2) -> Vec<TextLine> {
    let Some(forecast) = forecast_aim(view, ability, tile) else {
        return Vec::new();
    };
    let victims: Vec<_> = view
        .visible_creatures
        .iter()
        .filter(|creature| {
            creature.at == forecast.end || forecast.blast_area.contains(&creature.at)
        })
        .map(|creature| creature.kind_id)
        .collect();
    let outcome = if tile == view.player.at {
        "Move the cursor to aim.".to_owned()
    } else if !victims.is_empty() {
        format!("It would reach {}.", list_creatures(victims, view.content))
    } else if !forecast.blast_area.is_empty() {
        "It would go off, with no creature near.".to_owned()
    } else if forecast.end == tile {
        "Nobody is there.".to_owned()
    } else {
        "It would fall short.".to_owned()
    };
    let name = capitalise(&ability.source(&view.player).name(view.content));
    let mut lines = vec![
        TextLine::new(format!("{name}: at what?"), GOLD),
        TextLine::new(outcome, TEXT),
    ];
    if forecast.harms_player {
        lines.push(TextLine::new("You would be caught in it.", WARNING));
    }
    lines
}

fn log_line(entry: &LogEntry) -> TextLine {
    let colour = match entry.tone {
        LogTone::Faint => MUTED,
        LogTone::Plain => TEXT,
        LogTone::Notable => GOLD,
        LogTone::Good => GOOD_COLOUR,
        LogTone::Bad => WARNING,
    };
    let alpha = if entry.is_fresh { 1.0 } else { 0.4 };
    TextLine::new(
        printable(&entry.text_with_count()),
        colour.with_alpha(alpha),
    )
}
