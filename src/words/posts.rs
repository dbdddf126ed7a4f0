//! What a moderator pastes into the chat. `chat` reads these back, so no line may pass for a nonce.

use crate::base::lang::{Lang, say};
use crate::base::seat::Seat;
use crate::protocol::card::Card;
use crate::protocol::record::Record;
use crate::protocol::record::entry::{Offer, Receipt};
use crate::protocol::setup::deck::{Deck, Item};
use crate::protocol::setup::view::View;
use crate::system::clock;

pub(crate) fn heading(record: &Record, lang: Lang) -> String {
    match (record.table(), record.number(), record.attempt()) {
        (table, number, 1) => say!(lang, "Game {number} at table {table}.", "「{table}」第 {number} 局。"),
        (table, number, attempt) => {
            say!(
                lang,
                "Game {number} at table {table}, attempt {attempt}.",
                "「{table}」第 {number} 局，第 {attempt} 次尝试。"
            )
        }
    }
}

pub(crate) fn deck(deck: &Deck, lang: Lang) -> String {
    let item = |item: &Item| match item {
        Item::Role { role, count } => format!("{count} {role}"),
        Item::Pick { pick, from, weights } => {
            let weight = |index: usize| {
                weights.get(index).map(|weight| say!(lang, ", weight {weight}", "，权重 {weight}")).unwrap_or_default()
            };
            let options: Vec<String> = from
                .iter()
                .enumerate()
                .map(|(index, option)| format!("[{}{}]", self::deck(option, lang), weight(index)))
                .collect();
            let options = options.join(" ");
            say!(lang, "{pick} of {options}", "从 {options} 中抽 {pick} 组")
        }
    };
    deck.0.iter().map(item).collect::<Vec<String>>().join(", ")
}

pub(crate) fn committed(record: &Record, lang: Lang) -> String {
    let seats = record.list(record.seats().map(|(seat, _)| seat));
    let roles = record.setup().filter(|_| record.terms.setup.is_some()).map(|setup| deck(&setup.deck, lang));
    let roles = roles.unwrap_or_else(|| say!(lang, "fixed now, and shown after the game", "已锁定，赛后公开"));
    let mut lines = vec![
        heading(record, lang),
        say!(lang, "Seats: {seats}", "座位：{seats}"),
        say!(lang, "Roles: {roles}", "板子：{roles}"),
    ];
    lines.extend(record.terms.notes.iter().map(|note| say!(lang, "Note: {note}", "备注：{note}")));
    let (commitment, signed) = (record.commitment(), record.signed_commitment());
    lines.push(say!(lang, "Commitment: {commitment}", "承诺：{commitment}"));
    lines.push(say!(lang, "Signed: {signed}", "签名：{signed}"));
    lines.push(say!(
        lang,
        "Everyone: reply with \"nonce\" and a word of your own, like \"nonce plum\". Or send a seal.",
        "请每人回复“随机数”加一个自己想的词，例如“随机数 梅花”。也可以发送封条。"
    ));
    let keyed = record.list(record.terms.keyed());
    lines.extend(
        (!keyed.is_empty())
            .then(|| say!(lang, "Seats with a key send a token instead: {keyed}", "持钥座位请改发令牌：{keyed}")),
    );
    lines.join("\n")
}

pub(crate) fn offer(offer: &Offer, lang: Lang) -> String {
    match offer {
        Offer::Nonce(nonce) => format!("\"{nonce}\""),
        Offer::Seal(_) => say!(lang, "a seal", "封条"),
    }
}

pub(crate) fn entered(record: &Record, receipt: &Receipt, lang: Lang) -> String {
    let (who, offer) = (record.who(receipt.entry.seat()), offer(&receipt.entry.row.offer, lang));
    say!(lang, "Seat {who} gave {offer}. Receipt: {receipt}", "座位 {who} 提交了 {offer}。回执：{receipt}")
}

fn roster(record: &Record, lang: Lang) -> Vec<String> {
    let entries: Vec<String> =
        record.entries.iter().map(|row| format!("{} {}", record.who(row.seat), offer(&row.offer, lang))).collect();
    let (entries, silent) = (entries.join(", "), record.list(record.silent()));
    let mut lines = Vec::new();
    lines.extend((!entries.is_empty()).then(|| say!(lang, "Entries: {entries}", "已提交：{entries}")));
    lines.extend((!silent.is_empty()).then(|| say!(lang, "Silent: {silent}", "未提交：{silent}")));
    lines.extend(record.roster_digest().map(|digest| say!(lang, "Roster: {digest}", "名单：{digest}")));
    lines
}

pub(crate) fn closed(record: &Record, lang: Lang) -> String {
    let mut lines = vec![heading(record, lang) + &say!(lang, " The list is closed.", "名单已截止。")];
    lines.extend(roster(record, lang));
    lines.extend(record.round().map(|round| {
        let due = clock::due(round);
        say!(
            lang,
            "The deal uses beacon round {round}, due at {due}. Note the time of this message: it must be earlier.",
            "发牌将使用信标第 {round} 轮，时间为 {due}。请记下本消息的发送时间，它必须早于该时间。"
        )
    }));
    let sealed = record.list(record.sealed());
    lines.extend((!sealed.is_empty()).then(|| say!(lang, "Now open your seals: {sealed}", "请以下座位开封：{sealed}")));
    lines.join("\n")
}

pub(crate) fn dealt(record: &Record, lang: Lang) -> String {
    let mut lines = vec![
        heading(record, lang)
            + &say!(lang, " The roles are dealt, and will reach you in private.", "身份已发好，将私下告知。"),
    ];
    // With a seal or beacon the roster was posted when it counted. Posting it again now would invite a worthless pin.
    if record.terms.beacon.is_none() && record.sealed().next().is_none() {
        lines.extend(roster(record, lang));
    }
    lines.extend(record.deal_digest().map(|digest| say!(lang, "Deal: {digest}", "发牌：{digest}")));
    lines.join("\n")
}

pub(crate) fn ended(record: &Record, lang: Lang) -> String {
    let mut lines = vec![heading(record, lang)];
    if let Some(reveal) = &record.reveal {
        let roles: Vec<String> =
            record.seats().zip(&reveal.roles).map(|((seat, _), role)| format!("{} {role}", record.who(seat))).collect();
        let roles = roles.join(", ");
        lines.push(say!(lang, "The roles were: {roles}", "本局身份：{roles}"));
        lines.extend(reveal.notes.iter().map(|note| say!(lang, "Note: {note}", "备注：{note}")));
    }
    if let Some(void) = &record.void {
        let (reason, attempt) = (&void.reason, record.attempt() + 1);
        lines.push(say!(lang, "This game is void: {reason}", "本局作废：{reason}"));
        lines.push(say!(
            lang,
            "The next game will be marked as attempt {attempt}.",
            "下一局将标为第 {attempt} 次尝试。"
        ));
    }
    lines.push(say!(
        lang,
        "Anyone can check the record with \"fairseat audit\".",
        "任何人都可以用“fairseat audit”核验记录。"
    ));
    lines.join("\n")
}

pub(crate) fn view(record: &Record, view: &View, lang: Lang) -> String {
    let role = view.role();
    let sight = view.sight().map(|(label, seats)| match record.list(seats.iter().copied()) {
        none if none.is_empty() => say!(lang, "\nYou see ({label}): nobody", "\n你看到（{label}）：无"),
        seats => say!(lang, "\nYou see ({label}): {seats}", "\n你看到（{label}）：{seats}"),
    });
    say!(lang, "Your role: {role}", "你的身份：{role}") + &sight.collect::<String>()
}

pub(crate) fn card(record: &Record, seat: Seat, shown: &View, card: Option<&Card>, lang: Lang) -> String {
    let who = record.who(seat);
    let mut lines = vec![
        heading(record, lang) + &say!(lang, " For seat {who} only.", "仅限座位 {who} 查看。"),
        view(record, shown, lang),
    ];
    lines.extend(card.map(|card| say!(lang, "Card: {card}", "身份卡：{card}")));
    lines.join("\n")
}

pub(crate) fn join(texts: &[crate::Text]) -> String {
    texts.iter().map(crate::Text::as_str).collect::<Vec<&str>>().join(", ")
}
