//! The `fairseat` program.

fn main() -> std::process::ExitCode {
    fairseat::cli::main()
}
