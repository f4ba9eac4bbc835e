//! Tests of `serve`, `host` and `join`. Every one starts its own relay on loopback.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{ChildStdout, Stdio},
};

use super::{child_process::KillOnDrop, *};

/// A command that is running in the background.
struct Running {
    process: KillOnDrop,
    stdout: BufReader<ChildStdout>,
}

impl Running {
    fn start(folder: &TempDir, arguments: &str) -> Self {
        let mut command = duckman(folder, arguments);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = KillOnDrop(command.spawn().unwrap());
        let stdout = BufReader::new(process.0.stdout.take().unwrap());
        Self { process, stdout }
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        self.stdout.read_line(&mut line).unwrap();
        line.trim_end().to_owned()
    }

    /// Waits until a line of standard error contains `text`.
    fn wait_for_notice(&mut self, text: &str) {
        // A buffer of one byte leaves the later lines in the pipe.
        let stderr = BufReader::with_capacity(1, self.process.0.stderr.as_mut().unwrap());
        let mut lines = stderr.lines();
        assert!(
            lines.any(|line| line.unwrap().contains(text)),
            "no {text:?}"
        );
    }

    /// Waits for the exit, asserts its code, and returns the state on the last line.
    fn final_state(mut self, exit_code: i32) -> Value {
        let state = serde_json::from_str(&self.line()).unwrap();
        assert_eq!(self.line(), "");
        assert_eq!(self.process.0.wait().unwrap().code(), Some(exit_code));
        state
    }
}

fn serve(folder: &TempDir, flags: &str) -> (Running, String) {
    let mut relay = Running::start(folder, &format!("serve --listen 127.0.0.1:0 {flags}"));
    let url = relay.line();
    assert!(url.starts_with("http://127.0.0.1:"), "{url}");
    (relay, url)
}

/// Sends a request exactly as it is written, and returns the whole response.
fn get(url: &str, target: &str) -> String {
    let mut stream = TcpStream::connect(url.trim_start_matches("http://")).unwrap();
    write!(
        stream,
        "GET {target} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"
    )
    .unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn a_host_a_guest_and_a_spectator_end_with_the_same_state_and_replay() {
    let folder = tempdir().unwrap();
    let (_relay, url) = serve(&folder, "");
    let flags = "--players 3 --bots 1 --seed 4 --ticks 120 --headless --record host.replay";
    let mut host = Running::start(&folder, &format!("host arcade --relay {url} {flags}"));
    let invite = host.line();
    assert!(invite.starts_with(&format!("{url}/#duck2-")), "{invite}");
    let join = |flags| Running::start(&folder, &format!("join {invite} --headless {flags}"));
    let spectator = join("--watch --record spectator.replay");
    host.wait_for_notice("has joined");
    let guest = join("--record guest.replay");

    let state = host.final_state(0);
    assert_eq!(state["tick"], 120);
    assert_eq!(state["players"].as_array().unwrap().len(), 3);
    assert_eq!(
        [guest.final_state(0), spectator.final_state(0)],
        [state.clone(), state.clone()]
    );
    let replay = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(replay("guest.replay"), replay("host.replay"));
    assert_eq!(replay("spectator.replay"), replay("host.replay"));
    assert_eq!(json_output(&folder, "replay guest.replay --verify"), state);
    assert!(!folder.path().join("home").exists());
}

#[test]
fn a_killed_guest_can_rejoin_and_keeps_the_replay_when_the_host_is_killed() {
    let folder = tempdir().unwrap();
    let (_relay, url) = serve(&folder, "");
    let arguments = format!("host arcade --difficulty 1 --players 2 --headless --relay {url}");
    let mut host = Running::start(&folder, &arguments);
    let join = format!("join {} --headless --record guest.replay", host.line());
    let guest = Running::start(&folder, &join);
    host.wait_for_notice("has joined");
    drop(guest);
    host.wait_for_notice("A bot plays for");

    let mut guest = Running::start(&folder, &join);
    host.wait_for_notice("takes a seat");
    drop(host);
    guest.wait_for_notice("the connection to the host was lost");
    let state = guest.final_state(1);
    assert_eq!(json_output(&folder, "replay guest.replay --verify"), state);
}

#[test]
fn bad_arguments_are_refused_before_anything_is_contacted() {
    let folder = tempdir().unwrap();
    let relay = "--headless --relay http://127.0.0.1:9";
    for (arguments, code, message) in [
        (
            format!("host classic --players 1 {relay}"),
            2,
            "at least 2 players",
        ),
        (
            format!("host classic --players 2 --bots 2 {relay}"),
            2,
            "the host must have",
        ),
        (format!("host cave-01 {relay}"), 2, "seats only 1 player"),
        (format!("host missing.ron {relay}"), 1, "missing.ron"),
        (
            "host classic --headless --relay ftp://x".to_owned(),
            2,
            "not a relay's address",
        ),
        ("join hello --headless".to_owned(), 1, "not an invite"),
        ("join duck2-room-abc --headless".to_owned(), 1, "damaged"),
        ("serve --listen nowhere".to_owned(), 2, "--listen"),
        (
            "serve --listen 127.0.0.1:0 --web .".to_owned(),
            1,
            "index.html",
        ),
    ] {
        assert_fails(&mut duckman(&folder, &arguments), code, message);
    }
}

#[test]
fn a_relay_that_is_not_there_or_a_port_that_is_taken_is_an_error() {
    let folder = tempdir().unwrap();
    let (relay, url) = serve(&folder, "");
    let address = url.trim_start_matches("http://");
    assert_fails(
        &mut duckman(&folder, &format!("serve --listen {address}")),
        1,
        "cannot listen",
    );
    drop(relay);
    let mut host = duckman(&folder, &format!("host classic --headless --relay {url}"));
    assert_fails(&mut host, 1, &format!("cannot reach the relay at {url}"));
}

#[test]
fn serve_listens_on_loopback_by_default_and_serves_only_the_web_build() {
    let folder = folder_with(&[("secret.txt", "top secret")]);
    assert!(printed(&mut duckman(&folder, "serve --help")).contains("[default: 127.0.0.1:"));
    let build = folder.path().join("web/dist");
    fs::create_dir_all(build.join("files")).unwrap();
    fs::write(build.join("index.html"), "<title>Duck-Man</title>").unwrap();
    fs::write(build.join("files/game.js"), "quack();").unwrap();
    fs::write(build.join(".hidden"), "top secret").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("../../secret.txt", build.join("link.txt")).unwrap();
    let (_relay, url) = serve(&folder, "");

    assert!(get(&url, "/?level=snake").ends_with("<title>Duck-Man</title>"));
    let script = get(&url, "/files/game.js");
    assert!(script.contains("content-type: text/javascript") && script.ends_with("quack();"));
    assert!(script.contains("duckman-relay: /"));
    let absolute = folder.path().join("secret.txt").display().to_string();
    for target in [
        "/../../secret.txt",
        "/files/../../../secret.txt",
        "/%2e%2e/%2e%2e/secret.txt",
        "/link.txt",
        "/.hidden",
        "/files",
        &format!("/{}", absolute.replace(['\\', ' '], "/")),
    ] {
        assert!(get(&url, target).starts_with("HTTP/1.1 404"), "{target}");
    }
}
