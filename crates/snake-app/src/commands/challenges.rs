//! The campaign and the daily game as text, and as JSON.

use std::fmt::Write;

use anyhow::Result;
use serde::Serialize;
use snake_data::{Challenge, Date, Progress, StageId, Stars};

#[derive(Serialize)]
struct ListedStage {
    number: usize,
    chapter: &'static str,
    name: String,
    /// What `--level` takes.
    level: &'static str,
    twists: Vec<&'static str>,
    goal: Option<u32>,
    par: Option<u32>,
    /// Moves a second.
    speed: f64,
    seed: Option<u64>,
    open: bool,
    stars: u8,
    best_moves: Option<u64>,
}

impl ListedStage {
    fn of(stage: StageId, progress: &Progress) -> Self {
        let (setup, level) = (Challenge::Stage(stage).setup(), stage.level());
        Self {
            number: stage.number(),
            chapter: stage.chapter().name,
            name: level.name,
            level: stage.handle(),
            twists: level.twists.names(),
            goal: level.stage.map(|stage| stage.goal),
            par: level.stage.and_then(|stage| stage.par),
            speed: level
                .stage
                .and_then(|stage| stage.speed)
                .map_or(0.0, |speed| speed.moves_per_second(setup.mode)),
            seed: setup.seed,
            open: progress.is_open(stage),
            stars: progress.stars(stage).count(),
            best_moves: progress.stage(stage).map(|result| result.moves),
        }
    }
}

pub(super) fn stages(progress: &Progress, json: bool) -> Result<String> {
    let list: Vec<ListedStage> =
        StageId::all().map(|stage| ListedStage::of(stage, progress)).collect();
    if json {
        return Ok(serde_json::to_string_pretty(&list)?);
    }
    let mut text = String::from("  N  Chapter  Name              Stars   Goal   Par  Twists\n");
    for ListedStage { number, chapter, name, twists, goal, par, open, stars, .. } in list {
        let stars = if open {
            "*".repeat(stars.into()) + &".".repeat((Stars::MOST - stars).into())
        } else {
            "locked".into()
        };
        let [goal, par] = [goal, par].map(Option::unwrap_or_default);
        let line = format!(
            "{number:>3}  {chapter:<9}{name:<18}{stars:<6}{goal:>6}{par:>6}  {}",
            twists.join(", ")
        );
        writeln!(text, "{}", line.trim_end())?;
    }
    Ok(text + "\nTo go on: snake campaign. To play an open stage: snake campaign N.")
}

#[derive(Serialize)]
struct DailyGame {
    date: Date,
    /// What `--level` takes.
    level: Option<String>,
    twists: Vec<&'static str>,
    seed: Option<u64>,
    /// The best score, and the length that went with it.
    best: Option<u32>,
    length: Option<u32>,
    streak: usize,
    /// The result as a line to send to a friend.
    line: Option<String>,
}

pub(super) fn daily(date: Date, progress: &Progress, today: Date) -> Result<String> {
    let (setup, result) = (Challenge::Daily(date).setup(), progress.day(date));
    Ok(serde_json::to_string_pretty(&DailyGame {
        date,
        level: setup.level.as_ref().map(|level| level.handle.clone()),
        twists: setup.twists.names(),
        seed: setup.seed,
        best: result.map(|result| result.score),
        length: result.map(|result| result.length),
        streak: progress.streak(today),
        line: snake_ui::daily_line(date, progress, today),
    })?)
}
