//! Many autopilot games at once, without a screen.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use snake_core::{Dir, Game, Rules, Skill, SnakeId};
use snake_pilot::Pilot;

/// What `snake simulate` prints. All but the times follow from the rules and the seed.
#[derive(serde::Serialize)]
pub(crate) struct Report {
    games: u64,
    wins: u64,
    seed: u64,
    mean_steps: f64,
    stddev_steps: f64,
    min_steps: u64,
    max_steps: u64,
    mean_length: f64,
    mean_score: f64,
    seconds: f64,
    /// On one core.
    seconds_per_game: f64,
}

/// Sums over games, in whole numbers so that the order of adding cannot matter.
struct Totals {
    wins: u64,
    steps: u128,
    squares: u128,
    min: u64,
    max: u64,
    length: u64,
    score: u64,
    busy: Duration,
}

/// Plays `games` games, with the seeds from `seed` up. Any rivals play with `skill`.
pub(crate) fn run(rules: &Rules, skill: Skill, seed: u64, games: u64) -> Result<Report> {
    let started = Instant::now();
    // The bar draws itself only where standard error is a terminal.
    let style = ProgressStyle::with_template("[{bar:40}] {pos}/{len} games, {eta} left")?;
    let bar = ProgressBar::new(games).with_style(style.progress_chars("=> "));
    bar.tick();
    let each = (0..games).into_par_iter().map(|nth| play(rules, skill, seed.wrapping_add(nth)));
    let totals = each.inspect(|_| bar.inc(1)).try_reduce_with(|a, b| Ok(a.add(b)));
    bar.finish_and_clear();
    let totals = totals.unwrap_or_else(|| anyhow::bail!("no games were asked for"))?;
    let mean = |sum: u128| sum as f64 / games as f64;
    Ok(Report {
        games,
        wins: totals.wins,
        seed,
        mean_steps: mean(totals.steps),
        stddev_steps: (mean(totals.squares) - mean(totals.steps).powi(2)).max(0.0).sqrt(),
        min_steps: totals.min,
        max_steps: totals.max,
        mean_length: mean(totals.length.into()),
        mean_score: mean(totals.score.into()),
        seconds: started.elapsed().as_secs_f64(),
        seconds_per_game: totals.busy.as_secs_f64() / games as f64,
    })
}

fn play(rules: &Rules, skill: Skill, seed: u64) -> Result<Totals> {
    let started = Instant::now();
    let mut game = Game::new(rules, seed)?;
    let snakes = game.field().snakes().iter();
    let mut pilots: Vec<Pilot> =
        snakes.map(|snake| Pilot::for_game(&game, snake.id, skill)).collect();
    let mut turns = [Dir::Up; Rules::MAX_SNAKES];
    // A game in which the autopilot has stalled is stopped, and is no win.
    while game.outcome().is_none() && !pilots[0].has_stalled() {
        for snake in game.field().living() {
            turns[snake.id.index()] = pilots[snake.id.index()].steer(game.field());
        }
        game.step(&turns);
    }
    let moves = game.moves();
    Ok(Totals {
        wins: game.outcome().is_some_and(|outcome| outcome.winner == Some(SnakeId::FIRST)).into(),
        steps: moves.into(),
        squares: u128::from(moves).pow(2),
        min: moves,
        max: moves,
        length: game.field().snakes()[0].length.into(),
        score: game.field().snakes()[0].score.into(),
        busy: started.elapsed(),
    })
}

impl Totals {
    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            steps: self.steps + other.steps,
            squares: self.squares + other.squares,
            min: self.min.min(other.min),
            max: self.max.max(other.max),
            length: self.length + other.length,
            score: self.score + other.score,
            busy: self.busy + other.busy,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { games, wins, seed, mean_steps, stddev_steps, min_steps, max_steps, .. } = self;
        writeln!(f, "Games   {games}, from seed {seed}")?;
        writeln!(
            f,
            "Wins    {wins}; mean length {:.1}, mean score {:.1}",
            self.mean_length, self.mean_score
        )?;
        write!(f, "Moves   mean {mean_steps:.1}, standard deviation {stddev_steps:.1}, ")?;
        writeln!(f, "from {min_steps} to {max_steps}")?;
        write!(
            f,
            "Time    {:.2} s; {:.3} s a game on one core",
            self.seconds, self.seconds_per_game
        )
    }
}
