//! Levels made to order. The tests of Duck-Man's private parts, in `src`, share this file.

use super::ARCADE;

pub const ALWAYS_HUNTING: (&str, &str) = ("scatter_ticks: 180", "scatter_ticks: 0");
pub const PLAIN_SPEED: [(&str, &str); 3] = [
    ("(100, 4)", "(100, 0)"),
    ("(87, 6)", "(100, 0)"),
    ("(at_percent: [30, 70]", "(at_percent: []"),
];

#[rustfmt::skip]
pub const LOOPS: &[&str] = &["%%%%%%%%%%%%%",
                             "%G   %     .%",
                             "% %% % %%%% %",
                             "%           %",
                             "% %%%%%%%%% %",
                             "%P          %",
                             "%%%%%%%%%%%%%"];

/// The text of a level with `base`'s rules, some of that text replaced, and these mazes.
pub fn level_text(base: &str, changes: &[(&str, &str)], mazes: &[&[&str]]) -> String {
    let mut text = base[..base.find("    mazes: [").unwrap()].to_owned();
    for (from, to) in changes {
        assert!(text.contains(from), "{from}");
        text = text.replace(from, to);
    }
    let mazes: Vec<_> = mazes
        .iter()
        .map(|rows| format!("(wraps: {}, map: {rows:?})", base == ARCADE))
        .collect();
    format!("{text}    mazes: [{}])", mazes.join(", "))
}
