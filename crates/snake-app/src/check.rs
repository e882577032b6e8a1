//! A check for the author of a frontend: it draws every kind of scene through any renderer.
//!
//! ```
//! snake_app::check::renderer(&mut snake_app::headless::Text::default())?;
//! # anyhow::Ok(())
//! ```

use anyhow::{Context, Result, ensure};
use snake_core::{Dir, Drawn, Renderer, Scene, Size, Theme};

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

/// Each panel, the smallest and largest boards, a level, six snakes, the effects and each theme.
pub fn samples() -> Vec<Sample> {
    let sample = |name: &str, options: &str, script: &[Step]| Sample {
        name: name.into(),
        options: format!("--seed 1 {options}"),
        script: script.into(),
    };
    let (up, key, wait) = (Step::arrow(Dir::Up), Step::key, Step::wait);
    let mut samples = vec![
        sample("ready", "", &[]),
        sample("playing", "--autopilot --speed 100", &[wait(905)]),
        sample("shower", "--autopilot --speed 100 --food 3", &[wait(1505)]),
        sample("paused", "", &[up, wait(200), key('p')]),
        sample("menu", "", &[key('m'), Step::arrow(Dir::Down), Step::arrow(Dir::Down)]),
        sample("help", "", &[key('?')]),
        sample("game-over", "--speed 100 --food 80", &[up, wait(2000)]),
        sample("scores", "--speed 100", &[up, wait(300), key('m'), up, up, up, key('\n')]),
        sample("smallest-won", "5 5 --autopilot --speed 1000", &[wait(2500)]),
        sample("largest", "500 500 --wrap", &[up, wait(300)]),
        sample("marathon", "--mode marathon", &[]),
        sample("wide", "76 19 --food 5", &[up, wait(200)]),
        sample("level", "--level portals --autopilot --speed 100", &[wait(605)]),
        sample("six-ready", "--mode arcade --players 4 --rivals 2", &[]),
        sample("six-over", "--mode arcade --rivals 5 --speed 100", &[up, wait(900)]),
    ];
    for Theme { name, .. } in &Theme::ALL[1..] {
        let options = format!("--theme {name} --level pond --autopilot --speed 100");
        samples.push(sample(&format!("theme-{name}"), &options, &[wait(905)]));
    }
    samples
}

/// Shows every [sample](samples) through `renderer`, and holds it to the [`Renderer`] contract.
///
/// Give it room: a screen of at least 80x24 characters, or a window of its own choosing.
pub fn renderer(renderer: &mut dyn Renderer) -> Result<()> {
    for sample in samples() {
        sample.show(&mut Strict(renderer))?;
    }
    renderer.suspend().and_then(|()| renderer.suspend()).context("in `suspend`")?;
    renderer.resume().context("in `resume`")?;
    samples().iter().take(1).try_for_each(|sample| sample.show(&mut Strict(renderer)))
}

struct Strict<'a>(&'a mut dyn Renderer);

impl Renderer for Strict<'_> {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        let (drawn, board) = (self.0.draw(scene)?, scene.field.size());
        let still = scene.clock.is_none() && scene.effects.is_empty();
        match drawn {
            Drawn::Again(gap) => {
                ensure!(!still && !gap.is_zero(), "it asks for frames without need")
            }
            Drawn::TooSmall => {
                let room = self.0.room().unwrap_or(Size::new(24, 18));
                ensure!(
                    !room.holds(board),
                    "it has no room for {board}, though it should for {room}"
                );
            }
            _ => {}
        }
        if still {
            ensure!(self.0.draw(scene)? == drawn, "it answers otherwise to the same scene again");
        }
        Ok(drawn)
    }
}
