//! Tests of the real window under Xvfb. They press real keys, and follow the game through its
//! title.
//!
//! They need `Xvfb`, `setxkbmap`, `xdotool` and `xclip`: `cargo test --test binary -- --ignored
//! --test-threads=1`.

mod repaint;

use std::{
    fs,
    io::{BufRead, BufReader},
    process::Stdio,
    thread::sleep,
    time::Duration,
};

use tempfile::{TempDir, tempdir};

use super::{child_process::KillOnDrop, *};

/// The game ignores some presses on a new screen. This is its longest wait, plus some slow frames.
const TIME_TO_SEE_SCREEN: Duration = Duration::from_millis(1500);

/// A private X server with a temporary home folder, and the game if it is running.
struct Desktop {
    game: Option<KillOnDrop>,
    _server: KillOnDrop,
    display: String,
    folder: TempDir,
}

impl Desktop {
    fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1024x768x24"])
            .stdout(Stdio::piped());
        let mut server = KillOnDrop(xvfb.spawn().expect("Xvfb is installed"));
        // With `-displayfd`, Xvfb picks a free display and prints its number once it is ready.
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            game: None,
            _server: server,
            display: format!(":{number}"),
            folder: tempdir().unwrap(),
        }
    }

    fn command(&self, arguments: &str) -> Command {
        self.on_desktop(duckman(&self.folder, arguments))
    }

    /// Points a command at this desktop's display and home folder.
    fn on_desktop(&self, mut command: Command) -> Command {
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("DUCKMAN_HOME", self.folder.path().join("home"));
        command
    }

    fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output();
        String::from_utf8(output.expect("xdotool is installed").stdout)
            .unwrap()
            .trim()
            .to_owned()
    }

    /// Starts the game, waits for a title that ends in `first_title`, and focuses the window.
    #[track_caller]
    fn launch(&mut self, arguments: &str, first_title: &str) -> &mut Self {
        // A test run in the background inherits an ignored Ctrl-C, which the game would respect.
        let mut command = self.on_desktop(Command::new("env"));
        command
            .args(["--default-signal=INT", env!("CARGO_BIN_EXE_duckman")])
            .args(arguments.split_whitespace());
        self.game = Some(KillOnDrop(command.stderr(Stdio::null()).spawn().unwrap()));
        self.expect(first_title)
            .xdotool("search --name ^Duck-Man windowfocus --sync");
        self
    }

    /// Returns the text of all the files in a sub-folder of the game's home, joined together.
    fn read_all(&self, folder: &str) -> String {
        fs::read_dir(self.folder.path().join("home").join(folder))
            .unwrap()
            .flatten()
            .filter_map(|file| fs::read_to_string(file.path()).ok())
            .collect()
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.xdotool(&format!("key {keys}"));
        self
    }

    /// Waits up to a minute for the window's title to pass a test, and then for as long as a player
    /// needs to see the screen.
    #[track_caller]
    fn wait_for(&mut self, is_wanted: impl Fn(&str) -> bool) -> &mut Self {
        let title = || self.xdotool("search --onlyvisible --name ^Duck-Man getwindowname");
        let is_found = (0..600).any(|_| {
            sleep(Duration::from_millis(100));
            is_wanted(&title())
        });
        assert!(is_found, "the title stayed {:?}", title());
        sleep(TIME_TO_SEE_SCREEN);
        self
    }

    #[track_caller]
    fn expect(&mut self, ending: &str) -> &mut Self {
        self.wait_for(|title| title.ends_with(ending))
    }

    /// Sends a signal to the game, and asserts its exit code.
    fn signal(&mut self, name: &str, exit_code: i32) -> &mut Self {
        let mut game = self.game.take().unwrap();
        printed(Command::new("sh").args(["-c", &format!("kill -{name} {}", game.0.id())]));
        assert_eq!(game.0.wait().unwrap().code(), Some(exit_code));
        self
    }
}

/// Reads the score from the window's title, or returns 0 if it has none.
fn score(title: &str) -> u64 {
    title
        .split(" - ")
        .find_map(|part| part.strip_prefix("Score ")?.parse().ok())
        .unwrap_or(0)
}

#[test]
#[ignore = "needs Xvfb"]
fn the_second_card_starts_the_story_and_the_pause_menu_leads_to_its_map() {
    Desktop::new()
        .launch("", "Menu")
        .press("Right Return Return")
        .wait_for(|title| title.contains("Score"))
        .press("Escape")
        .expect("Paused")
        .press("Up Up Up Return")
        .expect("Duck-Man - Story");
}

#[test]
#[ignore = "needs Xvfb"]
fn classic_starts_from_the_third_card_and_steering_raises_the_score() {
    // With no input, the duck stops at a wall with 50 points.
    Desktop::new()
        .launch("", "Menu")
        .press("Right Right Return Return")
        .expect("Score 50")
        .press("Up")
        .wait_for(|title| score(title) > 50);
}

#[test]
#[ignore = "needs Xvfb"]
fn one_press_starts_the_sprint_and_space_quacks() {
    let mut desktop = Desktop::new();
    // With no input, the duck stops at a wall with 110 points.
    desktop
        .launch("", "Menu")
        .press("Return")
        .expect("Sprint - Score 110")
        .press("space Up");
    desktop
        .wait_for(|title| score(title) > 110)
        .signal("TERM", 143);
    let saved = desktop.read_all("saves");
    assert!(saved.contains(".Q"), "{saved}");
}

#[test]
#[ignore = "needs Xvfb"]
fn two_players_on_one_keyboard_can_join_steer_and_finish_a_match() {
    let mut desktop = Desktop::new();
    let levels = desktop.folder.path().join("home/levels");
    // A whole match takes minutes, so this one has a single round of six seconds.
    let short = include_str!("../../levels/pecking-order/pecking-order.ron")
        .replace("to_win: 3", "to_win: 1")
        .replace("2400", "180");
    fs::create_dir_all(&levels).unwrap();
    fs::write(
        levels.join("short.ron"),
        short.replace("Pecking Order", "Short"),
    )
    .unwrap();
    desktop
        .launch("", "Menu")
        .press("Down Down Return")
        .expect("Party")
        .press("w Up Up Return")
        .expect("Choose a game");
    desktop
        .press("Right Right Right Right Return")
        .expect("Party")
        .press("Return")
        .expect("Short - Score 0")
        .xdotool("keydown Left keydown d");
    desktop.expect("wins!").xdotool("keyup Left keyup d");

    let replay = desktop.read_all("replays");
    assert!(
        replay.contains("players: 2") && replay.contains("keys: \"LRLRLRLR"),
        "{replay}"
    );
    desktop.press("Return").expect("Short - Score 0");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_player_can_win_a_level_enter_a_name_and_watch_the_replay() {
    let mut desktop = Desktop::new();
    let levels = desktop.folder.path().join("home/levels");
    fs::create_dir_all(&levels).unwrap();
    fs::write(levels.join("short.lay"), "%%%%%\n%P..%\n%%%%%").unwrap();
    desktop
        .launch("", "Menu")
        .press("Right Right Return")
        .expect("Duck-Man - Duck-Man")
        .press("Right Right Right Return Right");
    desktop
        .expect("Your name")
        .press("A n n Return")
        .expect("You win!");
    desktop.press("Right Return").expect("Score 20 - Replay");
    let scores = printed(&mut desktop.command("scores"));
    assert!(
        scores.contains("Ann") && scores.contains(".replay"),
        "{scores}"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn exit_signals_save_the_game_and_the_main_menu_can_continue_it() {
    for (signal, exit_code) in [("INT", 130), ("TERM", 143), ("HUP", 129)] {
        let mut desktop = Desktop::new();
        desktop
            .launch("play classic --seed 1", "Score 50")
            .signal(signal, exit_code);
        desktop
            .launch("", "Menu")
            .press("Return")
            .expect("Classic - Score 50 - Paused");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_name_can_be_pasted() {
    let mut desktop = Desktop::new();
    let maze = desktop.folder.path().join("short.lay");
    let name = desktop.folder.path().join("name");
    fs::write(&maze, "%.P%").unwrap();
    fs::write(&name, "Zoë\n").unwrap();
    let mut xclip = desktop.on_desktop(Command::new("xclip"));
    let _clipboard = KillOnDrop(
        xclip
            .args(["-quiet", "-selection", "clipboard"])
            .arg(name)
            .spawn()
            .unwrap(),
    );
    desktop
        .launch(&format!("play {}", maze.display()), "Your name")
        .press("ctrl+v Return")
        .expect("You win!");
    let scores = printed(&mut desktop.command("scores"));
    assert!(scores.contains("  Zoë  "), "{scores}");
}

#[test]
#[ignore = "needs Xvfb"]
fn play_shows_a_replay() {
    let replay = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/samples/v1/replays/wanderer.replay"
    );
    let mut desktop = Desktop::new();
    let copy = desktop.folder.path().join("game.replay");
    fs::copy(replay, &copy).unwrap();
    desktop
        .launch(&format!("play {}", copy.display()), "Replay")
        .expect("Score 286 - Replay");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_sound_device_that_keeps_failing_does_not_flood_the_terminal() {
    let mut desktop = Desktop::new();
    let folder = desktop.folder.path();
    let log = folder.join("log");
    // Every write to this device fails, as it does to one that has been unplugged.
    fs::write(
        folder.join(".asoundrc"),
        "pcm.!default { type file; slave.pcm null; file \"/dev/full\" }",
    )
    .unwrap();
    let mut command = desktop.command("play classic");
    let game = KillOnDrop(
        command
            .env("HOME", folder)
            .stderr(fs::File::create(&log).unwrap())
            .spawn()
            .unwrap(),
    );
    desktop.game = Some(game);
    desktop.expect("Score 50");
    // A busy machine can stall the sound thread for long enough to begin a new burst of errors.
    let reports = fs::read_to_string(log)
        .unwrap()
        .matches("audio stream error")
        .count();
    assert!((1..20).contains(&reports), "{reports} reports");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_gpu_is_explained() {
    let desktop = Desktop::new();
    for backend in ["metal", "gl"] {
        assert_fails(
            desktop.command("").env("WGPU_BACKEND", backend),
            1,
            "no graphics driver",
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_maze_is_painted_with_the_mouse_played_saved_and_found_after_a_restart() {
    let mut desktop = Desktop::new();
    desktop.launch("edit", "Editor - My maze");
    // Paint a wall, three tiles long, just left of the duck. The duck then eats one dot and stops.
    let mouse = |at: &str, then: &str| {
        format!("search --name ^Duck-Man mousemove --window %1 {at} sleep 0.5 {then} 1 sleep 0.5")
    };
    desktop.xdotool(&mouse("346 460", "mousedown"));
    desktop.xdotool(&mouse("346 530", "mouseup"));
    desktop
        .press("t")
        .wait_for(|title| title.contains("Test") && score(title) == 30);
    desktop
        .press("t")
        .expect("Editor - My maze")
        .press("ctrl+s")
        .expect("Name your level")
        .press("M i n e Return")
        .expect("Editor - Mine");
    desktop.signal("TERM", 143);
    let saved = fs::read_to_string(desktop.folder.path().join("home/levels/mine.ron")).unwrap();
    assert!(saved.contains("\"%......%.P........%\""), "{saved}");
    desktop
        .launch("", "Menu")
        .press("Up Up Return")
        .expect("My levels")
        .press("Return")
        .expect("Mine");
    desktop
        .press("Down Down Return")
        .expect("Copied")
        .press("Escape ctrl+v")
        .expect("A shared level")
        .press("Return")
        .wait_for(|title| title.contains("Mine") && score(title) == 30);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_keyboard_layout_is_known_before_its_keys_are_pressed() {
    let mut desktop = Desktop::new();
    printed(desktop.on_desktop(Command::new("setxkbmap")).arg("dvorak"));
    // On Dvorak the keys for E, D and H all steer, which moves Eat to J. One press of J cannot
    // reveal that.
    desktop
        .launch("play eschaton --seed 1", "Score 0")
        .press("j")
        .wait_for(|title| title.contains("Eat"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_file_dialog_that_cannot_open_is_reported() {
    let mut desktop = Desktop::new();
    let folder = desktop.folder.path();
    let log = folder.join("log");
    // With no session bus and no programs on the path, there is neither a portal nor zenity.
    let bus = format!("unix:path={}", folder.join("no-bus").display());
    let mut command = desktop.command("edit snake-nest");
    command
        .env("DBUS_SESSION_BUS_ADDRESS", bus)
        .env("PATH", folder)
        .stderr(fs::File::create(&log).unwrap());
    desktop.game = Some(KillOnDrop(command.spawn().unwrap()));
    desktop
        .expect("The Nest copy")
        .xdotool("search --name ^Duck-Man windowfocus --sync");
    desktop
        .press("u")
        .expect("Copied")
        .press("Right Right Return")
        .wait_for(|_| {
            fs::read_to_string(&log)
                .unwrap()
                .contains("Could not open a file dialog")
        });
}
