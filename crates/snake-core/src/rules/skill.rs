//! How well a computer snake plays against others.

/// Each wins at least four duels in five against the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skill {
    /// It is slow to notice food, looks only a few cells ahead, and now and then turns too late.
    Easy,
    /// It keeps a way out, and keeps clear of other heads.
    #[default]
    Normal,
    /// It fights for room, and cuts others off.
    Hard,
}

impl Skill {
    /// From the weakest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// What `--skill` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}
