//! The settings file. It is the user's own: a change keeps their comments and layout.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use snake_core::{Launcher, Rules};
use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use super::{Levels, MIB, Store, line_of, lock_folder_of, read_text, read_toml, replace};
use crate::bindings::{self, Action, Binding, Bindings};
use crate::settings::{Choice, Setting, Settings};
use crate::version::Newer;
use crate::words::{list, number};

const FORMAT: u32 = 1;

#[derive(Default)]
pub(crate) struct Config {
    pub settings: Settings,
    pub frontend: Option<Launcher>,
    /// Why the file was passed over.
    pub warning: Option<Error>,
    /// Why its level did not open. That matters only if no other board is asked for.
    pub lost_level: Option<Error>,
}

impl Store {
    /// The settings file over the defaults.
    pub fn config(&self, frontends: &[Launcher]) -> Result<Config> {
        if !self.config.exists() {
            return Ok(Config::default());
        }
        let read = || Reader::read(&read_text(&self.config, MIB)?, frontends, &self.levels());
        let name = || self.config.display().to_string();
        match read().with_context(name) {
            Err(error) if error.is::<Newer>() => {
                Ok(Config { warning: Some(error), ..Config::default() })
            }
            config => config.map(|config| Config {
                lost_level: config.lost_level.map(|it| it.context(name())),
                ..config
            }),
        }
    }

    pub(super) fn remember(&self, setting: Setting, choice: &Choice) -> Result<()> {
        let _lock = lock_folder_of(&self.config)?;
        let text = match self.config.exists() {
            true => read_text(&self.config, MIB),
            false => Ok(format!(
                "# Settings for snake. `snake config` shows them all.\nformat = {FORMAT}\n"
            )),
        };
        let text = text.and_then(|text| edit(&text, setting, choice));
        replace(&self.config, &text.with_context(|| self.config.display().to_string())?)
    }
}

impl Config {
    /// Fails if the file names a level that does not open.
    pub fn check_level(&mut self) -> Result<()> {
        self.lost_level.take().map_or(Ok(()), |cause| {
            bail!("{cause:#}\nChange that line, or play with --level none.")
        })
    }

    /// Every setting, as the file would give it.
    pub fn to_toml(&self) -> String {
        let frontend = self.frontend.map_or("auto", |launcher| launcher.name);
        let mut text = format!("format = {FORMAT}\nfrontend = \"{frontend}\"\n");
        for setting in Setting::ALL {
            text += &format!("{} = {}\n", setting.key(), value(&self.settings.get(setting)));
        }
        text += "\n[keys]\n";
        for action in Action::all() {
            text +=
                &format!("{action} = {}\n", Array::from_iter(self.settings.bindings.keys(action)));
        }
        text
    }
}

fn value(choice: &Choice) -> Value {
    let text = choice.to_string();
    match choice {
        Choice::Wrap(on) | Choice::Animation(on) => (*on).into(),
        Choice::Level(_) => text.into(),
        _ => text.parse().unwrap_or_else(|_| text.into()),
    }
}

/// `text` with one setting changed.
fn edit(text: &str, setting: Setting, choice: &Choice) -> Result<String> {
    ensure!(!text.contains('\u{fffd}'), "a change would spoil its accents; save it as UTF-8");
    let mut document: DocumentMut = read_toml(text, FORMAT)?.into_mut();
    let mut new = value(choice);
    let old = document.iter_mut().find(|(key, _)| key.eq_ignore_ascii_case(&setting.key()));
    if let Some(old) = old.and_then(|(_, item)| item.as_value_mut()) {
        *new.decor_mut() = old.decor().clone();
        *old = new;
    } else {
        document.insert(&setting.key(), new.into());
    }
    let edited = document.to_string().replace("\r\n", "\n");
    Ok(if text.contains("\r\n") { edited.replace('\n', "\r\n") } else { edited })
}

/// A key of the file, with its dotted path in lower case.
struct Leaf<'a> {
    path: String,
    item: &'a Item,
    span: Option<Range<usize>>,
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

struct Reader<'a> {
    frontends: &'a [Launcher],
    levels: &'a Levels,
    /// The actions whose keys the file gives.
    chosen: Vec<Action>,
    config: Config,
}

impl<'a> Reader<'a> {
    fn read(text: &str, frontends: &'a [Launcher], levels: &'a Levels) -> Result<Config> {
        let document = read_toml(text, FORMAT).map_err(|error| match error.is::<Newer>() {
            true => error,
            false => anyhow!("{error}; a line should read like: theme = \"light\""),
        })?;
        let mut found = Vec::new();
        leaves(document.as_table(), "", &mut found);
        found.sort_by_key(|leaf| setting(&leaf.path));

        let chosen: Vec<Action> = found.iter().filter_map(|leaf| action(&leaf.path)).collect();
        let mut reader = Self { frontends, levels, config: Config::default(), chosen };
        reader.config.settings.bindings = Bindings::without(&reader.chosen);
        for (index, leaf) in found.iter().enumerate() {
            let line = || format!("line {}: {}", line_of(text, leaf.span.clone()), leaf.path);
            let twice = found[..index].iter().any(|earlier| earlier.path == leaf.path);
            ensure!(!twice, "{}: it is set twice; remove one", line());
            match reader.take(leaf).with_context(line) {
                Err(error) if leaf.path == "level" => reader.config.lost_level = Some(error),
                taken => taken?,
            }
        }
        Ok(reader.config)
    }

    fn take(&mut self, Leaf { path, item, .. }: &Leaf) -> Result<()> {
        let settings = &mut self.config.settings;
        let value = item.as_value().context("give it one value")?;
        if let Some(action) = action(path) {
            let values = value.as_array().map_or(vec![value], |array| array.iter().collect());
            for value in values {
                let key = bindings::key(&text_of(value)?)?;
                settings.bindings.add(Binding { key, action }, &self.chosen)?;
            }
            return Ok(());
        }
        let text = || text_of(value);
        match (setting(path), path.as_str()) {
            (Some(Setting::Level), _) => settings.set(self.levels.choice(Path::new(&text()?))?),
            (Some(Setting::Rivals), _) => {
                let most = Rules::MAX_SNAKES - settings.setup.players;
                settings.set(Choice::Rivals(number(&text()?, 0..=most)?));
            }
            (Some(setting), _) => settings.set(setting.parse(&text()?)?),
            (_, "format") => ensure!(text()? == FORMAT.to_string(), "use {FORMAT}"),
            (_, "frontend") => {
                let name = text()?;
                self.config.frontend = crate::frontends::find(self.frontends, name.trim());
                // A build with one frontend has no choice, and shares this file with the others.
                let fine = self.frontends.len() == 1 || name.eq_ignore_ascii_case("auto");
                let names = self.frontends.iter().map(|launcher| launcher.name).chain(["auto"]);
                ensure!(fine || self.config.frontend.is_some(), "use {}", list(names, "or"));
            }
            _ if path.starts_with("keys.") => {
                let commands = Action::COMMANDS.map(|action| action.to_string()).join(", ");
                bail!(
                    "no such action; [keys] has {commands}, and up, left, down and right for player1 to player4. Other settings go above it"
                )
            }
            _ => bail!(
                "no such setting; use frontend, {} or [keys]",
                Setting::ALL.map(Setting::key).join(", ")
            ),
        }
        Ok(())
    }
}

fn setting(path: &str) -> Option<Setting> {
    Setting::ALL.into_iter().find(|setting| setting.key() == path)
}

fn action(path: &str) -> Option<Action> {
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
