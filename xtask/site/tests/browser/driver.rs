//! Headless Chromium on the built site, through ChromeDriver. Keys and touches are real input events.

#![allow(dead_code, clippy::unwrap_used)]

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{env, thread};

use serde_json::{Value, json};
use snake_core::{Dir, Point, Size};
use tempfile::TempDir;
use xtask_site::Loopback;

const TIMEOUT: Duration = Duration::from_secs(30);

/// A screen, in CSS pixels.
#[derive(Clone, Copy)]
pub struct Screen {
    pub size: Size,
    pub pixel_ratio: f64,
    pub touch: bool,
}

pub const DESKTOP: Screen = Screen { size: Size::new(1000, 700), pixel_ratio: 1.0, touch: false };
pub const PHONE: Screen = Screen { size: Size::new(390, 844), pixel_ratio: 3.0, touch: true };

/// The site's address. One server serves all tests; each browser has its own storage.
pub fn address() -> &'static str {
    static ADDRESS: OnceLock<String> = OnceLock::new();
    ADDRESS.get_or_init(|| {
        let site =
            PathBuf::from(env::var_os("SNAKE_SITE").expect("run this by cargo xtask web --test"));
        let server = Loopback::on(0).unwrap();
        let address = format!("http://{}/", server.address);
        thread::spawn(move || server.serve(&site));
        address
    })
}

pub struct Browser {
    driver: Child,
    session: String,
    agent: ureq::Agent,
    pub screen: Screen,
    /// Where downloads go, and files to upload can be put.
    pub folder: TempDir,
}

impl Browser {
    /// A browser with empty storage, on a blank page.
    pub fn start(screen: Screen) -> Self {
        let mut driver = Command::new("chromedriver")
            .arg("--port=0")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map(Result::unwrap);
        let port = lines.find_map(|line| {
            Some(line.split("successfully on port ").nth(1)?.trim_end_matches('.').to_owned())
        });
        thread::spawn(move || lines.count());
        let agent =
            ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        let session = format!("http://127.0.0.1:{}/session", port.unwrap());
        let mut browser = Self { driver, session, agent, screen, folder: TempDir::new().unwrap() };

        let mut args = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-dev-shm-usage",
            "--no-proxy-server",
            "--mute-audio",
        ];
        // Chromium does not start as root with its sandbox on.
        if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
            args.push("--no-sandbox");
        }
        let options = json!({ "args": args, "prefs": { "download.default_directory": browser.folder.path() } });
        let opened = browser.post(
            "",
            json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": options } } }),
        );
        browser.session += &format!("/{}", opened["sessionId"].as_str().unwrap());
        browser.set_screen(screen);
        browser
    }

    /// A browser on the game's first screen, with this settings file.
    pub fn playing(screen: Screen, settings: &str) -> Self {
        let browser = Self::start(screen);
        browser.before_load(&format!("localStorage['snake/config.toml'] ??= {}", json!(settings)));
        browser.open("");
        browser
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        let mut response =
            self.agent.post(format!("{}{path}", self.session)).send_json(body).unwrap();
        let mut answer: Value = response.body_mut().read_json().unwrap();
        assert!(response.status().is_success(), "{path}: {answer}");
        answer["value"].take()
    }

    /// Calls a method of the DevTools protocol.
    #[track_caller]
    pub fn call(&self, method: &str, params: Value) -> Value {
        self.post("/goog/cdp/execute", json!({ "cmd": method, "params": params }))
    }

    /// The value of a JavaScript expression, once any promise has settled.
    #[track_caller]
    pub fn eval(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// Runs `script` in each page from now on, before the page's own.
    pub fn before_load(&self, script: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    }

    pub fn set_screen(&mut self, screen: Screen) {
        let Screen { size, pixel_ratio, touch } = screen;
        self.screen = screen;
        let metrics = json!({ "width": size.width, "height": size.height, "deviceScaleFactor": pixel_ratio, "mobile": touch });
        self.call("Emulation.setDeviceMetricsOverride", metrics);
        self.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": touch }));
    }

    /// Loads the site with `fragment`, and waits for its first scene.
    #[track_caller]
    pub fn open(&self, fragment: &str) -> &Self {
        self.post("/url", json!({ "url": format!("{}{fragment}", address()) }));
        self.wait_for("Score")
    }

    #[track_caller]
    pub fn reload(&self) -> &Self {
        self.post("/refresh", json!({}));
        self.wait_for("Score")
    }

    /// What a screen reader is told.
    pub fn text(&self) -> String {
        self.eval("document.querySelector('[aria-live]')?.textContent")
            .as_str()
            .unwrap_or_default()
            .into()
    }

    #[track_caller]
    pub fn wait<T>(&self, what: &str, mut ready: impl FnMut() -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            if let Some(value) = ready() {
                return value;
            }
            assert!(
                started.elapsed() < TIMEOUT,
                "gave up waiting for {what}, on:\n{}",
                self.text()
            );
            thread::sleep(Duration::from_millis(20));
        }
    }

    #[track_caller]
    pub fn wait_for(&self, words: &str) -> &Self {
        self.wait(words, || self.text().find(words));
        self
    }

    /// Presses keys, which go by their names in a `KeyboardEvent` and have spaces between them.
    pub fn press(&self, keys: &str) -> &Self {
        for key in keys.split_whitespace() {
            for kind in ["keyDown", "keyUp"] {
                self.call("Input.dispatchKeyEvent", json!({ "type": kind, "key": key }));
            }
        }
        self
    }

    /// One finger comes down on the first point, moves through the others and lifts.
    pub fn touch(&self, path: &[Point]) -> &Self {
        for (nth, at) in path.iter().enumerate() {
            let kind = if nth == 0 { "touchStart" } else { "touchMove" };
            self.call(
                "Input.dispatchTouchEvent",
                json!({ "type": kind, "touchPoints": [{ "x": at.x, "y": at.y }] }),
            );
        }
        self.call("Input.dispatchTouchEvent", json!({ "type": "touchEnd", "touchPoints": [] }));
        self
    }

    /// One unbroken drag from the middle of the screen, with a stroke towards each of `dirs`.
    pub fn swipe(&self, dirs: &[Dir]) -> &Self {
        let mut path = vec![self.screen.size.centre()];
        for dir in dirs {
            let (from, step) = (path[path.len() - 1], dir.offset());
            path.push(from + Point::new(30 * step.x, 30 * step.y));
        }
        self.touch(&path)
    }

    pub fn click(&self, at: Point) -> &Self {
        for kind in ["mouseMoved", "mousePressed", "mouseReleased"] {
            self.call(
                "Input.dispatchMouseEvent",
                json!({ "type": kind, "x": at.x, "y": at.y, "button": "left", "clickCount": 1 }),
            );
        }
        self
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.session).call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
