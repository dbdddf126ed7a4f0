//! Processor time, which other programs on a shared machine disturb less than they do the clock.

use std::process::Command;

/// The processor time of a process and of the children that it has waited for. Only Linux tells: elsewhere it is NaN.
pub fn processor_seconds(process: u32) -> f64 {
    const TICKS_A_SECOND: f64 = 100.0;
    let Ok(status) = std::fs::read_to_string(format!("/proc/{process}/stat")) else { return f64::NAN };
    let (_, fields) = status.rsplit_once(')').expect("the program's name is in brackets");
    // User and system time, its own and then its children's.
    let ticks = fields.split_whitespace().skip(11).take(4).map(|ticks| ticks.parse::<f64>().expect("a count"));
    ticks.sum::<f64>() / TICKS_A_SECOND
}

/// OpenSSL's processor time for one Ed25519 check, or NaN if it is not installed.
pub fn openssl_micros() -> f64 {
    let Ok(output) = Command::new("openssl").args(["speed", "-seconds", "1", "ed25519"]).output() else {
        return f64::NAN;
    };
    let report = String::from_utf8_lossy(&output.stdout);
    report
        .split_whitespace()
        .last()
        .and_then(|checks| checks.parse::<f64>().ok())
        .map_or(f64::NAN, |checks| 1e6 / checks)
}
