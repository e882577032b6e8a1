//! Picks a day's level, twists and seed. Friends compare results across releases and platforms, so
//! nothing here may change; a test pins ten years of it.

use std::sync::Arc;

use snake_core::Twist::{Bricks, Clock, Dark, Flip, Poison, Portals, Powers, Runaway, Sweepers};
use snake_core::{Twist, Twists};

use crate::{Date, Level, Setup};

/// The built-in levels with room to dodge. Their count and that of the twists have no common
/// factor, so each level meets each first twist once in ninety days.
const LEVELS: [&str; 10] = [
    "pond",
    "crossroads",
    "pillars",
    "rooms",
    "lanes",
    "fortress",
    "corners",
    "portals",
    "orchard",
    "slalom",
];
/// `zen` is left out, since a daily game must end.
const TWISTS: [Twist; 9] = [Portals, Bricks, Powers, Dark, Runaway, Clock, Poison, Flip, Sweepers];

pub(super) fn setup(date: Date) -> Setup {
    let day = date.number() as usize;
    let random = scramble(day as u64);
    let first = Twists::from(TWISTS[day % TWISTS.len()]);
    // On about a third of the days there is no second twist.
    let second = TWISTS.get((random % 12) as usize).map_or(Twists::NONE, |&twist| twist.into());
    let both = first.union(second);
    // A head that was a tail in the dark would be a guess.
    let is_unfair = both.contains(Dark) && both.contains(Flip);
    Setup {
        level: Level::built_in(LEVELS[day % LEVELS.len()]).map(Arc::new),
        twists: if is_unfair { first } else { both },
        seed: Some(random >> 32),
        ..Setup::default()
    }
}

/// One step of SplitMix64.
fn scramble(number: u64) -> u64 {
    let mut mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}
