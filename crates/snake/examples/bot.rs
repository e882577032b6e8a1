//! A host that owns the loop: a bot plays one game move by move, with no screen and no waiting.

use std::time::Duration;

use snake_core::{Dir, Event, Field, Key, Tile};
use snake_ui::{Command, Message, Ui, UiConfig};

fn main() -> anyhow::Result<()> {
    let mut ui = Ui::new(UiConfig::default())?;
    let mut now = Duration::ZERO;
    while ui.game().outcome().is_none() {
        let key = Key::Arrow(towards_food(ui.scene().field));
        let mut commands = ui.update(now, Event::Key(key).into());
        // Time is only a number here, so skip to the next move.
        now = ui.next_wake().unwrap_or(now);
        commands.extend(ui.update(now, Message::Tick));
        for command in commands {
            if let Command::Print(line) = command {
                println!("{}{line}", ui.scene().field);
            }
        }
    }
    Ok(())
}

/// The step onto a free cell that leads nearest to the food.
fn towards_food(field: &Field) -> Dir {
    let (head, food) = (field.snakes()[0].head, field.food()[0]);
    let is_free = |dir| matches!(field.tile(head.step(dir)), Tile::Floor | Tile::Food);
    let cost = |&dir: &Dir| (!is_free(dir), head.step(dir).distance(food));
    Dir::ALL.into_iter().min_by_key(cost).unwrap_or(Dir::Up)
}
