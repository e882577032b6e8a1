//! Keyboards without Latin letters. A terminal reports only the letter that a key types, so the
//! key's place is looked up here, and it acts as the Latin letter in that place would.

/// The letter keys of a US keyboard, row by row.
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";

/// What the same keys type in each script's usual layout. `_` is a key that types no one letter.
const LAYOUTS: [&str; 11] = [
    "йцукенгшщзфывапролдячсмить",                           // Russian
    "йцукенгшщзфівапролдячсмить",                           // Ukrainian
    "љњертзуиопасдфгхјклжџцвбнм",                           // Serbian
    ";ςερτυθιοπασδφγηξκλζχψωβνμ",                           // Greek
    "/'קראטוןםפשדגכעיחלךזסבהנמצ",                           // Hebrew
    "ضصثقفغعهخحشسيبلاتنمئءؤر_ىة",                            // Arabic
    "ضصثقفغعهخحشسیبلاتنمظطزرذدپ",                            // Persian
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", // Korean
    "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",                                 // Thai
    "ქწერტყუიოპასდფგჰჯკლზხცვბნმ",                           // Georgian
    "ճփբսմուկըթջվգեանիտհժդչյզլք",                           // Armenian
];

/// The layout that the keyboard seems to be in, going by the letters typed so far.
#[derive(Debug, Default)]
pub struct KeyboardLayout(Option<&'static str>);

impl KeyboardLayout {
    /// The Latin letter on the key that typed `c`, if the keyboard is in another script.
    pub fn latin(&mut self, c: char) -> Option<char> {
        let c = c.to_lowercase().next()?;
        if c.is_ascii_alphabetic() {
            self.0 = None;
        } else if !c.is_ascii() && !self.0.is_some_and(|layout| layout.contains(c)) {
            self.0 = LAYOUTS.into_iter().find(|layout| layout.contains(c)).or(self.0);
        }
        let place = self.0?.chars().position(|typed| typed == c && c != '_')?;
        LATIN.chars().nth(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn latin(typed: &str) -> String {
        let mut layout = KeyboardLayout::default();
        typed.chars().map(|c| layout.latin(c).unwrap_or(c)).collect()
    }

    #[test]
    fn each_layout_has_a_letter_for_each_key() {
        assert!(LAYOUTS.iter().all(|layout| layout.chars().count() == LATIN.len()));
    }

    #[test]
    fn letters_act_by_their_place() {
        for wasd in ["цфыв", "ЦФІВ", "њасд", "ςασδ", "صشسي", "ㅈㅁㄴㅇ"] {
            assert_eq!(latin(wasd), "wasd");
        }
        // A mark that stands on a letter key does so only once that script is in use.
        assert_eq!(latin("'ש'a'"), "'awa'");
    }
}
