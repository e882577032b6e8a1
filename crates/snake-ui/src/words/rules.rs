//! The help's few lines on the rules of the game at hand. Each fits the smallest terminal.

use snake_core::{Rules, Twist};

const FILL_THE_BOARD: [&str; 2] = ["Eat to grow.", "Fill the board to win."];
const REACH_THE_EXIT: [&str; 4] = [
    "Eat until the exit opens,",
    "and go through. More stars",
    "are for taking every bonus",
    "and for keeping within par.",
];
const OUTLAST_THE_OTHERS: [&str; 2] = ["The last snake alive", "takes the round."];
const DANGER: [&str; 1] = ["Walls and snakes kill."];
const BONUS: [&str; 2] = ["A bonus pays more the", "sooner you take it."];
const SAVING: [&str; 1] = ["A game you leave is saved."];

pub(crate) fn about_rules(rules: &Rules) -> Vec<&'static str> {
    let mut lines = Vec::new();
    if rules.goal.is_some() {
        lines.extend(REACH_THE_EXIT);
    } else if rules.snakes() > 1 {
        lines.extend(OUTLAST_THE_OTHERS);
    } else {
        lines.extend(FILL_THE_BOARD);
    }
    if !rules.twists.contains(Twist::Zen) {
        lines.extend(DANGER);
    }
    if rules.bonus {
        lines.extend(BONUS);
    }
    lines.extend(SAVING);
    lines
}
