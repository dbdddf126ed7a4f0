//! Timing, and the memory of a running program, for the benchmarks.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_fairseat");

/// A size from the environment, for a longer or shorter run.
pub fn setting(name: &str, usual: usize) -> usize {
    std::env::var(name).ok().and_then(|text| text.parse().ok()).unwrap_or(usual)
}

/// The most memory that a running process has held, in MB. Only Linux tells.
pub fn peak_megabytes(child: &Child) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().trim_end_matches(" kB");
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// Runs a command that must exit with `status`. Returns its seconds and peak megabytes.
pub fn measure(command: &mut Command, status: i32) -> (f64, f64) {
    let start = Instant::now();
    let mut peak = f64::NAN;
    let mut child = command.stdout(Stdio::null()).spawn().expect("the program starts");
    loop {
        if let Some(exit) = child.try_wait().expect("the program can be watched") {
            assert_eq!(exit.code(), Some(status));
            return (start.elapsed().as_secs_f64(), peak);
        }
        peak = peak_megabytes(&child).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(5));
    }
}
