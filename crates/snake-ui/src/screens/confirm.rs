//! A question before a game is lost. The harmless answer comes first, so a stray key loses nothing.

use snake_core::{Hint, Key, Panel, Row, RowKind};
use snake_data::{Occasion, Request, SavedGame};

use super::{Press, Screen, Transition};
use crate::session::Session;
use crate::{hints, words};

pub(super) struct Confirm {
    title: &'static str,
    /// Where the game at stake stands.
    stakes: String,
    /// "No", then what `y` stands for, then anything more drastic.
    answers: Vec<Answer>,
    selected: usize,
}

struct Answer {
    label: &'static str,
    consequence: Consequence,
}

enum Consequence {
    Nothing,
    Restart(Occasion),
    Delete(SavedGame),
}

impl Confirm {
    pub fn restart(session: &Session) -> Box<dyn Screen> {
        let answers = vec![
            Answer { label: words::KEEP_PLAYING, consequence: Consequence::Nothing },
            Answer {
                label: words::SAVE_AND_RESTART,
                consequence: Consequence::Restart(Occasion::Left),
            },
            Answer { label: words::GIVE_UP, consequence: Consequence::Restart(Occasion::Ended) },
        ];
        Box::new(Self {
            title: words::ASK_RESTART,
            stakes: words::stakes(session.round().replay()),
            answers,
            selected: 0,
        })
    }

    pub fn delete(game: SavedGame) -> Box<dyn Screen> {
        let stakes = words::stakes(&game.replay);
        let answers = vec![
            Answer { label: words::KEEP_IT, consequence: Consequence::Nothing },
            Answer { label: words::DELETE_IT, consequence: Consequence::Delete(game) },
        ];
        Box::new(Self { title: words::ASK_DELETE, stakes, answers, selected: 0 })
    }

    fn answer(&self, index: usize, session: &mut Session) -> Transition {
        match &self.answers[index].consequence {
            Consequence::Nothing => Transition::Pop,
            Consequence::Restart(occasion) => {
                session.restart(*occasion);
                Transition::PopAll
            }
            Consequence::Delete(game) => {
                session.request(Request::DeleteSavedGame(game.clone()));
                Transition::Pop
            }
        }
    }
}

impl Screen for Confirm {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        match (press.dir(), press.key) {
            // A key that steers may say no, which is harmless, but never yes.
            (_, Key::Char('n' | 'N')) => Transition::Pop,
            (Some(dir), _) => {
                // The cursor stops at the ends, so steering that was on its way cannot wrap round.
                let moved = self.selected.saturating_add_signed(dir.offset().y as isize);
                self.selected = moved.min(self.answers.len() - 1);
                Transition::Stay
            }
            (_, Key::Enter) => self.answer(self.selected, session),
            (_, Key::Char('y' | 'Y')) => self.answer(1, session),
            _ if press.goes_back() => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        vec![
            hints::key(Key::Char('y'), words::hint::YES),
            hints::key(Key::Char('n'), words::hint::NO),
            hints::key(Key::Enter, words::hint::SELECT),
        ]
    }

    fn panel(&self, _: &Session) -> Option<Panel> {
        let row = |answer: &Answer| Row::new(answer.label, "").kind(RowKind::Button);
        let mut panel = Panel::new(self.title, self.answers.iter().map(row).collect());
        panel.selected = Some(self.selected);
        panel.scroll_to = panel.selected;
        panel.note = self.stakes.clone();
        Some(panel)
    }
}
