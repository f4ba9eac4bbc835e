use super::*;
use crate::grid::level::Level;

#[test]
fn table() {
    for name in KIND.level_names() {
        let level = Level::built_in(name).unwrap();
        for bot in [trials::Bot::DotFollower, trials::Bot::Autopilot, trials::Bot::StandIn] {
            let t = std::time::Instant::now();
            let runs: Vec<_> = (0..7).map(|seed| bot.play(&level, seed)).collect();
            let col = |f: &dyn Fn(&trials::Trial) -> usize| {
                let mut v: Vec<_> = runs.iter().map(f).collect();
                v.sort();
                format!("{}/{}/{}", v[0], v[3], v[6])
            };
            println!(
                "{name} {bot:?} score {} stack {} refills {} caught {} {:?}",
                col(&|t| t.score as usize),
                col(&|t| t.longest_stack),
                col(&|t| t.refills),
                col(&|t| t.times_caught),
                t.elapsed()
            );
        }
    }
}
