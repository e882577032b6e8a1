//! The earlier game that a race is against. It is played back in step with the race, on a board
//! of its own, so it touches nothing.

use std::sync::Arc;

use anyhow::Result;
use snake_core::{Ending, Field, Game, Outcome, Snake, SnakeId};
use snake_data::{Playback, Replay, Summary};

pub(crate) struct Ghost {
    replay: Arc<Replay>,
    game: Game,
    playback: Playback,
    /// The snake of its best player, which is the one shown.
    snake: SnakeId,
    reaches_exit: bool,
    /// The race's field with the ghost on it; `None` once the ghost's game is behind it.
    shown: Option<Field>,
}

impl Ghost {
    /// The ghost of `race`, if it has one, at the move where `game` stands.
    pub fn of(race: &Replay, game: &Game) -> Result<Option<Self>> {
        let Some((end, replay)) = race.ghost()? else { return Ok(None) };
        let snake = Summary::best_player(&end).id;
        let reaches_exit =
            end.outcome() == Some(Outcome { ending: Ending::Exit, winner: Some(snake) });
        let mut ghost = Self {
            game: replay.first_position()?,
            playback: replay.playback(),
            snake,
            reaches_exit,
            replay: Arc::new(replay),
            shown: None,
        };
        ghost.keep_up_with(game);
        Ok(Some(ghost))
    }

    pub fn keep_up_with(&mut self, race: &Game) {
        while self.game.moves() < race.moves()
            && let Some(turns) = self.playback.next()
        {
            self.game.step(&turns);
        }
        let is_in_step = self.game.moves() == race.moves();
        self.shown = if is_in_step {
            Some(race.field().with_ghost(self.game.field(), self.snake))
        } else {
            None
        };
    }

    pub fn shown(&self) -> Option<&Field> {
        self.shown.as_ref()
    }

    /// Its snake, as of the race's last move.
    pub fn snake(&self) -> &Snake {
        &self.game.field().snakes()[self.snake.index()]
    }

    /// Its whole game.
    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    /// Whether its game ends at a stage's exit.
    pub fn reaches_exit(&self) -> bool {
        self.reaches_exit
    }
}
