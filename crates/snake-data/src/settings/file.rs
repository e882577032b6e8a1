//! Reads the settings file, and prints the settings in its form. `edit` changes it.

use std::ops::Range;
use std::sync::Arc;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use snake_core::Rules;
use toml_edit::{Array, Item, TableLike, Value};

use crate::format::{line_of, parse_toml};
use crate::text::number;
use crate::{Action, Bindings, Choice, Level, NewerFormat, Setting, Settings, parse_key};

pub(super) const FORMAT: u32 = 1;

/// Finds the things that a settings file names, which only the host knows.
pub trait Lookup {
    /// The level with this name or path.
    fn level(&self, name: &str) -> Result<Level>;
    /// The proper name of the frontend called `name`; `None` leaves the choice to the host.
    fn frontend(&self, name: &str) -> Result<Option<&'static str>>;
}

/// What a settings file says, over the defaults.
#[derive(Debug, Default)]
pub struct SettingsFile {
    /// The choices.
    pub settings: Settings,
    /// The name of the frontend to try first.
    pub frontend: Option<&'static str>,
    /// Why its level did not open. That matters only if no other board is asked for.
    pub level_error: Option<Error>,
}

impl SettingsFile {
    /// Reads the file. An error names the line, and says what is allowed there.
    pub fn parse(text: &str, lookup: &dyn Lookup) -> Result<Self> {
        let document = match parse_toml(text, FORMAT) {
            Ok(document) => document,
            Err(error) if error.is::<NewerFormat>() => return Err(error),
            Err(error) => bail!("{error}; a line should read like: theme = \"light\""),
        };
        let mut found = Vec::new();
        leaves(document.as_table(), "", &mut found);
        found.sort_by_key(|leaf| setting(&leaf.path));

        let rebound: Vec<Action> = found.iter().filter_map(|leaf| action(&leaf.path)).collect();
        let mut file = Self::default();
        file.settings.bindings = Bindings::without(&rebound);
        for (index, leaf) in found.iter().enumerate() {
            let line = || format!("line {}: {}", line_of(text, leaf.span.clone()), leaf.path);
            let twice = found[..index].iter().any(|earlier| key_of(earlier) == key_of(leaf));
            ensure!(!twice, "{}: it is set twice; remove one", line());
            match file.take(leaf, &rebound, lookup).with_context(line) {
                Err(error) if leaf.path == "level" => file.level_error = Some(error),
                taken => taken?,
            }
        }
        Ok(file)
    }

    /// Every setting, as the file would give it.
    pub fn to_text(&self) -> String {
        let frontend = self.frontend.unwrap_or("auto");
        let mut text = format!("format = {FORMAT}\nfrontend = \"{frontend}\"\n");
        for setting in Setting::ALL {
            text += &format!("{} = {}\n", setting.key(), value(&self.settings.get(setting)));
        }
        text += "\n[keys]\n";
        for action in Action::all() {
            let keys = Array::from_iter(self.settings.bindings.key_names(action));
            text += &format!("{action} = {keys}\n");
        }
        text += "\n[colours]\n";
        text.extend(self.settings.colours.lines());
        text
    }

    /// Takes one entry. `rebound` are the actions whose keys the file gives.
    fn take(&mut self, leaf: &Leaf, rebound: &[Action], lookup: &dyn Lookup) -> Result<()> {
        let value = leaf.item.as_value().context("give it one value")?;
        if let Some(action) = action(&leaf.path) {
            let values = value.as_array().map_or(vec![value], |array| array.iter().collect());
            for value in values {
                self.settings.bindings.add(parse_key(&text_of(value)?)?, action, rebound)?;
            }
            return Ok(());
        }
        if let Some(("colours" | "colors", key)) = leaf.path.split_once('.') {
            return self.settings.colours.set(key, value.as_str().unwrap_or_default());
        }
        if let Some(setting) = setting(&leaf.path) {
            let text = match value.as_array() {
                Some(names) if setting == Setting::Twists => {
                    names.iter().map(text_of).collect::<Result<Vec<_>>>()?.join(",")
                }
                _ => text_of(value)?,
            };
            let choice = self.read_choice(setting, &text, lookup)?;
            self.settings.set(choice);
            return Ok(());
        }
        match leaf.path.as_str() {
            "format" => ensure!(text_of(value)? == FORMAT.to_string(), "use {FORMAT}"),
            "frontend" => self.frontend = lookup.frontend(text_of(value)?.trim())?,
            path => return Err(unknown_key(path)),
        }
        Ok(())
    }

    fn read_choice(&self, setting: Setting, text: &str, lookup: &dyn Lookup) -> Result<Choice> {
        match setting {
            Setting::Level if !text.eq_ignore_ascii_case("none") => {
                Ok(Choice::Level(Some(Arc::new(lookup.level(text)?))))
            }
            Setting::Rivals => {
                let most = Rules::MAX_SNAKES - self.settings.setup.players;
                Ok(Choice::Rivals(number(text, 0..=most)?))
            }
            _ => setting.parse(text),
        }
    }
}

fn unknown_key(path: &str) -> Error {
    if path.starts_with("keys.") {
        let commands = Action::COMMANDS.map(|action| action.to_string()).join(", ");
        return anyhow!(
            "no such action; [keys] has {commands}, and up, left, down and right for player1 to \
             player4. Other settings go above it"
        );
    }
    anyhow!(
        "no such setting; use frontend, {}, [keys] or [colours]",
        Setting::ALL.map(Setting::key).join(", ")
    )
}

pub(super) fn value(choice: &Choice) -> Value {
    let text = choice.to_string();
    match choice {
        Choice::Wrap(on) | Choice::Animation(on) | Choice::Sound(Some(on)) => (*on).into(),
        Choice::Level(_) => text.into(),
        _ => text.parse().unwrap_or_else(|_| text.into()),
    }
}

/// A key of the file, with its dotted path in lower case.
struct Leaf<'a> {
    path: String,
    item: &'a Item,
    span: Option<Range<usize>>,
}

/// A setting's usual key, however the file spells it; or else the path.
fn key_of<'a>(leaf: &'a Leaf) -> &'a str {
    setting(&leaf.path).map_or(&leaf.path, |setting| setting.key())
}

fn leaves<'a>(table: &'a dyn TableLike, prefix: &str, found: &mut Vec<Leaf<'a>>) {
    for (key, item) in table.iter() {
        let path = format!("{prefix}{}", key.to_lowercase());
        match item.as_table_like() {
            Some(inner) => leaves(inner, &format!("{path}."), found),
            None => {
                found.push(Leaf { path, item, span: table.key(key).and_then(|key| key.span()) })
            }
        }
    }
}

pub(super) fn setting(path: &str) -> Option<Setting> {
    // The option is `--twist`, so people write that here too.
    let key = if path == "twist" { "twists" } else { path };
    Setting::ALL.into_iter().find(|setting| setting.key() == key)
}

pub(super) fn action(path: &str) -> Option<Action> {
    let name = path.strip_prefix("keys.")?;
    // `up` alone is the first player's.
    Action::all().find(|action| [name, &format!("player1.{name}")].contains(&&*action.to_string()))
}

/// A value as it would be typed on the command line.
fn text_of(value: &Value) -> Result<String> {
    Ok(match value {
        Value::String(text) => text.value().clone(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(on) => on.value().to_string(),
        _ => bail!("give it one word or number"),
    })
}

#[cfg(test)]
mod tests;
