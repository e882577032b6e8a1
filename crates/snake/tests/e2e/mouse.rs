//! The mouse in a terminal.

use crate::rig::{Home, Terminal};
use crate::{BY_HAND, in_both};

in_both!(hints_and_rows_take_a_click pointing_and_the_wheel_select_rows_and_never_steer);

impl Terminal {
    /// The column and row of `words` as a mouse report gives them, once they are on the screen.
    #[track_caller]
    fn place_of(&mut self, words: &str) -> String {
        self.wait(words, |it| {
            it.text().lines().enumerate().find_map(|(row, line)| {
                let column = line[..line.find(words)?].chars().count();
                Some(format!("{};{}", column + 1, row + 1))
            })
        })
    }

    /// Presses and releases the left button on `words`.
    #[track_caller]
    fn click(&mut self, words: &str) -> &mut Self {
        let at = self.place_of(words);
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

fn pointing_and_the_wheel_select_rows_and_never_steer(home: &Home, frontend: &str) {
    const WHEEL_DOWN: &str = "\x1b[<65;1;1M";
    let mut terminal = home.play(&format!("{BY_HAND} --frontend {frontend}"));
    let at = terminal.wait_for("q quit").send(WHEEL_DOWN).send("m").place_of("Records");
    terminal.send(&format!("\x1b[<35;{at}M")).wait_for("Your top ten");
    terminal.send(WHEEL_DOWN).wait_for("The autopilot, or a replay");
    assert_eq!(terminal.quit(), "Score 0, length 2, 0 moves, unfinished.");
}
