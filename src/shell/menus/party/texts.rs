//! Text that several party screens show.

use crate::{
    grid::level::{
        loaded::Level,
        text::{pluralise, printable},
    },
    shell::party::tally::PlayerWins,
    view::skins::skin_of,
};

/// Says how a party plays a level.
pub(crate) fn party_rules_text(level: &Level) -> String {
    // Any other level's own description is written for one player.
    if level.kind.is_party_only && !level.data.about.is_empty() {
        return printable(&level.data.about);
    }
    let help = skin_of(level.kind).multiplayer_help;
    help.unwrap_or_default().to_owned()
}

/// Names a level together with its game, if the level's own title does not say what is played.
pub(crate) fn contest_title(level: &Level) -> String {
    if level.kind.is_party_only {
        return printable(&level.title);
    }
    format!("{} in {}", level.kind.title, printable(&level.title))
}

/// Returns a player's line of the tally, such as "3 wins", and another line if there is a cup.
pub(crate) fn tally_lines(wins: PlayerWins) -> Vec<String> {
    let mut lines = vec![pluralise(wins.games, "win", "wins")];
    if wins.cups > 0 {
        lines.push(pluralise(wins.cups, "cup", "cups"));
    }
    lines
}
