//! Puts one of our frontends on trial. `FRONTEND` names it, and `TRIAL` is `check` to run the
//! frontend checks, or `error` or `panic` to play until the key `!` brings one about.
//! The check of the input asks for keys in the file `keys`, and whoever runs it must type them.

use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use snake_app::check;
use snake_core::{Drawn, Event, Frontend, Input, Key, Launcher, Opening, Renderer, Scene};

fn main() -> Result<ExitCode> {
    if env::var("TRIAL")? == "check" {
        let mut frontend = open(&Opening::default())?;
        check::renderer(&mut *frontend)?;
        check::input(&mut *frontend, |keys| _ = fs::write("keys", format!("{keys}\n")))?;
        return Ok(ExitCode::SUCCESS);
    }
    let faulty = |opening: &Opening| Ok(Box::new(Faulty(open(opening)?)) as Box<dyn Frontend>);
    Ok(snake_app::main(&[Launcher::new("faulty", faulty)]))
}

fn open(opening: &Opening) -> Result<Box<dyn Frontend>> {
    let name = env::var("FRONTEND")?;
    let launcher = snake::FRONTENDS.iter().find(|launcher| launcher.name == name);
    (launcher.context("no such frontend")?.open)(opening)
}

/// It has the two required methods and no others, so this also tries the defaults.
struct Faulty(Box<dyn Frontend>);

impl Renderer for Faulty {
    fn draw(&mut self, scene: &Scene) -> Result<Drawn> {
        self.0.draw(scene)
    }
}

impl Input for Faulty {
    fn poll(&mut self, timeout: Option<Duration>) -> Result<Option<Event>> {
        match self.0.poll(timeout)? {
            Some(Event::Key(Key::Char('!'))) if env::var("TRIAL")? == "panic" => {
                panic!("on purpose")
            }
            Some(Event::Key(Key::Char('!'))) => bail!("on purpose"),
            event => Ok(event),
        }
    }
}
