//! The `tictactoe` program.

fn main() -> std::process::ExitCode {
    tictactoe_app::run()
}
