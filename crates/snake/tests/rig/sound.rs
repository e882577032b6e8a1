//! A sound server of our own, which has no device.

use std::ffi::OsStr;
use std::process::{Command, Stdio};

use super::{Home, Process, wait_until};

pub struct SoundServer<'a> {
    home: &'a Home,
    _process: Process,
}

impl<'a> SoundServer<'a> {
    /// Returns once it answers.
    pub fn start(home: &'a Home) -> Self {
        let mut command = client(home, "pulseaudio", "-n --exit-idle-time=-1 --use-pid-file=no");
        command.args(["-L", "module-null-sink norewinds=1", "-L"]);
        let socket = home.path("socket");
        command.arg(format!(
            "module-native-protocol-unix auth-anonymous=1 socket={}",
            socket.display()
        ));
        let server = Self { home, _process: Process::spawn(command.stderr(Stdio::null())) };
        wait_until(&mut (), |_| server.list("sinks"), |_| "the sound server".into());
        server
    }

    /// `program` with the words of `args`, as a client of this server.
    pub fn client(&self, program: impl AsRef<OsStr>, args: &str) -> Command {
        client(self.home, program, args)
    }

    /// What `pactl` lists, such as `sinks`; `None` if the server does not answer.
    pub fn list(&self, what: &str) -> Option<Vec<u8>> {
        let output = self.client("pactl", &format!("list short {what}")).output().unwrap();
        if output.status.success() { Some(output.stdout) } else { None }
    }
}

fn client(home: &Home, program: impl AsRef<OsStr>, args: &str) -> Command {
    let mut command = home.command(program, args);
    command.env("PULSE_SERVER", format!("unix:{}", home.path("socket").display()));
    command.env("XDG_RUNTIME_DIR", home.path(""));
    command
}
