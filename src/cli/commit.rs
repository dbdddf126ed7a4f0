//! Starting a game: `commit` and `next`.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};

use super::Context;
use super::game::{self, GameFile, Played};
use super::reply::Reply;
use crate::base::error::{Result, ensure, error};
use crate::base::keys::PublicKey;
use crate::base::text::Note;
use crate::host::options::{Options, Seating, Source};
use crate::input::list;
use crate::input::recipe;
use crate::protocol::record::terms::find_seat;
use crate::system::files;
use crate::system::store::{Books, Store, Stored, seating};
use crate::words::posts;

/// The roles of a game.
#[derive(Args)]
#[group(id = "source", multiple = false)]
struct Roles {
    /// Counts, such as killer=4,police=4,citizen=8; one may be "rest"
    #[arg(long, value_name = "ROLE=N,...")]
    roles: Option<String>,
    /// A built-in setup, sized for the seats: see "fairseat setup list"
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// A setup file, in TOML or JSON
    #[arg(long, value_name = "FILE")]
    setup: Option<PathBuf>,
}

impl Roles {
    fn source(&self, context: Context) -> Result<Option<Source>> {
        let file = self.setup.as_deref().map(|path| setup_file(path, context)).transpose()?;
        Ok(file.or(self.roles.clone().map(Source::Roles)).or(self.preset.clone().map(Source::Preset)))
    }
}

pub(super) fn setup_file(path: &Path, context: Context) -> Result<Source> {
    let text = context.reader.text(path, recipe::MAX_FILE)?;
    text.parse::<recipe::Recipe>().map_err(|error| error.at(files::name(path)))?;
    Ok(Source::File(text))
}

/// Names or roles in one argument or several.
pub(super) fn several(typed: &[String]) -> Vec<String> {
    typed
        .iter()
        .flat_map(|list| list.split([',', '，', '、']))
        .map(str::trim)
        .filter(|item| !item.is_empty())
        .map(str::to_owned)
        .collect()
}

#[derive(Args)]
#[command(group(ArgGroup::new("who").required(true).args(["players", "seats"])), mut_group("source", |group| group.required(true)))]
pub(super) struct Commit {
    /// The public record to create
    #[arg(value_name = "GAME.json")]
    path: PathBuf,
    /// The players in seat order, or a file that lists them (- for standard input)
    #[arg(long, value_name = "A,B,C", allow_hyphen_values = true)]
    players: Option<String>,
    /// This many seats, known by their numbers
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=1024))]
    seats: Option<u16>,
    #[command(flatten)]
    roles: Roles,
    /// Optional roles of the setup, such as percival,morgana
    #[arg(long, value_name = "ROLE,...")]
    with: Vec<String>,
    /// Deal from a deck with this many cards more than seats
    #[arg(long, value_name = "N")]
    spare: Option<u16>,
    /// The table, whose games are numbered and chained
    #[arg(long, value_name = "T", default_value = "main")]
    table: String,
    /// A player's key, from "fairseat player key"
    #[arg(long, value_name = "SEAT=TOKEN")]
    key: Vec<String>,
    /// Add a future round of the drand beacon, so that nobody can choose the deal
    #[arg(long)]
    beacon: bool,
    /// Keep the setup secret until the reveal
    #[arg(long)]
    closed: bool,
    /// A deadline or house rule to bind
    #[arg(long, value_name = "TEXT")]
    note: Vec<Note>,
}

#[derive(Args)]
pub(super) struct Next {
    #[command(flatten)]
    last: GameFile,
    /// The public record to create
    #[arg(value_name = "NEXT.json")]
    next: PathBuf,
    /// A player who leaves
    #[arg(long, value_name = "NAME")]
    leave: Vec<String>,
    /// A player who joins, in a new last seat
    #[arg(long, value_name = "NAME")]
    join: Vec<String>,
    /// A player's new key
    #[arg(long, value_name = "SEAT=TOKEN")]
    key: Vec<String>,
    #[command(flatten)]
    roles: Roles,
    /// Notes in place of the last game's
    #[arg(long, value_name = "TEXT")]
    note: Vec<Note>,
}

fn give_keys(seating: &mut Seating, keys: &[String]) -> Result<()> {
    let mut given = std::collections::HashMap::new();
    for typed in keys {
        let (seat, key) =
            typed.rsplit_once('=').ok_or_else(|| error!(Input, "--key takes SEAT=TOKEN, not \"{typed}\""))?;
        let seat = find_seat(seat, &seating.iter().map(|(name, _)| name.as_str()).collect::<Vec<&str>>())?;
        let key = PublicKey::from_typed(key).map_err(|error| error.at(format!("the key of seat {seat}")))?;
        ensure!(*given.entry(seat).or_insert(key) == key, Input, "seat {seat} is given two keys");
        seating[seat.index()].1 = Some(key);
    }
    Ok(())
}

/// One name alone is never a list, so it can only be a file.
fn read_players(typed: &str, context: Context) -> Result<Vec<String>> {
    let (names, path) = (list::split(typed)?, Path::new(typed));
    if !files::is_stdin(path) && (names.len() >= 2 || !path.exists()) {
        ensure!(
            names.len() >= 2,
            Input,
            "\"{typed}\" is neither a file nor two or more names with commas between them"
        );
        return Ok(names);
    }
    list::split(&context.reader.text(path, 1 << 20)?).map_err(|error| error.at(files::name(path)))
}

impl Commit {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let numbers = || Ok((1..=self.seats.unwrap_or(0)).map(|number| number.to_string()).collect());
        let mut seating: Seating = self
            .players
            .as_deref()
            .map_or_else(numbers, |typed| read_players(typed, context))?
            .into_iter()
            .map(|name| (name, None))
            .collect();
        give_keys(&mut seating, &self.key)?;
        let options = Options {
            source: self.roles.source(context)?.ok_or_else(|| error!(Input, "give --roles, --preset or --setup"))?,
            with: several(&self.with),
            spare: self.spare.map(usize::from),
            closed: self.closed,
            beacon: self.beacon,
            notes: self.note,
            lang: context.lang(),
        };
        start(&self.path, &self.table, &seating, &options, None, context)
    }
}

impl Next {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let played = self.last.look(context)?;
        let (last, mut options) = (played.record(), played.stored.options.clone());
        let leaving = several(&self.leave).iter().map(|name| last.find_seat(name)).collect::<Result<Vec<_>>>()?;
        let staying = last.seats().zip(seating(last)).filter(|((seat, _), _)| !leaving.contains(seat));
        // A seat that is named by its number takes its new number.
        let renamed = |(place, ((seat, name), (own, key))): (usize, ((crate::Seat, &crate::Text), (String, _)))| {
            (if name.as_str() == seat.to_string() { place.to_string() } else { own }, key)
        };
        let mut seating: Seating = (1..).zip(staying).map(renamed).collect();
        seating.extend(several(&self.join).into_iter().map(|name| (name, None)));
        give_keys(&mut seating, &self.key)?;
        if let Some(source) = self.roles.source(context)? {
            (options.source, options.with, options.spare) = (source, Vec::new(), None);
        }
        if !self.note.is_empty() {
            options.notes = self.note;
        }
        options.lang = played.lang(context);
        start(&self.next, last.table().as_str(), &seating, &options, Some(last.number()), context)
    }
}

/// `after` is the number of the game that this one must follow.
fn start(
    path: &Path,
    table: &str,
    seating: &Seating,
    options: &Options,
    after: Option<u64>,
    context: Context,
) -> Result<Reply> {
    ensure!(!files::is_stdin(path), Input, "a game needs a file to be written to");
    let names = options.plan(table, seating)?.names;
    drop(files::draft(path)?);
    let file = game::filing(path)?;
    let mut store = Store::open()?;
    let stored = store.write(|books| {
        let last = books.last(table)?;
        let is_repeat = |last: &Stored| {
            let record = last.game.record();
            let seats = record.terms.seats.iter().map(|occupant| (&occupant.name, occupant.key));
            let same = last.options == *options && seats.eq(names.iter().zip(seating.iter().map(|(_, key)| *key)));
            let here = files::is_vacant(path) || files::holds_game(path, record.commitment());
            same && here && !record.has_ended() && last.file.as_ref() == Some(&file)
        };
        match last {
            Some(last) if is_repeat(&last) => Ok(last),
            last => {
                refuse_obstacles(books, last.as_ref(), path, after)?;
                books.commit(table, seating, options, Some(&file))
            }
        }
    })?;
    let published = context.reader.record(path).ok();
    if published.is_none_or(|there| there.stage() <= stored.game.record().stage()) {
        game::publish(&mut store, stored.game.record().commitment(), path)?;
    }
    let mut advice =
        vec![format!("Post that before anyone sends a nonce. {} is safe to share at every stage.", path.display())];
    if !options.beacon {
        advice.push(
            "With public nonces alone, an ally of yours who posts last could choose the deal. To rule that out, let any\n\
             one player seal (\"fairseat player seal\"), or commit with --beacon."
                .to_owned(),
        );
    }
    let played = Played { stored, path, warnings: Vec::new() };
    let reply = played.reply(&posts::committed(played.record(), options.lang), &advice);
    Ok(reply.with("token", played.record().signed_commitment().to_string()))
}

fn refuse_obstacles(books: &Books<'_>, last: Option<&Stored>, path: &Path, after: Option<u64>) -> Result<()> {
    let filed_here = books.filed_at(&game::filing(path)?)?;
    if let Some(open) = last.into_iter().chain(&filed_here).find(|stored| !stored.game.record().has_ended()) {
        let (record, file) = (open.game.record(), open.file.as_deref().map(|file| files::quoted(Path::new(file))));
        let hint = file.map_or("end it through \"fairseat serve\", where it was started".to_owned(), |file| {
            format!("end it with \"fairseat reveal {file}\" after play, or \"fairseat void {file} --reason TEXT\"")
        });
        return Err(
            error!(Stage, "game {} at table \"{}\" is still open", record.number(), record.table()).with_hint(hint)
        );
    }
    if !files::is_vacant(path) {
        return Err(error!(Conflict, "{} already exists, and is not overwritten", path.display())
            .with_hint("choose a new file name"));
    }
    let latest = last.map(|last| last.game.record().number());
    ensure!(
        after.is_none() || after == latest,
        Stage,
        "that is not the table's latest game: go on from game {}",
        latest.unwrap_or(0)
    );
    Ok(())
}
