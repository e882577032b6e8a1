//! The round stands still, because the player asked or because something got in the way.

use snake_core::{Hint, Key, Panel, Placement, Row};
use snake_data::Action;

use super::{Playing, Press, Ready, Screen, Transition, playback, round_command};
use crate::round::PlayKind;
use crate::session::Session;
use crate::{hints, words};

pub(crate) struct Paused {
    /// A pause that the player asked for ignores steering. Any other ends with it.
    ends_on_steering: bool,
}

impl Paused {
    pub(super) fn asked(session: &mut Session) -> Box<dyn Screen> {
        session.feedback.effects.clear();
        Box::new(Self { ends_on_steering: false })
    }

    pub fn automatic(session: &mut Session) -> Box<dyn Screen> {
        session.feedback.effects.clear();
        Box::new(Self { ends_on_steering: session.round().kind() == PlayKind::People })
    }
}

impl Screen for Paused {
    fn key(&mut self, press: Press, session: &mut Session) -> Transition {
        if let Some(transition) = round_command(press, session) {
            return transition;
        }
        let watched = session.round().kind() != PlayKind::People;
        if press.key == Key::Enter || press.action == Some(Action::Pause) {
            let not_begun = !watched && session.round().game().moves() == 0;
            let next = if not_begun { Ready::open(session) } else { Playing::unpause(session) };
            return Transition::Base(next);
        }
        match press.action {
            _ if watched => playback::key(press, session),
            Some(Action::Steer { player, dir }) if self.ends_on_steering => {
                let now = session.now;
                session.round_mut().unpause(now);
                Playing::steer(session, player, dir)
            }
            _ => Transition::Stay,
        }
    }

    fn hints(&self, session: &Session) -> Vec<Hint> {
        if session.round().kind() != PlayKind::People {
            return playback::hints(session, words::hint::CONTINUE);
        }
        let first = [
            hints::action(session, Action::Pause, words::hint::CONTINUE),
            hints::action(session, Action::Restart, words::hint::RESTART),
            hints::sound(session),
        ];
        hints::with_commands(session, first)
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let key = session.settings.bindings.key(Action::Pause).unwrap_or(Key::Enter);
        let how = if session.is_touch {
            words::how_to_continue_by_touch(self.ends_on_steering).into()
        } else {
            words::how_to_continue(key, self.ends_on_steering)
        };
        let note = match (session.save_failed, session.hides_players()) {
            (true, _) => words::not_saved(session.platform),
            (_, true) => words::OUT_OF_SIGHT,
            _ => "",
        }
        .into();
        // A replay is paused to look at its board.
        let is_studied = session.round().kind() == PlayKind::Replay;
        Some(Panel {
            note,
            placement: if is_studied { Placement::OffBoard } else { Placement::ClearOfPlay },
            ..Panel::new(words::PAUSED, vec![Row::new(how, "")])
        })
    }
}
