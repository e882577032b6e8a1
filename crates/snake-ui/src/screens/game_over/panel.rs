//! What the end panel says: the verdict, and then the stars, the tally or the best scores.

use std::cmp::Reverse;

use snake_core::{Panel, Placement, Rating, Role, Row, Snake, SnakeId};
use snake_data::{Challenge, Stars};

use crate::round::{PlayKind, Round};
use crate::screens::daily;
use crate::screens::records::{entry_row, heading};
use crate::session::Session;
use crate::words;

/// The best scores that are listed. The round's own entry is added if it is further down.
const LISTED_SCORES: usize = 5;
/// Characters across.
const WIDTH: usize = 24;

pub(super) fn build(session: &Session) -> Panel {
    let round = session.round();
    let mut panel = headline(round);
    if let Some(ghost) = round.ghost() {
        panel.rows.push(Row::new(words::race_result(round, ghost), ""));
    }
    if round.ghost().is_some() && round.setup().challenge.is_none() {
        panel.note = words::RACES_COUNT_APART.into();
    }
    if round.differs_from_record() {
        panel.rows.push(Row::new(words::DIFFERS, "").role(Role::Danger));
    }
    if round.game().rules().snakes() > 1 {
        add_tally(&mut panel, round);
    }
    if round.setup().stage().is_some() {
        add_stars(&mut panel, round);
    } else if round.has_lone_player() {
        add_standing(&mut panel, session);
    }
    if session.save_failed {
        panel.note = words::not_saved(session.platform).into();
    }
    panel
}

fn headline(round: &Round) -> Panel {
    let (game, summary) = (round.game(), round.summary());
    let unfinished =
        if round.kind() == PlayKind::Replay { words::REPLAY_STOPS } else { words::STALLED };
    let cause =
        if round.setup().is_match() { words::round_cause(game) } else { words::verdict(game) };
    let mut rows = vec![Row::new(cause.unwrap_or(unfinished.into()), "")];
    if game.rules().players == 1 {
        rows.push(Row::new(
            format!("{} {}", words::SCORE, summary.score),
            format!("{} {}", words::LENGTH, summary.length),
        ));
    }
    let (title, role) = title(round);
    Panel { role, width: WIDTH, placement: Placement::BesideFocus, ..Panel::new(title, rows) }
}

/// The panel's title, and its colour.
fn title(round: &Round) -> (String, Role) {
    let (game, winner) = (round.game(), round.winner());
    let is_decided = !round.setup().is_match() || round.champion().is_some();
    match game.outcome() {
        None if round.kind() == PlayKind::Replay => (words::END_OF_REPLAY.into(), Role::Accent),
        None => (words::GAME_OVER.into(), Role::Danger),
        Some(_) if is_decided && round.is_won() => {
            (words::YOU_WIN.into(), Role::Snake(SnakeId::FIRST))
        }
        Some(_) if !round.setup().is_match() => (words::GAME_OVER.into(), Role::Danger),
        Some(_) => {
            (words::round_title(game, winner, is_decided), winner.map_or(Role::Text, Role::Snake))
        }
    }
}

/// Gives a finished stage a row for each of its stars. The verdict is the first of those.
fn add_stars(panel: &mut Panel, round: &Round) {
    let (game, setup) = (round.game(), round.setup());
    let stars = Stars::of(game, setup);
    if !stars.finished {
        return;
    }
    let starred = |label: String, is_earned: bool| {
        let rating = Rating { earned: is_earned.into(), out_of: 1 };
        Row::new(label, words::yes_or_no(is_earned)).rating(rating)
    };
    let bonuses = words::bonuses_taken(game.field().snakes()[0].bonuses, game.bonuses_served());
    let moves = words::moves_and_par(game.moves(), setup.stage().and_then(|stage| stage.par));
    let verdict = std::mem::take(&mut panel.rows[0].label);
    let rows = [
        starred(verdict, true),
        starred(bonuses, stars.every_bonus),
        starred(moves, stars.within_par),
    ];
    panel.rows.splice(..1, rows);
    if setup.challenge.is_none() {
        panel.note = words::NO_STARS_KEPT.into();
    }
    if matches!(setup.challenge, Some(Challenge::Stage(stage)) if stage.next().is_none()) {
        panel.rows.push(Row::new(words::CAMPAIGN_DONE, "").role(Role::Bonus));
    }
}

/// Adds how the round stands to the player's other games.
fn add_standing(panel: &mut Panel, session: &Session) {
    let (series, round) = (&session.series, session.round());
    if round.ghost().is_none() {
        let role = if series.is_record() { Role::Bonus } else { Role::Text };
        let distance = words::distance_to_best(round.summary().score, series.score_to_beat());
        panel.rows.splice(2..2, distance.map(|text| Row::new(text, "").role(role)));
    }
    if let Some(day) = series.played_day() {
        panel.rows.push(Row::gap());
        panel.rows.extend(daily::result_rows(day, session));
        if session.can_quit() {
            panel.rows.push(Row::new(words::HOW_TO_SHARE, "").role(Role::Dim));
        }
    } else if !round.is_match() && !series.top_scores().is_empty() {
        add_best_scores(panel, session);
    }
}

/// Adds each snake's rounds and points, the leader first.
fn add_tally(panel: &mut Panel, round: &Round) {
    let (tally, game) = (round.tally(), round.game());
    let names = Row::new(words::first_to(round.setup().rounds), words::ROUNDS).detail(words::SCORE);
    panel.rows.extend([Row::gap(), heading(names)]);
    let mut snakes: Vec<&Snake> = game.field().snakes().iter().collect();
    snakes.sort_by_key(|snake| Reverse((tally.wins(snake.id), snake.score)));
    for snake in snakes {
        let is_you = snake.id == SnakeId::FIRST && round.has_lone_player();
        let row = Row::new(
            if is_you { words::YOU } else { words::snake_name(game, snake.id) },
            tally.wins(snake.id),
        );
        panel.rows.push(row.detail(snake.score).role(Role::Snake(snake.id)));
    }
}

/// Adds the top of the round's table, with the round itself marked.
fn add_best_scores(panel: &mut Panel, session: &Session) {
    panel
        .rows
        .extend([Row::gap(), heading(Row::new(words::BEST, words::SCORE).detail(words::LENGTH))]);
    for (index, entry) in session.series.top_scores().iter().enumerate() {
        let is_this_round = entry.id == session.round().replay().id;
        if is_this_round {
            panel.selected = Some(panel.rows.len());
        }
        if is_this_round || index < LISTED_SCORES {
            panel.rows.push(entry_row(index, entry));
        }
    }
}
