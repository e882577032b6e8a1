//! What keys and their actions are called on screen.

use snake_core::{Dir, Key, Row};
use snake_data::text::list;
use snake_data::{Action, Bindings, KeyPreset};

use crate::screens::PlaybackControl;

pub(crate) const STEER: &str = "Steer";
pub(crate) const UP_DOWN: &str = "Up/Down";
pub(crate) const LEFT_RIGHT: &str = "Left/Right";

// The page of controls.
pub(crate) const KEYBOARD: &str = "Keyboard";
pub(crate) const STEERING_OF: &str = "Steering of";
pub(crate) const PRESS_A_KEY: &str = "Press the new key";
pub(crate) const ABOUT_PRESET: &str = "Sets all the keys at once";
pub(crate) const ABOUT_PLAYER: &str = "Alone, you have everybody's keys";
pub(crate) const ABOUT_KEY: &str = "A key in use moves to this row";

/// The sets of steering keys that a lone player is told of.
const SOLO_SETS: usize = 3;

pub(crate) fn key_name(key: Key) -> String {
    match key {
        Key::Arrow(dir) => direction(dir).into(),
        Key::Char(' ') => "Space".into(),
        Key::Enter => "Enter".into(),
        Key::Esc => "Esc".into(),
        Key::Backspace => "Backspace".into(),
        other => snake_data::key_name(other),
    }
}

pub(crate) fn action(action: Action) -> &'static str {
    match action {
        Action::Steer { dir, .. } => direction(dir),
        Action::Pause => "Pause",
        Action::Menu => "Menu",
        Action::Help => "Help",
        Action::Restart => "Restart",
        Action::Quit => "Quit",
        Action::Hurry => "Move now",
        Action::Mute => "Sound on or off",
    }
}

pub(crate) fn playback_control(control: PlaybackControl) -> &'static str {
    match control {
        PlaybackControl::Faster => "Faster",
        PlaybackControl::Slower => "Slower",
        PlaybackControl::Step => "One step",
        PlaybackControl::StepBack => "One step back",
        PlaybackControl::Rewind => "Five seconds back",
    }
}

fn direction(dir: Dir) -> &'static str {
    ["Up", "Right", "Down", "Left"][dir as usize]
}

/// All the keys for `action`, such as `p, Space, Esc`.
pub(crate) fn key_list(bindings: &Bindings, action: Action) -> String {
    bindings.keys(action).map(key_name).collect::<Vec<_>>().join(", ")
}

/// A player's keys in a word, such as `arrows` or `wasd`; `None` if one is missing.
pub(crate) fn steering(bindings: &Bindings, player: usize) -> Option<String> {
    let mut names = Vec::new();
    for action in Action::steering(player) {
        names.push(key_name(bindings.key(action)?));
    }
    let all_letters = names.iter().all(|name| name.chars().count() == 1);
    Some(match names.concat().as_str() {
        "UpLeftDownRight" => "arrows".into(),
        "khjl" => "hjkl".into(),
        letters if all_letters => letters.into(),
        _ => names.join("/"),
    })
}

/// The sets of keys that a lone player can use.
pub(crate) fn solo_steering(bindings: &Bindings) -> String {
    list((0..SOLO_SETS).filter_map(|player| steering(bindings, player)), "or")
}

/// The same, to follow [`STEER_TO_START`](super::STEER_TO_START).
pub(crate) fn with_solo_steering(bindings: &Bindings) -> String {
    format!("({})", solo_steering(bindings))
}

pub(crate) fn preset_name(preset: Option<KeyPreset>) -> &'static str {
    match preset {
        Some(KeyPreset::Qwerty) => "QWERTY",
        Some(KeyPreset::Azerty) => "AZERTY",
        Some(KeyPreset::Dvorak) => "Dvorak",
        None => "your own",
    }
}

/// `player` counts from 0.
pub(crate) fn player_name(player: usize) -> &'static str {
    ["P1", "P2", "P3", "P4", "P5", "P6"][player]
}

/// A player's name and keys, to show beside their snake.
pub(crate) fn player_tag(bindings: &Bindings, player: usize) -> String {
    format!("{} {}", player_name(player), steering(bindings, player).unwrap_or_default())
}

pub(crate) fn how_to_continue(key: Key, or_steer: bool) -> String {
    let verb = if or_steer { "Steer or press" } else { "Press" };
    format!("{verb} {} to continue", key_name(key))
}

pub(crate) fn how_to_continue_by_touch(or_swipe: bool) -> &'static str {
    if or_swipe { "Swipe, or tap Continue" } else { "Tap Continue" }
}

/// The help's rows of keys as one line.
pub(crate) fn controls_line(rows: &[Row]) -> String {
    let sentences: Vec<_> =
        rows.iter().map(|row| format!("{}: {}.", row.label, row.value)).collect();
    sentences.join(" ")
}
