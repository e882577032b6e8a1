//! Has the autopilot play every stage, and stores each run that earns three stars as the proof that
//! a test replays. Run it after changing a stage: `cargo run --example stage_runs`.

use std::fs;

use anyhow::Result;
use snake_core::{DEFAULT_ROOM, Rules, SnakeId};
use snake_data::{Challenge, Replay, StageId, Stars};
use snake_pilot::Pilot;

const RUNS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../snake-data/tests/stage-runs");

fn main() -> Result<()> {
    for stage in StageId::all() {
        let setup = Challenge::Stage(stage).setup();
        let (mut game, mut replay) = Replay::begin(&setup, DEFAULT_ROOM, stage.number() as u64)?;
        let mut pilot = Pilot::new(game.field(), SnakeId::FIRST);
        let mut seconds = 0.0;
        while game.outcome().is_none() {
            seconds += game.period().as_secs_f64();
            let turn = pilot.steer(game.field());
            replay.record_step(&mut game, &[turn; Rules::MAX_SNAKES]);
        }
        let (handle, stars) = (stage.handle(), Stars::of(&game, &setup).count());
        println!("{handle}: {stars} stars, {} moves, {seconds:.0} s", game.moves());
        if stars == Stars::MOST {
            fs::write(format!("{RUNS}/{handle}.toml"), replay.to_text()?)?;
        }
    }
    Ok(())
}
