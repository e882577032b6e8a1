//! The words on the pause, end, score and help panels.

use std::cmp::Reverse;

use snake_core::{Panel, Role, Row, Snake};

use super::{App, Page, Phase};
use crate::bindings::Action;
use crate::play::PlayKind;
use crate::replay::{self, Summary};

impl App {
    pub(super) fn panel(&self) -> Option<Panel> {
        match (self.page, &self.menu, self.phase) {
            (Some(Page::Help), ..) => Some(self.help()),
            (Some(Page::Scores), ..) => Some(self.top_ten()),
            (_, Some(menu), _) => Some(menu.panel(&self.settings)),
            (.., Phase::Paused { asked }) => Some(self.pause(asked)),
            (.., Phase::Over { .. }) => Some(self.end()),
            (.., Phase::Ready | Phase::Running) => None,
        }
    }

    /// The keys in a line, for a console that stays in view.
    pub fn controls(&self) -> String {
        let rows = self.keys().into_iter().map(|row| format!("{}: {}.", row.label, row.value));
        rows.collect::<Vec<_>>().join(" ")
    }

    fn keys(&self) -> Vec<Row> {
        let bindings = &self.settings.bindings;
        let mut rows = match self.play.replay.setup.players {
            _ if self.play.kind != PlayKind::People => {
                vec![Row::new("Faster", "+"), Row::new("Slower", "-"), Row::new("One step", ".")]
            }
            1 => vec![Row::new("Steer", bindings.solo_steering())],
            players => (0..players)
                .map(|it| {
                    Row::new(format!("P{}", it + 1), bindings.steering(it).unwrap_or_default())
                })
                .collect(),
        };
        let command = |action| Row::new(format!("{action:?}"), bindings.keys(action).join(", "));
        rows.extend(Action::COMMANDS.map(command));
        rows
    }

    fn help(&self) -> Panel {
        let mut rows = self.keys();
        let rules = [
            "",
            "Eat to grow. Walls and snakes",
            "kill. Fill the board to win.",
            "A bonus pays more the sooner",
            "you take it. If you quit, the",
            "game is kept for you to resume.",
        ];
        rows.extend(rules.map(|line| Row::new(line, "").role(Role::Dim)));
        panel("Help", Role::Accent, rows)
    }

    fn pause(&self, asked: bool) -> Panel {
        let key = self.settings.bindings.key(Action::Pause);
        let how = match asked || self.play.kind != PlayKind::People {
            true => format!("Press {key} to go on"),
            false => format!("Steer or press {key} to go on"),
        };
        panel("Paused", Role::Accent, vec![Row::new(how, "")])
    }

    fn end(&self) -> Panel {
        let game = &self.play.game;
        let Summary { score, length, .. } = Summary::of(game);
        let verdict = replay::verdict(game).unwrap_or("The recording stops here".into());
        let mut rows = vec![
            Row::new(verdict, ""),
            Row::new(format!("Score {score}"), format!("Length {length}")),
        ];
        if self.is_record() {
            rows.push(Row::new("New record!", "").role(Role::Bonus));
        }
        let mut end = match (self.is_won(), game.outcome()) {
            (true, _) => panel("You win", Role::Accent, rows),
            (_, Some(_)) => panel("Game over", Role::Danger, rows),
            (_, None) => panel("End of replay", Role::Accent, rows),
        };
        if game.rules().snakes() > 1 {
            end.rows.extend([Row::new("", ""), Row::new("", "Rounds   Score").role(Role::Dim)]);
            let mut snakes: Vec<&Snake> = game.field().snakes().iter().collect();
            snakes.sort_by_key(|snake| Reverse((self.tally[snake.id.index()], snake.score)));
            end.rows.extend(snakes.into_iter().map(|snake| self.tally_row(snake)));
        }
        if self.play.has_lone_player() {
            end.rows.push(Row::new("", ""));
            self.add_scores(&mut end);
        }
        if self.unsaved {
            end.note = "Not saved: quit to see why".into();
        }
        Panel { width: 24, ..end }
    }

    fn tally_row(&self, snake: &Snake) -> Row {
        let figures = format!("{}{:>8}", self.tally[snake.id.index()], snake.score);
        Row::new(replay::name(&self.play.game, snake.id), figures).role(Role::Snake(snake.id))
    }

    fn top_ten(&self) -> Panel {
        let mut scores = panel("Scores", Role::Accent, Vec::new());
        self.add_scores(&mut scores);
        let note = self.play.table.0.clone();
        Panel { width: note.chars().count().clamp(24, 60), note, ..scores }
    }

    /// Adds this game's table to `panel`, with this game marked.
    fn add_scores(&self, panel: &mut Panel) {
        let entries = self.scores.table(&self.play.table);
        panel.rows.push(match entries {
            [] => Row::new("No games yet", "").role(Role::Dim),
            _ => Row::new("Top ten", "Score  Length").role(Role::Dim),
        });
        for (rank, entry) in (1..).zip(entries) {
            if entry.id == self.play.replay.id {
                panel.selected = Some(panel.rows.len());
            }
            panel
                .rows
                .push(Row::new(format!("{rank}."), format!("{}{:>8}", entry.score, entry.length)));
        }
    }
}

fn panel(title: &str, role: Role, rows: Vec<Row>) -> Panel {
    Panel { title: title.into(), role, rows, selected: None, note: String::new(), width: 0 }
}
