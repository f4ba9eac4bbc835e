//! The whole cabinet in a headless `App`, driven by the messages that a window and a gamepad send.

mod input;
mod menus;
mod samples;
mod storage;
mod turns;

use std::{path::Path, time::Duration};

use bevy::{
    input::{
        ButtonState, InputPlugin,
        gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key as LogicalKey, KeyboardInput, NativeKey},
    },
    prelude::{KeyCode::*, *},
    time::{TimePlugin, TimeUpdateStrategy},
    window::{WindowEvent, WindowFocused},
};
use tempfile::{TempDir, tempdir};

use super::{
    controls::{Controls, Event},
    library::Listing,
    play::{self, Play, Setup},
    screens,
    storage::{Store, scores::Ledger, settings::Settings},
};
use crate::{
    grid::{
        level::{Level, Options},
        runner::Game,
        tick::Key,
    },
    view::ui::{Page, Panel, Target, Toasts},
};

/// Won in under a second by doing nothing.
const QUICK_MAZE: &str = "%..P%";

struct Cabinet(App);

impl Cabinet {
    /// At its title screen.
    fn new(home: &TempDir) -> Self {
        Self::at(home.path())
    }

    fn at(home: &Path) -> Self {
        let mut app = App::new();
        app.add_plugins((TimePlugin, InputPlugin)).add_message::<WindowEvent>();
        super::plugin(&mut app, Store::at(home));
        screens::title::open(app.world_mut());
        let mut cabinet = Self(app);
        cabinet.frame(0);
        cabinet
    }

    /// One frame, long enough to hold this many ticks.
    fn frame(&mut self, ticks: u32) -> &mut Self {
        self.0.insert_resource(TimeUpdateStrategy::FixedTimesteps(ticks)).update();
        self
    }

    fn seconds(&mut self, seconds: u32) -> &mut Self {
        (0..seconds * 6).fold(self, |cabinet, _| cabinet.frame(5))
    }

    fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.0.world_mut().write_message(event.into());
        self
    }

    fn key(&mut self, key_code: KeyCode, state: ButtonState, text: Option<&str>) -> &mut Self {
        let logical_key = LogicalKey::Unidentified(NativeKey::Unidentified);
        let text = text.map(Into::into);
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window: Entity::PLACEHOLDER })
    }

    fn hold(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Pressed, None)
    }

    fn release(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Released, None)
    }

    /// Taps a key in a frame that holds no tick.
    fn tap(&mut self, key: KeyCode) -> &mut Self {
        self.hold(key).release(key).frame(0)
    }

    fn focus(&mut self, focused: bool) -> &mut Self {
        self.send(WindowFocused { window: Entity::PLACEHOLDER, focused }).frame(0)
    }

    fn event(&mut self, event: Event) -> &mut Self {
        self.0.world_mut().resource_mut::<Controls>().events.push_back(event);
        self.frame(0)
    }

    fn connect(&mut self, gamepad: Entity, connection: GamepadConnection) -> &mut Self {
        self.0.world_mut().write_message(GamepadConnectionEvent::new(gamepad, connection));
        self.frame(0)
    }

    fn plug_in(&mut self) -> Entity {
        let gamepad = self.0.world_mut().spawn_empty().id();
        self.connect(gamepad, GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None });
        gamepad
    }

    fn button(&mut self, gamepad: Entity, button: GamepadButton) -> &mut Self {
        for value in [1.0, 0.0] {
            self.0
                .world_mut()
                .write_message(RawGamepadEvent::from(RawGamepadButtonChangedEvent::new(gamepad, button, value)));
        }
        self.frame(0)
    }

    /// Clicks the row whose label starts so.
    #[track_caller]
    fn choose(&mut self, label: &str) -> &mut Self {
        let row = self.labels().iter().position(|known| known.starts_with(label));
        let row = row.unwrap_or_else(|| panic!("no {label:?} among {:?}", self.labels()));
        self.event(Event::Clicked(Target::Row(row)))
    }

    /// Starts a built-in level or a level's text, past its ready count.
    fn play(&mut self, level: &str) -> &mut Self {
        let level = Level::built_in(level).unwrap_or_else(|| Level::parse("test", level.as_bytes()).unwrap());
        play::start(
            self.0.world_mut(),
            Setup { keeps_seed: true, ..Setup::new(Listing::from(level), Options::default()) },
        );
        self.skip_count()
    }

    fn skip_count(&mut self) -> &mut Self {
        play::scene(self.0.world_mut()).show.skip_beats();
        self.frame(0)
    }

    fn win_as(&mut self, name: &str) -> &mut Self {
        self.play(QUICK_MAZE).seconds(3).event(Event::Typed(name.to_owned())).tap(Enter)
    }

    fn game(&mut self) -> &mut Game {
        &mut play::scene(self.0.world_mut()).game
    }

    fn keys(&mut self) -> String {
        crate::grid::replay::Replay::of(self.game(), 100).keys().map(|Key(key)| char::from(key)).collect()
    }

    fn page(&self) -> &Page {
        self.0.world().resource::<Panel>().0.as_ref().expect("no menu is open")
    }

    fn title(&self) -> Option<&str> {
        self.0.world().resource::<Panel>().0.as_ref().map(|page| page.title.as_str())
    }

    fn labels(&self) -> Vec<&str> {
        self.page().rows.iter().map(|row| row.label.as_str()).collect()
    }

    fn notices(&mut self) -> String {
        self.frame(0).0.world().resource::<Toasts>().0.join("\n")
    }

    fn names(&self) -> Vec<&str> {
        let tables = &self.0.world().resource::<Ledger>().scores.tables;
        tables.iter().flat_map(|table| &table.entries).map(|entry| entry.name.as_str()).collect()
    }

    fn settings(&self) -> &Settings {
        self.0.world().resource()
    }

    fn quit(mut self) {
        self.0.world_mut().write_message(AppExit::Success);
        self.frame(0);
    }
}
