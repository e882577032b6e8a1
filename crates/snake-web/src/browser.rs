//! The few calls into the browser that several modules here need.

use anyhow::{Context, Result, anyhow};
use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, Blob, Document, EventTarget, HtmlAnchorElement, Url, Window,
};

pub(crate) fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub(crate) fn document() -> Result<Document> {
    window().document().context("the page has no document")
}

/// The element of `index.html` with this id.
pub(crate) fn element<T: JsCast>(id: &str) -> Result<T> {
    let element =
        document()?.get_element_by_id(id).with_context(|| format!("the page has no #{id}"))?;
    Ok(element.unchecked_into())
}

/// Calls `handle` with each event of this name, for as long as the page lives.
pub(crate) fn on<E: JsCast + 'static>(
    target: &EventTarget,
    name: &str,
    mut handle: impl FnMut(E) + 'static,
) -> Result<()> {
    let listener =
        Closure::<dyn FnMut(JsValue)>::new(move |event: JsValue| handle(event.unchecked_into()));
    // The default for some events is a listener that cannot prevent their action.
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let function = listener.into_js_value();
    target
        .add_event_listener_with_callback_and_add_event_listener_options(
            name,
            function.unchecked_ref(),
            &options,
        )
        .map_err(error)
}

/// What the browser threw, as an error.
pub(crate) fn error(thrown: JsValue) -> anyhow::Error {
    anyhow!("{}", String::from(thrown.unchecked_into::<js_sys::Error>().to_string()))
}

/// Offers `text` to the player as a file.
pub(crate) fn download(name: &str, text: &str) -> Result<()> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).map_err(error)?;
    let link: HtmlAnchorElement = document()?.create_element("a").map_err(error)?.unchecked_into();
    link.set_href(&Url::create_object_url_with_blob(&blob).map_err(error)?);
    link.set_download(name);
    link.click();
    Ok(())
}
