//! Terminal games, in an 80x24 pseudo-terminal at ten moves a second.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use snake_core::Point;

use crate::meter::{Usage, median, memory, millis, private_memory};
use crate::rig::{Home, Signal, Terminal};
use crate::table::{self, Column};
use crate::{SNAKE, STRAIGHT, floor, is_installed};

const ROWS: [&str; 14] = [
    "CPU in play, ms/s",
    "wake-ups a move",
    "writes a move",
    "bytes a move",
    "pace error, %",
    "memory, MiB",
    "of that, not shared, MiB",
    "first frame, ms",
    "bytes a move, going up",
    "paused, wake-ups a second",
    "pause key to screen, ms",
    "turn key to screen, ms",
    "two quick turns kept?",
    "restored after SIGTERM?",
];
const PERIOD: Duration = Duration::from_millis(100);
/// Contenders take turns, so that a noisy spell does not fall on one of them alone.
const ROUNDS: usize = 3;
const MOVES: u32 = 40;

// As a terminal sends them in keypad mode, which nsnake needs.
const UP: &str = "\x1bOA";
const RIGHT: &str = "\x1bOC";
const LEFT: &str = "\x1bOD";

struct Contender {
    name: &'static str,
    program: PathBuf,
    args: String,
    /// What sets it off to the right; `None` if it takes no keys.
    start: Option<&'static str>,
    /// Whether its head is `@`, and so can be followed.
    plain: bool,
}

pub fn compare() {
    let ours = |name: &'static str| {
        let (frontend, theme) = name.split_once(", ").unwrap_or((name, "default"));
        let args = format!("--frontend {frontend} --theme {theme} {STRAIGHT}");
        Contender { name, program: SNAKE.into(), args, start: Some(RIGHT), plain: theme == "ascii" }
    };
    let mut all =
        Vec::from(["termios", "termios, ascii", "ncurses", "ncurses, terminal"].map(ours));
    let alone = PathBuf::from(SNAKE).with_file_name("snake-termios");
    all.extend(alone.exists().then(|| Contender {
        name: "snake-termios",
        program: alone,
        ..ours("termios")
    }));
    if is_installed("nsnake") {
        all.push(Contender {
            name: "nsnake",
            program: "nsnake".into(),
            args: String::new(),
            start: Some("\n"),
            plain: true,
        });
    }
    for (name, args) in [("bare loop", floor::TERMINAL), ("with the rules", floor::RULES)] {
        let program = std::env::current_exe().unwrap();
        all.push(Contender { name, program, args: args.into(), start: None, plain: false });
    }

    let rounds: Vec<Vec<_>> =
        (0..ROUNDS).map(|_| all.iter().map(Contender::measure).collect()).collect();
    let column = |(index, contender): (usize, &Contender)| Column {
        name: contender.name,
        figures: std::array::from_fn(|row| {
            Some(median(rounds.iter().filter_map(|round| round[index][row])))
                .filter(|it| !it.is_nan())
        }),
    };
    table::print(
        "terminal",
        ROWS,
        &all.iter().enumerate().map(column).collect::<Vec<_>>(),
        "nsnake",
    );
}

impl Contender {
    /// Starts it, and waits for the end of its first burst of output.
    fn launch(&self, home: &Home) -> (Terminal, Duration) {
        home.write("data/nsnake/settings.ini", "[game]\nstarting_speed=8\nteleport=1\n");
        home.write(".local/share/nsnake/settings.ini", home.read("data/nsnake/settings.ini"));
        let mut command = home.command(&self.program, &self.args);
        command.env("TERM", "xterm-256color");
        let mut terminal = Terminal::start(command);
        let first_frame = *terminal.listen(PERIOD / 2).last().unwrap() - terminal.started;
        (terminal, first_frame)
    }

    fn measure(&self) -> [table::Figure; ROWS.len()] {
        let home = Home::new();
        let first_frame = median((0..7).map(|_| millis(self.launch(&home).1)));
        let mut game = self.launch(&home).0;
        game.send(self.start.unwrap_or("")).listen(3 * PERIOD + PERIOD / 2);

        let (stop, bytes_before) = (Usage::start(&game.process), game.output.len());
        let mut frames = game.listen(MOVES * PERIOD);
        let usage = stop();
        frames.dedup_by(|later, first| *later - *first < PERIOD / 2);
        let (half, bytes) = (frames.len() / 2, game.output.len() - bytes_before);
        let period =
            median((0..half).map(|nth| millis(frames[nth + half] - frames[nth]) / half as f64));
        let per_move = |rate: f64| rate * period / 1e3;
        let in_play = [
            usage.cpu_ms,
            per_move(usage.wakeups),
            per_move(usage.writes),
            bytes as f64 / frames.len() as f64,
            (period / millis(PERIOD) - 1.0).abs() * 100.0,
            memory(&game.process),
            private_memory(&game.process),
            first_frame,
        ];
        let with_keys = self.start.map_or([None; 6], |_| self.with_keys(&mut game));
        let mut figures = in_play.map(Some).into_iter().chain(with_keys);
        std::array::from_fn(|_| figures.next().unwrap())
    }

    fn with_keys(&self, game: &mut Terminal) -> [table::Figure; 6] {
        game.send(UP).listen(6 * PERIOD);
        let before = game.output.len();
        game.listen(20 * PERIOD);
        let upwards = (game.output.len() - before) as f64 / 20.0;
        game.send(RIGHT);
        // Each key comes at another point of a move.
        let turns = (0..10).map(|nth| {
            game.listen(2 * PERIOD + PERIOD / 10 * nth);
            answer(game, if nth % 2 == 0 { UP } else { RIGHT })
        });
        let turn = median(turns);
        let quick = self.plain.then(|| {
            game.listen(2 * PERIOD);
            let row = |game: &mut Terminal| game.find('@').map(|Point { y, .. }| y);
            let before = row(game);
            game.send(&[UP, LEFT].concat()).listen(3 * PERIOD);
            let after = row(game);
            game.listen(2 * PERIOD);
            f64::from(before != after && after == row(game))
        });
        game.read(PERIOD);
        game.listen(PERIOD / 4);
        let pause = answer(game, "p");
        game.listen(PERIOD);
        let stop = Usage::start(&game.process);
        game.listen(10 * PERIOD);
        let paused = stop().wakeups;
        game.process.signal(Signal::TERM);
        game.status();
        [
            Some(upwards),
            Some(paused),
            Some(pause),
            Some(turn),
            quick,
            Some(game.is_restored().into()),
        ]
    }
}

/// Milliseconds from a key to the next output.
pub fn answer(game: &mut Terminal, key: &str) -> f64 {
    let pressed = Instant::now();
    game.send(key).read(50 * PERIOD);
    millis(pressed.elapsed())
}
