//! The window's pixels, without a window.

#![allow(clippy::unwrap_used)]

use snake_app::check;
use snake_app::headless::{self, Step};
use snake_core::{Dir, Drawn, Point, Rect, Renderer, Rgb, Role, Scene, Size, SnakeId, Theme};
use snake_pixels::{Picture, Scroll};

/// The window that the default board opens in, where its cells have 30 pixels.
const USUAL: Size = Size::new(760, 640);
const FIRST_CELL: Point = Point::new(20, 55);

fn picture(options: &str, script: &[Step]) -> Picture {
    let mut picture = Picture::new(USUAL).unwrap();
    headless::play(&format!("--seed 1 {options}"), script, &mut picture).unwrap();
    picture
}

/// The pixel at `x`, `y`, counted in cells from the field's corner.
fn pixel(picture: &Picture, x: f32, y: f32) -> Rgb {
    Rgb(picture.pixels()
        [USUAL.index(FIRST_CELL + Point::new((x * 30.0) as i32, (y * 30.0) as i32))])
}

fn is_snake(colour: Rgb) -> bool {
    let [red, green, _] = colour.channels();
    green > 140 && red < 110
}

/// A shape that has scrolled was worked out at other coordinates, so a shade may be rounded the other way.
fn look_alike(ours: &[u32], theirs: &[u32]) -> bool {
    ours.iter().zip(theirs).filter(|(ours, theirs)| ours != theirs).all(|(&ours, &theirs)| {
        let mut channels = Rgb(ours).channels().into_iter().zip(Rgb(theirs).channels());
        channels.all(|(ours, theirs)| ours.abs_diff(theirs) <= 1)
    })
}

#[test]
fn field_walls_snake_and_eyes_are_where_they_belong() {
    let (ready, colour) = (picture("", &[]), |role| Theme::DEFAULT.colour(role));
    assert_eq!([0.5, 1.5].map(|x| pixel(&ready, x, 0.5)), [Role::Floor, Role::Checker].map(colour));
    assert_eq!(pixel(&ready, -0.1, 5.0), colour(Role::Wall));
    assert_eq!(pixel(&ready, 11.0, 9.5), colour(Role::Snake(SnakeId::FIRST)));
    // The tail is thinner than the neck.
    assert!(is_snake(pixel(&ready, 11.9, 9.75)) && !is_snake(pixel(&ready, 9.5, 9.75)));
    let is_pupil = |x, y| pixel(&ready, x, y).channels()[1] < 40;
    assert!(is_pupil(12.65, 9.3) && is_pupil(12.65, 9.7) && !is_pupil(12.35, 9.3));
}

#[test]
fn the_snake_glides_unless_animation_is_off() {
    let nose = |options: &str, millis: u64| {
        let picture = picture(
            &format!("--speed 1 {options}"),
            &[Step::arrow(Dir::Right), Step::wait(millis)],
        );
        (0..720).rfind(|&x| is_snake(pixel(&picture, x as f32 / 30.0, 9.5))).unwrap()
    };
    assert!((13..=17).contains(&(nose("", 700) - nose("", 200))));
    assert_eq!(nose("--no-animation", 700), nose("--no-animation", 200));
}

#[test]
fn a_snake_that_wraps_is_at_both_edges() {
    let half_way = picture("--speed 10 --wrap", &[Step::arrow(Dir::Right), Step::wait(1150)]);
    assert!(is_snake(pixel(&half_way, 23.7, 9.5)) && is_snake(pixel(&half_way, 0.35, 9.5)));
}

#[test]
fn changes_add_up_to_the_same_picture_as_starting_afresh() {
    struct Compared {
        picture: Picture,
        /// It sees every scene too, so its view scrolls alike, but it draws each from nothing.
        fresh: Picture,
        /// What a display that was sent only the changes would show.
        display: Vec<u32>,
        scrolls: usize,
    }
    impl Renderer for Compared {
        fn draw(&mut self, scene: &Scene) -> anyhow::Result<Drawn> {
            let (size, drawn) = (self.picture.size(), self.picture.draw(scene)?);
            let send = |display: &mut [u32], changes: &[Rect]| {
                for at in changes.iter().flat_map(|rect| rect.points()) {
                    display[size.index(at)] = self.picture.pixels()[size.index(at)];
                }
            };
            if let Some(Scroll { from, to, changes }) = self.picture.scroll() {
                let mut copied = self.display.clone();
                for at in from.points() {
                    copied[size.index(at - from.origin + *to)] = self.display[size.index(at)];
                }
                send(&mut copied, changes);
                assert!(copied == self.picture.pixels(), "{:?}", scene.status);
                self.scrolls += 1;
            }
            send(&mut self.display, self.picture.changes());
            self.fresh.resize(size);
            self.fresh.draw(scene)?;
            assert!(look_alike(&self.display, self.fresh.pixels()), "{:?}", scene.status);
            Ok(drawn)
        }

        fn snapshot(&self) -> Option<Vec<u8>> {
            self.picture.snapshot()
        }
    }
    let size = Size::new(360, 300);
    let mut compared = Compared {
        picture: Picture::new(size).unwrap(),
        fresh: Picture::new(size).unwrap(),
        display: vec![0; size.area()],
        scrolls: 0,
    };
    check::renderer(&mut compared).unwrap();
    for options in [
        "8 6 --wrap --mode pixel",
        "12 12 --rivals 5 --food 5 --theme handheld",
        "8 6 --theme ascii",
        "90 70 --food 40 --rivals 2 --wrap",
    ] {
        let options = format!("{options} --autopilot --speed 25 --seed 2");
        headless::play(&options, &[Step::wait(3500)], &mut compared).unwrap();
    }
    assert!(compared.scrolls > 0);
}

#[test]
fn no_size_of_window_is_a_problem() {
    for size in [(1, 1), (240, 200), (1500, 200), (240, 900)].map(|(w, h)| Size::new(w, h)) {
        let mut picture = Picture::new(size).unwrap();
        for sample in check::samples().iter().filter(|sample| !sample.name.starts_with("theme")) {
            sample.show(&mut picture).unwrap();
            assert!(!picture.pixels().contains(&0), "{} is not all painted at {size}", sample.name);
        }
    }
}

#[test]
fn the_handheld_display_has_only_flat_dots() {
    let lcd = picture("--theme handheld --level pond", &[Step::arrow(Dir::Right), Step::wait(50)]);
    let middle = Rect::new(200, 150, 360, 340);
    let colours: std::collections::HashSet<u32> =
        middle.points().map(|at| lcd.pixels()[USUAL.index(at)]).collect();
    // Floor, unlit dots, wall, food and snake, with no blend of any two.
    assert!((3..=5).contains(&colours.len()), "{colours:x?}");
}

#[test]
fn a_theme_that_does_not_glide_draws_once_a_move() {
    struct Counted(Picture, usize);
    impl Renderer for Counted {
        fn draw(&mut self, scene: &Scene) -> anyhow::Result<Drawn> {
            self.1 += 1;
            self.0.draw(scene)
        }
    }
    let frames = |theme: &str| {
        let mut counted = Counted(Picture::new(USUAL).unwrap(), 0);
        let script = [Step::arrow(Dir::Right), Step::wait(3500)];
        headless::play(&format!("--seed 1 --speed 1 --theme {theme}"), &script, &mut counted)
            .unwrap();
        counted.1
    };
    assert!(frames("handheld") < 10 && frames("ascii") < 10 && frames("default") > 200);
}
