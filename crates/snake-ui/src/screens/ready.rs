//! The board before the first move. The first steering key starts the game, or for several players
//! its countdown. The first screen of a run also shows the game's name, and offers other ways to play.

use snake_core::{Banner, Hint, Key, Snake, SnakeId};
use snake_data::{Action, Challenge, Occasion, SavedGame};

use super::campaign::Campaign;
use super::daily::Daily;
use super::levels::Levels;
use super::{Countdown, Paused, Playing, Press, Screen, Transition, round_command};
use crate::session::Session;
use crate::{StartWith, hints, words};

/// A page that the first screen opens by one key, unless the player has bound that key.
struct Offer {
    key: Key,
    label: &'static str,
    open: fn(&mut Session) -> Box<dyn Screen>,
}

const OFFERS: [Offer; 3] = [
    Offer { key: Key::Char('c'), label: words::CAMPAIGN, open: Campaign::open },
    Offer { key: Key::Char('t'), label: words::DAILY, open: Daily::open },
    Offer { key: Key::Char('e'), label: words::LEVELS, open: Levels::open },
];

pub(super) struct Ready {
    tags: Vec<String>,
}

impl Ready {
    pub fn open(session: &Session) -> Box<dyn Screen> {
        Box::new(Self { tags: tags(session) })
    }
}

/// For each player's snake, what tells it from the others; and for each rival's, its name.
pub(super) fn tags(session: &Session) -> Vec<String> {
    let game = session.round().game();
    let tag = |snake: &Snake| match (snake.id.index(), game.rules().players) {
        (0, 1) => words::YOU.into(),
        (player, players) if player < players => {
            words::player_tag(&session.settings.bindings, player)
        }
        _ => words::snake_name(game, snake.id).into(),
    };
    if game.rules().snakes() > 1 {
        game.field().snakes().iter().map(tag).collect()
    } else {
        Vec::new()
    }
}

impl Screen for Ready {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        match press.action {
            Some(Action::Steer { player, dir }) if !session.round().has_lone_player() => {
                session.is_first_screen = false;
                session.round_mut().aim(SnakeId(player as u8), dir);
                Transition::Base(Countdown::open(session))
            }
            Some(Action::Steer { player, dir }) => {
                session.is_first_screen = false;
                let now = session.now;
                session.round_mut().start(now);
                Playing::steer(session, player, dir)
            }
            None if press.key == Key::Enter
                && let Some(game) = game_to_continue(session) =>
            {
                // The store has played it through, so it begins.
                let _ = session.begin(StartWith::SavedGame(game.replay.clone()), Occasion::Left);
                Transition::Stay
            }
            None if session.is_first_screen
                && let Some(offer) = OFFERS.iter().find(|offer| press.is(offer.key)) =>
            {
                Transition::Push((offer.open)(session))
            }
            Some(Action::Pause)
                if press.key == Key::Esc
                    && matches!(session.round().setup().challenge, Some(Challenge::Stage(_))) =>
            {
                Transition::Push(Campaign::open(session))
            }
            Some(Action::Pause) => Transition::Base(Paused::asked(session)),
            _ => round_command(press, session).unwrap_or(Transition::Stay),
        }
    }

    fn hints(&self, session: &Session) -> Vec<Hint> {
        let mut first = Vec::from_iter(session.last_failure.as_deref().map(hints::error));
        if !session.round().has_lone_player() {
            first.push(hints::message(words::FIND_YOUR_SNAKE));
        } else {
            first.push(hints::message(if session.is_touch {
                words::SWIPE_TO_START
            } else {
                words::STEER_TO_START
            }));
            let briefing = briefing(session);
            if briefing.len() == 1 {
                first.push(hints::message(&briefing[0]));
            } else if !briefing.is_empty() {
                first.extend(hints::action(session, Action::Help, words::hint::EXPLAIN_TWISTS));
            }
            // A player who has played already, or has chosen twists, knows the keys.
            let has_played = game_to_continue(session).is_some() || session.last_failure.is_some();
            if !has_played && briefing.is_empty() && !session.is_touch {
                first.push(hints::message(&words::with_solo_steering(&session.settings.bindings)));
            }
        }
        first.extend(offer_to_continue(session));
        let mut hints = hints::with_commands(session, first.into_iter().map(Some));
        hints.extend(hints::sound(session));
        hints.extend(other_offers(session));
        hints
    }

    fn banner(&self, session: &Session) -> Option<Banner> {
        // Walls and several players' snakes are worth a look before the game, and the hints make the same offers.
        if !session.is_first_screen
            || session.round().setup().level.is_some()
            || !session.round().has_lone_player()
        {
            return None;
        }
        let mut offers = Vec::new();
        // A phone has little room here, and its hints are large buttons under the thumb.
        if !session.is_touch {
            offers.extend(offer_to_continue(session));
        }
        offers.extend(other_offers(session));
        offers.extend(hints::action(session, Action::Menu, words::MENU));
        Some(Banner { title: words::NAME, offers })
    }

    fn tag(&self, snake: SnakeId) -> Option<&str> {
        self.tags.get(snake.index()).map(String::as_str)
    }
}

/// On the first screen, the latest saved game that has points, or else the latest of all.
fn game_to_continue(session: &Session) -> Option<&SavedGame> {
    if !session.is_first_screen {
        return None;
    }
    let games = session.saved_games.as_ref()?;
    games.iter().find(|game| game.replay.has_stakes()).or(games.first())
}

fn offer_to_continue(session: &Session) -> Option<Hint> {
    let game = game_to_continue(session)?;
    Some(hints::key(Key::Enter, &words::continue_at(&game.replay)))
}

/// The ways to play that the first screen offers, beside the board that it shows.
fn other_offers(session: &Session) -> Vec<Hint> {
    if !session.is_first_screen {
        return Vec::new();
    }
    OFFERS.iter().filter_map(|offer| hints::unbound(session, offer.key, offer.label)).collect()
}

/// What to know before this game: what a ghost scored, a stage's idea, or the twists.
fn briefing(session: &Session) -> Vec<String> {
    let setup = session.round().setup();
    match &setup.level {
        // The line has room only for how the last try ended.
        _ if session.last_failure.is_some() => Vec::new(),
        _ if let Some(ghost) = session.round().ghost() => vec![words::ghost_to_beat(ghost)],
        Some(level) if level.stage.is_some() && !level.comment.is_empty() => {
            vec![level.comment.clone()]
        }
        _ => setup.all_twists().iter().map(|twist| words::about_twist(twist).into()).collect(),
    }
}
