//! Holds a renderer to its contract: by what it answers, and by what its snapshots show.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use snake_core::{Dir, Drawn, Event, Key, Renderer, Scene, Size};
use snake_data::{Choice, Settings};
use snake_ui::{Message, Ui, UiConfig};

use super::samples;

/// The board that a renderer which states no room must still show.
const USUAL_BOARD: Size = Size::new(24, 18);

/// Shows every [sample](samples()) through `renderer`, and holds it to the [`Renderer`] contract.
/// It must give a [`snapshot`](Renderer::snapshot), so that the check can see what it drew.
///
/// Give it room: a screen of at least 80x24 characters, or a window of its own choosing.
pub fn renderer(renderer: &mut dyn Renderer) -> Result<()> {
    shows_each_part(renderer)?;
    for sample in samples() {
        sample.show(&mut Strict(renderer))?;
    }
    renderer.suspend().and_then(|()| renderer.suspend()).context("in `suspend`")?;
    renderer.resume().context("in `resume`")?;
    shows_each_part(renderer).context("after `resume`")
}

/// Changes each part that a playable game needs, and sees the picture change, and change back.
fn shows_each_part(renderer: &mut dyn Renderer) -> Result<()> {
    let key = |key| Message::from(Event::Key(key));
    let ready = ui_after([])?;
    let moved = ui_after([key(Key::Arrow(Dir::Up)), Message::Tick])?;
    let menu = ui_after([key(Key::Char('m'))])?;
    let menu_below = ui_after([key(Key::Char('m')), key(Key::Arrow(Dir::Down))])?;

    let (plain, moved, menu) =
        (Scene { banner: None, ..ready.scene() }, moved.scene(), menu.scene());
    let mut status = plain.status.clone();
    status[0].value += 1;
    let changes = [
        ("field", Scene { field: moved.field, poses: moved.poses, ..plain.clone() }),
        ("status", Scene { status, ..plain.clone() }),
        ("hint", Scene { hint: moved.hint, hints: moved.hints, ..plain.clone() }),
        ("panel", Scene { panel: menu.panel.clone(), ..plain.clone() }),
    ];
    for (part, changed) in &changes {
        shows_change(renderer, &plain, changed)
            .with_context(|| format!("when the {part} changes"))?;
    }
    let mut marked_below = menu.clone();
    if let (Some(panel), Some(below)) = (&mut marked_below.panel, menu_below.scene().panel) {
        panel.selected = below.selected;
    }
    shows_change(renderer, &menu, &marked_below).context("when the selected row changes")
}

fn shows_change(renderer: &mut dyn Renderer, before: &Scene, after: &Scene) -> Result<()> {
    let first = picture_of(renderer, before)?;
    ensure!(picture_of(renderer, after)? != first, "the picture stays the same");
    ensure!(picture_of(renderer, before)? == first, "some of it stays on in the next picture");
    Ok(())
}

fn picture_of(renderer: &mut dyn Renderer, scene: &Scene) -> Result<Vec<u8>> {
    Strict(renderer).draw(scene)?;
    renderer.snapshot().context("it has no `Renderer::snapshot`, so what it draws cannot be seen")
}

/// A game on a board that any screen shows whole, after `messages`.
fn ui_after<const N: usize>(messages: [Message; N]) -> Result<Ui> {
    let mut settings = Settings::default();
    settings.set(Choice::Board(Some(Size::new(10, 5))));
    let mut ui = Ui::new(UiConfig { settings, ..UiConfig::default() })?;
    for message in messages {
        ui.update(Duration::ZERO, message);
    }
    Ok(ui)
}

/// A renderer whose answers are checked.
struct Strict<'a>(&'a mut dyn Renderer);

impl Renderer for Strict<'_> {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        let (drawn, board) = (self.0.draw(scene)?, scene.field.size());
        let still = scene.clock.is_none() && scene.effects.is_empty();
        let room = self.0.room().unwrap_or(USUAL_BOARD);
        match drawn {
            Drawn::Again(gap) if still || gap.is_zero() => bail!("it asks for frames without need"),
            Drawn::TooSmall if room.holds(board) => {
                bail!("it has no room for {board}, though it should for {room}")
            }
            Drawn::Closed => bail!("it says that its output is gone"),
            _ => {}
        }
        if still {
            ensure!(self.0.draw(scene)? == drawn, "it answers otherwise to the same scene again");
        }
        Ok(drawn)
    }
}
