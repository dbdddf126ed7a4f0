//! The moderator's steps during play: `flip` and `replace`.

use clap::Args;

use super::Context;
use super::game::GameFile;
use super::reply::Reply;
use crate::base::error::Result;
use crate::base::message::message;
use crate::base::text::{Text, shell_word};
use crate::words::posts;

#[derive(Args)]
pub(super) struct FlipArgs {
    #[command(flatten)]
    file: GameFile,
    seat: String,
}

#[derive(Args)]
pub(super) struct ReplaceArgs {
    #[command(flatten)]
    file: GameFile,
    seat: String,
    #[arg(allow_hyphen_values = true)]
    name: Text,
}

impl FlipArgs {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let (played, flip) = self.file.step(context, |host, game| host.flip(game, &self.seat))?;
        let game = played.hosted.game();
        let post = posts::flipped(game, &flip, played.locale(context));
        let reply = played.reply(&post, [message!("flip-post-in-public")]);
        let name = game.holders()[flip.seat().index()];
        Ok(reply.with("seat", flip.seat()).with("name", name).with("role", flip.role()).with("token", flip.to_string()))
    }
}

impl ReplaceArgs {
    pub(super) fn run(self, context: Context) -> Result<Reply> {
        let (played, seat) = self.file.step(context, |host, game| host.replace(game, &self.seat, self.name.clone()))?;
        let post = posts::replaced(played.record(), seat, &self.name, played.locale(context));
        let advice = message!("replace-then-card", file = shell_word(&played.file()), seat);
        Ok(played.reply(&post, [advice]).with("seat", seat).with("name", self.name))
    }
}
