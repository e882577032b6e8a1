//! The computer players: how often they win, in how many moves, and how long they think.

use std::process::Command;
use std::time::{Duration, Instant};

use serde::Deserialize;
use snake_core::{Arena, Dir, Floor, Game, Mode, Point, Rules, Size, Skill, SnakeId, Twist};
use snake_data::{Level, StageId};
use snake_pilot::Pilot;

use crate::SNAKE;
use crate::meter::millis;
use crate::table::short;

/// The players were tuned on seeds below 200,000.
const SEED: u64 = 1_000_000;

#[derive(Deserialize)]
struct Report {
    wins: u64,
    mean_steps: f64,
    mean_length: f64,
    mean_score: f64,
    seconds_per_game: f64,
}

fn simulate(options: &str, games: u64) -> Report {
    let args = format!("simulate {options} --games {games} --seed {SEED} --json");
    serde_json::from_slice(&Command::new(SNAKE).args(args.split(' ')).output().unwrap().stdout)
        .unwrap()
}

pub fn measure() {
    open_boards();
    built_in_levels();
    nsnake_levels();
    twists_and_stages();
    duels();
    slowest_decisions();
}

fn open_boards() {
    println!(
        "\n| board, from length 1 | wins | mean moves | seconds a game |\n|---|---:|---:|---:|"
    );
    for (size, games) in [("10 10", 2000), ("15 15", 200), ("30 30", 100)] {
        let Report { wins, mean_steps, seconds_per_game, .. } =
            simulate(&format!("{size} --mode pixel"), games);
        println!("| {size} | {wins} of {games} | {mean_steps:.0} | {} |", short(seconds_per_game));
    }
}

fn built_in_levels() {
    const GAMES: u64 = 50;
    println!(
        "\n| level | wins of {GAMES}: plain, wrap, 5 foods | moves, of a cycle's |\n|---|---:|---:|"
    );
    for level in Level::all_built_in() {
        let reports = ["--no-wrap", "--wrap", "--food 5"]
            .map(|option| simulate(&format!("--level {} {option}", level.handle), GAMES));
        // On a cycle the food is, on average, halfway along the free cells.
        let by_cycle = (Floor::of(&level.arena).area() as f64 - 4.0).powi(2) / 4.0;
        let share = reports[0].mean_steps / by_cycle;
        println!("| {} | {:?} | {share:.2} |", level.handle, reports.map(|report| report.wins));
    }
}

fn nsnake_levels() {
    let mut fills = Vec::new();
    for file in std::fs::read_dir("/usr/share/games/nsnake/levels")
        .unwrap()
        .map(|file| file.unwrap().path())
    {
        let Ok(level) = Level::parse("", &std::fs::read_to_string(&file).unwrap()) else {
            continue;
        };
        let length = simulate(&format!("--level {}", file.display()), 4).mean_length;
        fills.push(100.0 * length / Floor::of(&level.arena).area() as f64);
    }
    fills.sort_by(f64::total_cmp);
    let mean = fills.iter().sum::<f64>() / fills.len() as f64;
    println!("\nnsnake's {} levels: mean fill {mean:.1}%, lowest {:.0?}", fills.len(), &fills[..5]);
}

fn twists_and_stages() {
    println!("\n| twist | mean length | mean score |\n|---|---:|---:|");
    for twist in Twist::ALL.map(Twist::name) {
        let Report { mean_length, mean_score, .. } = simulate(&format!("--twist {twist}"), 10);
        println!("| {twist} | {mean_length:.0} | {mean_score:.0} |");
    }
    let mut wins: Vec<_> = StageId::all()
        .map(|stage| (simulate(&format!("--level {}", stage.handle()), 100).wins, stage.handle()))
        .collect();
    wins.sort_unstable();
    let all: u64 = wins.iter().map(|(wins, _)| wins).sum();
    println!(
        "\nStages on other seeds: {all} finishes in 3000; the lowest, of 100: {:?}",
        &wins[..4]
    );
}

/// Plays at most `moves` moves. Returns the winner, and the longest that the pilots took for one move.
fn play(rules: &Rules, seed: u64, skills: &[Skill], moves: u64) -> (Option<SnakeId>, Duration) {
    let mut game = Game::new(rules, seed).unwrap();
    let pilot = |snake: &snake_core::Snake| {
        Pilot::with_skill(game.field(), snake.id, skills[snake.id.index()])
    };
    let mut pilots: Vec<Pilot> = game.field().living().map(pilot).collect();
    let (mut turns, mut slowest) = ([Dir::Up; Rules::MAX_SNAKES], Duration::ZERO);
    while game.outcome().is_none() && game.moves() < moves {
        let started = Instant::now();
        for snake in game.field().living() {
            turns[snake.id.index()] = pilots[snake.id.index()].steer(game.field());
        }
        slowest = slowest.max(started.elapsed());
        game.step(&turns);
    }
    (game.outcome().and_then(|outcome| outcome.winner), slowest)
}

fn duels() {
    let rules = Mode::CLASSIC.rules(Size::new(24, 18), 2).unwrap();
    for [weaker, stronger] in [[Skill::Easy, Skill::Normal], [Skill::Normal, Skill::Hard]] {
        let is_won = |&nth: &u64| {
            // They take turns at each start.
            let (skills, id) =
                if nth % 2 == 0 { ([stronger, weaker], 0) } else { ([weaker, stronger], 1) };
            play(&rules, SEED + nth, &skills, u64::MAX).0 == Some(SnakeId(id))
        };
        println!(
            "\n{} wins {} of 1000 duels against {}",
            stronger.name(),
            (0..1000).filter(is_won).count(),
            weaker.name()
        );
    }
}

/// Lanes three cells wide, which open at alternate ends and every so often between.
fn maze(side: i32) -> Arena {
    let size = Size::new(side, side);
    let is_wall = |at: &Point| at.y % 4 == 3 && (at.x + at.y / 4 * 97) % 200 > 2 && at.x > 2;
    Arena { walls: size.points().filter(is_wall).collect(), ..size.into() }
}

fn slowest_decisions() {
    println!("\n| game | slowest move of all its pilots, ms |\n|---|---:|");
    let cases = [
        ("100x100, a million moves", Size::new(100, 100).into(), 1, Skill::Hard, 1_000_000),
        ("100x100 maze, a million moves", maze(100), 1, Skill::Hard, 1_000_000),
        ("100x100, six hard snakes", Size::new(100, 100).into(), 6, Skill::Hard, 5000),
        ("500x500 maze, five normal snakes", maze(500), 5, Skill::Normal, 5000),
        ("500x500 maze, five hard snakes", maze(500), 5, Skill::Hard, 5000),
    ];
    for (case, arena, snakes, skill, moves) in cases {
        let rules = Rules { players: snakes, ..Mode::CLASSIC.rules(arena, snakes).unwrap() };
        println!(
            "| {case} | {} |",
            short(millis(play(&rules, SEED, &[skill; Rules::MAX_SNAKES], moves).1))
        );
    }
}
