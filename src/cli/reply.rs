//! The one way out to the terminal: data on stdout, the rest on stderr, and nothing that could steer it.

use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::{Value, json};

use crate::error::{Result, error};
use crate::text::is_forbidden;

const REFUSED: u8 = 2;

/// What a command has to say.
#[derive(Default)]
pub(super) struct Reply {
    /// All that `--json` prints. `None` when the command has already printed it.
    json: Option<Value>,
    stdout: String,
    /// The text is our own file or script, to be printed untouched.
    verbatim: bool,
    asides: Vec<String>,
    warnings: Vec<String>,
    status: u8,
}

impl Reply {
    pub(super) fn new(json: Value, stdout: impl Into<String>) -> Self {
        Self { json: Some(json), stdout: stdout.into(), ..Self::default() }
    }

    pub(super) fn document(text: String) -> Self {
        Self { verbatim: true, ..Self::new(json!({"text": text}), text) }
    }

    /// Adds a line for a person, on stderr.
    pub(super) fn aside(mut self, line: impl Into<String>) -> Self {
        self.asides.push(line.into());
        self
    }

    pub(super) fn warn(mut self, warnings: impl IntoIterator<Item = String>) -> Self {
        self.warnings.extend(warnings);
        self
    }

    pub(super) fn status(mut self, status: u8) -> Self {
        self.status = status;
        self
    }

    pub(super) fn with(mut self, key: &str, value: impl serde::Serialize) -> Self {
        if let Some(Value::Object(object)) = &mut self.json {
            object.insert(key.to_owned(), json!(value));
        }
        self
    }
}

/// Spells out each control or invisible character but the line feed, in JSON's way, so that JSON stays valid.
pub(super) fn inert(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        match is_forbidden(c) && c != '\n' {
            true => c.encode_utf16(&mut [0; 2]).iter().for_each(|unit| out.push_str(&format!("\\u{unit:04x}"))),
            false => out.push(c),
        }
    }
    out
}

pub(super) fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    let ending = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
    match write!(stdout, "{text}{ending}").and_then(|()| stdout.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(error!(System, "cannot write to stdout: {cause}"))
        }
        _ => Ok(()),
    }
}

pub(super) fn tell(line: &str) {
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", inert(line));
}

pub(super) fn finish(result: Result<Reply>, as_json: bool) -> ExitCode {
    let mut reply = result.unwrap_or_else(|error| {
        let object =
            json!({"error": {"code": error.kind().code(), "message": error.to_string(), "hint": error.hint()}});
        let reply = Reply::new(object, "").status(REFUSED).aside(format!("error: {error}"));
        error.hint().into_iter().fold(reply, |reply, hint| reply.aside(format!("hint: {hint}")))
    });
    let warnings = std::mem::take(&mut reply.warnings);
    let printed = if as_json {
        reply = if warnings.is_empty() { reply } else { reply.with("warnings", warnings) };
        reply.json.map_or(Ok(()), |object| print(&inert(&object.to_string())))
    } else {
        let printed = print(&if reply.verbatim { reply.stdout } else { inert(&reply.stdout) });
        warnings.iter().for_each(|warning| tell(&format!("warning: {warning}")));
        reply.asides.iter().for_each(|line| tell(line));
        printed
    };
    ExitCode::from(printed.inspect_err(|error| tell(&format!("error: {error}"))).map_or(REFUSED, |()| reply.status))
}

/// Help, the version, or a mistake in the arguments.
pub(super) fn usage(usage: &clap::Error, as_json: bool) -> ExitCode {
    let text = usage.render().to_string();
    if !usage.use_stderr() {
        return finish(Ok(Reply::document(text)), as_json);
    }
    let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
    let message = cause.split_whitespace().collect::<Vec<&str>>().join(" ");
    let object = json!({"error": {"code": "usage", "message": message, "hint": "see --help"}});
    finish(Ok(Reply::new(object, "").status(REFUSED).aside(text.trim_end())), as_json)
}
