//! Puts the session and the screen on top into a scene: the status line, and what to keep in view.

use snake_core::{Game, GameEvent, ItemId, Panel, Point, Pose, Role, RowKind, Scene, Snake, Stat};

use crate::hints::HintLine;
use crate::pointer::Pointer;
use crate::round::PlayKind;
use crate::screens::Screen;
use crate::session::Session;
use crate::words;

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
        field: game.field(),
        status: status(session),
        caption: round.caption(),
        hint: &hints.text,
        hints: &hints.hints,
        panel: panel(session, screen, pointer),
        banner: screen.banner(session),
        hovered: pointer.hovered,
        theme: &session.theme,
        poses: game.field().snakes().iter().map(pose).collect(),
        focus: focus(game),
        shared: game.rules().players > 1,
        progress: if gliding { round.progress(session.now) } else { 1.0 },
        clock: if gliding { Some(session.now) } else { None },
        effects: &session.effects.0,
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

fn status(session: &Session) -> Vec<Stat> {
    let round = session.round();
    let (game, summary) = (round.game(), round.summary());
    let stat = |label, value: u32, role| Stat { label, value: value.into(), role };
    let best = if session.series.is_record() {
        stat(words::BEST, summary.score, Role::Bonus)
    } else {
        stat(words::BEST, session.series.score_to_beat(), Role::Text)
    };
    let mut status = vec![
        stat(words::SCORE, summary.score, Role::Text),
        stat(words::LENGTH, summary.length, Role::Text),
        best,
    ];
    if round.kind() == PlayKind::Replay {
        status.push(Stat { label: words::MOVE, value: summary.moves, role: Role::Text });
    }
    // A lone player's own score is there already.
    for snake in game.field().snakes().iter().skip(usize::from(game.rules().players == 1)) {
        status.push(stat(words::snake_name(game, snake.id), snake.score, Role::Snake(snake.id)));
    }
    status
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
