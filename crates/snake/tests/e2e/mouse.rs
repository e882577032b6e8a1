//! The mouse in a terminal.

use crate::rig::{Home, Terminal};
use crate::{BY_HAND, in_both};

in_both!(hints_and_rows_take_a_click);

impl Terminal {
    /// Presses and releases the left button on `words`, once they are on the screen.
    #[track_caller]
    fn click(&mut self, words: &str) -> &mut Self {
        let at = self.wait(words, |it| {
            it.text().lines().enumerate().find_map(|(row, line)| {
                let column = line[..line.find(words)?].chars().count();
                Some(format!("{};{}", column + 1, row + 1))
            })
        });
        self.send(&format!("\x1b[<0;{at}M\x1b[<0;{at}m"))
    }
}

fn hints_and_rows_take_a_click(home: &Home, frontend: &str) {
    let mut terminal = home.play(&format!("{BY_HAND} --frontend {frontend}"));
    terminal.click("Menu").click("Settings").wait_for("Animation");
    terminal.click("Controls").wait_for("QWERTY");
    terminal.quit();
    assert!(terminal.is_restored());
}
