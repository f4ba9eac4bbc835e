//! The seed of the daily levels on the command line.

use super::*;

#[test]
fn sim_plays_a_daily_level_with_the_days_seed_unless_one_is_given() {
    let folder = folder_with(&[("keys", "XXXXXXXX")]);
    let today = || std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / (24 * 60 * 60);
    for arguments in [
        "eschaton-daily --keys keys",
        "daily --autopilot --ticks 600",
    ] {
        let sim = |flag: &str| json_output(&folder, &format!("sim {arguments} {flag}"));
        // The test may run across midnight.
        let first_day = today();
        let unseeded = sim("");
        assert!((first_day..=today()).any(|day| sim(&format!("--seed {day}")) == unseeded));
        // On some days one other seed happens to play the same short game.
        assert!((0..20).any(|seed| sim(&format!("--seed {seed}")) != unseeded));
    }
}
