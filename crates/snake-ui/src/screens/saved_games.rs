//! The list of saved games, from which any can be resumed or deleted.

use snake_core::{Hint, Key, Panel, Row, RowKind};
use snake_data::{Occasion, Reply, Request, SavedGame};

use super::list::{self, List};
use super::records::heading;
use super::{Confirm, Press, Screen, Transition};
use crate::session::Session;
use crate::{StartWith, hints, words};

pub(super) struct SavedGames {
    /// Row 0 is the heading.
    list: List,
}

impl SavedGames {
    pub fn open(session: &mut Session) -> Box<dyn Screen> {
        // Another copy of the game may have changed them.
        session.saved_games = None;
        session.request(Request::ListSavedGames);
        Box::new(Self { list: List::starting_at(1) })
    }

    fn selected<'a>(&self, session: &'a Session) -> Option<&'a SavedGame> {
        games(session).get(self.list.selected - 1)
    }
}

fn games(session: &Session) -> &[SavedGame] {
    session.saved_games.as_deref().unwrap_or_default()
}

impl Screen for SavedGames {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        match self.selected(session).cloned() {
            Some(game) if press.selects() => {
                let begun = session.begin(StartWith::SavedGame(game.replay), Occasion::Left);
                self.list.attempt(begun.map(|()| Transition::PopAll))
            }
            Some(game) if press.key == Key::Backspace => Transition::Push(Confirm::delete(game)),
            _ => self.list.navigate(press, 1..1 + games(session).len()),
        }
    }

    fn hints(&self, session: &Session) -> Vec<Hint> {
        if games(session).is_empty() {
            return vec![hints::key(Key::Esc, words::hint::BACK)];
        }
        self.list.hints([
            hints::key(Key::Enter, words::hint::RESUME),
            hints::key(Key::Backspace, words::hint::DELETE),
        ])
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let Some(selected) = self.selected(session) else {
            let text =
                if session.saved_games.is_some() { words::NO_SAVED_GAMES } else { words::LOADING };
            return Some(list::empty_panel(words::SAVED_GAMES, text, words::HOW_TO_SAVE));
        };
        let mut rows = vec![heading(Row::new("", words::SCORE).detail(words::DATE))];
        for game in games(session) {
            let row = Row::new(
                words::saved_game_name(&game.replay.setup),
                game.replay.standing().unwrap_or(game.replay.result.score.to_string()),
            );
            rows.push(row.detail(words::date(&game.time())).kind(RowKind::Button));
        }
        Some(self.list.panel(words::SAVED_GAMES, rows, &selected.replay.table.short_name()))
    }

    fn select(&mut self, row: usize) {
        self.list = List::starting_at(row);
    }

    fn reply(&mut self, _: &Reply, session: &mut Session) -> Transition {
        self.list.selected = self.list.selected.min(games(session).len()).max(1);
        Transition::Stay
    }
}
