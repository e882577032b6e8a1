//! Levels as people really save them.

use proptest::prelude::*;
use snake_core::Game;

use super::*;

const CLEAN: &str = "name=Café\n\nstart\n#######\n#  #  #\n  @\n\n#    ##\n#######\nend\n";

fn parse(text: &str) -> Result<Level> {
    Level::parse("test", text)
}

#[test]
fn a_clean_level() {
    let level = parse(CLEAN).unwrap();
    assert_eq!((level.name.as_str(), level.arena.size), ("Café", Size::new(5, 4)));
    assert_eq!(level.grid(), "#######\n#  #  #\n# @   #\n#     #\n#    ##\n#######\n");
}

#[test]
fn other_ways_to_type_it_give_the_same_level() {
    let grid_only = |indent: &str| {
        let (head, rest) = CLEAN.split_once("start\n").unwrap();
        let rows = rest.replace("end\n", "");
        let rows: String = rows.lines().map(|row| format!("{indent}{row}\n")).collect();
        format!("{head}start\n{rows}end\n")
    };
    let variants = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "  \t\n"),
        CLEAN.replace('\n', "\n    "),
        grid_only("  "),
        grid_only("\t"),
        CLEAN.trim_end().into(),
        format!("wrap = No ; not here\n{CLEAN}"),
        CLEAN.replace("start", "START").replace("end", "End").replace("name=", "Name = "),
        CLEAN.replace("start\n", "start\n\n").replace("end", "\nend"),
        CLEAN.replace("  @", "#.@...#"),
        format!("; name=no\n# name=no\nspeed=9\n{}name=Café", CLEAN.replace("name=Café", "")),
    ];
    for variant in variants {
        assert_eq!(parse(&variant).unwrap(), parse(CLEAN).unwrap(), "{variant:?}");
    }
}

#[test]
fn comments_and_other_wall_characters_give_the_level_as_drawn() {
    let clean = "name=Hall\nstart\n#######\n#     #\n# @ # #\n#     #\n#######\nend\n";
    let variants = [
        clean.replace("# @ # #", "# @ # #  ; pillar"),
        clean.replace("#\n", "# ; a row\n"),
        clean.replace("# @", "; note\n  ; = and more\n# @"),
        clean.replace('#', "█"),
        clean.replace("@ #", "@ █"),
        clean.replace('#', "X"),
        clean.replace("#######", "+-----+").replace('#', "|"),
        clean.replace('#', "*").replace(' ', "."),
        clean.replace("name=", "wrap: a sentence\nname: "),
    ];
    for variant in variants {
        assert_eq!(parse(&variant).unwrap(), parse(clean).unwrap(), "{variant}");
    }
}

#[test]
fn a_room_may_be_built_out_from_the_border() {
    let rows = "#####\n#@  #\n#   #\n#   ###\n#     #\n#   ###\n#   #\n#####";
    assert_eq!(parse(&format!("start\n{rows}\nend")).unwrap().arena.size, Size::new(5, 6));
}

#[test]
fn the_ring_is_the_border_even_when_blank() {
    let level = parse("start\n      \n @ #  \n      \n      \nend").unwrap();
    assert_eq!(level.grid(), "######\n#@ # #\n#    #\n######\n");
}

#[test]
fn errors_name_line_and_cause() {
    let wide = format!("start\n{0}\n#@\n{0}\nend", "#".repeat(501));
    let cases = [
        ("\n \n", "line 1: the file is empty"),
        ("###\n#@#\nend", "line 3: no `start`"),
        ("\nstart\n###\n#@#", "line 4: no `end`"),
        ("start\nend", "line 1: no room"),
        ("start\n####\n#@##\n####\nend", "line 3: no room"),
        ("start\n####\n####\n####\nend", "line 1: no room"),
        ("start\n####\n#@ #\n# @#\n####\nend", "line 4: a second `@`, after line 3"),
        ("start\n#####\n#@\t#\n#####\nend", "line 3: a tab"),
        (
            "start\n####\n# @ #\n#  #\n####\nend",
            "line 3: this row ends at column 5 and the border is at 4",
        ),
        ("start\n####\n#  #\n#@ #  #\n#  #\n####\nend", "line 4: this row ends at column 7"),
        ("start\n####\n#  #\n#@ # door\n#  #\n####\nend", "line 4: this row ends at column 9"),
        ("start\n########\n#      #\n# note\n#@     #\n########\nend", "line 4: this is text"),
        ("start\n####\n#  #\n@  #\n####\nend", "line 4: the `@` is on the border"),
        ("start\n#@##\n#  #\n#  #\n####\nend", "line 2: the `@` is on the border"),
        ("heading=north\nstart\nend", "line 1: heading: use up"),
        ("format=2\nstart\nend", "line 1: format 2 is from a newer version"),
        (&wide, "line 1: the grid is 501x3; the limit is 500x500"),
    ];
    for (text, message) in cases {
        let error = parse(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_name_cannot_carry_an_escape_sequence() {
    assert_eq!(parse(&CLEAN.replace("Café", "\x1b[2J\u{9b}x")).unwrap().name, "[2J x");
}

#[test]
fn built_in_levels_fit_80x24_and_have_no_dead_ends() {
    for BuiltIn { handle: name, text } in BUILT_IN {
        let level = Level::parse(name, text).unwrap();
        assert!(Size::new(38, 20).holds(level.arena.size), "{name}");
        let game = Game::new(&Mode::CLASSIC.rules(level.arena.clone(), 1).unwrap(), 1).unwrap();
        let (field, wall) = (game.field(), snake_core::Tile::Wall);
        for at in level.arena.size.points().filter(|&at| field.tile(at) != wall) {
            let exits =
                Dir::ALL.iter().filter(|&&dir| field.tile(field.neighbour(at, dir)) != wall);
            assert!(
                exits.count() >= 2 && field.tile(at) != snake_core::Tile::Sealed,
                "{name} {at:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]
    #[test]
    fn any_text_is_a_level_or_an_error_with_a_line(
        text in "(\\PC{0,9}\n){0,2}( {0,3}start\n)?([ #@.é\t\u{3000}\r]{0,9}\n){0,8}(end)?",
    ) {
        match parse(&text) {
            Ok(level) => prop_assert_eq!(parse(&format!("start\n{}end", level.grid())).unwrap().grid(), level.grid()),
            Err(error) => prop_assert!(error.to_string().starts_with("line ")),
        }
    }
}

#[test]
fn on_every_built_in_level_each_of_several_snakes_has_a_free_run() {
    for level in Level::all_built_in() {
        for (mode, snakes) in
            Mode::ALL.iter().flat_map(|mode| (2..=6).map(move |snakes| (mode, snakes)))
        {
            let rules = mode.rules(level.arena.clone(), snakes).unwrap();
            let mut game = Game::new(&snake_core::Rules { players: snakes, ..rules }, 1).unwrap();
            for _ in 0..snake_core::RUNWAY {
                game.step(&[]);
            }
            let all_live = game.field().snakes().iter().all(|snake| snake.alive());
            assert!(all_live, "{} {} {snakes}\n{}", level.name, mode.name, game.field());
        }
    }
}

fn stage(keys: &str, row: &str) -> Result<Level> {
    Level::parse(
        "s",
        &format!("{keys}\nstart\n#########\n#@      #\n#{row:7}#\n#       #\n#########\nend\n"),
    )
}

#[test]
fn a_stage_reads_the_same_however_its_keys_are_typed() {
    let clean =
        stage("goal = 5\npar = 90\nspeed = 8\ntwists = portals,sweepers", "A > A E").unwrap();
    let typed = "Goal: 5 foods\nPAR=90 ; moves\n speed : 8\nTwists: Sweepers, Portals";
    assert_eq!(stage(typed, "A > A E").unwrap(), clean);
    assert_eq!(
        clean.stage,
        Some(Stage { goal: 5, par: Some(90), speed: Some(crate::Speed::Exact(8.0)) })
    );
    assert_eq!(
        stage("goal=5\npar=90\nspeed=8\ntwists = [\"portals\", \"sweepers\"]", "a > a e").unwrap(),
        clean
    );
    assert!(clean.grid().contains("#A > A E#"));
}

#[test]
fn a_plain_level_keeps_its_own_keys_and_letters() {
    let plain = stage("goal = fill it\nspeed = very fast", "A > B E").unwrap();
    assert_eq!(plain, stage("", "").unwrap());
    for keys in ["goal = 100pts", "goal = 0", "par = 3\ngoal = survive", "goal: 10x the fun"] {
        assert_eq!(stage(keys, "").unwrap(), plain);
    }
}

#[test]
fn a_wrong_stage_is_refused_with_its_line() {
    let cases = [
        ("goal = 0\ntwists = zen", "", "line 1: goal: use a whole number"),
        ("twists = zen\ngoal = ten", "", "line 2: goal: use a whole number"),
        ("goal = 5\nspeed = quick", "", "line 2: speed: use 0.5"),
        ("goal = 5\ntwists: brick", "", "line 2: twists: there is no twist \"brick\""),
        ("goal = 5", "E E", "line 5: a second `E`"),
        ("twists = portals", "  A", "line 5: a portal needs just two `A`s"),
    ];
    for (keys, row, error) in cases {
        let refusal = stage(keys, row).unwrap_err().to_string();
        assert!(refusal.starts_with(error), "{refusal}");
    }
}
