//! Shows scenes: their pixels on the canvas, and their words as text for a screen reader.

use anyhow::{Context, Result};
use snake_core::{Drawn, Point, Rect, Renderer, Scene, Size, Stat};
use snake_pixels::{Device, Picture};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData};

use crate::browser::{element, error, window};

pub(crate) struct Screen {
    pub picture: Picture,
    pub device: Device,
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// What the canvas was last fitted for.
    fitted: Option<(Size, Device)>,
    /// The pixels of one change, in the canvas's order of bytes.
    rgba: Vec<u8>,
    live_region: Element,
    text: String,
}

impl Screen {
    pub fn new() -> Result<Self> {
        let canvas: HtmlCanvasElement = element("game")?;
        let context =
            canvas.get_context("2d").map_err(error)?.context("the canvas cannot be drawn on")?;
        Ok(Self {
            picture: Picture::new(Size::default())?,
            device: Device::default(),
            canvas,
            context: context.unchecked_into(),
            fitted: None,
            rgba: Vec::new(),
            live_region: element("text")?,
            text: String::new(),
        })
    }

    /// Gives the canvas one pixel for each of the viewport's. Returns whether its size changed.
    pub fn fit(&mut self) -> bool {
        let ratio = window().device_pixel_ratio();
        let [width, height] = [window().inner_width(), window().inner_height()]
            .map(|side| (side.ok().and_then(|side| side.as_f64()).unwrap_or(0.0) * ratio).round());
        let size = Size::new(width as i32, height as i32);
        self.device.pixel_ratio = ratio as f32;
        if self.fitted.replace((size, self.device)) == Some((size, self.device)) {
            return false;
        }
        let is_resized = size != self.picture.size();
        self.picture.resize(size);
        self.picture.set_device(self.device);
        if is_resized {
            self.canvas.set_width(size.width as u32);
            self.canvas.set_height(size.height as u32);
        }
        self.canvas.style().set_css_text(&format!(
            "width: {}px; height: {}px",
            width / ratio,
            height / ratio
        ));
        is_resized
    }

    /// The picture's pixel at a place that is given in CSS pixels.
    pub fn pixel_at(&self, at: Point) -> Point {
        let scaled = |along: i32| (along as f32 * self.device.pixel_ratio) as i32;
        Point::new(scaled(at.x), scaled(at.y))
    }

    pub fn show(&mut self, scene: &Scene) -> Drawn {
        let drawn = self.picture.draw(scene).unwrap_or(Drawn::Done);
        for index in 0..self.picture.changes().len() {
            // Only an empty picture is refused, and then there is nothing to show.
            let _ = self.put(self.picture.changes()[index]);
        }
        let text = words(scene);
        if text != self.text {
            self.live_region.set_text_content(Some(&text));
            self.text = text;
        }
        drawn
    }

    fn put(&mut self, rect: Rect) -> Result<()> {
        let (size, width) = (self.picture.size(), rect.size.width as usize);
        self.rgba.resize(self.rgba.len().max(4 * rect.size.area()), 0);
        let rgba = &mut self.rgba[..4 * rect.size.area()];
        for (y, bytes) in (rect.origin.y..).zip(rgba.chunks_exact_mut(4 * width.max(1))) {
            let row = &self.picture.pixels()[size.index(Point::new(rect.origin.x, y))..][..width];
            for (pixel, bytes) in row.iter().zip(bytes.as_chunks_mut().0) {
                *bytes = (pixel << 8 | 0xff).to_be_bytes();
            }
        }
        let image =
            ImageData::new_with_u8_clamped_array(Clamped(rgba), width as u32).map_err(error)?;
        self.context
            .put_image_data(&image, rect.origin.x.into(), rect.origin.y.into())
            .map_err(error)
    }
}

/// The status, the panel and the hints, as lines.
fn words(scene: &Scene) -> String {
    let status: Vec<String> = scene.status.iter().map(Stat::to_string).collect();
    let panel = scene.panel.as_ref().map(ToString::to_string).unwrap_or_default();
    format!("{}. {}\n{panel}{}", status.join(", "), scene.caption, scene.hint)
}
