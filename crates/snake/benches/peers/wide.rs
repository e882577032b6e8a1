//! Our own game, far from the usual case.

use std::fmt::Write;
use std::time::{Duration, Instant};

use snake_app::headless::{self, Step};
use snake_core::{Drawn, Game, Mode, Renderer, Scene, Size, SnakeId};
use snake_pilot::Pilot;
use snake_pixels::Picture;
use snake_tty::{Capabilities, Depth, Repertoire, Screen};

use crate::meter::{Usage, median, memory, millis};
use crate::rig::{Desktop, Home, SoundServer, Terminal};
use crate::table::short;
use crate::terminal::answer;
use crate::{SNAKE, STRAIGHT};

const MOVES: u32 = 60;
const TWISTS: &str = "--twist bricks,portals,poison,sweepers,powers,dark --autopilot";
const SECOND: Duration = Duration::from_secs(1);

fn report(case: &str, figure: f64, unit: &str) {
    println!("| {case} | {} {unit} |", short(figure));
}

pub fn measure() {
    println!("\n| case | figure |\n|---|---:|");
    let (large, six) = (Size::new(300, 100), "38 20 --rivals 5 --autopilot");
    let in_terminal = [
        ("termios, the usual game", "", Terminal::USUAL),
        ("termios, with points and so with checkpoints", "--food 20 --twist zen", Terminal::USUAL),
        ("termios, with sound on and no server", "--food 20 --twist zen --sound", Terminal::USUAL),
        ("termios, six twists", TWISTS, Terminal::USUAL),
        ("termios, 100x100 in 80x24, scrolling", "100 100", Terminal::USUAL),
        ("termios, 500x500 in 300x100", "500 500", large),
        ("termios, 148x96 in 300x100", "148 96", large),
        ("ncurses, 148x96 in 300x100", "148 96 --frontend ncurses", large),
        ("termios, six computer snakes", six, Terminal::USUAL),
        (
            "termios, six computer snakes on 500x500",
            "500 500 --rivals 5 --autopilot",
            Terminal::USUAL,
        ),
    ];
    for (case, options, size) in in_terminal {
        let home = Home::new();
        let command = home.command(SNAKE, &format!("{STRAIGHT} {options}"));
        in_a_terminal(case, Terminal::sized(command, size), options);
    }
    with_sound();
    let in_window = [
        ("window, the usual game", "", Size::new(760, 640)),
        ("window, six twists", TWISTS, Size::new(760, 640)),
        ("window, six computer snakes", six, Size::new(1180, 720)),
        (
            "the same without animation",
            "38 20 --rivals 5 --autopilot --no-animation",
            Size::new(1180, 720),
        ),
        ("window, 500x500", "500 500", Size::new(960, 720)),
        ("window, 3840x2160", "", Size::new(3840, 2160)),
    ];
    for (case, options, size) in in_window {
        let (home, desktop) = (Home::new(), Desktop::start(size));
        let game = desktop.run(home.command(SNAKE, &format!("{STRAIGHT} {options}")));
        resize(&desktop, size);
        desktop.press(if options.contains("autopilot") { "" } else { "d" });
        // The key takes the title away, which repaints the whole picture.
        std::thread::sleep(SECOND);
        report(
            case,
            median((0..3).map(|_| Usage::over(&game, 2 * SECOND).cpu_ms)),
            &format!("ms/s of CPU, {:.0} MiB", memory(&game)),
        );
    }
    nearly_full();
    stored_files();
    an_hour();
}

fn in_a_terminal(case: &str, mut game: Terminal, options: &str) {
    game.wait_for("Score")
        .send(if options.contains("autopilot") { "" } else { "d" })
        .listen(SECOND);
    // Long enough for a checkpoint.
    let (stop, before) = (Usage::start(&game.process), game.output.len());
    game.listen(MOVES * SECOND / 10);
    let (usage, bytes) = (stop(), (game.output.len() - before) / MOVES as usize);
    report(
        case,
        usage.cpu_ms,
        &format!("ms/s of CPU, {bytes} bytes and {:.2} wake-ups a move", usage.wakeups / 10.0),
    );
}

fn with_sound() {
    let home = Home::new();
    let server = SoundServer::start(&home);
    for (case, options) in [
        ("termios, with a sound server and nothing to hear", "--sound"),
        ("termios, with a sound server and meals", "--sound --autopilot --food 3"),
    ] {
        let game = Terminal::start(server.client(SNAKE, &format!("{STRAIGHT} {options}")));
        in_a_terminal(case, game, options);
    }
}

fn resize(desktop: &Desktop, size: Size) {
    let window = desktop.window("^Snake$");
    desktop.with(&window, "windowmove", "0 0");
    desktop.with(&window, "windowsize", &format!("{} {}", size.width, size.height));
    std::thread::sleep(SECOND);
}

/// The time to work out a frame while the snake covers nine tenths of the board, and at first.
fn nearly_full() {
    struct Timed<F> {
        draw: F,
        short: Vec<f64>,
        long: Vec<f64>,
    }
    impl<F: FnMut(&Scene) -> Drawn> Renderer for Timed<F> {
        fn draw(&mut self, scene: &Scene) -> anyhow::Result<Drawn> {
            let started = Instant::now();
            let drawn = (self.draw)(scene);
            match scene.field.snakes()[0].length {
                ..40 => self.short.push(millis(started.elapsed())),
                390..432 => self.long.push(millis(started.elapsed())),
                _ => {}
            }
            Ok(drawn)
        }
    }
    let time = |name: &str, draw: &mut dyn FnMut(&Scene) -> Drawn| {
        let mut timed = Timed { draw, short: Vec::new(), long: Vec::new() };
        headless::play("--autopilot --speed 60 --seed 9", &[Step::wait(240_000)], &mut timed)
            .unwrap();
        let short = format!("ms a frame; {} when short", short(median(timed.short.into_iter())));
        report(&format!("{name}, a nearly full board"), median(timed.long.into_iter()), &short);
    };
    let mut screen =
        Screen::new(Capabilities { depth: Depth::Indexed, repertoire: Repertoire::Unicode });
    time("terminal", &mut |scene| {
        screen.show(scene, Terminal::USUAL, |change| _ = std::hint::black_box(change))
    });
    let mut picture = Picture::new(Size::new(760, 640)).unwrap();
    time("window", &mut |scene| picture.draw(scene).unwrap());
}

fn stored_files() {
    let home = Home::new();
    let first_frame = |args: &str| {
        median((0..9).map(|_| {
            let mut game = Terminal::start(home.command(SNAKE, args));
            game.read(30 * SECOND);
            let first = millis(game.started.elapsed());
            game.wait_for("Score");
            first
        }))
    };
    let mut scores = String::from("{\"format\":1}\n");
    for nth in 0..1000 {
        let table = format!(r#""table":"classic {}x18","mode":"classic""#, 5 + nth / 10);
        let figures = format!(r#""score":{},"length":40,"moves":900"#, 1000 - nth);
        writeln!(scores, r#"{{{table},{figures},"time":"2027-01-01T00:00:00Z","id":"{nth:x}"}}"#)
            .unwrap();
    }
    home.write("data/snake/scores.jsonl", scores);
    report("first frame with 100 full score tables", first_frame(""), "ms");

    let mut game = Terminal::start(home.command(SNAKE, ""));
    report("the campaign's list to screen", answer(game.wait_for("q quit"), "c"), "ms");
    game.wait_for("First bite")
        .send("mmssss")
        .send("s")
        .wait_for("Your top ten")
        .listen(SECOND / 10);
    report("the Records page to screen, with those tables", answer(&mut game, "\r"), "ms");

    let level = include_str!("../../../snake-data/levels/labyrinth.nsnake");
    (0..500).for_each(|nth| home.write(&format!("data/snake/levels/{nth}.nsnake"), level));
    let mut game = Terminal::start(home.command(SNAKE, ""));
    report("level picker to screen with 500 levels", answer(game.wait_for("q quit"), "e"), "ms");

    home.write("data/snake/left/0000000000000001.toml", a_million_moves());
    report("first frame of a resumed game of a million moves", first_frame("resume"), "ms");
}

/// A left game that the autopilot played.
fn a_million_moves() -> String {
    let mut game = Game::new(&Mode::CLASSIC.rules(Size::new(100, 100), 1).unwrap(), 1).unwrap();
    let mut pilot = Pilot::new(game.field(), SnakeId::FIRST);
    let mut turns = Vec::new();
    while game.moves() < 1_000_000 {
        turns.push(pilot.steer(game.field()));
        game.step(&turns[turns.len() - 1..]);
    }

    let runs =
        turns.chunk_by(|a, b| a == b).map(|run| format!("{}{} ", &run[0].name()[..1], run.len()));
    let (snake, turns) = (&game.field().snakes()[0], runs.collect::<String>());
    let result = format!("score = {}, length = {}, moves = 1000000", snake.score, snake.length);
    format!(
        "format = 1\nid = '1'\nmode = 'classic'\nboard = '100x100'\nspeed = 'auto'\nwrap = false\n\
         food = 1\nplayers = 1\nrivals = 0\nseed = '1'\nresult = {{ {result}, over = false }}\n\
         turns = ['{turns}']\n"
    )
}

/// As many moves as an hour at ten a second, a hundred times as fast.
fn an_hour() {
    let (home, desktop) = (Home::new(), Desktop::start(Size::new(800, 700)));
    let command = || home.command(SNAKE, "--autopilot --speed 1000");
    let (mut terminal, window) = (Terminal::start(command()), desktop.run(command()));
    terminal.listen(18 * SECOND);
    let before = [memory(&terminal.process), memory(&window)];
    terminal.listen(40 * SECOND);
    report("termios, growth over an hour's moves", memory(&terminal.process) - before[0], "MiB");
    report("window, growth over an hour's moves", memory(&window) - before[1], "MiB");
}
