//! [`Storage`] on the browser's `localStorage`, in the same formats as the files on a desktop.
//!
//! That has no lock, and a tab may not see another's last write yet. So one tab at a time holds a Web
//! Lock for as long as it lives, and only that tab rewrites the scores and the progress. To the others the lock is
//! always taken, and the store then writes each of their results under a name of its own.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use js_sys::{Function, Promise, Reflect};
use snake_data::{Folder, Listed, Slot, Storage};
use wasm_bindgen::prelude::*;

use crate::browser::{download, error, window};

/// Other sites may share the origin, as on GitHub Pages.
const PREFIX: &str = "snake/";
/// Before the key of a text in a folder, for the time when it was written.
const TIME_PREFIX: &str = "snake-written/";

pub(crate) struct LocalStorage {
    /// `None` where the browser refuses it.
    items: Option<web_sys::Storage>,
    holds_lock: Rc<Cell<bool>>,
}

impl LocalStorage {
    pub fn open() -> Self {
        let holds_lock = Rc::default();
        // Without Web Locks no tab holds it, which loses nothing.
        let _ = ask_for_lock(Rc::clone(&holds_lock));
        Self { items: window().local_storage().ok().flatten(), holds_lock }
    }

    fn items(&self) -> Result<&web_sys::Storage> {
        self.items.as_ref().context("the browser's storage is turned off")
    }
}

/// Sets `held` once the lock is granted. web-sys has no stable binding for this call.
fn ask_for_lock(held: Rc<Cell<bool>>) -> Result<JsValue, JsValue> {
    let locks = Reflect::get(&window().navigator(), &"locks".into())?;
    let request: Function = Reflect::get(&locks, &"request".into())?.dyn_into()?;
    let hold_for_good = Closure::once_into_js(move || {
        held.set(true);
        Promise::new(&mut |_, _| {})
    });
    request.call2(&locks, &PREFIX.into(), &hold_for_good)
}

fn key(slot: &Slot) -> String {
    format!("{PREFIX}{}", slot.name())
}

impl Storage for LocalStorage {
    type Lock = ();

    fn read(&self, slot: &Slot) -> Result<Option<String>> {
        self.items.as_ref().map_or(Ok(None), |items| items.get_item(&key(slot)).map_err(error))
    }

    fn write(&self, slot: &Slot, text: &str) -> Result<()> {
        self.items()?.set_item(&key(slot), text).map_err(error)?;
        if matches!(slot, Slot::In(..)) {
            // Without its time a text is still listed, as an old one.
            let _ = self.items()?.set_item(
                &format!("{TIME_PREFIX}{}", slot.name()),
                &js_sys::Date::now().to_string(),
            );
        }
        Ok(())
    }

    fn export(&self, slot: &Slot, text: &str) -> Result<()> {
        download(&self.describe(slot), text)
    }

    fn remove(&self, slot: &Slot) -> Result<()> {
        self.items()?.remove_item(&key(slot)).map_err(error)?;
        self.items()?.remove_item(&format!("{TIME_PREFIX}{}", slot.name())).map_err(error)
    }

    fn list(&self, folder: Folder) -> Vec<Listed> {
        let Some(items) = &self.items else { return Vec::new() };
        let keys = (0..items.length().unwrap_or(0)).filter_map(|index| items.key(index).ok()?);
        let listed = keys.filter_map(|key| {
            let path = key.strip_prefix(PREFIX)?;
            let name = path
                .strip_prefix(folder.name())?
                .strip_prefix('/')?
                .strip_suffix(folder.ending())?;
            let millis = items
                .get_item(&format!("{TIME_PREFIX}{path}"))
                .ok()?
                .and_then(|millis| millis.parse().ok());
            Some(Listed { name: name.into(), written: time(millis.unwrap_or(0)) })
        });
        listed.collect()
    }

    fn lock(&self, _: &Slot) -> Option<()> {
        if self.holds_lock.get() { Some(()) } else { None }
    }

    fn describe(&self, slot: &Slot) -> String {
        slot.name().rsplit('/').next().unwrap_or_default().into()
    }

    fn now(&self) -> SystemTime {
        time(js_sys::Date::now() as u64)
    }
}

fn time(millis: u64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(millis)
}
