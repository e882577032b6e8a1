//! How games get into the page, as links and as files, and out of it as links.

use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use snake_data::Replay;
use snake_ui::{Message, ShareOutcome, StartWith};
use wasm_bindgen::prelude::*;
use web_sys::{DragEvent, File, FileReader, HtmlInputElement};

use crate::browser::{element, error, on, window};
use crate::host::Handle;

/// What a link's fragment starts with. A fragment is never sent to the server.
const RACE: &str = "#race=";

/// Opens the link that the page was loaded by, and any link or file that comes later.
pub(crate) fn listen(handle: &Handle) -> Result<()> {
    open_link(handle);
    let host = handle.clone();
    on(&window(), "hashchange", move |_: web_sys::Event| open_link(&host))?;

    let (host, picker) = (handle.clone(), element::<HtmlInputElement>("file")?);
    on(&picker.clone(), "change", move |_: web_sys::Event| {
        open_file(&host, picker.files().and_then(|files| files.get(0)));
        // The same file can then be picked again.
        picker.set_value("");
    })?;
    on(&window(), "dragover", |event: DragEvent| event.prevent_default())?;
    let host = handle.clone();
    on(&window(), "drop", move |event: DragEvent| {
        event.prevent_default();
        open_file(&host, event.data_transfer().and_then(|data| data.files()?.get(0)));
    })
}

fn open_link(host: &Handle) {
    if let Some(game) = fragment().strip_prefix(RACE) {
        open(host, Replay::from_link(game), StartWith::Race);
        host.with(|host| host.had_begun = false);
    }
}

fn open_file(host: &Handle, file: Option<File>) {
    let Some(file) = file else { return };
    let read = || {
        ensure!(file.size() <= Replay::MAX_BYTES as f64, "the file is too large to be a replay");
        // A reader follows a byte order mark, so UTF-16 opens too.
        let (reader, host) = (FileReader::new().map_err(error)?, host.clone());
        reader.read_as_text(&file).map_err(error)?;
        on(&reader.clone(), "loadend", move |_: web_sys::Event| {
            let text = reader.result().ok().and_then(|text| text.as_string());
            let replay =
                text.map_or(Err(anyhow!("the file cannot be read")), |text| Replay::parse(&text));
            open(&host, replay, StartWith::Replay);
        })
    };
    if let Err(cause) = read() {
        open(host, Err(cause), StartWith::Replay);
    }
}

fn open(host: &Handle, replay: Result<Replay>, start: fn(Arc<Replay>) -> StartWith) {
    host.send(match replay {
        Ok(replay) => Message::Open(start(Arc::new(replay))),
        Err(cause) => Message::OpenFailed(format!("{cause:#}")),
    });
}

pub(crate) fn pick_file() {
    if let Ok(picker) = element::<HtmlInputElement>("file") {
        picker.click();
    }
}

/// Puts `text` and a link to `game` on the clipboard or, failing that, the link in the address bar.
pub(crate) fn copy_link(handle: &Handle, text: &str, game: &str) {
    let link = format!("{}{RACE}{game}", page_address());
    let line = format!("{text} {link}");
    let host = handle.clone();
    let copied =
        Closure::once_into_js(move |_: JsValue| host.send(Message::Shared(ShareOutcome::Copied)));
    let host = handle.clone();
    let refused = Closure::once_into_js(move |_: JsValue| {
        set_address(&link);
        host.send(Message::Shared(ShareOutcome::InAddressBar));
    });
    // A page that came over plain HTTP has no clipboard.
    let clipboard = window().navigator().clipboard();
    let written: JsValue = if clipboard.is_undefined() {
        js_sys::Promise::reject(&JsValue::NULL).into()
    } else {
        clipboard.write_text(line.trim_start()).into()
    };
    written.unchecked_into::<Thenable>().then(&copied, &refused);
}

#[wasm_bindgen]
extern "C" {
    /// A promise, whose callbacks free themselves when they are called.
    type Thenable;

    #[wasm_bindgen(method)]
    fn then(this: &Thenable, resolved: &JsValue, rejected: &JsValue);
}

/// Takes a link out of the address bar once a game has begun, so that a reload continues that game.
pub(crate) fn leave_link() {
    if fragment().starts_with(RACE) {
        set_address(&page_address());
    }
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

fn page_address() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().into()
}

fn set_address(address: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(address)));
}
