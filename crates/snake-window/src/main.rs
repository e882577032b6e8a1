//! The whole game, with this one frontend.

fn main() -> std::process::ExitCode {
    snake_app::main(&[snake_window::LAUNCHER])
}
