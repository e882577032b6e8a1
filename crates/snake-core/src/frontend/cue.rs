//! The sounds that the game asks its host for. What each sounds like is up to `snake-sound`.

/// A short sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cue {
    /// A player ate.
    Eat {
        /// How many foods came in quick succession before this one.
        streak: u32,
    },
    /// The bonus or a pickup appeared.
    BonusAppears,
    /// A player took the bonus.
    Bonus,
    /// A brick landed, or a shield broke.
    Thud,
    /// A snake went through a portal.
    Portal,
    /// A player ate a bad fruit.
    Poison,
    /// A player picked up a power.
    Power,
    /// A player's head and tail swapped.
    Flip,
    /// A stage's exit opened.
    ExitOpens,
    /// A snake crashed.
    Crash,
    /// The player passed their best score.
    Record,
    /// The player won.
    Win,
    /// The game is about to move.
    Countdown,
    /// It moves.
    Go,
    /// The cursor of a list moved, or a value changed.
    MenuMove,
    /// A page opened.
    MenuOpen,
    /// A page closed.
    MenuClose,
}
