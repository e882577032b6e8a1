//! Numbers each combination of ink and paper, as ncurses wants it.

use ncurses as nc;
use snake_tty::{Colour, Style};

/// The combinations so far. Pair 0 is the terminal's own colours, so the first here is pair 1.
#[derive(Default)]
pub(crate) struct Pairs(Vec<[Colour; 2]>);

impl Pairs {
    pub fn of(&mut self, Style { ink, paper, .. }: Style) -> i16 {
        if [ink, paper] == [Colour::Default; 2] {
            return 0;
        }
        let known = self.0.iter().position(|&pair| pair == [ink, paper]);
        let index = known.unwrap_or_else(|| {
            self.0.push([ink, paper]);
            nc::init_extended_pair(self.0.len() as i32, number(ink), number(paper));
            self.0.len() - 1
        });
        index as i16 + 1
    }
}

fn number(colour: Colour) -> i32 {
    match colour {
        Colour::Default => -1,
        Colour::Indexed(index) => index.into(),
        Colour::Rgb([red, green, blue]) => i32::from_be_bytes([0, red, green, blue]),
    }
}
