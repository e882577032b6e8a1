//! The list of saved games, from which any can be resumed or deleted.

use snake_core::{Hint, Key, Panel, Role, Row, RowKind};
use snake_data::{Action, Occasion, Reply, Request, SavedGame};

use super::{Confirm, Press, Screen, Transition, step_cursor};
use crate::session::Session;
use crate::{StartWith, hints, words};

/// Characters across.
const WIDTH: usize = 32;

pub(super) struct SavedGames {
    selected: usize,
    /// Why the selected game did not resume.
    error: Option<String>,
}

impl SavedGames {
    pub fn open(session: &mut Session) -> Box<dyn Screen> {
        // Another copy of the game may have changed them.
        session.saved_games = None;
        session.request(Request::ListSavedGames);
        Box::new(Self { selected: 0, error: None })
    }

    fn resume(&mut self, game: SavedGame, session: &mut Session) -> Transition {
        match session.begin(StartWith::SavedGame(game.replay), Occasion::Left) {
            Ok(()) => Transition::ShowRound,
            Err(error) => {
                self.error = Some(error.to_string());
                Transition::Stay
            }
        }
    }
}

fn games(session: &Session) -> &[SavedGame] {
    session.saved_games.as_deref().unwrap_or_default()
}

impl Screen for SavedGames {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        self.error = None;
        if let Some(dir) = press.dir() {
            self.selected = step_cursor(self.selected, dir, games(session).len());
            return Transition::Stay;
        }
        match games(session).get(self.selected).cloned() {
            Some(game) if press.selects() => self.resume(game, session),
            Some(game) if press.key == Key::Backspace => Transition::Push(Confirm::delete(game)),
            _ if press.action == Some(Action::Menu) => Transition::PopAll,
            _ if press.goes_back() => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn hints(&self, session: &Session) -> Vec<Hint> {
        let back = hints::key(Key::Esc, words::hint::BACK);
        match &self.error {
            Some(error) => vec![hints::error(error)],
            None if games(session).is_empty() => vec![back],
            None => {
                let resume = hints::key(Key::Enter, words::hint::RESUME);
                vec![resume, hints::key(Key::Backspace, words::hint::DELETE), back]
            }
        }
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let mut panel = Panel { width: WIDTH, ..Panel::new(words::SAVED_GAMES, Vec::new()) };
        let Some(selected) = games(session).get(self.selected) else {
            let text =
                if session.saved_games.is_some() { words::NO_SAVED_GAMES } else { words::LOADING };
            panel.rows.push(Row::new(text, "").role(Role::Dim));
            panel.note = words::HOW_TO_SAVE.into();
            return Some(panel);
        };
        let heading = Row::new("", words::SCORE).detail(words::SAVED_ON);
        panel.rows.push(heading.kind(RowKind::Heading).role(Role::Dim));
        for game in games(session) {
            let row = Row::new(words::game_name(&game.replay.setup), game.replay.result.score);
            panel.rows.push(row.detail(words::date(&game.time())).kind(RowKind::Button));
        }
        panel.selected = Some(1 + self.selected);
        panel.note = words::table_name(&selected.replay.table);
        Some(panel)
    }

    fn reply(&mut self, _: &Reply, session: &mut Session) -> Transition {
        self.selected = self.selected.min(games(session).len().saturating_sub(1));
        Transition::Stay
    }
}
