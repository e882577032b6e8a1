//! Numbers each combination of foreground and background, as ncurses wants it.

use ncurses as nc;
use snake_tty::{Colour, Style};

/// The combinations so far. Pair 0 is the terminal's own colours, so the first here is pair 1.
#[derive(Default)]
pub(crate) struct Pairs(Vec<[Colour; 2]>);

impl Pairs {
    /// Makes `style` that of the next characters.
    pub fn select(&mut self, Style { mut fg, mut bg, bold, mut reverse }: Style) {
        // To turn an attribute on or off, ncurses sends all the colours again, twice.
        if reverse && fg != Colour::Default && bg != Colour::Default {
            (fg, bg, reverse) = (bg, fg, false);
        }
        let bold = if bold { nc::A_BOLD() } else { 0 };
        let reverse = if reverse { nc::A_REVERSE() } else { 0 };
        nc::attr_set(bold | reverse, self.number(fg, bg));
    }

    fn number(&mut self, fg: Colour, bg: Colour) -> i16 {
        if [fg, bg] == [Colour::Default; 2] {
            return 0;
        }
        let known = self.0.iter().position(|&pair| pair == [fg, bg]);
        let index = known.unwrap_or_else(|| {
            self.0.push([fg, bg]);
            nc::init_extended_pair(self.0.len() as i32, code(fg), code(bg));
            self.0.len() - 1
        });
        index as i16 + 1
    }
}

fn code(colour: Colour) -> i32 {
    match colour {
        Colour::Default => -1,
        Colour::Indexed(index) => index.into(),
        Colour::Rgb([red, green, blue]) => i32::from_be_bytes([0, red, green, blue]),
    }
}
