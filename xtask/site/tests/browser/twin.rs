//! Finds where a hint or a row is on the canvas, by painting the same screen natively.

#![allow(clippy::unwrap_used)]

use std::time::Duration;

use snake_core::{Event, ItemId, Point, PointerAction, Rect, Renderer, Size};
use snake_data::Settings;
use snake_pixels::{Device, Picture};
use snake_ui::{Message, Platform, SoundSupport, Ui, UiConfig};

use crate::driver::{Browser, Screen};

/// The same UI as the page's, which is kept in step with it for as long as only taps are made.
pub struct Twin {
    ui: Ui,
    picture: Picture,
}

impl Twin {
    /// On the first screen. Its pixels are CSS pixels.
    pub fn new(screen: Screen) -> Self {
        let mut settings = Settings::default();
        settings.setup.seed = Some(1);
        let mut ui =
            Ui::new(UiConfig { settings, platform: Platform::Browser, ..UiConfig::default() })
                .unwrap();
        ui.update(Duration::ZERO, Message::Touch(screen.touch));
        ui.update(Duration::ZERO, Message::Sound(SoundSupport::OnByDefault));
        let mut picture = Picture::new(screen.size).unwrap();
        picture.set_device(Device { pixel_ratio: 1.0, touch: screen.touch });
        Self { ui, picture }
    }

    pub fn send(&mut self, event: Event) {
        self.ui.update(Duration::ZERO, event.into());
    }

    /// Taps or clicks the row, the offer or the hint whose label starts with `label`, on the page too.
    pub fn choose(&mut self, browser: &Browser, label: &str) {
        let scene = self.ui.scene();
        let rows = scene.panel.iter().flat_map(|panel| &panel.rows).map(|row| (&row.label, row.id));
        let hints = scene.banner.iter().flat_map(|banner| &banner.offers).chain(scene.hints);
        let mut items = rows.chain(hints.map(|hint| (&hint.label, hint.id)));
        let id =
            items.find(|(text, _)| text.starts_with(label)).and_then(|(_, id)| id).expect(label);
        self.picture.draw(&scene).unwrap();

        let place = self.place_of(id);
        let middle = place.centred(Size::default()).origin;
        if browser.screen.touch {
            assert!(place.size.holds(Size::new(42, 42)), "{label} is only {}", place.size);
            browser.touch(&[middle]);
        } else {
            browser.click(middle);
        }
        self.send(Event::Click(id));
    }

    /// The last of the places where `id` can be hit, to within two pixels.
    fn place_of(&mut self, id: ItemId) -> Rect {
        let grid = self.picture.size().points().filter(|at| at.x % 2 == 0 && at.y % 2 == 0);
        let hits: Vec<Point> = grid
            .filter(|&at| self.picture.pointer(PointerAction::Press, at) == Some(Event::Click(id)))
            .collect();
        let last = *hits.last().expect("it is not on the screen");
        let first = hits.chunk_by(|a, b| b.y - a.y <= 2).last().unwrap()[0];
        Rect::spanning(first, last)
    }
}
