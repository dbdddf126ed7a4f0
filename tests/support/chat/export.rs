//! A chat as a player would save it. Discord's slash commands are no messages, so its export lacks them.

use serde_json::{Value, json};

use super::discord::timestamp;
use super::world::{BOT, Message, World};
use super::{Platform, Room};

fn telegram(message: &Message) -> Value {
    let (id, name) = message.from.clone().unwrap_or((BOT, "Dealer".to_owned()));
    let text = match message.text.strip_suffix(&message.live).filter(|code| message.from.is_none() && !code.is_empty())
    {
        Some(code) => json!([{"type": "pre", "text": code, "language": ""}, message.live]),
        None => message.text.as_str().into(),
    };
    let mut saved = json!({
        "id": message.id, "type": "message", "date_unixtime": message.time.to_string(), "from": name,
        "from_id": format!("user{id}"), "text": text,
    });
    if let Some(time) = message.edited {
        saved["edited_unixtime"] = time.to_string().into();
    }
    saved
}

fn discord(message: &Message) -> Value {
    json!({
        "id": message.id.to_string(), "type": "Default", "timestamp": timestamp(message.time),
        "timestampEdited": message.edited.map(timestamp), "content": message.text,
        "author": {"id": BOT.to_string(), "name": "Dealer", "nickname": "Dealer", "isBot": true},
    })
}

pub fn json(platform: Platform, world: &World, room: Room) -> String {
    let save = if platform == Platform::Telegram { telegram } else { discord };
    let messages: Value = world.messages.iter().filter(|message| message.chat == room.chat).map(save).collect();
    serde_json::to_string_pretty(&json!({"name": "Friday", "messages": messages})).unwrap()
}
