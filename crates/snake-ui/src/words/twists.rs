//! What each twist does, in a line.

use snake_core::{Twist, Twists};

pub(crate) const TWISTS: &str = "Twists";
pub(crate) const BY_LEVEL: &str = "by level";

/// At most 40 characters.
pub(crate) fn about_twist(twist: Twist) -> &'static str {
    match twist {
        Twist::Bricks => "Every second food leaves a wall",
        Twist::Portals => "Enter a portal, and leave by its twin",
        Twist::Poison => "Bad fruit costs three cells and points",
        Twist::Flip => "Head and tail swap after each food",
        Twist::Runaway => "Food runs away; corner it",
        Twist::Dark => "You see only around heads and food",
        Twist::Sweepers => "Walls patrol; do not run into one",
        Twist::Powers => "Pick up slow, shrink, double or shield",
        Twist::Clock => "60 seconds, and 2 more for each food",
        Twist::Zen => "Nothing kills; a blocked snake waits",
    }
}

/// One or two by name, and else their number.
pub(crate) fn twist_names(twists: Twists) -> String {
    match twists.names().as_slice() {
        [] => twists.to_string(),
        few @ ([_] | [_, _]) => few.join("+"),
        many => format!("{} twists", many.len()),
    }
}

pub(crate) fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { super::hint::YES } else { super::hint::NO }
}

pub(crate) fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}
