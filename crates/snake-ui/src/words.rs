//! The words on screen. The screens choose among these, and no frontend adds any of its own. The
//! one other source is an error from `snake-data`, which reads the same as on the command line.

mod challenges;
mod keys;
mod menu;
mod results;
mod rules;
mod twists;

pub use challenges::daily_line;
pub(crate) use challenges::*;
pub(crate) use keys::*;
pub(crate) use menu::*;
pub use results::result_line;
pub(crate) use results::*;
pub(crate) use rules::*;
pub(crate) use twists::*;

use crate::Platform;

// The status line.
pub(crate) const SCORE: &str = "Score";
pub(crate) const LENGTH: &str = "Length";
pub(crate) const BEST: &str = "Best";
pub(crate) const MOVE: &str = "Move";
pub(crate) const PAR: &str = "Par";
pub(crate) const TO_EAT: &str = "To eat";
pub(crate) const TIME: &str = "Time";
pub(crate) const AHEAD: &str = "Ahead";
pub(crate) const BEHIND: &str = "Behind";
pub(crate) const SHIELD: &str = "Shield";
pub(crate) const SLOW: &str = "Slow";
pub(crate) const DOUBLE: &str = "Double";

// Titles.
pub(crate) const NAME: &str = "Snake";
pub(crate) const PAUSED: &str = "Paused";
pub(crate) const GAME_OVER: &str = "Game over";
pub(crate) const YOU_WIN: &str = "You win";
pub(crate) const END_OF_REPLAY: &str = "End of replay";
pub(crate) const MENU: &str = "Menu";
pub(crate) const HELP: &str = "Help";
pub(crate) const LEVELS: &str = "Levels";
pub(crate) const RECORDS: &str = "Records";
pub(crate) const CONTROLS: &str = "Controls";

// Before and during a round.
pub(crate) const YOU: &str = "You";
pub(crate) const STEER_TO_START: &str = "Steer to start";
pub(crate) const FIND_YOUR_SNAKE: &str = "Find your snake, and steer";
pub(crate) const GET_READY: &str = "Get ready...";
pub(crate) const SIZE_NOTICE: [&str; 2] = [PAUSED, "Needs"];

pub(crate) const CLOSING_IN: &str = "The edges are closing in!";
pub(crate) const TOO_LARGE: &str = "Too large to share";
pub(crate) const OUT_OF_SIGHT: &str = "A player could be out of sight";
pub(crate) const PLAY_ANYWAY: &str = "Play anyway";

pub(crate) const SWIPE_TO_START: &str = "Swipe to start";
pub(crate) const SWIPE_ANYWHERE: &str = "swipe anywhere";

// Links and files, in a browser.
pub(crate) const CANNOT_OPEN: &str = "That did not open";
pub(crate) const LINK_COPIED: &str = "Link copied. Whoever opens it races you";
pub(crate) const LINK_IN_ADDRESS_BAR: &str = "The link is in the address bar; copy it there";
const BROWSER_NOT_SAVED: &str = "Not saved: storage is off or full";

// After a round.
pub(crate) const AGAIN: &str = "Again!";
pub(crate) const STALLED: &str = "The autopilot gets no further";
pub(crate) const NO_STARS_KEPT: &str = "Only the campaign keeps stars";
pub(crate) const REPLAY_STOPS: &str = "The recording stops here";
pub(crate) const DIFFERS: &str = "This differs from its record";
pub(crate) const NEW_RECORD: &str = "New record!";
pub(crate) const ROUNDS: &str = "Rounds";
pub(crate) const TOP_TEN: &str = "Top ten";
pub(crate) const NO_SCORES: &str = "No scores yet";
pub(crate) const HOW_TO_SCORE: &str = "Eat something, and it is here";
pub(crate) const DATE: &str = "Date";
pub(crate) const WATCH_BEST: &str = "Watch the best game";
pub(crate) const RACE_BEST: &str = "Race its ghost";
pub(crate) const REPLAY_NOT_SAVED: &str = "The replay could not be saved";
const NOT_SAVED: &str = "Not saved: quit to see why";

// Saved games, and the questions before one is lost.
pub(crate) const SAVED_GAMES: &str = "Saved games";
pub(crate) const LOADING: &str = "Loading...";
pub(crate) const NO_SAVED_GAMES: &str = "None yet";
pub(crate) const HOW_TO_SAVE: &str = "A game that you leave is kept here";
pub(crate) const ASK_RESTART: &str = "Restart?";
pub(crate) const KEEP_PLAYING: &str = "No, keep playing";
pub(crate) const SAVE_AND_RESTART: &str = "Yes, and save this game";
pub(crate) const GIVE_UP: &str = "Give this game up";
pub(crate) const ASK_DELETE: &str = "Delete this game?";
pub(crate) const KEEP_IT: &str = "No, keep it";
pub(crate) const DELETE_IT: &str = "Yes, delete it";

/// What a key does, in the line below the field.
pub(crate) mod hint {
    pub const PAUSE: &str = "pause";
    pub const CONTINUE: &str = "continue";
    pub const RESTART: &str = "restart";
    pub const PLAY_AGAIN: &str = "play again";
    pub const MENU: &str = "menu";
    pub const HELP: &str = "help";
    pub const QUIT: &str = "quit";
    pub const FASTER: &str = "faster";
    pub const SLOWER: &str = "slower";
    pub const STEP: &str = "step";
    pub const CHOOSE: &str = "choose";
    pub const CHANGE: &str = "change";
    pub const SELECT: &str = "select";
    pub const RESUME: &str = "resume";
    pub const DELETE: &str = "delete";
    pub const YES: &str = "yes";
    pub const NO: &str = "no";
    pub const HURRY: &str = "hurry";
    pub const MUTE: &str = "mute";
    pub const SOUND: &str = "sound";
    pub const WATCH: &str = "watch";
    pub const CANCEL: &str = "cancel";
    pub const RECORDS: &str = "records";
    pub const NEXT_ROUND: &str = "next round";
    pub const REMATCH: &str = "rematch";
    pub const EXPLAIN_TWISTS: &str = "about the twists";
    pub const COPY_LINK: &str = "copy link";
    pub const PLAY: &str = "play";
    pub const SWITCH: &str = "switch";
    pub const NEXT_STAGE: &str = "next stage";
    pub const STAGES: &str = "stages";
    pub const RETRY: &str = "retry";
    pub const RACE: &str = "race it";
    pub const SAVE_REPLAY: &str = "save replay";
    pub const REWIND: &str = "rewind";
    pub const BACK: &str = "back";
}

pub(crate) fn not_saved(platform: Platform) -> &'static str {
    if platform == Platform::Browser { BROWSER_NOT_SAVED } else { NOT_SAVED }
}

/// `text` with a capital first letter.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
