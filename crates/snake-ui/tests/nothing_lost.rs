//! A model test of the promise that a game with points is never lost.
//!
//! Two copies of the game share one storage. Each is driven by keys alone, in any order of play,
//! pause, quit, kill, restart and resume, while writes fail and the lock is held. The model notes
//! each state that must survive, and only a crash in the game or a confirmed answer strikes one out.

#![allow(clippy::unwrap_used)]

use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;
use snake_core::{Dir, Event, Field, Key, Size};
use snake_data::{MemoryStorage, Replay, Request, Settings, Setup, Store};
use snake_ui::{Command, Message, StartWith, Ui, UiConfig};

/// The play that a kill may cost.
const MAX_LOSS: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
enum Op {
    /// Steer, and let this many moves pass.
    Play(Dir, u8),
    Pause,
    /// Press `r`, and then these keys.
    Restart(&'static str),
    NewGameFromMenu,
    /// Resume the nth saved game from the menu.
    ResumeFromMenu(usize),
    /// End the process, and start another: on the nth saved game if there is one.
    Quit(usize),
    Kill(usize),
    FailWrites(bool),
    HoldLock(bool),
}

fn any_op() -> impl Strategy<Value = Op> {
    let dir = prop::sample::select(&Dir::ALL[..]);
    prop_oneof![
        8 => (dir, 1..9u8).prop_map(|(dir, moves)| Op::Play(dir, moves)),
        2 => Just(Op::Pause),
        2 => prop::sample::select(&["n", "rrn", "y", GIVE_UP][..]).prop_map(Op::Restart),
        1 => Just(Op::NewGameFromMenu),
        2 => (0..3usize).prop_map(Op::ResumeFromMenu),
        2 => (0..3usize).prop_map(Op::Quit),
        1 => (0..3usize).prop_map(Op::Kill),
        1 => prop::bool::weighted(0.4).prop_map(Op::FailWrites),
        1 => prop::bool::weighted(0.4).prop_map(Op::HoldLock),
    ]
}

/// One running copy of the game.
struct Process {
    ui: Ui,
    store: Store<MemoryStorage>,
    now: Duration,
    /// Its round's field after each move that had points, and when.
    history: Vec<(Duration, Field)>,
}

#[derive(Default)]
struct World {
    storage: MemoryStorage,
    writes_fail: bool,
    started: u64,
    /// Positions that some saved game must pass through.
    owed: Vec<Field>,
    /// Positions of the games that have ended.
    ended: Vec<Field>,
}

/// Every position of a game, from its first move.
fn positions(replay: &Replay) -> Vec<Field> {
    let mut game = replay.first_position().unwrap();
    let step = |turns: snake_data::Turns| {
        game.step(&turns);
        game.field().clone()
    };
    replay.playback().map(step).collect()
}

impl World {
    fn start(&mut self, saved_game: usize) -> Process {
        let mut store = Store::new(self.storage.clone());
        let saved = store.saved_games().into_iter().nth(saved_game);
        let start = saved.map_or(StartWith::NewGame, |game| StartWith::SavedGame(game.replay));
        let (size, speed) = (Some(Size::new(14, 14)), "1".parse().ok());
        let setup = Setup { size, speed, wrap: true, food: 60, ..Setup::default() };
        self.started += 1;
        let settings = Settings { setup, ..Settings::default() };
        let config = UiConfig { settings, start, entropy: self.started, ..UiConfig::default() };
        Process { ui: Ui::new(config).unwrap(), store, now: Duration::ZERO, history: Vec::new() }
    }

    fn send(&mut self, process: &mut Process, message: Message) {
        for command in process.ui.update(process.now, message) {
            let Command::Store(request) = command else { continue };
            if let Request::SaveGame(replay, _) = &request
                && replay.result.over
            {
                self.release(replay);
            }
            for reply in process.store.perform(request) {
                self.send(process, Message::Stored(reply));
            }
        }
    }

    fn press(&mut self, process: &mut Process, keys: &str) {
        for c in keys.chars() {
            self.send(process, Event::typed(c).unwrap().into());
        }
    }

    /// Opens the menu, and chooses the row with this label.
    fn choose(&mut self, process: &mut Process, label: &str) {
        self.press(process, "m");
        let panel = process.ui.scene().panel.unwrap();
        let row = panel.rows.iter().position(|row| row.label == label).unwrap();
        self.press(process, &("s".repeat(row - panel.selected.unwrap()) + "\r"));
    }

    /// From now on, the game on screen must survive as far as it has come.
    fn owe(&mut self, process: &Process) {
        if has_points(process) {
            self.owed.push(process.ui.game().field().clone());
        }
    }

    /// A game has ended, so the way that led there is owed no longer.
    fn release(&mut self, replay: &Arc<Replay>) {
        let passed = positions(replay);
        self.owed.retain(|field| !passed.contains(field));
        self.ended.extend(passed);
    }

    fn apply(&mut self, process: &mut Process, op: &Op) {
        match *op {
            Op::Play(dir, moves) => self.play(process, dir, moves),
            Op::Pause => {
                if process.ui.next_wake().is_some() {
                    self.owe(process);
                }
                self.send(process, Event::FocusLost.into());
            }
            Op::Restart(answer) if has_points(process) => {
                if answer == "y" {
                    self.owe(process);
                }
                self.press(process, "r");
                if answer == GIVE_UP {
                    self.press(process, "ss");
                    let commands = process.ui.update(process.now, Event::Key(Key::Enter).into());
                    self.give_up(process, commands);
                } else {
                    self.press(process, answer);
                }
                process.history.clear();
            }
            Op::Restart(_) => self.press(process, "r"),
            Op::NewGameFromMenu => {
                self.owe(process);
                self.choose(process, "New game");
                process.history.clear();
            }
            Op::ResumeFromMenu(nth) => {
                self.choose(process, "Saved games");
                if process.ui.scene().panel.unwrap().selected.is_some() {
                    self.owe(process);
                    self.press(process, &("s".repeat(nth) + "\r"));
                } else {
                    self.press(process, "m");
                }
                process.history.clear();
            }
            Op::Quit(next) => {
                self.owe(process);
                self.press(process, "q");
                self.mend_the_disk_for(process);
                *process = self.start(next);
            }
            Op::Kill(next) => {
                let old_enough =
                    process.history.iter().rfind(|(time, _)| *time + MAX_LOSS <= process.now);
                if let Some((_, field)) = old_enough
                    && has_points(process)
                    && !self.ended.contains(field)
                {
                    self.owed.push(field.clone());
                }
                self.mend_the_disk_for(process);
                *process = self.start(next);
            }
            Op::FailWrites(fail) => {
                self.writes_fail = fail;
                self.storage.fail_writes(fail);
            }
            Op::HoldLock(hold) => self.storage.hold_lock(hold),
        }
    }

    fn play(&mut self, process: &mut Process, dir: Dir, moves: u8) {
        if process.ui.game().outcome().is_some() {
            self.press(process, "\r");
            process.history.clear();
        }
        self.send(process, Event::Key(Key::Arrow(dir)).into());
        for _ in 0..moves {
            let Some(wake) = process.ui.next_wake() else { return };
            process.now = process.now.max(wake);
            self.send(process, Message::Tick);
            if has_points(process) {
                process.history.push((process.now, process.ui.game().field().clone()));
            }
        }
    }

    fn give_up(&mut self, process: &mut Process, commands: Vec<Command>) {
        for command in commands {
            if let Command::Store(request) = command {
                if let Request::SaveGame(replay, _) = &request {
                    self.release(replay);
                }
                process.store.perform(request);
            }
        }
    }

    /// Nothing can be kept on a disk that never works again, so it works once before a process ends.
    fn mend_the_disk_for(&mut self, process: &mut Process) {
        self.storage.fail_writes(false);
        assert!(process.store.retry());
        self.storage.fail_writes(self.writes_fail);
    }
}

/// The answer to the restart question that does not keep the game.
const GIVE_UP: &str = "ss\r";

fn has_points(process: &Process) -> bool {
    let game = process.ui.game();
    game.outcome().is_none() && game.field().snakes()[0].score > 0
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]
    #[test]
    fn the_furthest_state_of_each_game_survives(ops in prop::collection::vec((0..2usize, any_op()), 1..60)) {
        let mut world = World::default();
        let mut processes = [world.start(0), world.start(0)];
        for (which, op) in &ops {
            world.apply(&mut processes[*which], op);
        }
        for process in &mut processes {
            world.apply(process, &Op::Kill(0));
        }
        let saved = Store::new(world.storage.clone()).saved_games();
        let reached: Vec<Field> = saved.iter().flat_map(|game| positions(&game.replay)).collect();
        for field in &world.owed {
            prop_assert!(reached.contains(field), "lost:\n{}", field);
        }
    }
}
