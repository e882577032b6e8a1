//! A real window under Xvfb, with real key events. What it shows is compared, pixel for pixel,
//! with the same game played without one.

use std::fs::File;
use std::process::Stdio;

use snake_app::headless::{self, Step};
use snake_core::{Event, ItemId, Key, PointerAction, Rect, Role, Size, Theme};
use snake_pixels::Picture;

use crate::BY_HAND;
use crate::rig::{Desktop, Home, Process, Signal, Terminal, WindowId, wait_until};

const SCREEN: Size = Size::new(1280, 1100);

/// A game in a window on a desktop of its own.
pub struct Seat<'a> {
    pub process: Process,
    pub desktop: Desktop,
    window: WindowId,
    home: &'a Home,
    options: String,
}

impl<'a> Seat<'a> {
    pub fn start(home: &'a Home, options: &str) -> Self {
        Self::on(Desktop::start(SCREEN), home, options)
    }

    /// No frontend is named: without a terminal, the window is the default.
    fn on(desktop: Desktop, home: &'a Home, options: &str) -> Self {
        let mut command = home.snake(options);
        // As in the headless game that its pictures are compared with.
        command.arg("--no-sound");
        // An input method that is not running would crash minifb.
        command.env("DISPLAY", &desktop.display).env("XMODIFIERS", "@im=ibus").stdin(Stdio::null());
        let [out, err] = ["out", "err"].map(|name| File::create(home.path(name)).unwrap());
        let process = Process::spawn(command.stdout(out).stderr(err));
        let seat = Self {
            process,
            window: desktop.window("^Snake$"),
            desktop,
            home,
            options: options.into(),
        };
        seat.wait_for_colour(Role::Floor);
        seat
    }

    #[track_caller]
    pub fn wait_for_line(&mut self, line: &str) {
        let printed = |it: &mut Self| it.home.read("out").contains(line).then_some(());
        wait_until(self, printed, |it| format!("{line}, not {}", it.home.read("out")));
    }

    /// Waits until the window has a good patch of a role's colour. That of a panel is its sign.
    #[track_caller]
    pub fn wait_for_colour(&self, role: Role) {
        wait_until(&mut (), |()| self.shows(role).then_some(()), |()| format!("{role:?}"));
    }

    #[track_caller]
    fn wait_for_no_panel(&self) {
        wait_until(&mut (), |()| (!self.shows(Role::Panel)).then_some(()), |()| "no panel".into());
    }

    fn shows(&self, role: Role) -> bool {
        let pixels = self.desktop.pixels(self.desktop.rect(&self.window));
        pixels.iter().filter(|&&pixel| pixel == Theme::DEFAULT.colour(role).0).count() > 2000
    }

    /// Waits until the window shows what `script` leads to.
    #[track_caller]
    fn wait_for(&self, script: &[Step]) {
        let rect = self.desktop.rect(&self.window);
        let mut picture = Picture::new(rect.size).unwrap();
        headless::play(&self.options, script, &mut picture).unwrap();
        let on_screen = rect.within(SCREEN.into()).points();
        let expected: Vec<u32> =
            on_screen.map(|at| picture.pixels()[rect.size.index(at - rect.origin)]).collect();
        let same = |(): &mut ()| (self.desktop.pixels(rect) == expected).then_some(());
        wait_until(&mut (), same, |()| format!("the picture of {script:?}"));
    }

    /// Presses letters, adds them to `script`, and waits for their picture.
    #[track_caller]
    fn press(&self, script: &mut Vec<Step>, letters: &str) {
        let name = |c: char| if c == '\n' { "Return".into() } else { c.to_string() };
        self.desktop.press(&letters.chars().map(name).collect::<Vec<_>>().join(" "));
        script.extend(letters.chars().map(Step::key).chain([Step::wait(100)]));
        self.wait_for(script);
    }
}

#[test]
fn a_game_from_the_first_key_to_the_next_game() {
    let (home, script) = (Home::new(), &mut Vec::new());
    let mut seat = Seat::start(&home, &format!("{BY_HAND} --no-animation"));
    seat.wait_for(script);
    for letters in ["sssaaaaa", "p", "pss", "wa\n"] {
        seat.press(script, letters);
    }
    seat.wait_for_line("Score 1, length 3");
    seat.desktop.press("ctrl+c");
    assert_eq!(seat.process.status(), Some(0));
    assert!(home.read("err").starts_with("Steer: arrows, wasd or hjkl. Pause: p"));
}

#[test]
fn a_board_scrolls_whole_even_from_off_the_screen() {
    let (home, script) = (Home::new(), &mut Vec::new());
    let seat = Seat::start(&home, &format!("300 300 {BY_HAND} --no-animation"));
    seat.press(script, &"ds".repeat(15));
    seat.desktop.with(&seat.window, "windowmove", &format!("{} 0", SCREEN.width - 700));
    seat.desktop.press(&"d ".repeat(10));
    script.extend([Step::key('d')].into_iter().cycle().take(10).chain([Step::wait(100)]));
    seat.wait_for(script);
}

#[test]
fn a_click_on_a_hint_presses_its_key() {
    let home = Home::new();
    let seat = Seat::start(&home, "--seed 1");
    seat.wait_for(&[]);
    let size = seat.desktop.rect(&seat.window).size;
    let mut picture = Picture::new(size).unwrap();
    headless::play(&seat.options, &[], &mut picture).unwrap();
    let quit = Some(Event::Click(ItemId::Hint(Key::Char('q'))));
    let at =
        Rect::from(size).points().find(|&at| picture.pointer(PointerAction::Press, at) == quit);
    let at = at.unwrap();
    seat.desktop.with(&seat.window, "mousemove --window", &format!("{} {} click 1", at.x, at.y));
    let mut process = seat.process;
    assert_eq!(process.status(), Some(0));
}

#[test]
fn it_repaints_when_uncovered_and_rescales_when_resized() {
    let home = Home::new();
    let seat = Seat::start(&home, "--seed 1");
    seat.desktop.with(&seat.window, "windowunmap --sync", "");
    seat.desktop.with(&seat.window, "windowmap --sync", "");
    seat.wait_for(&[]);
    seat.desktop.with(&seat.window, "windowmove", "0 0");
    for size in ["1200 1000", "100 60", "400 300"] {
        seat.desktop.with(&seat.window, "windowsize --sync", size);
        seat.wait_for(&[Step::Event(Event::Resized)]);
    }
}

#[test]
fn losing_focus_pauses_and_closing_quits_and_keeps_the_game() {
    let home = Home::new();
    let mut seat = Seat::on(Desktop::start(SCREEN).managed(), &home, "--wrap");
    seat.desktop.with(&seat.window, "windowactivate --sync", "");
    seat.desktop.press("Up p");
    seat.wait_for_colour(Role::Panel);
    seat.desktop.press("p Left");
    seat.wait_for_no_panel();
    let other = seat.desktop.run(home.command("xev", "-geometry 20x20+0+0"));
    seat.wait_for_colour(Role::Panel);
    drop(other);
    seat.desktop.with(&seat.window, "windowactivate --sync", "");
    seat.desktop.press("alt+F4");
    assert_eq!(seat.process.status(), Some(0));
    assert_eq!(home.saved_games(), [home.read("out")]);
}

#[test]
fn a_signal_or_the_end_of_the_display_keeps_the_game() {
    for by_signal in [true, false] {
        let home = Home::new();
        let seat = Seat::start(&home, BY_HAND);
        seat.press(&mut Vec::new(), "wp");
        let Seat { mut process, desktop, .. } = seat;
        let _running = by_signal.then_some(desktop).inspect(|_| process.signal(Signal::TERM));
        assert_eq!(process.status(), Some(if by_signal { 143 } else { 0 }));
        assert_eq!(home.saved_games().len(), 1);
    }
}

#[test]
fn a_window_that_is_destroyed_or_cut_off_keeps_the_game() {
    for (command, moving) in
        [("windowclose", false), ("windowclose", true), ("windowkill", false), ("windowkill", true)]
    {
        let home = Home::new();
        let mut seat = Seat::start(&home, BY_HAND);
        seat.desktop.press("s s s a a a a a w p");
        seat.wait_for_colour(Role::Panel);
        if moving {
            seat.desktop.press("p");
            seat.wait_for_no_panel();
        }
        seat.desktop.with(&seat.window, command, "");
        assert_eq!(seat.process.status(), Some(0), "{command}: {}", home.read("err"));
        assert_eq!((home.scores(), home.saved_games().len()), (vec![1], 1));
    }
}

#[test]
fn a_held_key_pauses_once() {
    let home = Home::new();
    let seat = Seat::start(&home, &format!("{BY_HAND} --no-animation"));
    // The server repeats a key that stays down. An even number of presses would end the pause.
    seat.desktop.configure("xset", "r rate 20 100");
    for _ in 0..4 {
        seat.desktop.xdotool("keydown p sleep 0.2 keyup p key question");
        seat.wait_for(&[Step::key('p'), Step::key('?'), Step::wait(1)]);
        seat.desktop.press("Return");
        seat.wait_for(&[Step::key('p'), Step::wait(1)]);
        seat.desktop.press("p");
        seat.wait_for(&[]);
    }
}

#[test]
fn the_keypad_is_player_fours_whatever_num_lock_says() {
    for keys in ["KP_Up", "Num_Lock 80"] {
        let home = Home::new();
        let seat = Seat::start(&home, "--players 4 --speed 0.5 --seed 1 --no-animation");
        seat.desktop.press(&format!("{keys} p"));
        seat.wait_for(&[Step::key('8'), Step::key('p'), Step::wait(1)]);
    }
}

#[test]
fn with_a_layout_that_is_not_latin_the_keys_in_the_usual_places_work() {
    for layout in ["ru", "gr", "ara"] {
        let (home, desktop) = (Home::new(), Desktop::start(SCREEN));
        desktop.press("Shift_L");
        desktop.configure("setxkbmap", layout);
        let mut seat = Seat::on(desktop, &home, BY_HAND);
        // By their key codes: the places of s, a and q.
        seat.desktop.press("39 39 39 38 38 38 38 38 39 39");
        seat.wait_for_line("Score 1, length 3, 10 moves");
        seat.desktop.press("24");
        assert_eq!(seat.process.status(), Some(0), "{layout}");
    }
}

#[test]
fn on_a_scaled_desktop_the_window_is_scaled() {
    let (home, desktop) = (Home::new(), Desktop::start(Size::new(3840, 2160)));
    home.write("resources", "Xft.dpi: 192\n");
    desktop.configure("xrdb", &format!("-nocpp {}", home.path("resources").display()));
    let seat = Seat::on(desktop, &home, "");
    assert_eq!(seat.desktop.rect(&seat.window).size, Size::new(1520, 1280));
}

#[test]
fn a_display_of_another_depth_is_refused_with_the_reason() {
    for depth in [8, 16, 30] {
        let (home, desktop) = (Home::new(), Desktop::with_depth(SCREEN, depth));
        let mut command = home.snake("--frontend window");
        command.env("DISPLAY", &desktop.display);
        crate::Ran::of(command).fails(1, &format!("{depth} bits deep, and the window needs 24"));
    }
}

#[test]
fn a_window_managers_rule_for_the_class_matches() {
    let rule = "<application class='snake'><size><width>500</width><height>400</height></size></application>";
    let home = Home::new();
    let seat = Seat::on(Desktop::start(SCREEN).managed_with(rule), &home, "");
    assert!(seat.desktop.rect(&seat.window).size.width <= 500);
}

#[test]
fn a_game_left_in_a_terminal_is_finished_in_the_window() {
    let home = Home::new();
    home.play(BY_HAND).send("sssaaaaa").wait_for("Score 1").quit();
    let mut seat = Seat::start(&home, "resume");
    seat.wait_for_colour(Role::Panel);
    seat.desktop.press("s s");
    seat.wait_for_line("Score 1, length 3, 10 moves. Hit a wall.");
    seat.desktop.press("q");
    assert_eq!(seat.process.status(), Some(0));
    assert_eq!(home.scores(), [1]);
    home.run("resume").fails(1, "no saved game");
}

#[test]
fn keys_of_any_alphabet_can_be_bound() {
    let home = Home::new();
    home.write("config/snake/config.toml", "[keys]\nup = 'ц'");
    let mut seat = Seat::start(&home, "5 7 --speed 20 --seed 1");
    // The key is mapped only while it is down, so the game needs time to look it up.
    seat.desktop.xdotool("key --delay 1500 Cyrillic_tse");
    seat.wait_for_line("4 moves");
}

#[test]
fn the_pixel_mode_opens_with_cells_of_thirty_pixels() {
    let home = Home::new();
    let seat = Seat::start(&home, "--mode pixel");
    let pixels = seat.desktop.pixels(seat.desktop.rect(&seat.window));
    let checker = Theme::DEFAULT.colour(Role::Checker).0;
    let mut runs = pixels.chunk_by(|a, b| a == b).filter(|run| run[0] == checker);
    assert!(runs.by_ref().take(10).all(|run| run.len() == 30) && runs.next().is_some());
}

#[test]
fn without_a_display_it_names_what_would_work() {
    let home = Home::new();
    let mut terminal = Terminal::start(home.snake("--frontend pixel"));
    assert_eq!(terminal.status(), Some(1));
    terminal.wait_for("DISPLAY is not set").wait_for("--frontend termios or --frontend ncurses");
}

#[test]
fn it_passes_the_frontend_check() {
    let (home, desktop) = (Home::new(), Desktop::start(SCREEN));
    let mut trial = desktop.run(home.trial("window", "check"));
    let keys =
        wait_until(&mut (), |()| home.keys_asked_for(), |()| "the check of the input".into());
    desktop.xdotool(&format!("type --delay 0 {keys}"));
    assert_eq!(trial.status(), Some(0));
}
