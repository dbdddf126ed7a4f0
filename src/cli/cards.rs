//! What the moderator tells players: `card` and `draws`.

use clap::{ArgGroup, Args};
use serde_json::{Value, json};

use super::game::GameFile;
use super::reply::Reply;
use super::{Context, pass};
use crate::base::error::{Result, ensure, problems};
use crate::base::message::message;
use crate::base::role::Role;
use crate::base::seat::Seat;
use crate::protocol::setup::view::View;
use crate::words::posts;

problems! {
    enum Problem {
        Input: PassIsForPeople,
    }
}

#[derive(Args)]
#[command(group(ArgGroup::new("which").required(true).multiple(true).args(["seat", "all", "pass"])))]
pub(super) struct CardArgs {
    #[command(flatten)]
    file: GameFile,
    seat: Option<String>,
    #[arg(long, conflicts_with_all = ["seat", "pass"])]
    all: bool,
    #[arg(long)]
    pass: bool,
}

pub(super) fn sight_json(view: &View) -> Value {
    view.sight().map(|(label, seats)| json!({"label": label, "seats": seats})).collect()
}

impl CardArgs {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let played = self.file.look(context)?;
        let record = played.record();
        let locale = played.locale(context);
        let only: Option<Seat> = self.seat.as_deref().map(|typed| record.find_seat(typed)).transpose()?;
        let views = played.hosted.game().views().map_err(|error| played.advise(error))?;
        if self.pass {
            ensure!(!context.json, Problem::PassIsForPeople);
            pass::run(record, &views, only.map_or(0, Seat::index), locale)?;
            return Ok(played.reply("", [message!("pass-done")]));
        }
        let mut cards = Vec::new();
        let mut texts = Vec::new();
        for (seat, name) in record.seats().filter(|(seat, _)| only.is_none_or(|only| only == *seat)) {
            let view = &views[seat.index()];
            let proved = played.hosted.game().card(seat)?;
            let message = posts::card(record, seat, view, proved.as_ref(), locale);
            let mut card =
                json!({"seat": seat, "name": name, "role": view.role(), "sight": sight_json(view), "message": message});
            if let Some(proved) = proved {
                card["token"] = proved.to_string().into();
            }
            cards.push(card);
            texts.push(message);
        }
        let object = if self.all { json!({"cards": cards}) } else { cards.pop().expect("one seat was asked for") };
        Ok(Reply::new(object, texts.join("\n\n")).warn(played.warning()).aside(message!("card-send-privately")))
    }
}

pub(super) fn draws(file: &GameFile, context: Context) -> Result<Reply> {
    let played = file.look(context)?;
    let draws = played.hosted.game().draws().map_err(|error| played.advise(error))?;
    let lines: Vec<_> =
        draws.iter().map(|(label, result)| message!("draws-line", label = Role::new(label), result)).collect();
    let objects: Vec<Value> = draws.iter().map(|(label, result)| json!({"label": label, "result": result})).collect();
    let reply = Reply::new(json!({"draws": objects}), posts::lines(&lines, played.locale(context)));
    Ok(if draws.is_empty() { reply.aside(message!("draws-none")) } else { reply })
}
