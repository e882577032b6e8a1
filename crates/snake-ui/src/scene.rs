//! Puts the session and the screen on top into a scene, and says what to keep in view.

use snake_core::{Banner, Game, GameEvent, ItemId, Panel, Point, Pose, RowKind, Scene, Snake};

use crate::hints::{self, HintLine};
use crate::pointer::Pointer;
use crate::screens::Screen;
use crate::session::Session;
use crate::{status, words};

pub(crate) fn build<'a>(
    session: &'a Session,
    screen: &'a dyn Screen,
    hints: &'a HintLine,
    pointer: &Pointer,
    running: bool,
) -> Scene<'a> {
    let round = session.round();
    let game = round.game();
    let gliding = running && session.settings.animation;
    let pose = |snake: &Snake| Pose { facing: round.facing(snake.id), tag: screen.tag(snake.id) };
    Scene {
        field: round.field(),
        status: status::line(session),
        caption: round.caption(),
        hint: &hints.text,
        hints: &hints.hints,
        panel: panel(session, screen, pointer),
        banner: screen
            .banner(session)
            .map(|banner| Banner { offers: hints::for_device(session, banner.offers), ..banner }),
        countdown: screen.countdown(),
        hovered: pointer.hovered,
        theme: &session.theme,
        poses: game.field().snakes().iter().map(pose).collect(),
        focus: focus(game),
        shared: game.rules().players > 1,
        progress: if gliding { round.progress(session.now) } else { 1.0 },
        clock: if gliding { Some(session.now) } else { None },
        effects: &session.feedback.effects.0,
        size_notice: words::SIZE_NOTICE,
    }
}

/// The screen's panel, with an id for each row that can be chosen.
pub(crate) fn panel(session: &Session, screen: &dyn Screen, pointer: &Pointer) -> Option<Panel> {
    let mut panel = screen.panel(session)?;
    panel.scroll_to = pointer.scroll_to.or(panel.scroll_to);
    for (index, row) in panel.rows.iter_mut().enumerate() {
        if matches!(row.kind, RowKind::Button | RowKind::Page | RowKind::Choice | RowKind::Input) {
            row.id = Some(ItemId::Row(index));
        }
    }
    Some(panel)
}

/// The crash that ended the game, or else the middle of the players that are still in it.
fn focus(game: &Game) -> Point {
    let snakes = game.field().snakes();
    if game.outcome().is_some()
        && let Some(GameEvent::Crashed { snake, .. }) = game.events().first()
    {
        return snakes[snake.index()].head;
    }
    let players = || snakes[..game.rules().players].iter().filter(|snake| snake.alive());
    let middle = |axis: fn(&Snake) -> i32| {
        (players().map(axis).min().unwrap_or(0) + players().map(axis).max().unwrap_or(0)) / 2
    };
    Point::new(middle(|snake| snake.head.x), middle(|snake| snake.head.y))
}
