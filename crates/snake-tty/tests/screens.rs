//! Each screen as text. After a change of looks, review them with `cargo insta review`.

#![allow(clippy::unwrap_used)]

use snake_app::check::{self, Sample};
use snake_app::headless::{self, Step};
use snake_core::{Dir, Drawn, RUNWAY, Renderer, Scene, Size, view};
use snake_tty::{Capabilities, Change, Depth, Repertoire, Screen};

const USUAL: Size = Size::new(80, 24);
const RICH: Capabilities = Capabilities { depth: Depth::True, repertoire: Repertoire::Unicode };

/// A terminal that keeps what it is sent.
struct Terminal {
    screen: Screen,
    size: Size,
    cells: Vec<Option<Change>>,
}

impl Terminal {
    fn new(capabilities: Capabilities, size: Size) -> Self {
        Self { screen: Screen::new(capabilities), size, cells: vec![None; size.area()] }
    }

    fn showing(sample: &Sample, capabilities: Capabilities, size: Size) -> Self {
        let mut terminal = Self::new(capabilities, size);
        sample.show(&mut terminal).unwrap();
        terminal
    }

    fn text(&self) -> String {
        let row = |row: &[Option<Change>]| {
            row.iter().map(|cell| cell.unwrap().glyph.to_string()).collect::<String>()
        };
        let rows = self.cells.chunks(self.size.width as usize).map(row);
        rows.map(|row| format!("|{}\n", row.trim_end().replace('\u{a0}', " "))).collect()
    }
}

impl Renderer for Terminal {
    fn draw(&mut self, scene: &Scene) -> anyhow::Result<Drawn> {
        Ok(self.screen.show(scene, self.size, |change| {
            assert!(self.size.contains(change.at));
            self.cells[self.size.index(change.at)] = Some(change);
        }))
    }
}

fn sample(name: &str) -> Sample {
    check::samples().into_iter().find(|sample| sample.name == name).unwrap()
}

#[test]
fn every_screen() {
    for sample in check::samples() {
        insta::assert_snapshot!(
            sample.name.as_str(),
            Terminal::showing(&sample, RICH, USUAL).text()
        );
    }
}

#[test]
fn poorer_terminals() {
    let (mono, ascii) = (
        Capabilities { depth: Depth::Mono, ..RICH },
        Capabilities { repertoire: Repertoire::Ascii, ..RICH },
    );
    let cases = [
        ("no-colour", "level", mono, USUAL),
        ("no-colour-wide", "wide", mono, USUAL),
        ("c-locale", "level", ascii, USUAL),
        ("smallest-menu", "menu", RICH, Size::new(32, 10)),
        ("too-small", "ready", RICH, Size::new(10, 3)),
    ];
    for (name, shown, capabilities, size) in cases {
        insta::assert_snapshot!(name, Terminal::showing(&sample(shown), capabilities, size).text());
    }
}

#[test]
fn the_character_themes_use_the_heads_character_only_once() {
    for (name, head) in [("theme-ascii", '@'), ("theme-retro", '0')] {
        let text = Terminal::showing(&sample(name), RICH, USUAL).text();
        assert!(text.is_ascii() && text.matches(head).count() == 1, "{text}");
    }
}

#[test]
fn changes_add_up_to_the_same_picture_as_starting_afresh() {
    /// Both see every scene, so their views scroll alike, but one draws each from nothing.
    struct Compared {
        incremental: Terminal,
        fresh: Terminal,
    }
    impl Renderer for Compared {
        fn draw(&mut self, scene: &Scene) -> anyhow::Result<Drawn> {
            self.fresh.screen.forget();
            self.fresh.cells.fill(None);
            self.fresh.draw(scene)?;
            let drawn = self.incremental.draw(scene)?;
            assert!(self.fresh.cells == self.incremental.cells, "{}", self.incremental.text());
            Ok(drawn)
        }

        fn snapshot(&self) -> Option<Vec<u8>> {
            Some(self.incremental.text().into_bytes())
        }
    }
    let [incremental, fresh] = [(); 2].map(|()| Terminal::new(RICH, USUAL));
    let mut compared = Compared { incremental, fresh };
    check::renderer(&mut compared).unwrap();
    for options in ["120 120 --food 30", "90 50 --rivals 3 --wrap", "60 36 --food 20"] {
        let options = format!("{options} --autopilot --speed 50 --seed 2");
        headless::play(&options, &[Step::wait(6000)], &mut compared).unwrap();
    }
}

#[test]
fn no_size_of_terminal_is_a_problem() {
    for size in
        [(0, 0), (1, 1), (32, 10), (33, 11), (200, 10), (32, 90)].map(|(w, h)| Size::new(w, h))
    {
        for sample in check::samples() {
            assert!(Terminal::showing(&sample, RICH, size).cells.iter().all(Option::is_some));
        }
    }
}

#[test]
fn no_label_hides_the_way_ahead_of_a_snake() {
    struct Checked;
    impl Renderer for Checked {
        fn draw(&mut self, scene: &Scene) -> anyhow::Result<Drawn> {
            let field = scene.field;
            let labels = view::labels(scene, field.size().into(), |text| {
                Size::new(text.len() as i32 / 2 + 1, 1)
            });
            assert_eq!(labels.len(), 6);
            for snake in field.snakes() {
                let mut at = snake.head;
                for _ in 0..=RUNWAY {
                    assert!(labels.iter().all(|label| !label.cells.contains(at)), "{field}");
                    at = field.neighbour(at, snake.heading);
                }
            }
            Ok(Drawn::Done)
        }
    }
    for level in ["none", "portals", "labyrinth", "slalom", "coil", "fortress", "rooms"] {
        headless::play(&format!("--level {level} --players 4 --rivals 2"), &[], &mut Checked)
            .unwrap();
    }
}

fn text_after(options: &str, script: &[Step], size: Size) -> String {
    let mut terminal = Terminal::new(RICH, size);
    headless::play(options, script, &mut terminal).unwrap();
    terminal.text()
}

#[test]
fn a_pause_hides_neither_the_head_nor_the_food_nor_the_arrow_to_it() {
    for size in [USUAL, Size::new(32, 10), Size::new(50, 14)] {
        for seed in 0..40 {
            let options = format!("--seed {seed} --theme ascii");
            let mut script = vec![Step::arrow(Dir::ALL[seed % 3]), Step::wait(150)];
            let signs = |text: String| {
                let field: String = text.lines().filter(|line| line.contains(['#', ':'])).collect();
                ['@', '*', '^', 'v', '<', '>'].map(|sign| field.contains(sign))
            };
            let playing = signs(text_after(&options, &script, size));
            script.extend([Step::key('p'), Step::wait(0)]);
            let paused = text_after(&options, &script, size);
            assert!(paused.contains("Paused") && signs(paused.clone()) == playing, "{paused}");
        }
    }
}

#[test]
fn cells_take_the_room_that_there_is() {
    let frame_width = |options: &str, size: Size| {
        let text = text_after(options, &[], size);
        let row = text.lines().find(|line| line.contains('│')).unwrap();
        row.trim_start_matches(['|', ' ']).chars().count()
    };
    assert_eq!(frame_width("", Size::new(160, 50)), 24 * 4 + 2);
    assert_eq!(frame_width("--mode arcade", Size::new(80, 23)), 38 * 2 + 2);
}

#[test]
fn the_smallest_first_screen_names_the_menu_key() {
    assert!(text_after("", &[], Size::new(32, 10)).contains("m menu"));
}
