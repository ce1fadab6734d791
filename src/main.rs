fn main() -> std::process::ExitCode {
    devils_labyrinth::cli::main()
}
