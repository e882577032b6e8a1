//! Short scripted games that between them show every kind of scene.

use anyhow::{Context, Result};
use snake_core::{Dir, Renderer, Theme};

use crate::headless::{self, Step};

/// A short game that ends on a scene worth looking at.
#[derive(Clone, Debug)]
pub struct Sample {
    /// What it shows.
    pub name: String,
    /// Its command line.
    pub options: String,
    /// What is pressed, and when.
    pub script: Vec<Step>,
}

impl Sample {
    /// Plays it through `renderer`, which is left showing the last scene.
    pub fn show(&self, renderer: &mut dyn Renderer) -> Result<()> {
        let played = headless::play(&self.options, &self.script, renderer);
        played.map(drop).with_context(|| format!("in the sample {:?}", self.name))
    }
}

/// Each panel, the smallest and largest boards, a level, six snakes, the twists, the effects and each theme.
pub fn samples() -> Vec<Sample> {
    let sample = |name: &str, options: &str, script: &[Step]| Sample {
        name: name.into(),
        options: format!("--seed 1 {options}"),
        script: script.into(),
    };
    let (up, key, wait) = (Step::arrow(Dir::Up), Step::key, Step::wait);
    let (down, enter) = (Step::arrow(Dir::Down), key('\n'));
    let mut samples = vec![
        sample("ready", "", &[]),
        sample("playing", "--autopilot --speed 100", &[wait(905)]),
        sample("shower", "--autopilot --speed 100 --food 3", &[wait(1505)]),
        sample("paused", "", &[up, wait(200), key('p')]),
        sample("menu", "", &[key('m'), down]),
        sample("game-setup", "", &[key('m'), down, enter, down, down]),
        sample("levels", "", &[key('e'), down, down, down, down, down, down, down]),
        sample("controls", "", &[key('m'), up, up, up, enter, up, enter, down, down, enter]),
        sample("help", "", &[key('?')]),
        sample("game-over", "--speed 100 --food 80", &[up, wait(2000)]),
        sample(
            "records",
            "--speed 100 --food 80",
            &[up, wait(2000), key('m'), down, down, down, down, down, enter],
        ),
        sample(
            "twists",
            "--twist bricks,portals,poison,sweepers,powers,clock --autopilot --speed 100",
            &[wait(1205)],
        ),
        sample("dark", "--twist dark --level pillars", &[up, wait(200)]),
        sample("campaign", "", &[key('c')]),
        sample("stage", "", &[key('c'), enter]),
        sample("daily", "", &[key('t')]),
        sample(
            "race",
            "--food 20",
            &[up, wait(2000), key('g'), Step::arrow(Dir::Right), wait(600)],
        ),
        sample("restart", "--food 300", &[up, wait(600), key('r')]),
        sample("smallest-won", "5 5 --autopilot --speed 1000", &[wait(2500)]),
        sample("largest", "500 500 --wrap", &[up, wait(300)]),
        sample("marathon", "--mode marathon", &[]),
        sample("wide", "76 19 --food 5", &[up, wait(200)]),
        sample("level", "--level portals --autopilot --speed 100", &[wait(605)]),
        sample("six-ready", "--mode arcade --players 4 --rivals 2", &[]),
        sample("countdown", "--players 2", &[up, wait(800)]),
        sample("closing", "16 12 --autopilot --rivals 1 --twist zen --speed 1000", &[wait(460)]),
        sample("six-over", "--mode arcade --rivals 5 --speed 100", &[up, wait(900)]),
    ];
    for Theme { name, .. } in &Theme::ALL[1..] {
        let options = format!("--theme {name} --level pond --autopilot --speed 100");
        samples.push(sample(&format!("theme-{name}"), &options, &[wait(905)]));
    }
    samples
}
