//! Everything that is on screen at one moment, as meaning. The looks are the frontend's.

use std::fmt;
use std::time::Duration;

use crate::{
    Banner, Dir, Effect, EffectKind, Field, Hint, ItemId, Panel, Point, RUNWAY, Rating, Rect, Role,
    Snake, SnakeId, Theme,
};

/// One picture to draw. Its text is ready to show, and holds no control characters.
///
/// `field`, `status`, `hint` and `panel` make a playable game. The rest is polish.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    /// The cells, their links, and the snakes.
    pub field: &'a Field,
    /// Figures for a line above the field, the most important first.
    pub status: Vec<Stat>,
    /// What is being played: the level or the mode.
    pub caption: &'a str,
    /// A line for below the field: all the `hints` as plain text.
    pub hint: &'a str,
    /// The same line in its parts, the most important first, for a frontend that styles them,
    /// drops those that do not fit, or lets a pointer hit them.
    pub hints: &'a [Hint],
    /// A box over the field: the menu, the help, the pause or the end.
    pub panel: Option<Panel>,
    /// The game's name and the ways to play, on the first screen.
    pub banner: Option<Banner>,
    /// A figure to show large, while a round is counted in. The hint says the same.
    pub countdown: Option<u8>,
    /// The hint or row that the pointer is on.
    pub hovered: Option<ItemId>,
    /// The colour of each [`Role`].
    pub theme: &'a Theme,
    /// One for each of the field's snakes.
    pub poses: Vec<Pose<'a>>,
    /// The cell to keep in view, and clear of the panel.
    pub focus: Point,
    /// Whether several people share the screen, so that seeing much matters more than detail.
    pub shared: bool,
    /// How far the last move has come, from 0 to 1. The field already shows where it ends.
    pub progress: f32,
    /// A running time for idle motion; `None` while all stands still, or animation is off.
    pub clock: Option<Duration>,
    /// Short animations that are under way.
    pub effects: &'a [Effect],
    /// Two short lines for a screen that is too small, to show above the size that it needs.
    pub size_notice: [&'a str; 2],
}

impl Scene<'_> {
    /// How far, in cells, a snake's ends still have to glide to where the field has them.
    pub fn lag(&self, snake: &Snake) -> f32 {
        if snake.moved { 1.0 - self.progress } else { 0.0 }
    }

    /// The cells that a panel should leave in view, what matters most first: the focus, the cells
    /// around it, and the neck if a head is there.
    pub fn limelight(&self) -> [Rect; 3] {
        let cell = Rect::single;
        let neck = self.field.segment(self.focus).and_then(|head| head.behind);
        let behind = neck.map_or(self.focus, |dir| self.focus.step(dir).step(dir));
        [cell(self.focus), cell(self.focus).grown(1, 1), cell(behind).grown(1, 1)]
    }

    /// The cells that a player needs to see in order to go on: each head, the way ahead of it,
    /// the food and the bonus.
    pub fn in_play(&self) -> Vec<Rect> {
        let field = self.field;
        let mut cells = Vec::new();
        for (snake, pose) in
            field.snakes().iter().zip(&self.poses).filter(|(snake, _)| snake.alive())
        {
            let line = std::iter::successors(Some(snake.head), |at| Some(at.step(pose.facing)));
            let last =
                line.take_while(|&at| !field.tile(at).is_fixed()).last().unwrap_or(snake.head);
            cells.push(Rect::spanning(snake.head, last));
            // Where the board wraps, the way goes on at the other side.
            cells.extend(field.ahead(snake.head, pose.facing).take(RUNWAY).map(Rect::single));
        }
        cells.extend(field.targets().chain(field.bonus().map(|bonus| bonus.at)).map(Rect::single));
        cells
    }

    /// The hints for a frontend that shows the banner: without the last ones, which only repeat it.
    pub fn hints_beside_banner(&self) -> &[Hint] {
        let repeats =
            |hint: &&Hint| self.banner.as_ref().is_some_and(|banner| banner.offers.contains(hint));
        &self.hints[..self.hints.len() - self.hints.iter().rev().take_while(repeats).count()]
    }

    /// The colour of a snake's body at `at`. After a win, waves of colour run over it.
    pub fn body_role(&self, snake: SnakeId, at: Point) -> Role {
        let wave = self.effects.iter().find_map(|effect| effect.wave(at));
        wave.unwrap_or(Role::Snake(snake))
    }

    /// Whether an effect of this kind is under way.
    pub fn has_effect(&self, kind: EffectKind) -> bool {
        self.effects.iter().any(|effect| effect.kind == kind)
    }
}

/// How a snake holds itself between two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose<'a> {
    /// Where its head points: the way that it will go next, as soon as the key is in.
    pub facing: Dir,
    /// A name to show by its head, while people need to find their snake.
    pub tag: Option<&'a str>,
}

/// A figure with a name. Prints as `Score 30`, or with a rating as `P2 30 *..`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stat {
    /// Its name.
    pub label: &'static str,
    /// The figure.
    pub value: u64,
    /// The figure's colour.
    pub role: Role,
    /// In a match, the rounds that its snake has won.
    pub rating: Option<Rating>,
}

impl fmt::Display for Stat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.label, self.value)?;
        self.rating.map_or(Ok(()), |rating| write!(f, " {}", rating.spelled('*', '.')))
    }
}
