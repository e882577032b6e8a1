//! Changes the settings file. It is the user's own, so their comments and layout stay.

use anyhow::{Context, Result, ensure};
use toml_edit::{Array, DocumentMut, Item, Table, TableLike, Value};

use super::file::{self, FORMAT, value};
use crate::format::parse_toml;
use crate::{Action, Bindings, Choice};

/// The file `text`, or a new one, with `choices` made in it.
pub(crate) fn set_choices(text: Option<&str>, choices: &[Choice]) -> Result<String> {
    edit(text, |document| {
        for choice in choices {
            // A level out of a replay has no name that would find it again.
            if matches!(choice, Choice::Level(Some(level)) if level.handle.is_empty()) {
                continue;
            }
            let key = choice.setting().key();
            match find(document.as_table_mut(), "", &|path| {
                file::setting(path) == Some(choice.setting())
            }) {
                Some(old) => replace(old, value(choice)),
                None if *choice == Choice::Level(None) => {}
                None => _ = document.insert(key, value(choice).into()),
            }
        }
        Ok(())
    })
}

/// The file `text`, or a new one, with `bindings` as its keys. A default is not added to it.
pub(crate) fn set_bindings(text: Option<&str>, bindings: &Bindings) -> Result<String> {
    edit(text, |document| {
        let defaults = Bindings::default();
        for action in Action::all() {
            let keys = match bindings.key_names(action).as_slice() {
                [only] => Value::from(only),
                several => Array::from_iter(several).into(),
            };
            match find(document.as_table_mut(), "", &|path| file::action(path) == Some(action)) {
                Some(old) => replace(old, keys),
                None if bindings.keys(action).eq(defaults.keys(action)) => {}
                None => insert(document.as_table_mut(), &format!("keys.{action}"), keys)?,
            }
        }
        Ok(())
    })
}

fn edit(text: Option<&str>, change: impl FnOnce(&mut DocumentMut) -> Result<()>) -> Result<String> {
    let new_file =
        format!("# Settings for snake. `snake config` shows them all.\nformat = {FORMAT}\n");
    let text = text.unwrap_or(&new_file);
    ensure!(!text.contains('\u{fffd}'), "a change would spoil its accents; save it as UTF-8");
    let mut document = parse_toml(text, FORMAT)?.into_mut();
    change(&mut document)?;
    let edited = document.to_string().replace("\r\n", "\n");
    Ok(if text.contains("\r\n") { edited.replace('\n', "\r\n") } else { edited })
}

/// The value whose dotted path, in lower case, is `wanted`.
fn find<'a>(
    table: &'a mut dyn TableLike,
    prefix: &str,
    wanted: &dyn Fn(&str) -> bool,
) -> Option<&'a mut Value> {
    table.iter_mut().find_map(|(key, item)| {
        let path = format!("{prefix}{}", key.to_lowercase());
        if wanted(&path) {
            return item.as_value_mut();
        }
        find(item.as_table_like_mut()?, &format!("{path}."), wanted)
    })
}

/// Keeps the comment beside the value.
fn replace(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

/// Adds a value at a dotted `path`, into the tables that are there in whatever letter case.
fn insert(table: &mut dyn TableLike, path: &str, value: Value) -> Result<()> {
    let Some((first, rest)) = path.split_once('.') else {
        table.insert(path, value.into());
        return Ok(());
    };
    let known =
        table.iter().map(|(key, _)| key.to_owned()).find(|key| key.eq_ignore_ascii_case(first));
    if known.is_none() {
        let mut section = Table::new();
        section.set_implicit(true);
        table.insert(first, Item::Table(section));
    }
    let inner = table.get_mut(known.as_deref().unwrap_or(first)).and_then(Item::as_table_like_mut);
    insert(inner.with_context(|| format!("{first} is not a table"))?, rest, value)
}
