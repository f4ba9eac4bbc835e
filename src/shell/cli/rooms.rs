//! `duckman host` and `duckman join`, with a window or without one.

use std::{
    io::Write,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use clap::Args;

use super::{
    diagnostics::{CliError, warn_if_not_utf8},
    game_args::GameArgs,
};
use crate::{
    grid::{
        level::loaded::Level,
        sim::{bot_strength::Strength, game::Game, options::Options},
    },
    shell::{
        first_screen::FirstScreen,
        online::{
            HeadlessPlayer, Invite, MemberId, Network, OnlineRoom, PlayerProfile, RelayAddress,
            RoomEntry, RoomRequest, RoomSeat, RoomSetup, RoomStatus, Seating, new_player_key,
        },
        party::{Controller, have_bots_given_up},
        platform,
        storage::{
            library::{LevelEntry, seed_for},
            replays::write_replay_file,
        },
    },
};

/// How often a room with no window checks the network.
const POLL_INTERVAL: Duration = Duration::from_millis(4);

#[derive(Args)]
#[command(mut_arg("players", |players| {
    players.value_name("from 2 to 4").help("The number of seats, including bots [default: 2]")
}))]
pub(super) struct HostArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Use this relay and no other [default: the one in the settings, or else a public one]
    #[arg(long, value_name = "URL")]
    relay: Option<RelayAddress>,
    /// End the game after this many ticks
    #[arg(long, value_name = "N")]
    ticks: Option<usize>,
    #[command(flatten)]
    run: RunArgs,
}

#[derive(Args)]
pub(super) struct JoinArgs {
    /// The link or the code from the host
    invite: String,
    /// Join as a spectator
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    run: RunArgs,
}

#[derive(Args)]
struct RunArgs {
    /// Open no window: the autopilot plays one game, and its final state is printed as JSON
    #[arg(long)]
    headless: bool,
    /// Save a replay of the game to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

/// Hosts a headless room to its end, or else returns the screen to open a window on.
pub(super) fn host(args: &HostArgs, out: &mut impl Write) -> Result<Option<FirstScreen>, CliError> {
    let level = LevelEntry::from_argument(&args.game.level)?.level;
    warn_if_not_utf8(&args.game.level, &level);
    let fewest_players = (*level.data.seats.start()).max(2);
    let options = (args.game).options_with_default_players(&level, fewest_players)?;
    let (players, bots) = (options.players(), args.game.bots);
    if players < 2 || bots == players {
        return Err(CliError::Usage(
            "a room needs at least 2 players, and the host must have one of the seats".to_owned(),
        ));
    }
    let mut seats = vec![RoomSeat::Member(MemberId::HOST)];
    seats.resize(1 + bots, RoomSeat::Bot(Strength::Hard));
    let request = RoomRequest::Host {
        relay: args.relay.clone().map_or_else(relay_in_settings, Ok)?,
        seats,
        seating: Seating::Fixed(players),
    };
    if args.run.headless {
        let options = options.with_seed(seed_for(&level, args.game.seed));
        let game = Some((level, options));
        return run_headless(&request, game, args.ticks, &args.run, out).map(|()| None);
    }
    let setup = RoomSetup {
        level: Some(level),
        seed: args.game.seed,
        difficulty: Some(options.difficulty()),
        tick_limit: args.ticks,
        prints_invite: true,
        ..args.run.room_setup()
    };
    Ok(Some(FirstScreen::Room(Box::new(RoomEntry {
        request,
        setup,
    }))))
}

/// Plays in a headless room to its end, or else returns the screen to open a window on.
pub(super) fn join(args: &JoinArgs, out: &mut impl Write) -> Result<Option<FirstScreen>, CliError> {
    let invite = Invite::find_in(&args.invite)
        .ok_or("this is not an invite; an invite has “duck2-room-” in it".to_owned())?
        .map_err(|error| error.to_string())?;
    let request = RoomRequest::Join {
        invite,
        wanted_seats: u8::from(!args.watch),
    };
    if args.run.headless {
        return run_headless(&request, None, None, &args.run, out).map(|()| None);
    }
    let setup = args.run.room_setup();
    Ok(Some(FirstScreen::Room(Box::new(RoomEntry {
        request,
        setup,
    }))))
}

impl RunArgs {
    fn room_setup(&self) -> RoomSetup {
        RoomSetup {
            controllers: vec![Controller::Arrows],
            replay_path: self.record.clone(),
            ..RoomSetup::default()
        }
    }
}

#[cfg(feature = "window")]
fn relay_in_settings() -> Result<RelayAddress, String> {
    use crate::shell::storage::{Store, settings::Settings};
    let relay = Settings::read_relay(&Store::for_current_user()).map_err(|error| {
        format!(
            "the settings name the relay, but cannot be read; mend them or use `--relay`\n{error}"
        )
    })?;
    RelayAddress::from_setting(&relay).map_err(|error| format!("in the settings, {error}"))
}

/// This build cannot read the settings, and must not use a relay that the player may not want.
#[cfg(not(feature = "window"))]
fn relay_in_settings() -> Result<RelayAddress, String> {
    Err("this Duck-Man was built without its `window` feature, so it needs `--relay`".to_owned())
}

/// Plays one game. A host starts `game_to_host` as soon as its seats are full.
fn run_headless(
    request: &RoomRequest,
    mut game_to_host: Option<(Level, Options)>,
    tick_limit: Option<usize>,
    args: &RunArgs,
    out: &mut impl Write,
) -> Result<(), CliError> {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    let flag = is_interrupted.clone();
    platform::on_interrupt(move || flag.store(true, Ordering::Relaxed));
    let profile = PlayerProfile {
        name: "Autopilot".to_owned(),
        hat: String::new(),
    };
    let room = OnlineRoom::enter(request, profile, &new_player_key(), &Network::Real);
    let mut is_invite_due = room.is_host();
    let mut player = HeadlessPlayer::new(room);
    let start = Instant::now();
    let outcome = loop {
        player.update(start.elapsed());
        let room = &mut player.room;
        room.take_notices()
            .into_iter()
            .for_each(platform::print_error);
        if *room.status() == RoomStatus::Open && std::mem::take(&mut is_invite_due) {
            writeln!(out, "{}", room.invite().link())?;
            out.flush()?;
        }
        if *room.status() == RoomStatus::Open
            && room.are_seats_full()
            && let Some((level, options)) = game_to_host.take()
        {
            room.start_match(&level, options, None)?;
        }
        let confirmed = room.game().map(|game| game.confirmed());
        let given_up_at = confirmed.filter(|game| have_bots_given_up(game));
        if let Some(limit) = tick_limit.or(given_up_at.map(Game::tick)) {
            room.limit_ticks(limit);
        }
        if let Some(outcome) = player.outcome() {
            break outcome;
        }
        if is_interrupted.load(Ordering::Relaxed) {
            break Err("interrupted".to_owned());
        }
        std::thread::sleep(POLL_INTERVAL);
    };

    // A game that was cut short still leaves its replay and its last state.
    if let Some(game) = player.room.game() {
        let mut game = Game::from(&game.confirmed().checkpoint());
        if let Some(path) = &args.record {
            write_replay_file(path, &game)?;
        }
        writeln!(out, "{}", game.to_json())?;
        out.flush()?;
    }
    Ok(outcome?)
}
