// So that a double-click opens no console. `cli::console` finds a terminal's.
#![cfg_attr(not(test), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    devils_labyrinth::cli::main()
}
