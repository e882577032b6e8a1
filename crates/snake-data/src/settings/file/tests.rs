//! Settings files as people really type them.

use proptest::prelude::*;
use snake_core::{Dir, Key, Rgb, Role, Theme};

use super::*;
use crate::KeyPreset;
use crate::settings::{set_bindings, set_choices};

struct TwoFrontends;

impl Lookup for TwoFrontends {
    fn level(&self, name: &str) -> Result<Level> {
        Level::built_in(name).context("no such level")
    }

    fn frontend(&self, name: &str) -> Result<Option<&'static str>> {
        if name == "auto" {
            return Ok(None);
        }
        let known = ["one", "two"].into_iter().find(|known| known.eq_ignore_ascii_case(name));
        known.map(Some).context("use one, two or auto")
    }
}

fn read(text: &str) -> Result<SettingsFile> {
    SettingsFile::parse(text, &TwoFrontends)
}

#[test]
fn case_order_and_line_ends_do_not_matter() {
    let clean =
        "frontend = \"two\"\nmode = \"arcade\"\nboard = \"30x20\"\nwrap = true\nspeed = 7.5\n";
    let typed = "Board = '30 X 20'\r\nSPEED = \"7.5\"\r\nmode = \"Arcade\"\r\nwrap = \"On\"\r\nfrontend = \"TWO\"";
    let shown = read(clean).unwrap().to_text();
    assert!(clean.lines().all(|line| shown.contains(line)), "{shown}");
    assert_eq!(read(typed).unwrap().to_text(), shown);
    assert_eq!(read(&shown).unwrap().to_text(), shown);
}

#[test]
fn azerty_and_cyrillic_steer_by_position() {
    let text =
        "[keys]\nquit = 'x'\n[keys.player1]\nup = ['Z', 'ц']\nleft = 'q'\ndown = 's'\nright = 'd'";
    let settings = read(text).unwrap().settings;
    let steer = |dir| Some(Action::Steer { player: 0, dir });
    assert_eq!(settings.bindings.action(Key::Char('Ц'), 1), steer(Dir::Up));
    assert_eq!(settings.bindings.action(Key::Char('q'), 1), steer(Dir::Left));
    assert_eq!(settings.bindings.action(Key::Char('x'), 1), Some(Action::Quit));
    let two = settings.bindings.check(2).unwrap_err().to_string();
    assert!(two.starts_with("no key is left for player2.down"), "{two}");
}

#[test]
fn errors_name_the_line_and_what_is_allowed() {
    let cases = [
        ("\nthem = 'light'", "line 2: them: no such setting; use frontend, mode,"),
        (
            "\n\nmode = 'fast'",
            "line 3: mode: use classic, arcade, fullscreen, pocket, pixel or marathon",
        ),
        ("rivals = 3\nplayers = 4", "line 1: rivals: use a whole number from 0 to 2"),
        ("speed = 0", "line 1: speed: use 0.5 to 1000"),
        ("frontend = 'gl'", "line 1: frontend: use one, two or auto"),
        ("food = 2\ntheme = light", "line 2: "),
        ("[colours]\nsky = '#fff'", "line 2: colours.sky: no such colour"),
        ("[colours]\nfood = 'red'", "line 2: colours.food: use a colour such as"),
        ("food = 2\nFood = 3", "line 2: food: it is set twice"),
        ("twists = 'zen'\ntwist = 'dark'", "line 2: twist: it is set twice"),
        ("[keys]\nup = 'shift'", "line 2: keys.up: \"shift\" is not a key"),
        ("[keys]\ntheme = 'light'", "line 2: keys.theme: no such action"),
        (
            "[keys]\nleft = 'q'",
            "line 2: keys.left: the key \"q\" is bound twice, to quit and player1.left",
        ),
        (
            "[keys]\nup = 'i'\nplayer2.up = 'I'",
            "line 3: keys.player2.up: the key \"i\" is bound twice",
        ),
    ];
    for (text, message) in cases {
        let error = format!("{:#}", read(text).err().unwrap());
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_change_keeps_comments_and_layout() {
    let old = "# mine\r\nTheme   = 'retro'  # cosy\r\n\r\n# by position\r\n[keys]\r\nup = 'z'\r\n";
    let light = set_choices(Some(old), &[Setting::Theme.parse("light").unwrap()]).unwrap();
    assert_eq!(light, old.replace("'retro'", "\"light\""));
    let fed = set_choices(Some(old), &[Choice::Food(3)]).unwrap();
    assert_eq!(fed, old.replace("cosy\r\n", "cosy\r\nfood = 3\r\n"));
}

#[test]
fn a_chosen_board_replaces_the_files_level() {
    let board = Setting::Board.parse("30x20").unwrap();
    let text = set_choices(Some("Level = 'pond'\n"), &[board, Choice::Level(None)]).unwrap();
    assert_eq!(read(&text).unwrap().settings.setup.board().unwrap().to_string(), "30x20");
}

#[test]
fn every_choice_is_read_back_as_it_was_remembered() {
    let presets = Setting::ALL
        .into_iter()
        .flat_map(|it| it.presets().into_iter().map(move |choice| (it, choice)));
    let odd = [
        (Setting::Seed, Choice::Seed(Some(u64::MAX))),
        (Setting::Speed, Setting::Speed.parse("0.5").unwrap()),
    ];
    for (setting, choice) in presets.chain(odd) {
        let text = set_choices(None, std::slice::from_ref(&choice)).unwrap();
        assert_eq!(read(&text).unwrap().settings.get(setting), choice, "{text}");
    }
}

#[test]
fn own_colours_lie_over_the_theme() {
    let file = read("[Colors]\nsnake = '#F80'\nfood = '00aaff'").unwrap();
    let theme = read(&file.to_text()).unwrap().settings.colours.over(&Theme::DEFAULT);
    let snake = Role::Snake(snake_core::SnakeId::FIRST);
    assert_eq!([snake, Role::Food].map(|role| theme.colour(role)), [Rgb(0xff8800), Rgb(0x00aaff)]);
    assert_eq!(theme.colour(Role::Wall), Theme::DEFAULT.colour(Role::Wall));
}

#[test]
fn a_new_default_key_gives_way_to_the_players_own() {
    let bindings = read("[keys]\nmenu = 'v'\nplayer2.right = 'f'").unwrap().settings.bindings;
    assert_eq!(bindings.action(Key::Char('v'), 1), Some(Action::Menu));
    assert_eq!([Action::Mute, Action::Hurry].map(|action| bindings.key(action)), [None; 2]);
}

proptest! {
    #[test]
    fn any_keys_are_read_back_as_they_were_bound(
        preset in 0..3usize, changes in prop::collection::vec((0..23usize, "[a-z ,8?]"), 0..12),
        old in prop::sample::select(&["", "# mine\n[Keys]\nUp = 'i' # ok\n", "keys = { quit = 'x' }\n", "keys.player2.up = 'z'\n"][..]),
    ) {
        let mut bindings = KeyPreset::ALL[preset].bindings();
        for (action, key) in changes {
            let before = bindings.clone();
            if bindings.rebind(Action::all().nth(action).unwrap(), parse_key(&key).unwrap()).is_err() {
                prop_assert_eq!(&bindings, &before);
            }
        }
        let text = set_bindings(Some(old), &bindings).unwrap();
        prop_assert_eq!(read(&text).unwrap().settings.bindings, bindings, "{}", text);
        prop_assert_eq!(text.matches('#').count(), old.matches('#').count());
    }

    #[test]
    fn any_text_is_settings_or_an_error_with_a_line(
        text in "((\\[keys\\]|mode|food|up|\\PC{0,4}) ?=? ?('\\PC{0,3}'|[0-9]{1,3}|\\[\\]|\\{\\})?\n){0,4}",
    ) {
        if let Err(error) = read(&text) {
            prop_assert!(error.to_string().starts_with("line "), "{}", error);
        }
    }
}
