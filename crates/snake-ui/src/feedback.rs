//! What a move's events look and sound like. Only what a player's own snake does is celebrated.

use std::time::Duration;

use snake_core::{Cue, EffectKind, Ending, GameEvent, Meal, Point, Role, SnakeId, Tile};

use crate::effects::Effects;
use crate::session::Session;

/// A shower follows each time a player has eaten this many more foods.
const FOODS_PER_SHOWER: u32 = 10;
/// How long the hint line says that the record has fallen.
const RECORD_NOTICE: Duration = Duration::from_secs(2);

/// What is left of the moves so far.
#[derive(Default)]
pub(crate) struct Feedback {
    pub effects: Effects,
    pub record_notice_until: Duration,
    combo: Combo,
}

/// The foods that came in quick succession.
#[derive(Default)]
struct Combo {
    foods: u32,
    last_move: Option<u64>,
}

/// Starts the effects and sounds for the round's last move.
pub(crate) fn after_move(session: &mut Session) {
    for index in 0..session.round().game().events().len() {
        match session.round().game().events()[index] {
            GameEvent::Ate { snake, at, meal } => ate(session, snake, at, meal),
            GameEvent::Crashed { crash, .. } => {
                start_effect(session, EffectKind::Crash, crash.at);
                session.play_sound(Cue::Crash);
            }
            GameEvent::BonusAppeared(_) => session.play_sound(Cue::BonusAppears),
            GameEvent::Appeared { at, tile } => {
                start_effect(session, EffectKind::Spark(Role::of(tile)), at);
                session.play_sound(match tile {
                    Tile::Brick => Cue::Thud,
                    Tile::OpenExit => Cue::ExitOpens,
                    _ => Cue::BonusAppears,
                });
            }
            GameEvent::Took { snake, at, tile: tile @ (Tile::Poison | Tile::Pickup(_)) } => {
                start_effect(session, EffectKind::Spark(Role::of(tile)), at);
                let cue = if tile == Tile::Poison { Cue::Poison } else { Cue::Power };
                play_for(session, snake, cue);
            }
            GameEvent::Blocked { snake, at, shielded: true } => {
                start_effect(session, EffectKind::Spark(Role::Power), at);
                play_for(session, snake, Cue::Thud);
            }
            GameEvent::Teleported(at) => {
                let role = Role::of(session.round().field().tile(at));
                start_effect(session, EffectKind::Spark(role), at);
                session.play_sound(Cue::Portal);
            }
            GameEvent::Flipped(snake) => {
                let head = session.round().field().snakes()[snake.index()].head;
                start_effect(session, EffectKind::Spark(Role::Snake(snake)), head);
                play_for(session, snake, Cue::Flip);
            }
            GameEvent::LastSeconds | GameEvent::ClosingIn => session.play_sound(Cue::Countdown),
            GameEvent::Ended(outcome)
                if let Some(winner) = outcome.winner
                    && session.round().game().rules().is_player(winner) =>
            {
                won(session, winner, outcome.ending)
            }
            GameEvent::Ended(outcome) if outcome.ending == Ending::TimeUp => {
                session.play_sound(Cue::Crash)
            }
            _ => {}
        }
    }
}

/// Starts an effect, if animation is on.
fn start_effect(session: &mut Session, kind: EffectKind, at: Point) {
    if session.settings.animation {
        session.feedback.effects.add(kind, at);
    }
}

/// Plays `cue` if `snake` is a player's.
fn play_for(session: &mut Session, snake: SnakeId, cue: Cue) {
    if session.round().game().rules().is_player(snake) {
        session.play_sound(cue);
    }
}

fn won(session: &mut Session, winner: SnakeId, ending: Ending) {
    let round = session.round();
    let head = round.game().field().snakes()[winner.index()].head;
    let is_only_a_round = round.is_match() && round.champion().is_none();
    let effect = if ending == Ending::Filled { EffectKind::Win } else { EffectKind::Shower };
    start_effect(session, effect, head);
    session.play_sound(if is_only_a_round { Cue::Record } else { Cue::Win });
}

fn ate(session: &mut Session, id: SnakeId, at: Point, meal: Meal) {
    start_effect(session, EffectKind::Meal(meal), at);
    let game = session.round().game();
    if !game.rules().is_player(id) {
        return;
    }
    let snake = &game.field().snakes()[id.index()];
    let foods = snake.foods;
    let to_beat = session.series.score_to_beat();
    // A first game has no record to pass, and only the leader of several players can.
    // A stage is played for its stars.
    let passes_record = to_beat > 0
        && game.rules().goal.is_none()
        && session.series.is_record()
        && snake.score == session.round().summary().score
        && snake.score.saturating_sub(meal.points) <= to_beat;

    let cue = if meal.bonus { Cue::Bonus } else { Cue::Eat { streak: extend_combo(session) } };
    session.play_sound(if passes_record { Cue::Record } else { cue });
    if passes_record {
        start_effect(session, EffectKind::Record, at);
        session.feedback.record_notice_until = session.now + RECORD_NOTICE;
    }
    if !meal.bonus && foods.is_multiple_of(FOODS_PER_SHOWER) {
        start_effect(session, EffectKind::Shower, at);
    }
}

/// Counts a food, and returns how many came before it in its combo. A combo lasts while each
/// food is reached in the moves that it takes to cross the board.
fn extend_combo(session: &mut Session) -> u32 {
    let game = session.round().game();
    let (now, size) = (game.moves(), game.rules().size);
    let combo = &mut session.feedback.combo;
    let is_quick =
        combo.last_move.is_some_and(|last| now - last <= (size.width + size.height) as u64);
    combo.foods = if is_quick { combo.foods + 1 } else { 0 };
    combo.last_move = Some(now);
    combo.foods
}
