//! Online play through the menus, between shells that share a simulated network.

use super::*;
use crate::{
    grid::sim::{replay::Replay, seats::Seat},
    shell::online::{
        HeadlessPlayer, Invite, Network, OnlineRoom, PlayerProfile, RoomRequest, RoomSetup,
        simulation::{NetworkConditions, SimulatedNetwork},
    },
    view::{
        assets::Hat,
        theme::Theme,
        ui::{Notices, PlayerStrip},
    },
};

/// A maze that two ducks clear at once by swimming towards each other.
const TWO_DOTS: &str = "%%%%%%%%\n%P.  .P%\n%%%%%%%%";

pub(super) fn empty_network() -> Network {
    Network::Simulated(SimulatedNetwork::new(0, default()))
}

/// A network with some delay, and the guests on it that have no window.
pub(super) struct OnlineTable {
    network: SimulatedNetwork,
    guests: Vec<HeadlessPlayer>,
    now: Duration,
}

impl OnlineTable {
    pub(super) fn new() -> Self {
        let conditions = NetworkConditions {
            round_trip: Duration::from_millis(200),
            ..default()
        };
        Self {
            network: SimulatedNetwork::new(1, conditions),
            guests: Vec::new(),
            now: Duration::ZERO,
        }
    }

    pub(super) fn shell(&self, home: &TempDir) -> TestShell {
        let mut shell = TestShell::new(home);
        let network = Network::Simulated(self.network.clone());
        shell.app.insert_resource(network);
        shell
    }

    pub(super) fn add_guest(&mut self, link: &str, name: &str) {
        let request = RoomRequest::Join {
            invite: Invite::find_in(link).unwrap().unwrap(),
            wanted_seats: 1,
        };
        let profile = PlayerProfile {
            name: name.to_owned(),
            hat: Hat::Crown.id().to_owned(),
        };
        let network = Network::Simulated(self.network.clone());
        let room = OnlineRoom::enter(&request, profile, name, &network);
        self.guests.push(HeadlessPlayer::new(room));
    }

    /// Runs every machine for this many seconds, at two ticks a frame.
    pub(super) fn run(&mut self, shells: &mut [&mut TestShell], seconds: u32) {
        for _ in 0..15 * seconds {
            self.now += Duration::from_secs(1) / 15;
            self.network.set_time(self.now);
            for shell in shells.iter_mut() {
                shell.frame(2);
            }
            for guest in &mut self.guests {
                guest.update(self.now);
            }
        }
    }

    /// Opens a room through the menus, and returns its link.
    fn host(&mut self, host: &mut TestShell) -> String {
        host.choose("With friends").choose("Host online");
        host.choose("Open the room").frame(1);
        host.choose("Copy the invite").choose("Done").copied_text()
    }

    /// Opens a room, and lets a second shell join it.
    fn pair(&mut self, homes: &[TempDir; 2]) -> (TestShell, TestShell) {
        let (mut host, mut guest) = (self.shell(&homes[0]), self.shell(&homes[1]));
        let link = self.host(&mut host);
        guest
            .paste(&link)
            .choose("Name")
            .type_text("Ann")
            .tap(Enter);
        guest.choose("Join");
        self.run(&mut [&mut host, &mut guest], 2);
        (host, guest)
    }

    /// Runs until both shells show a menu, such as the results.
    fn finish(&mut self, host: &mut TestShell, guest: &mut TestShell) {
        let is_finished = (0..400).any(|_| {
            self.run(&mut [host, guest], 1);
            host.title().is_some() && guest.title().is_some()
        });
        assert!(is_finished, "{:?} {:?}", host.title(), guest.title());
    }
}

fn two_homes() -> [TempDir; 2] {
    [tempdir().unwrap(), tempdir().unwrap()]
}

fn replays(shell: &mut TestShell) -> Vec<Replay> {
    let store = shell.wait_for_writes().resource::<Store>();
    store.replays().map(|(_, replay)| replay).collect()
}

fn strip(shell: &TestShell) -> Vec<String> {
    let players = shell.resource::<PlayerStrip>().0.iter();
    players
        .map(|player| format!("{}: {}", player.name, player.connection.0))
        .collect()
}

#[test]
fn nothing_is_contacted_until_the_player_has_seen_the_relay_and_chosen_to_host_or_join() {
    let (homes, table) = (two_homes(), OnlineTable::new());
    let mut host = table.shell(&homes[0]);
    host.choose("With friends").choose("Host online");
    assert!(host.notes().contains("the public relay at https://"));
    host.choose("Relay").type_text("nonsense").tap(Enter);
    assert!(
        host.notices()
            .contains("“nonsense” is not a relay's address")
    );
    host.choose("Relay")
        .type_text("http://127.0.0.1:9")
        .tap(Enter);
    assert!(host.notes().contains("the relay at http://127.0.0.1:9"));
    assert_eq!(table.network.machine_count(), 0);

    host.choose("Open the room").frame(1);
    assert!(host.page().qr_code.0.len() > 20);
    let link = host.choose("Copy the invite").copied_text();
    assert!(link.starts_with("http://127.0.0.1:9/#duck2-room-"));

    let mut guest = table.shell(&homes[1]);
    assert_eq!(
        guest.paste(&link[..link.len() - 3]).title(),
        Some("Cannot join")
    );
    guest.paste(&link).run_seconds(1);
    assert!(guest.notes().contains("the relay at http://127.0.0.1:9"));
    assert_eq!(table.network.machine_count(), 1);
    guest.choose("Join");
    assert_eq!(table.network.machine_count(), 2);
}

#[test]
fn two_windows_play_the_hosts_own_level_and_a_rematch_and_keep_the_same_replays() {
    let (homes, mut table) = (two_homes(), OnlineTable::new());
    write_user_level(&homes[0], "mine.lay", TWO_DOTS);
    let (mut host, mut guest) = table.pair(&homes);
    assert_eq!(host.labels()[1], "Ann");
    assert_eq!(host.page().rows[1].value, "200 ms");
    host.choose("Choose a game").choose("mine");
    table.run(&mut [&mut host, &mut guest], 1);
    assert!(guest.notes().contains("Next: Duck-Man in mine"));

    for button in ["Start", "Rematch"] {
        host.choose(button);
        table.run(&mut [&mut host, &mut guest], 4);
        assert_eq!(strip(&guest), ["Duck: host", "You: 200 ms"]);
        host.tap(ArrowRight);
        guest.tap(ArrowLeft);
        table.finish(&mut host, &mut guest);
        assert_eq!([host.title(), guest.title()], [Some("You all win!"); 2]);
        assert_eq!(guest.labels(), ["Lobby", "Watch replay"]);
        assert!(guest.recorded_keys_of(0).contains('R') && host.recorded_keys_of(1).contains('L'));
    }
    assert_eq!(replays(&mut host).len(), 2);
    assert_eq!(replays(&mut host), replays(&mut guest));
    assert!(files_in(&homes[0], "saves").is_empty() && files_in(&homes[1], "saves").is_empty());
    assert_eq!(guest.choose("Lobby").title(), Some("Online room"));
}

#[test]
fn a_cup_goes_from_round_to_round_for_everyone() {
    let (homes, mut table) = (two_homes(), OnlineTable::new());
    let (mut host, mut guest) = table.pair(&homes);
    host.choose("Cup").choose("Start the cup");
    while !host
        .title()
        .is_some_and(|title| title.ends_with("wins the cup!"))
    {
        if host.title().is_some() {
            assert_eq!(host.tap(Escape).title(), Some("End the cup?"));
            host.choose("Cancel").choose("Next round");
        }
        // The host's bot plays while its menu is open, and soon beats the idle guest.
        table.run(&mut [&mut host, &mut guest], 1);
        host.tap(Escape);
        let is_finished = (0..400).any(|_| {
            table.run(&mut [&mut host, &mut guest], 1);
            guest.title().is_some() && host.title() == guest.title()
        });
        assert!(is_finished, "{:?} {:?}", host.title(), guest.title());
    }
    assert_eq!(guest.title(), Some("Duck wins the cup!"));
    assert!(replays(&mut host).len() >= 3);
    assert_eq!(replays(&mut host), replays(&mut guest));
    assert!(files_in(&homes[0], "saves").is_empty());
}

#[test]
fn a_cup_keeps_the_difficulty_from_the_command_line() {
    let (homes, mut table) = (two_homes(), OnlineTable::new());
    let (mut host, mut guest) = table.pair(&homes);
    host.app.world_mut().resource_mut::<RoomSetup>().difficulty = Some(5);
    host.frame(1).choose("Cup");
    assert!(!host.labels().contains(&"Difficulty"));
    host.run_seconds(1).tap(Enter);
    table.run(&mut [&mut host, &mut guest], 2);
    assert_eq!(guest.game().options().difficulty(), 5);
}

#[test]
fn the_story_waits_for_a_key_and_then_counts_down_for_everyone() {
    let (homes, mut table) = (two_homes(), OnlineTable::new());
    let (mut host, mut guest) = table.pair(&homes);
    let title = Level::built_in("story-1-1").unwrap().title;
    host.choose("Choose a game").choose(&title).choose("Start");
    table.run(&mut [&mut host, &mut guest], 3);
    let clock = |shell: &mut TestShell| shell.game().mark_progress().unwrap().clock_ticks;
    assert_eq!(clock(&mut host), 0);
    guest.tap(ArrowLeft);
    table.run(&mut [&mut host, &mut guest], 1);
    assert!(
        host.single_mut::<StagedGame>()
            .feedback
            .current_pause()
            .is_some()
    );
    table.run(&mut [&mut host, &mut guest], 2);
    assert!(clock(&mut host) > 20 && clock(&mut guest) > 20);
}

#[test]
fn a_hidden_guest_is_replaced_by_a_bot_and_gets_the_seat_back() {
    let (homes, mut table) = (two_homes(), OnlineTable::new());
    let (mut host, mut guest) = table.pair(&homes);
    host.choose("Start");
    table.run(&mut [&mut host, &mut guest], 4);
    table.run(&mut [&mut host], 3);
    assert_eq!(strip(&host)[1], "Ann: bot");
    let toast = &host.resource::<Notices>().announcement;
    assert_eq!(toast.as_deref(), Some("A bot plays for Ann."));
    let tick = host.game().tick();
    table.run(&mut [&mut host], 2);
    assert!(host.game().tick() > tick + 40);

    table.run(&mut [&mut host, &mut guest], 2);
    assert_eq!(strip(&host)[1], "Ann: 200 ms");
    assert!(host.game().tick().abs_diff(guest.game().tick()) < 12);
}

#[test]
fn when_the_host_leaves_a_guest_is_told_and_keeps_the_replay() {
    let (homes, mut table) = (two_homes(), OnlineTable::new());
    let (mut host, mut guest) = table.pair(&homes);
    host.choose("Start");
    table.run(&mut [&mut host, &mut guest], 5);
    host.tap(Escape).choose("Leave the room").choose("Leave");
    table.run(&mut [&mut host, &mut guest], 1);
    assert_eq!(
        [host.title(), guest.title()],
        [Some("Menu"), Some("Not connected")]
    );
    assert!(guest.notes().contains("The host has left."));
    let kept = replays(&mut guest);
    assert!(kept[0].ticks() > 60);
    assert_eq!(kept, replays(&mut host));
    assert_eq!(guest.choose("Main menu").title(), Some("Menu"));
}

#[test]
fn a_guest_who_is_hidden_from_one_game_into_the_next_keeps_both_replays_whole() {
    let (homes, mut table) = (two_homes(), OnlineTable::new());
    let (mut host, mut guest) = table.pair(&homes);
    host.choose("Start");
    table.run(&mut [&mut host, &mut guest], 4);
    table.run(&mut [&mut host], 4);
    host.tap(Escape)
        .choose("End the game")
        .choose("End the game");
    host.choose("Start");
    table.run(&mut [&mut host], 1);
    table.run(&mut [&mut host, &mut guest], 5);
    assert_eq!(replays(&mut guest), replays(&mut host));

    // Closing the window ends the second game.
    host.quit();
    table.run(&mut [&mut guest], 1);
    let kept = replays(&mut guest);
    assert_eq!(kept.len(), 2);
    assert_eq!(kept, replays(&mut TestShell::new(&homes[0])));
}

#[test]
fn the_host_can_end_a_game_and_remove_a_guest() {
    let (homes, mut table) = (two_homes(), OnlineTable::new());
    let (mut host, mut guest) = table.pair(&homes);
    host.choose("Start");
    table.run(&mut [&mut host, &mut guest], 4);
    host.tap(Escape)
        .choose("End the game")
        .choose("End the game");
    table.run(&mut [&mut host, &mut guest], 1);
    assert_eq!([host.title(), guest.title()], [Some("Online room"); 2]);
    assert_eq!(replays(&mut guest), replays(&mut host));

    host.choose("Ann").choose("Remove");
    table.run(&mut [&mut host, &mut guest], 1);
    assert!(guest.notes().contains("removed you"));
    assert_eq!(host.page().rows[1].value, "Add a bot");
}

#[test]
fn a_guests_hat_is_on_that_guests_duck_and_a_gamepad_steers_the_hosts() {
    let (home, mut table) = (tempdir().unwrap(), OnlineTable::new());
    let mut host = table.shell(&home);
    let link = table.host(&mut host);
    table.add_guest(&link, "Bo");
    table.run(&mut [&mut host], 2);
    let pad = host.connect_gamepad();
    host.press_button(pad, GamepadButton::South);
    table.run(&mut [&mut host], 4);
    let hats = host.resource::<Theme>().online_hats;
    assert_eq!(hats, Some([None, Some(Hat::Crown), None, None]));
    let hatted = host.hatted_sprites();
    assert_eq!(
        Vec::from_iter(hatted.iter().map(|duck| duck.party_seat())),
        [Some(Seat(1))]
    );

    host.press_button(pad, GamepadButton::DPadUp);
    table.run(&mut [&mut host], 1);
    assert!(host.recorded_keys_of(0).contains('U'));
}
