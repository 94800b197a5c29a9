fn main() -> std::process::ExitCode {
    maze::main()
}
