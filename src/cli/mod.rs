//! The command line: arguments and wording. Nothing here decides a verdict.

mod audit;
mod bluff;
mod cards;
mod commit;
mod demo;
mod dispute;
mod game;
mod history;
mod pass;
mod player;
mod reply;
mod season;
mod serve;
mod setup;
mod steps;
mod store;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::base::error::{Result, problems};
use crate::base::lang::Lang;
use crate::base::locale::Locale;
use crate::input::encoding::{self, FileReader};
use reply::Reply;

problems! {
    enum Problem {
        Input: UnknownLanguage { known: Vec<&'static str> },
        System: ManualFailed { detail: std::io::Error },
    }
}

/// Provably fair dealing of hidden roles, for Mafia, Werewolf, Avalon and their kin
#[derive(Parser)]
#[command(name = "fairseat", version, max_term_width = 100, after_help = "New here? Run: fairseat demo")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object on stdout, for errors too
    #[arg(long, global = true, display_order = 900)]
    json: bool,
    /// The language of role names, chat messages and audits: en or zh
    #[arg(long, global = true, env = "FAIRSEAT_LANG", value_parser = parse_lang, display_order = 901)]
    lang: Option<Lang>,
    /// The encoding of files that are not Unicode, such as gbk or windows-1251 [default: a guess]
    #[arg(long, global = true, value_name = "LABEL", value_parser = encoding::by_label, display_order = 902)]
    encoding: Option<&'static encoding_rs::Encoding>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a 16-seat game, audit it, and watch a cheat being caught
    Demo,
    /// Start a game: fix its secret, seats and roles
    Commit(commit::CommitArgs),
    /// Take a seat's public nonce, or everybody's from a chat log
    Nonce(steps::NonceArgs),
    /// Take players' entries, openings and acks, and give receipts
    Add(steps::AddArgs),
    /// Close the list of entries
    Close(steps::CloseArgs),
    /// Deal the roles, without printing them
    Deal(steps::DealArgs),
    /// Show what to tell a seat in private
    Card(cards::CardArgs),
    /// Show the draws, such as the first leader
    Draws(game::GameFile),
    /// End a game that was played, and publish its secret and roles
    Reveal(steps::RevealArgs),
    /// Abandon a game in public
    Void(steps::VoidArgs),
    /// Start the table's next game with the same options
    Next(commit::NextArgs),
    /// Show a game's stage, who is missing, and the next command
    Status(game::GameFile),
    /// Print a record as chunks to paste into a chat
    Export(game::GameFile),
    /// Recompute a game from its record
    Audit(audit::AuditArgs),
    /// Rule on an accusation from whatever the two sides kept
    Dispute(dispute::DisputeArgs),
    /// Audit many records, and each table's chain
    Season(season::SeasonArgs),
    /// Test any dealer's past deals for patterns
    History(history::HistoryArgs),
    /// A player's side: keys, seals and cards
    #[command(subcommand)]
    Player(player::Command),
    /// Print the page on which a player audits and seals, as one HTML file
    Page,
    /// Run tables that players join from their phones
    Serve(serve::ServeArgs),
    /// List, print and check setups
    #[command(subcommand)]
    Setup(setup::Command),
    /// Back up, hand over or export the moderator's store
    #[command(subcommand)]
    Store(store::Command),
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

fn parse_lang(text: &str) -> Result<Lang> {
    match text.to_lowercase().split(['-', '_']).next() {
        Some("en" | "") => Ok(Lang::En),
        Some("zh" | "中文") => Ok(Lang::Zh),
        _ => Err(Problem::UnknownLanguage { known: Locale::all().map(Locale::tag).collect() }.into()),
    }
}

/// The options that every command has.
#[derive(Clone, Copy)]
struct Context {
    json: bool,
    /// Unset, a game's own language is used, or else English.
    lang: Option<Lang>,
    /// The language of whoever reads the terminal.
    locale: Locale,
    /// Reads every file that the user names. Its warnings join the reply, be that a refusal.
    reader: &'static FileReader,
}

impl Context {
    fn lang(self) -> Lang {
        self.lang.unwrap_or_default()
    }
}

/// Runs the program.
pub fn main() -> ExitCode {
    match Cli::try_parse() {
        Ok(Cli { command, json, lang, encoding }) => {
            let reader = Box::leak(Box::new(FileReader::new(encoding)));
            let context = Context { json, lang, locale: lang.unwrap_or_default().into(), reader };
            reply::finish(run(command, context), context)
        }
        Err(usage) => {
            let json = std::env::args_os().take_while(|arg| arg != "--").any(|arg| arg == "--json");
            reply::usage(
                &usage,
                Context { json, lang: None, locale: Locale::english(), reader: Box::leak(Box::default()) },
            )
        }
    }
}

fn run(command: Command, context: Context) -> Result<Reply> {
    match command {
        Command::Demo => demo::run(context),
        Command::Commit(args) => args.run(context),
        Command::Nonce(args) => args.run(context),
        Command::Add(args) => args.run(context),
        Command::Close(args) => args.run(context),
        Command::Deal(args) => args.run(context),
        Command::Card(args) => args.run(context),
        Command::Draws(file) => cards::draws(&file, context),
        Command::Reveal(args) => args.run(context),
        Command::Void(args) => args.run(context),
        Command::Next(args) => args.run(context),
        Command::Status(file) => game::status(&file, context),
        Command::Export(file) => game::export(&file, context),
        Command::Audit(args) => args.run(context),
        Command::Dispute(args) => args.run(context),
        Command::Season(args) => args.run(context),
        Command::History(args) => args.run(context),
        Command::Player(command) => command.run(context),
        Command::Page => Ok(Reply::document(crate::system::pages::Page::Player.html()?.into_owned())),
        Command::Serve(args) => args.run(context),
        Command::Setup(command) => command.run(context),
        Command::Store(command) => command.run(context),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "fairseat", &mut script);
            Ok(Reply::document(String::from_utf8_lossy(&script).into_owned()))
        }
        Command::Man => manual().map(Reply::document).map_err(|detail| Problem::ManualFailed { detail }.into()),
    }
}

/// One page for the whole program, with a section for each command.
fn manual() -> std::io::Result<String> {
    let mut root = Cli::command().disable_help_subcommand(true);
    let mut page = Vec::new();
    root.build();
    let top = clap_mangen::Man::new(root.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_options_section(&mut page)?;
    let mut text = String::from_utf8_lossy(&page).into_owned();
    for command in root.get_subcommands() {
        for leaf in command.get_subcommands().chain((!command.has_subcommands()).then_some(command)) {
            let man = clap_mangen::Man::new(leaf.clone());
            let mut section = Vec::new();
            man.render_synopsis_section(&mut section)?;
            man.render_description_section(&mut section)?;
            man.render_options_section(&mut section)?;
            let title = leaf.get_bin_name().unwrap_or(leaf.get_name()).to_uppercase();
            text += &format!(".SH \"{title}\"\n{}", String::from_utf8_lossy(&section).replace(".SH ", ".SS "));
        }
    }
    Ok(text)
}
