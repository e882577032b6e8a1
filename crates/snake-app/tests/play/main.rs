//! Scripts through the real loop, on a clock of their own. This file plays them, and the modules
//! hold the tests.

#![allow(clippy::unwrap_used)]

mod challenges;
mod feel;
mod matches;
mod menus;

use std::time::Duration;

use snake_app::headless::{self, Step, Text};
use snake_core::{Dir, Drawn, EffectKind, Event, Key, Point, Renderer, Scene, Size};

/// What the last scene showed, and what the frames before it did.
#[derive(Default)]
struct Seen {
    text: Text,
    heads: Vec<Point>,
    facing: Option<Dir>,
    /// Each place of the first head, in turn.
    path: Vec<Point>,
    frames: usize,
    /// The first snake's length as each shower began.
    showers: Vec<u32>,
    /// The kind of each effect, as it began.
    effects: Vec<EffectKind>,
}

impl Renderer for Seen {
    fn draw(&mut self, scene: &Scene) -> anyhow::Result<Drawn> {
        self.heads = scene.field.snakes().iter().map(|snake| snake.head).collect();
        self.facing = Some(scene.poses[0].facing);
        self.path.push(self.heads[0]);
        self.path.dedup();
        self.frames += 1;
        self.effects.extend(scene.effects.iter().filter(|it| it.age.is_zero()).map(|it| it.kind));
        if scene.effects.iter().any(|it| it.kind == EffectKind::Shower && it.age.is_zero()) {
            self.showers.push(scene.field.snakes()[0].length);
        }
        self.text.draw(scene)
    }

    fn room(&self) -> Option<Size> {
        Some(Size::new(31, 17))
    }

    fn widest_view(&self) -> Option<Size> {
        Some(Size::new(50, 40))
    }
}

impl Seen {
    /// The first snake's moves, as arrows.
    fn moves(&self) -> String {
        let arrow =
            |pair: &[Point]| match Dir::ALL.iter().position(|&dir| pair[0].step(dir) == pair[1]) {
                Some(dir) => ['^', '>', 'v', '<'][dir],
                None => '?',
            };
        self.path.windows(2).map(arrow).collect()
    }

    fn says(&self, words: &str) -> bool {
        self.text.0.contains(words)
    }
}

/// Plays a script of words: milliseconds to wait, an arrow, a named event, or keys to type.
fn play(options: &str, script: &str) -> Seen {
    let steps = |word: &str| match (word, Dir::ALL.into_iter().find(|dir| dir.name() == word)) {
        (_, Some(dir)) => vec![Step::arrow(dir)],
        ("enter", _) => vec![Step::key('\n')],
        ("space", _) => vec![Step::key(' ')],
        ("esc", _) => vec![Step::Event(Event::Key(Key::Esc))],
        ("resize", _) => vec![Step::Event(Event::Resized)],
        ("held-p", _) => vec![Step::Event(Event::KeyRepeat(Key::Char('p')))],
        ("blur", _) => vec![Step::Event(Event::FocusLost)],
        ("stall", _) => vec![Step::Stall(Duration::from_secs(5))],
        _ => word.parse().map_or_else(
            |_| word.replace('\'', "").chars().map(Step::key).collect(),
            |ms| vec![Step::wait(ms)],
        ),
    };
    let script: Vec<Step> =
        script.split_whitespace().flat_map(steps).chain([Step::wait(0)]).collect();
    let mut seen = Seen::default();
    headless::play(&format!("--seed 1 {options}"), &script, &mut seen).unwrap();
    seen
}
