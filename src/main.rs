fn main() -> std::process::ExitCode {
    estoc::main()
}
