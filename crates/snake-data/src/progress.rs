//! What a player has achieved in the campaign and the daily games. Entries only ever add up, so
//! two copies of the game can merge theirs in any order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use snake_core::{Ending, Game, SnakeId};

use crate::ledger::Ledger;
use crate::{Challenge, Date, Folder, Setup, Slot, StageId, Summary};

/// Finishing a stage opens this many after it, so that one hard stage stops nobody.
const STAGES_OPENED: usize = 2;

/// The three things that a stage gives a star for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stars {
    /// The exit was reached.
    pub finished: bool,
    /// The same, with every bonus taken.
    pub every_bonus: bool,
    /// The same, in no more moves than par.
    pub within_par: bool,
}

impl Stars {
    /// How many there are to earn.
    pub const MOST: u8 = 3;

    /// What `game`, played by `setup`, has earned its first snake.
    pub fn of(game: &Game, setup: &Setup) -> Self {
        let outcome = game.outcome().filter(|outcome| outcome.ending != Ending::Crash);
        let finished = outcome.is_some_and(|outcome| outcome.winner == Some(SnakeId::FIRST));
        let par = setup.stage().and_then(|stage| stage.par);
        Self {
            finished,
            every_bonus: finished && game.field().snakes()[0].bonuses == game.bonuses_served(),
            within_par: finished && par.is_none_or(|par| game.moves() <= par.into()),
        }
    }

    /// How many are earned.
    pub fn count(self) -> u8 {
        u8::from(self.finished) + u8::from(self.every_bonus) + u8::from(self.within_par)
    }
}

/// The best of all finishes of a stage. Its stars may come from different games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StageResult {
    stage: String,
    /// The stars.
    #[serde(flatten)]
    pub stars: Stars,
    /// The fewest moves.
    pub moves: u64,
}

/// The best of all tries at a daily game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DayResult {
    day: Date,
    /// The best score.
    pub score: u32,
    /// The snake's length in that game.
    pub length: u32,
    /// Whether any try was made on the day itself, as a streak needs.
    pub on_the_day: bool,
}

/// One line of the stored progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Achievement {
    /// A stage was finished.
    Stage(StageResult),
    /// A daily game was played.
    Day(DayResult),
}

impl Achievement {
    /// What `game`, played by `setup` on the day `played`, counts as.
    pub fn of(game: &Game, setup: &Setup, played: Date) -> Option<Self> {
        let (Summary { score, length, moves, .. }, stars) =
            (Summary::of(game), Stars::of(game, setup));
        match setup.challenge? {
            Challenge::Stage(stage) if stars.finished => {
                Some(Self::Stage(StageResult { stage: stage.handle().into(), stars, moves }))
            }
            Challenge::Stage(_) => None,
            Challenge::Daily(day) => {
                Some(Self::Day(DayResult { day, score, length, on_the_day: day == played }))
            }
        }
    }
}

/// All achievements.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// By handle. A stage that this release does not know is kept too.
    stages: BTreeMap<String, StageResult>,
    days: BTreeMap<Date, DayResult>,
}

impl Progress {
    /// Adds an achievement, keeping the better of each of its parts.
    pub fn record(&mut self, achievement: Achievement) {
        match achievement {
            Achievement::Stage(new) => {
                let best = self.stages.entry(new.stage.clone()).or_insert(new.clone());
                best.stars.finished |= new.stars.finished;
                best.stars.every_bonus |= new.stars.every_bonus;
                best.stars.within_par |= new.stars.within_par;
                best.moves = best.moves.min(new.moves);
            }
            Achievement::Day(new) => {
                let best = self.days.entry(new.day).or_insert(new);
                (best.score, best.length) = (best.score, best.length).max((new.score, new.length));
                best.on_the_day |= new.on_the_day;
            }
        }
    }

    /// Adds all of `other`.
    pub fn merge(&mut self, other: &Self) {
        other.entries().into_iter().for_each(|achievement| self.record(achievement));
    }

    /// Adds all of `stored`, which has the last word on whether a game was played on its day.
    pub fn adopt(&mut self, stored: &Self) {
        self.merge(stored);
        for (day, result) in &stored.days {
            self.days.entry(*day).and_modify(|ours| ours.on_the_day = result.on_the_day);
        }
    }

    /// The result at `stage`, once it is finished.
    pub fn stage(&self, stage: StageId) -> Option<&StageResult> {
        self.stages.get(stage.handle())
    }

    /// The stars earned at `stage`.
    pub fn stars(&self, stage: StageId) -> Stars {
        self.stage(stage).map(|result| result.stars).unwrap_or_default()
    }

    /// The stars earned in the whole campaign.
    pub fn star_count(&self) -> u32 {
        StageId::all().map(|stage| u32::from(self.stars(stage).count())).sum()
    }

    /// Whether `stage` may be played.
    pub fn is_open(&self, stage: StageId) -> bool {
        let opens_it = |other: StageId| {
            self.stars(other).finished
                && (other.number()..=other.number() + STAGES_OPENED).contains(&stage.number())
        };
        stage == StageId::FIRST || StageId::all().any(opens_it)
    }

    /// Where to go on: after the furthest finish, or else at the open stage with the fewest stars.
    pub fn next_stage(&self) -> StageId {
        let furthest = StageId::all().rfind(|&stage| self.stars(stage).finished);
        let open = StageId::all().filter(|&stage| self.is_open(stage));
        let weakest = open.min_by_key(|&stage| self.stars(stage).count());
        furthest.and_then(StageId::next).or(weakest).unwrap_or(StageId::FIRST)
    }

    /// The result at the game of `day`, once it is played.
    pub fn day(&self, day: Date) -> Option<DayResult> {
        self.days.get(&day).copied()
    }

    /// The days in a row, up to `today`, whose games were played on the day. Until today's is
    /// played, they count up to yesterday.
    pub fn streak(&self, today: Date) -> usize {
        let is_kept = |day: &Date| self.day(*day).is_some_and(|result| result.on_the_day);
        let last = if is_kept(&today) { Some(today) } else { today.previous() };
        std::iter::successors(last, |day| day.previous()).take_while(is_kept).count()
    }
}

impl Ledger for Progress {
    type Entry = Achievement;

    const NAME: &str = "progress";
    const FORMAT: u32 = 1;
    const SLOT: Slot = Slot::Progress;
    const PENDING: Folder = Folder::PendingProgress;

    fn damaged_slot(nth: u32) -> Slot {
        Slot::DamagedProgress(nth)
    }

    fn insert(&mut self, entry: Achievement) {
        self.record(entry);
    }

    fn entries(&self) -> Vec<Achievement> {
        let stages = self.stages.values().cloned().map(Achievement::Stage);
        stages.chain(self.days.values().copied().map(Achievement::Day)).collect()
    }
}
