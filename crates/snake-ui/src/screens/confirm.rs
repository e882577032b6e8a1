//! A question before a game is lost. The harmless answer comes first, so a stray key loses nothing.

use snake_core::{Hint, Key, Panel, Row, RowKind};
use snake_data::{Occasion, Request, SavedGame, Summary};

use super::{Press, Screen, Transition, step_cursor};
use crate::session::Session;
use crate::{hints, words};

pub(super) struct Confirm {
    title: &'static str,
    /// Where the game at stake stands.
    summary: Summary,
    /// From "no" to "yes".
    answers: Vec<Answer>,
    selected: usize,
}

struct Answer {
    label: &'static str,
    effect: Effect,
}

enum Effect {
    Nothing,
    Restart(Occasion),
    Delete(SavedGame),
}

impl Confirm {
    pub fn restart(session: &Session) -> Box<dyn Screen> {
        let answers = vec![
            Answer { label: words::KEEP_PLAYING, effect: Effect::Nothing },
            Answer { label: words::SAVE_AND_RESTART, effect: Effect::Restart(Occasion::Left) },
            Answer { label: words::GIVE_UP, effect: Effect::Restart(Occasion::Ended) },
        ];
        Box::new(Self {
            title: words::ASK_RESTART,
            summary: session.round().summary(),
            answers,
            selected: 0,
        })
    }

    pub fn delete(game: SavedGame) -> Box<dyn Screen> {
        let summary = game.replay.result;
        let answers = vec![
            Answer { label: words::KEEP_IT, effect: Effect::Nothing },
            Answer { label: words::DELETE_IT, effect: Effect::Delete(game) },
        ];
        Box::new(Self { title: words::ASK_DELETE, summary, answers, selected: 0 })
    }

    fn answer(&self, index: usize, session: &mut Session) -> Transition {
        match &self.answers[index].effect {
            Effect::Nothing => Transition::Pop,
            Effect::Restart(occasion) => {
                session.restart(*occasion);
                Transition::ShowRound
            }
            Effect::Delete(game) => {
                session.request(Request::DeleteSavedGame(game.clone()));
                Transition::Pop
            }
        }
    }
}

impl Screen for Confirm {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        match (press.dir(), press.key) {
            (Some(dir), _) => {
                // Steering that was on its way must not wrap round to the last answer.
                if self.selected > 0 || dir.offset().y > 0 {
                    self.selected = step_cursor(self.selected, dir, self.answers.len());
                }
                Transition::Stay
            }
            (_, Key::Enter) => self.answer(self.selected, session),
            (_, Key::Char('y' | 'Y')) => self.answer(self.answers.len() - 1, session),
            (_, Key::Char('n' | 'N')) => Transition::Pop,
            _ if press.goes_back() => Transition::Pop,
            _ => Transition::Stay,
        }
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
        panel.note = format!("{} {}", words::SCORE, self.summary.score);
        Some(panel)
    }
}
