//! The signals that stop the server cleanly.

/// Resolves at Ctrl-C, SIGTERM or the closing of the terminal. The handlers are in place once this returns.
#[cfg(unix)]
pub(super) fn stop() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut signals = vec![signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?];
    if !ignores_hangup() {
        signals.push(signal(SignalKind::hangup())?);
    }
    Ok(async move {
        futures_util::future::select_all(signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    })
}

#[cfg(not(unix))]
pub(super) fn stop() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// Whether we were started under `nohup`, which a handler of our own would undo.
#[cfg(unix)]
fn ignores_hangup() -> bool {
    let from_proc = || {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        status.lines().find_map(|line| line.strip_prefix("SigIgn:")).map(str::to_owned)
    };
    let mask = from_proc().and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    // Where there is no `/proc`, `nohup` shows by having taken stdout off the terminal.
    mask.map_or_else(|| !std::io::IsTerminal::is_terminal(&std::io::stdout()), |ignored| ignored & 1 == 1)
}
