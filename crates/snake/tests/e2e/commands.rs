//! The commands that need no screen.

use serde_json::Value;

use crate::Ran;
use crate::rig::Home;

const LEVEL: &str = "name=Café\nstart\n#######\n# @   #\n#  #  #\n#     #\n#######\nend\n";

#[test]
fn a_wrong_command_line_says_what_is_allowed() {
    let cases = [
        ("--frontend gl", "termios, ncurses, window"),
        ("--mode fast", "classic, arcade, fullscreen, pocket, pixel or marathon"),
        ("--theme pink", "default, light, contrast, handheld, terminal, ascii or retro"),
        ("4 10", "from 5 to 500"),
        ("10 -3", "from 5 to 500"),
        ("10", "<HEIGHT>"),
        ("--speed nan", "0.5 to 1000"),
        ("--food 0", "from 1 to 1000"),
        ("--players 4 --rivals 3", "use 2 rivals or fewer"),
        ("10 10 --level pond", "cannot be used with"),
        ("--wrapp", "--wrap"),
        ("simulate --games 0", "from 1 to"),
    ];
    let home = Home::new();
    for (args, allowed) in cases {
        home.run(args).fails(2, allowed);
    }
    assert!(home.run("--help").ok().contains("--autopilot"));
    assert!(home.run("completions bash").ok().contains("marathon"));
}

#[test]
fn levels_open_however_they_were_saved() {
    let home = Home::new();
    let windows = format!("\u{feff}{}", LEVEL.replace('\n', "\r\n"));
    home.write("clean", LEVEL);
    home.write("notepad", &windows);
    home.write("utf16", windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let clean = home.run("levels clean").ok();
    assert!(clean.starts_with("Café (5x3)\n#######\n# @   #\n"));
    assert_eq!(home.run("levels notepad utf16").ok(), clean.repeat(2));
}

#[test]
fn a_bad_level_is_named_before_the_screen_is_taken_and_hides_no_other() {
    let home = Home::new();
    home.write("data/snake/levels/bad.nsnake", "start\n####\n");
    home.write("data/snake/levels/good.nsnake", LEVEL);
    home.write("data/nsnake/levels/good.nsnake", LEVEL.replace("Café", "Other"));
    home.write("huge", vec![b' '; (1 << 20) + 1]);
    home.run("--level bad").fails(1, "bad.nsnake: line 2: no `end`");
    home.run("--level huge").fails(1, "huge: the file is over the limit of 1 MiB");
    home.run("levels /dev/zero").fails(1, "over the limit");
    home.run("--level nowhere").fails(1, "`snake levels` lists the names");
    let Ran { status, out, err } = home.run("levels");
    assert!(status == Some(0) && err.contains("bad.nsnake"));
    assert!(["labyrinth", "Café", "nsnake/levels/good.nsnake"].iter().all(|it| out.contains(it)));
    assert!(home.run("levels other").ok().starts_with("Other"));
}

#[test]
fn other_files_beside_the_levels_are_ignored() {
    let home = Home::new();
    let others =
        [("a.nsnakescores", "[1]\npoints = 3\n"), ("a.nsnake~", LEVEL), ("README", "Mine")];
    for (name, text) in others.into_iter().chain([("a.nsnake", LEVEL), ("b.txt", LEVEL)]) {
        home.write(&format!("data/nsnake/levels/{name}"), text);
    }
    assert_eq!(home.run("levels").ok().matches("data/nsnake/levels").count(), 2);
}

#[test]
fn every_level_of_nsnake_plays() {
    let home = Home::new();
    let list = home.run("levels").ok();
    let theirs: Vec<&str> =
        list.lines().filter(|line| line.ends_with("games/nsnake/levels")).collect();
    assert_eq!(theirs.len(), 31, "nsnake must be installed; `cargo xtask test` does that");
    for handle in theirs.iter().filter_map(|line| line.split(' ').next()) {
        let options = format!("--level {} --autopilot --speed 1000 --seed 1", list_path(handle));
        let (script, mut screen) =
            ([snake_app::headless::Step::wait(1000)], snake_app::headless::Text::default());
        let results = snake_app::headless::play(&options, &script, &mut screen).unwrap();
        assert!(!results[0].starts_with("Score 0,"), "{handle}: {results:?}");
    }
}

fn list_path(handle: &str) -> String {
    format!("/usr/share/games/nsnake/levels/{handle}.nsnake")
}

#[test]
fn simulate_gives_the_same_figures_on_any_number_of_cores() {
    let home = Home::new();
    let [one, many] = ["1", "5"].map(|threads| {
        let mut command = home.snake("simulate 9 8 --games 20 --seed 5 --food 2 --json");
        command.env("RAYON_NUM_THREADS", threads);
        let mut report: Value = serde_json::from_str(&Ran::of(command).ok()).unwrap();
        report.as_object_mut().unwrap().retain(|key, _| !key.starts_with("seconds"));
        report
    });
    assert_eq!(one, many);
    assert!(one["games"] == 20 && one["wins"] == 20 && one["mean_steps"].is_f64());
}

#[test]
fn a_board_that_is_full_of_food_gives_no_length_past_its_cells() {
    let report = Home::new().run("simulate 5 5 --mode fullscreen --food 25 --json").ok();
    assert!(serde_json::from_str::<Value>(&report).unwrap()["mean_length"].as_f64() <= Some(25.0));
}

#[test]
fn the_arrows_work_in_the_menu_when_nobody_steers_with_them() {
    let home = Home::new();
    home.write("config/snake/config.toml", "[keys]\nup = 'i'\nleft = 'u'\ndown = 'n'\nright = 'o'");
    home.play("").send("m").wait_for("Menu").choose("Saved games").wait_for("None yet");
}

#[test]
fn options_beat_the_settings_file_and_the_menu_writes_to_it() {
    let home = Home::new();
    let file = "\u{feff}# mine\r\nmode = 'Arcade' # fast\r\nwrap = true\r\nfrontend = 'window'\r\n";
    home.write("config/snake/config.toml", file);
    assert!(home.run("config").ok().contains("mode = \"arcade\"\nspeed = \"auto\""));
    // There is no display, so the file's frontend gives way.
    home.play("--mode pocket --no-wrap --seed 1").send("sssaaaaa").wait_for("Score 1").quit();
    assert!(home.run("scores").ok().starts_with("pocket 15x10, seed 1\n"));

    home.play("")
        .send("m")
        .wait_for("Menu")
        .choose("Game setup")
        .wait_for("Mode")
        .send("sd")
        .wait_for("< fullscreen >")
        .quit();
    let changed = file.replace("'Arcade'", "\"fullscreen\"").replace('\u{feff}', "");
    assert_eq!(home.read("config/snake/config.toml"), changed);
    home.write("config/snake/config.toml", "level = 'gone'");
    home.run("").fails(1, "config.toml: line 1: level: there is no level");
    home.play("--level none").send("w").wait_for("p pause").quit();
    home.play("resume").quit();
    home.write("config/snake/config.toml", "\n\"\\u001b[2J\" = 1");
    home.run("").fails(1, "config.toml: line 2: ?[2j: no such setting");
}
