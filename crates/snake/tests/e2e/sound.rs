//! Sound, heard through a server of the test's own that has no device.

use std::fs::{self, File};

use crate::BY_HAND;
use crate::rig::{Home, Process, SoundServer, Terminal, wait_until};

#[test]
fn a_cue_reaches_the_server_and_its_stream_then_closes() {
    let home = Home::new();
    let server = SoundServer::start(&home);
    let wait = |what: &str, ready: &dyn Fn() -> bool| {
        wait_until(&mut (), |_| ready().then_some(()), |_| what.into());
    };

    let mut recorder =
        server.client("parec", "--device=null.monitor --latency-msec=20 --format=s16le");
    let _recorder = Process::spawn(recorder.stdout(File::create(home.path("heard")).unwrap()));
    let heard = || fs::read(home.path("heard")).unwrap();
    wait("the recorder", &|| !heard().is_empty());

    let mut terminal = Terminal::start(server.client(crate::SNAKE, &format!("{BY_HAND} --sound")));
    terminal.wait_for("q quit");
    assert!(heard().iter().all(|&byte| byte == 0));
    terminal.send("m").wait_for("Game setup");
    wait("a sound", &|| heard().iter().any(|&byte| byte != 0));
    wait("silence", &|| server.list("sink-inputs").is_some_and(|streams| streams.is_empty()));
    terminal.quit();
}

#[test]
fn without_a_server_the_game_plays_on_without_complaint() {
    let home = Home::new();
    let mut terminal = home.play(&format!("{BY_HAND} --sound"));
    terminal.send("m").wait_for("Game setup").send("m").wait_for_no("Game setup");
    assert_eq!(terminal.quit(), "Score 0, length 2, 0 moves, unfinished.");
}
