//! Builds the text of small test levels. Duck-Man's unit tests in `src` share this file.

use super::ARCADE;

/// A change to Arcade's text that makes the enemies chase from the start, and never scatter.
pub const NEVER_SCATTER: (&str, &str) = ("scatter_ticks: 180", "scatter_ticks: 0");

/// Changes to Arcade's text that stop the default difficulty scaling speeds, and remove the bonus.
pub const UNSCALED_SPEEDS: [(&str, &str); 3] = [
    ("(100, 4)", "(100, 0)"),
    ("(87, 6)", "(100, 0)"),
    ("(at_percent: [30, 70]", "(at_percent: []"),
];

/// A maze with one enemy, which has several routes to the duck.
#[rustfmt::skip]
pub const LOOPS: &[&str] = &["%%%%%%%%%%%%%",
                             "%G   %     .%",
                             "% %% % %%%% %",
                             "%           %",
                             "% %%%%%%%%% %",
                             "%P          %",
                             "%%%%%%%%%%%%%"];

/// Returns the text of a level that has these mazes and the rules of the level text `base`.
///
/// Each of `changes` replaces some text in the rules. With Arcade's rules, the mazes wrap.
pub fn level_text(base: &str, changes: &[(&str, &str)], mazes: &[&[&str]]) -> String {
    let (before_mazes, _) = base.split_once("    mazes: [").unwrap();
    let mut text = before_mazes.to_owned();
    for (from, to) in changes {
        assert!(text.contains(from), "{from}");
        text = text.replace(from, to);
    }
    let wraps = base == ARCADE;
    let mazes: Vec<_> = mazes
        .iter()
        .map(|rows| format!("(wraps: {wraps}, map: {rows:?})"))
        .collect();
    format!("{text}    mazes: [{}])", mazes.join(", "))
}
