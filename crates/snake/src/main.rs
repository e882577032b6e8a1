//! The game, with every frontend that was compiled in.

fn main() -> std::process::ExitCode {
    snake_app::main(snake::FRONTENDS)
}
