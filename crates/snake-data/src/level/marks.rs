//! The characters of a grid that place a stage's exit, portals and sweepers. In a level that has
//! no use for one of them, it is floor like any other.

use anyhow::Result;
use snake_core::{Arena, Dir, Fixtures, Floor, Point, PortalPair, Sweeper, Twist};

use super::Level;
use super::line::Line;

const EXIT: char = 'E';
const PORTALS: [char; 2] = ['A', 'B'];
/// In the order of [`Dir::ALL`].
const SWEEPERS: [char; 4] = ['^', '>', 'v', '<'];

pub(super) struct Marks<'a> {
    /// The characters that mean something in this level.
    meaningful: Vec<char>,
    found: Vec<Mark<'a>>,
}

struct Mark<'a> {
    letter: char,
    at: Point,
    line: Line<'a>,
}

impl<'a> Marks<'a> {
    pub fn for_level(level: &Level) -> Self {
        let mut meaningful = Vec::from_iter(level.stage.map(|_| EXIT));
        if level.twists.contains(Twist::Portals) {
            meaningful.extend(PORTALS);
        }
        if level.twists.contains(Twist::Sweepers) {
            meaningful.extend(SWEEPERS);
        }
        Self { meaningful, found: Vec::new() }
    }

    /// Takes a character of the grid that is no wall.
    pub fn note(&mut self, letter: char, at: Point, line: Line<'a>) {
        // The `ascii` theme draws a closed exit as `e`, and people copy that.
        let is_capital_meant = matches!(letter, 'a' | 'b' | 'e');
        let letter = if is_capital_meant { letter.to_ascii_uppercase() } else { letter };
        if self.meaningful.contains(&letter) {
            self.found.push(Mark { letter, at, line });
        }
    }

    /// Makes what was noted the fixtures of `arena`.
    pub fn place(&self, arena: &mut Arena) -> Result<()> {
        if let Some(Mark { letter, line, .. }) =
            self.found.iter().find(|mark| !arena.size.contains(mark.at))
        {
            return Err(line.error(format!("the `{letter}` is on the border; move it inside")));
        }
        for letter in PORTALS {
            match self.all(letter).as_slice() {
                [] => {}
                [a, b] => arena.fixtures.portals.push(PortalPair([a.at, b.at])),
                [.., last] => {
                    return Err(last.line.error(format!("a portal needs just two `{letter}`s")));
                }
            }
        }
        for (letter, heading) in SWEEPERS.into_iter().zip(Dir::ALL) {
            arena
                .fixtures
                .sweepers
                .extend(self.all(letter).iter().map(|mark| Sweeper { at: mark.at, heading }));
        }
        match self.all(EXIT).as_slice() {
            [] => Ok(()),
            [exit] => place_exit(arena, exit),
            [_, second, ..] => Err(second.line.error("a second `E`; a stage has one exit")),
        }
    }

    fn all(&self, letter: char) -> Vec<&Mark<'a>> {
        self.found.iter().filter(|mark| mark.letter == letter).collect()
    }
}

fn place_exit(arena: &mut Arena, exit: &Mark) -> Result<()> {
    arena.fixtures.exit = Some(exit.at);
    arena.walls.push(exit.at);
    arena.walls.sort_by_key(|at| (at.y, at.x));
    let floor = Floor::of(arena);
    if Dir::ALL.into_iter().any(|dir| floor.contains(floor.neighbour(exit.at, dir))) {
        return Ok(());
    }
    Err(exit.line.error(
        "the snake cannot reach the `E`; portals need `twists = portals`, and two `A`s or `B`s",
    ))
}

/// Each fixture's cell and character.
pub(super) fn drawn(fixtures: &Fixtures) -> Vec<(Point, char)> {
    let mut marks = Vec::from_iter(fixtures.exit.map(|at| (at, EXIT)));
    for (pair, letter) in fixtures.portals.iter().zip(PORTALS) {
        marks.extend(pair.0.map(|at| (at, letter)));
    }
    marks.extend(
        fixtures.sweepers.iter().map(|sweeper| (sweeper.at, SWEEPERS[sweeper.heading as usize])),
    );
    marks
}
