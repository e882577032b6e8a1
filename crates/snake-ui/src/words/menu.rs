//! The menu's labels, values and notes.

use snake_core::{Mode, Theme};
use snake_data::{Choice, Setting, Settings};

use crate::screens::MenuItem;

pub(crate) const SEE_BELOW: &str = "That did not work; see below";
pub(crate) const WHILE_TYPING: &str = "Enter sets it, Esc cancels";
pub(crate) const NO_SUCH_GAME: &str = "There is no such game yet";

/// The most characters of a level's name that fit beside a label.
const MAX_VALUE: usize = 18;

pub(crate) fn menu_label(item: MenuItem) -> &'static str {
    match item {
        MenuItem::Continue => "Continue",
        MenuItem::NewGame => "New game",
        MenuItem::SavedGames => super::SAVED_GAMES,
        MenuItem::Set(setting) => setting_label(setting),
        MenuItem::Autopilot => "Watch the autopilot",
        MenuItem::WatchLast => "Watch the last game",
        MenuItem::WatchBest => "Watch the best game",
        MenuItem::Scores => super::SCORES,
        MenuItem::Help => super::HELP,
        MenuItem::Quit => "Quit",
    }
}

pub(crate) fn menu_note(item: MenuItem, settings: &Settings) -> &str {
    match item {
        MenuItem::Continue => "Back to this game, as it was",
        MenuItem::NewGame => "Play with the choices below",
        MenuItem::SavedGames => "Resume or delete any of them",
        MenuItem::Set(setting) => setting_note(setting, settings),
        MenuItem::Autopilot => "The computer plays these choices",
        MenuItem::WatchLast | MenuItem::WatchBest => "A replay, at any speed",
        MenuItem::Scores => "The top ten for this game's rules",
        MenuItem::Help => "The keys and the rules",
        MenuItem::Quit => "A game under way is saved",
    }
}

fn setting_label(setting: Setting) -> &'static str {
    match setting {
        Setting::Mode => "Mode",
        Setting::Speed => "Speed",
        Setting::Board => "Board",
        Setting::Level => "Level",
        Setting::Wrap => "Wrap",
        Setting::Food => "Food",
        Setting::Players => "Players",
        Setting::Rivals => "Rivals",
        Setting::Seed => "Seed",
        Setting::Theme => "Theme",
        Setting::Animation => "Animation",
    }
}

pub(crate) fn setting_value(settings: &Settings, setting: Setting) -> String {
    match (settings.get(setting), &settings.setup.level) {
        (Choice::Level(Some(level)), _) => level.name.chars().take(MAX_VALUE).collect(),
        (Choice::Wrap(false), Some(level)) if level.arena.wrap => "by level".into(),
        (Choice::Board(_), Some(_)) => "by level".into(),
        (choice, _) => choice.to_string(),
    }
}

fn setting_note(setting: Setting, settings: &Settings) -> &str {
    match setting {
        Setting::Mode => about_mode(settings.setup.mode),
        Setting::Speed => "Moves a second; or type a number",
        Setting::Board => "Its size; or type one, like 30x20",
        Setting::Level => match &settings.setup.level {
            Some(level) if !level.comment.is_empty() => &level.comment,
            _ => "Walls to steer around",
        },
        Setting::Wrap => "Leave by one edge, enter opposite",
        Setting::Food => "Pieces at once; or type a number",
        Setting::Players => "People on this keyboard",
        Setting::Rivals => "Computer snakes; six snakes in all",
        Setting::Seed => "A number gives the same food again",
        Setting::Theme => about_theme(settings.theme),
        Setting::Animation => "Gliding and effects",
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
