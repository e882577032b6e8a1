//! The menu's labels, values and notes.

use snake_core::{Mode, Theme};
use snake_data::{BOARD_NAMES, Choice, Setting, Settings, Setup};

use crate::screens::{MenuItem, MenuPage};
use crate::session::Session;

pub(crate) const WHILE_TYPING: &str = "Enter sets it, Esc cancels";
pub(crate) const NO_SUCH_GAME: &str = "There is no such game yet";

/// The most characters of a level's name that fit beside a label or a score.
const MAX_NAME: usize = 16;

pub(crate) fn page_title(page: MenuPage) -> &'static str {
    match page {
        MenuPage::Top => super::MENU,
        MenuPage::Game => "Game setup",
        MenuPage::Match => "Players and rivals",
        MenuPage::ExactValues => "Exact values",
        MenuPage::Watch => "Watch",
        MenuPage::Settings => "Settings",
    }
}

pub(crate) fn menu_label(item: MenuItem) -> &'static str {
    match item {
        MenuItem::Continue => "Continue",
        MenuItem::NewGame => "New game",
        MenuItem::Open(page) => page_title(page),
        MenuItem::Choose(setting) | MenuItem::Exact(setting) => setting_label(setting),
        MenuItem::Levels => setting_label(Setting::Level),
        MenuItem::Twists => super::TWISTS,
        MenuItem::Campaign => super::CAMPAIGN,
        MenuItem::Daily => super::DAILY_GAME,
        MenuItem::SavedGames => super::SAVED_GAMES,
        MenuItem::Records => super::RECORDS,
        MenuItem::Controls => super::CONTROLS,
        MenuItem::Autopilot => "The autopilot",
        MenuItem::WatchLast => "Your last game",
        MenuItem::WatchBest => "Your best game",
        MenuItem::WatchFile => "A replay file",
        MenuItem::Help => super::HELP,
        MenuItem::Quit => "Quit",
    }
}

pub(crate) fn menu_value(item: MenuItem, session: &Session) -> String {
    let (settings, setup) = (&session.settings, &session.settings.setup);
    let choice = match item {
        MenuItem::Choose(setting) | MenuItem::Exact(setting) => settings.get(setting),
        MenuItem::Levels => return level_name(setup),
        MenuItem::Open(MenuPage::Match) if setup.is_match() => {
            return format!("{}+{}", setup.players, setup.rivals);
        }
        MenuItem::Twists => return super::twist_names(setup.all_twists()),
        MenuItem::Campaign => return super::campaign_stars(&session.series.progress),
        _ => return String::new(),
    };
    let by_name = matches!(item, MenuItem::Choose(_));
    let board_name = BOARD_NAMES.into_iter().find(|&(_, size)| Some(size) == setup.board());
    match (choice, &setup.level) {
        (Choice::Wrap(false), Some(level)) if level.arena.wrap => super::BY_LEVEL.into(),
        (Choice::Board(_), Some(_)) => super::BY_LEVEL.into(),
        (Choice::Board(_), None) if by_name && let Some((name, _)) = board_name => name.into(),
        (Choice::Speed(None), _) if by_name => "normal".into(),
        (Choice::Speed(Some(speed)), _) if !by_name => {
            speed.moves_per_second(setup.mode).to_string()
        }
        (Choice::Sound(_), _) => Choice::Sound(Some(session.has_sound())).to_string(),
        (choice, _) => choice.to_string(),
    }
}

pub(crate) fn menu_note(item: MenuItem, session: &Session) -> &'static str {
    match item {
        MenuItem::Continue => "Back to this game, as it was",
        MenuItem::NewGame if session.round().is_worth_keeping() => "The game under way is saved",
        MenuItem::NewGame => "Play by the game setup",
        MenuItem::Open(MenuPage::Top | MenuPage::Game) => "Mode, level, twists, players",
        MenuItem::Open(MenuPage::Match) => "A match against people or rivals",
        MenuItem::Open(MenuPage::ExactValues) => "Any speed or size, and the seed",
        MenuItem::Open(MenuPage::Watch) => "The autopilot, or a replay",
        MenuItem::Open(MenuPage::Settings) => "Theme, sound and controls",
        MenuItem::Choose(setting) => setting_note(setting, &session.settings),
        MenuItem::Exact(Setting::Speed) => "Moves a second; type any number",
        MenuItem::Exact(Setting::Board) => "Type any size, like 30x20",
        MenuItem::Exact(Setting::Food) => "Pieces at once; type any number",
        MenuItem::Exact(setting) => setting_note(setting, &session.settings),
        MenuItem::Levels => setting_note(Setting::Level, &session.settings),
        MenuItem::Twists => setting_note(Setting::Twists, &session.settings),
        MenuItem::Campaign => "Thirty stages, three stars each",
        MenuItem::Daily => super::SAME_FOR_ALL,
        MenuItem::SavedGames => "Resume or delete any of them",
        MenuItem::Records => "Your top ten for each set of rules",
        MenuItem::Controls => "Your own keys; AZERTY and Dvorak",
        MenuItem::Autopilot => "The computer plays the game setup",
        MenuItem::WatchLast => "A replay, at any speed",
        MenuItem::WatchBest => "The best by this game's rules",
        MenuItem::WatchFile => "One saved here, or on a desktop",
        MenuItem::Help => "The keys and the rules",
        MenuItem::Quit => "A game under way is saved",
    }
}

pub(crate) fn level_name(setup: &Setup) -> String {
    setup
        .level
        .as_ref()
        .map_or("Open board".into(), |level| level.name.chars().take(MAX_NAME).collect())
}

/// A line about a level, with the player's `best` on it.
pub(crate) fn level_note(setup: &Setup, best: Option<u32>) -> String {
    let about = setup.level.as_ref().map_or("No walls but the border", |level| &level.comment);
    let best = best.map_or("Not played yet".into(), |score| format!("{} {score}", super::BEST));
    if about.is_empty() { best } else { format!("{best}. {about}") }
}

fn setting_label(setting: Setting) -> &'static str {
    match setting {
        Setting::Mode => "Mode",
        Setting::Speed => "Speed",
        Setting::Board => "Board",
        Setting::Level => "Level",
        Setting::Twists => super::TWISTS,
        Setting::Wrap => "Wrap",
        Setting::Food => "Food",
        Setting::Players => "Players",
        Setting::Rivals => "Rivals",
        Setting::Skill => "Skill",
        Setting::Rounds => "Rounds",
        Setting::Seed => "Seed",
        Setting::Theme => "Theme",
        Setting::Animation => "Animation",
        Setting::Sound => "Sound",
    }
}

fn setting_note(setting: Setting, settings: &Settings) -> &'static str {
    match setting {
        Setting::Mode => about_mode(settings.setup.mode),
        Setting::Speed => "Normal is the mode's own pace",
        Setting::Board => "The size of an open board",
        Setting::Level => "Walls to steer around",
        Setting::Twists => "Ten changes of the rules, to mix",
        Setting::Wrap => "Leave by one edge, enter opposite",
        Setting::Food => "Pieces on the board at once",
        Setting::Players => "People on this keyboard",
        Setting::Rivals => "Computer snakes; six snakes in all",
        Setting::Skill => "How well the rivals play",
        Setting::Rounds => "The first to win so many wins",
        Setting::Seed => "A number gives the same food again",
        Setting::Theme => about_theme(settings.theme),
        Setting::Animation => "Gliding and effects",
        Setting::Sound => "Short cues for what happens",
    }
}

fn about_mode(mode: &Mode) -> &'static str {
    match mode.name {
        "classic" => "Speeds up as you grow, with bonuses",
        "arcade" => "Wide and fast from the first move",
        "fullscreen" => "A stroll over all the room there is",
        "pocket" => "Tiny; each key moves you at once",
        "pixel" => "Start as one dot, heading anywhere",
        "marathon" => "A huge board, one move a second",
        _ => "",
    }
}

fn about_theme(theme: &Theme) -> &'static str {
    match theme.name {
        "default" => "Bright colours on a night field",
        "light" => "Deep colours on warm paper",
        "contrast" => "Strong; safe for colour blindness",
        "handheld" => "Dark dots on a green pocket screen",
        "terminal" => "On your terminal's own background",
        "ascii" => "Plain characters and no colour",
        "retro" => "Characters on an amber monitor",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mode_and_theme_has_its_line() {
        let lines = Mode::ALL.iter().map(about_mode).chain(Theme::ALL.iter().map(about_theme));
        assert_eq!(lines.filter(|line| line.is_empty()).count(), 0);
    }
}
