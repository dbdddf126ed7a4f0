//! What the moderator tells players: `card` and `draws`.

use clap::{ArgGroup, Args};
use serde_json::{Value, json};

use super::game::{GameFile, advise};
use super::reply::Reply;
use super::{Context, pass};
use crate::base::error::{Result, ensure};
use crate::base::seat::Seat;
use crate::protocol::setup::view::View;
use crate::words::posts;
use crate::words::posts::join;

#[derive(Args)]
#[command(group(ArgGroup::new("which").required(true).multiple(true).args(["seat", "all", "pass"])))]
pub(super) struct Card {
    #[command(flatten)]
    file: GameFile,
    /// A seat's number or name
    seat: Option<String>,
    /// Every seat's message in seat order, for a bot
    #[arg(long, conflicts_with_all = ["seat", "pass"])]
    all: bool,
    /// One laptop passed round: each seat in turn, from SEAT if given, presses a key and sees only its own card
    #[arg(long)]
    pass: bool,
}

pub(super) fn sight_json(view: &View) -> Value {
    view.sight().map(|(label, seats)| json!({"label": label, "seats": seats})).collect()
}

impl Card {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let played = self.file.look(context)?;
        let (game, record, lang) = (&played.stored.game, played.record(), played.lang(context));
        let only: Option<Seat> = self.seat.as_deref().map(|typed| record.find_seat(typed)).transpose()?;
        let views = game.views().map_err(|error| advise(error, record, played.path))?;
        if self.pass {
            ensure!(!context.json, Input, "--pass is for people at a terminal: a bot uses --all");
            pass::run(record, &views, only.map_or(0, Seat::index), lang)?;
            return Ok(played.reply("", &["Every seat has seen its card.".to_owned()]));
        }
        let (mut cards, mut texts) = (Vec::new(), Vec::new());
        for ((seat, name), view) in
            record.seats().zip(&views).filter(|((seat, _), _)| only.is_none_or(|only| only == *seat))
        {
            let proved = game.card(seat)?;
            let message = posts::card(record, seat, view, proved.as_ref(), lang);
            let mut card =
                json!({"seat": seat, "name": name, "role": view.role(), "sight": sight_json(view), "message": message});
            if let Some(proved) = proved {
                card["token"] = proved.to_string().into();
            }
            cards.push(card);
            texts.push(message);
        }
        let object = if self.all { json!({"cards": cards}) } else { cards.pop().unwrap_or_default() };
        Ok(Reply::new(object, texts.join("\n\n"))
            .warn(played.warnings.clone())
            .aside("Send each seat its own message in private, never to the group."))
    }
}

pub(super) fn draws(file: &GameFile, context: Context) -> Result<Reply> {
    let played = file.look(context)?;
    let draws = played.stored.game.draws().map_err(|error| advise(error, played.record(), played.path))?;
    let lines: Vec<String> = draws.iter().map(|(label, result)| format!("{label}: {}", join(result))).collect();
    let objects: Vec<Value> = draws.iter().map(|(label, result)| json!({"label": label, "result": result})).collect();
    let reply = Reply::new(json!({"draws": objects}), lines.join("\n"));
    Ok(if draws.is_empty() { reply.aside("This game's setup has no draws.") } else { reply })
}
