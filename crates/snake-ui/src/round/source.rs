//! Where a round's turns come from: keys and computer players, or a replay.

use snake_core::{Dir, Game, Rules, Skill, Snake, SnakeId};
use snake_data::{Playback, Turns};
use snake_pilot::Pilot;

use super::steering::Steering;

/// What steers one snake.
pub(super) enum Controller {
    Person(Steering),
    Computer(Pilot),
}

pub(super) enum Source {
    Live { controllers: Vec<Controller>, recorded: bool },
    Playback(Playback),
}

impl Source {
    /// The first `people` snakes are steered by keys, the other players' by the autopilot, and the
    /// rest by rivals of this `skill`.
    pub fn live(game: &Game, people: usize, skill: Skill, recorded: bool) -> Self {
        let controller = |snake: &Snake| {
            if snake.id.index() < people {
                Controller::Person(Steering::default())
            } else {
                Controller::Computer(Pilot::for_game(game, snake.id, skill))
            }
        };
        Self::Live { controllers: game.field().snakes().iter().map(controller).collect(), recorded }
    }

    /// Whether the autopilot has the first snake, and is getting nowhere with it.
    pub fn has_stalled(&self) -> bool {
        let Self::Live { controllers, .. } = self else { return false };
        matches!(&controllers[0], Controller::Computer(pilot) if pilot.has_stalled())
    }

    pub fn steering(&mut self, id: SnakeId) -> Option<&mut Steering> {
        let Self::Live { controllers, .. } = self else { return None };
        match controllers.get_mut(id.index())? {
            Controller::Person(steering) => Some(steering),
            Controller::Computer(_) => None,
        }
    }

    pub fn next_turns(&mut self, game: &Game) -> Option<Turns> {
        let controllers = match self {
            Self::Playback(playback) => return playback.next(),
            Self::Live { controllers, .. } => controllers,
        };
        let mut turns = [Dir::Up; Rules::MAX_SNAKES];
        for snake in game.field().living() {
            turns[snake.id.index()] = match &mut controllers[snake.id.index()] {
                Controller::Person(_) if snake.resting > 0 => snake.heading,
                Controller::Person(steering) => steering.pop().unwrap_or(snake.heading),
                Controller::Computer(pilot) => pilot.steer(game.field()),
            };
        }
        Some(turns)
    }
}
