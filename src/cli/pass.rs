//! One laptop passed round the table.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor::MoveTo, execute};

use crate::base::error::{Result, ensure, error};
use crate::base::lang::{Lang, say};
use crate::base::seat::Seat;
use crate::protocol::record::Record;
use crate::protocol::setup::view::View;
use crate::words::posts;

/// Keys are ignored until they have been quiet this long, so that a held or doubled key cannot show the next card.
const QUIET: Duration = Duration::from_millis(700);

/// The alternate screen, which has no scrollback. It is wiped and left however the round ends.
struct Screen;

impl Screen {
    fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let screen = Self;
        execute!(io::stdout(), EnterAlternateScreen)?;
        Ok(screen)
    }

    /// Erases from the top corner down. Some terminals copy the screen to their history when told to clear it all.
    fn wipe() -> io::Result<()> {
        execute!(io::stdout(), MoveTo(0, 1), Clear(ClearType::FromCursorDown))
    }

    /// Shows `text` until a key is pressed. `false` if that key means stop.
    fn show(&self, text: &str) -> io::Result<bool> {
        Self::wipe()?;
        write!(io::stdout(), "{}", text.replace('\n', "\r\n"))?;
        io::stdout().flush()?;
        let mut last = Instant::now();
        loop {
            let Event::Key(key) = event::read()? else { continue };
            if key.code == KeyCode::Esc
                || (key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL))
            {
                return Ok(false);
            } else if key.kind == KeyEventKind::Press && last.elapsed() >= QUIET {
                return Ok(true);
            }
            last = Instant::now();
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = Self::wipe();
        let _ = execute!(io::stdout(), LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

pub(super) fn run(record: &Record, views: &[View], skipped: usize, lang: Lang) -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        Input,
        "--pass needs a terminal: a bot uses --all"
    );
    let round = || -> io::Result<Option<Seat>> {
        let screen = Screen::enter()?;
        for ((seat, _), view) in record.seats().zip(views).skip(skipped) {
            let who = record.who(seat);
            let call = say!(
                lang,
                "Pass the laptop to seat {who}.\n\nWhen nobody else can see, press a key. (Esc stops.)",
                "请把电脑交给座位 {who}。\n\n确认旁人看不到后，按任意键。（按 Esc 停止。）"
            );
            let card = posts::card(record, seat, view, None, lang)
                + &say!(lang, "\n\nPress a key to hide it.", "\n\n按任意键隐藏。");
            if !screen.show(&call)? || !screen.show(&card)? {
                return Ok(Some(seat));
            }
        }
        Ok(None)
    };
    match round().map_err(|cause| error!(System, "the terminal failed: {cause}"))? {
        Some(seat) => Err(error!(Input, "stopped at seat {seat}")
            .with_hint(format!("go on from there by adding {seat} to the command"))),
        None => Ok(()),
    }
}
