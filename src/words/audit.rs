//! An audit in words for a player who knows no cryptography, and as JSON for a program.

use serde_json::{Value, json};

use super::posts::join;
use crate::base::lang::{Lang, say};
use crate::base::seat::Seat;
use crate::base::text::Text;
use crate::protocol::audit::finding::Verdict;
use crate::protocol::audit::pins::Status;
use crate::protocol::audit::{Audit, Protection};
use crate::protocol::record::Record;
use crate::protocol::record::entry::Offer;
use crate::system::clock;
use crate::words::{columns, posts};

/// The true role that the secret gives a seat, and the role shown if a mask makes it another.
fn role<'a>(record: &'a Record, audit: &'a Audit, seat: Seat) -> Option<(&'a Text, Option<&'a Text>)> {
    let role = audit.outcome.as_ref()?.roles.get(seat.index())?;
    Some((role, record.setup().map(|setup| setup.shown(role)).filter(|shown| *shown != role)))
}

fn spare<'a>(record: &Record, audit: &'a Audit) -> &'a [Text] {
    audit.outcome.as_ref().and_then(|outcome| outcome.roles.get(record.seats().len()..)).unwrap_or(&[])
}

fn draws<'a>(record: &'a Record, audit: &'a Audit) -> impl Iterator<Item = (&'a Text, &'a Vec<Text>)> {
    let labels = record.setup().into_iter().flat_map(|setup| &setup.draws).map(|draw| &draw.label);
    labels.zip(audit.outcome.iter().flat_map(|outcome| &outcome.draws))
}

fn notes(record: &Record) -> impl Iterator<Item = &crate::Note> {
    let setup = record.setup().into_iter().flat_map(|setup| &setup.notes);
    record.terms.notes.iter().chain(setup).chain(record.reveal.iter().flat_map(|reveal| &reveal.notes))
}

/// The pins that this record calls for and that were not given, each with the record's value.
fn to_compare(record: &Record, audit: &Audit) -> Vec<(&'static str, String)> {
    let digests = record.digests();
    let mut wanted = vec![("commitment", digests.commitment.to_string())];
    wanted.extend(digests.roster.map(|digest| ("roster", digest.to_string())));
    wanted.extend(record.round().map(|round| ("roster_posted", clock::due(round))));
    wanted.extend(digests.deal.map(|digest| ("deal", digest.to_string())));
    wanted.extend(digests.roster.map(|_| ("nonce", String::new())));
    wanted.extend(digests.deal.and(audit.outcome.as_ref()).map(|_| ("role", String::new())));
    wanted.retain(|(code, _)| !audit.compared.iter().any(|compared| compared.pin.code() == *code));
    wanted
}

pub(crate) fn json(record: &Record, audit: &Audit, lang: Lang) -> Value {
    let findings = audit.findings().iter().map(|finding| {
        json!({"code": finding.code(), "verdict": finding.verdict(), "seat": finding.seat(), "message": finding.message(lang)})
    });
    let seats = record.seats().map(|(seat, name)| {
        let (entry, nonce) = match record.offer(seat) {
            Some(Offer::Nonce(nonce)) => ("nonce", Some(nonce.to_string())),
            Some(Offer::Seal(_)) => ("seal", record.opening(seat).map(|row| row.value.expose_hex())),
            None => ("silent", None),
        };
        let (role, shown_as) = role(record, audit, seat).unzip();
        json!({"seat": seat, "name": name, "entry": entry, "nonce": nonce, "role": role, "shown_as": shown_as})
    });
    let pins = audit
        .compared
        .iter()
        .map(|compared| json!({"pin": compared.pin.code(), "seat": compared.pin.seat(), "status": compared.status}));
    let digests = record.digests();
    json!({
        "verdict": audit.verdict(), "protected_by": audit.protected_by(), "findings": findings.collect::<Value>(),
        "table": record.table(), "number": record.number(), "attempt": record.attempt(), "stage": record.stage(),
        "moderator": record.moderator(), "commitment": digests.commitment, "roster": digests.roster, "deal": digests.deal,
        "seats": seats.collect::<Value>(), "spare": spare(record, audit),
        "draws": draws(record, audit).map(|(label, result)| json!({"label": label, "result": result})).collect::<Value>(),
        "notes": notes(record).collect::<Vec<_>>(), "pins": pins.collect::<Value>(),
        "to_compare": to_compare(record, audit).into_iter().map(|(code, _)| code).collect::<Value>(),
    })
}

fn headline(audit: &Audit, lang: Lang) -> String {
    match audit.verdict() {
        Verdict::Verified if audit.protected_by().is_empty() => say!(
            lang,
            "VERIFIED, but not shown to be protected: the roles are the ones that the secret and the nonces deal.",
            "核验通过（verified），但未证明受保护：身份与由秘密和随机数算出的一致。"
        ),
        Verdict::Verified => say!(
            lang,
            "VERIFIED and protected: the roles are the ones that the secret and the nonces deal.",
            "核验通过（verified）且受保护：身份与由秘密和随机数算出的一致。"
        ),
        Verdict::Unfinished => say!(
            lang,
            "UNFINISHED: nothing is wrong so far. The roles can be checked once the moderator reveals them.",
            "尚未结束（unfinished）：目前没有问题。法官公开后才能核验身份。"
        ),
        Verdict::Void => {
            say!(lang, "VOID: the moderator abandoned this game in public.", "已作废（void）：法官公开放弃了这一局。")
        }
        Verdict::Mismatch => say!(
            lang,
            "MISMATCH: the record differs from what you gave. This accuses nobody yet: check what you typed.",
            "不一致（mismatch）：记录与你提供的内容不符。这还不能指认任何人，请先检查输入。"
        ),
        Verdict::Rigged => say!(
            lang,
            "RIGGED: the key below signed something false. That counts against your moderator if the key is theirs.",
            "作弊（rigged）：下面的密钥签署了虚假内容。若该密钥属于你们的法官，即为法官作弊。"
        ),
        Verdict::Tampered | Verdict::Malformed => say!(
            lang,
            "TAMPERED: this copy was changed after it was signed. Anyone could have done that: ask for the original.",
            "被篡改（tampered）：这份记录在签名后被改动过。任何人都可能改动，请索要原件。"
        ),
    }
}

fn seats(record: &Record, audit: &Audit, lang: Lang) -> String {
    let revealed = record
        .reveal
        .as_ref()
        .filter(|reveal| audit.outcome.as_ref().is_none_or(|outcome| outcome.roles != reveal.roles));
    let mut header = vec![say!(lang, "Seat", "座位"), say!(lang, "Player", "玩家"), say!(lang, "Nonce", "随机数")];
    header.extend(audit.outcome.as_ref().map(|_| match record.deal {
        Some(_) => say!(lang, "Role", "身份"),
        None => say!(lang, "Would have been", "本会是"),
    }));
    header.extend(revealed.map(|_| say!(lang, "Moderator said", "法官声称")));
    let rows = record.seats().map(|(seat, name)| {
        let nonce = match (record.offer(seat), record.opening(seat)) {
            (Some(Offer::Nonce(nonce)), _) => nonce.to_string(),
            (Some(Offer::Seal(_)), Some(_)) => say!(lang, "(sealed, opened)", "（封条，已开）"),
            (Some(Offer::Seal(_)), None) => say!(lang, "(sealed, shut)", "（封条，未开）"),
            (None, _) => say!(lang, "(silent)", "（未提交）"),
        };
        let mut row = vec![seat.to_string(), name.to_string(), nonce];
        row.extend(role(record, audit, seat).map(|(role, shown)| match shown {
            Some(shown) => say!(lang, "{role} (shown {shown})", "{role}（被告知为{shown}）"),
            None => role.to_string(),
        }));
        row.extend(revealed.and_then(|reveal| reveal.roles.get(seat.index())).map(Text::to_string));
        row
    });
    columns::render(&[header].into_iter().chain(rows).collect::<Vec<Vec<String>>>())
}

fn rests_on(record: &Record, audit: &Audit, lang: Lang) -> Vec<String> {
    let pinned = |code: &str| audit.compared.iter().any(|compared| compared.pin.code() == code);
    let mut lines = Vec::new();
    if audit.protected_by().contains(&Protection::Seal) {
        let sealed = record.list(record.sealed().filter(|&seat| pinned("roster") || record.terms.key(seat).is_some()));
        lines.push(say!(
            lang,
            "Nobody chose this deal, if one of these seats made its own seal and opened it only for this roster: {sealed}.",
            "只要以下座位中有一人亲手封存、且只为这份名单开封，就没有人能挑选这副牌：{sealed}。"
        ));
    }
    if audit.protected_by().contains(&Protection::Beacon) {
        lines.push(say!(
            lang,
            "Nobody chose this deal, if the roster was posted when you say and the drand beacon cannot be foreseen.",
            "只要名单确在你所说的时间发出，且 drand 信标无法预知，就没有人能挑选这副牌。"
        ));
    }
    if audit.protected_by().is_empty() {
        lines.push(match (record.sealed().next(), record.round()) {
            (None, None) => say!(
                lang,
                "With public nonces only, an ally of the moderator who posted last could have chosen this deal.",
                "本局只有公开的随机数，法官的同伙若最后发言，就有可能挑选这副牌。"
            ),
            (_, Some(_)) => say!(
                lang,
                "The beacon protects this deal only once you give the posted roster and its time (--roster, --roster-posted).",
                "提供当时发出的名单及其时间（--roster、--roster-posted）后，信标才算保护了这副牌。"
            ),
            (Some(_), None) => say!(
                lang,
                "The seals protect this deal only once you give the roster that was posted before they were opened (--roster).",
                "提供开封前发出的名单（--roster）后，封条才算保护了这副牌。"
            ),
        });
    }
    if !pinned("commitment") && !pinned("roster") {
        lines.push(say!(
            lang,
            "Until you compare the commitment, this record could have been made up afterwards.",
            "在比对承诺之前，这份记录仍可能是事后编造的。"
        ));
    }
    lines.push(match record.attempt() {
        1 => say!(
            lang,
            "The moderator says that this is attempt 1. The table's earlier records can bear that out.",
            "法官称这是第 1 次尝试，可用本桌此前的记录核实。"
        ),
        attempt => say!(
            lang,
            "This is attempt {attempt}: each void before it gave the moderator one more deal to choose from.",
            "这是第 {attempt} 次尝试：此前每作废一局，法官就多一副牌可选。"
        ),
    });
    lines.push(say!(
        lang,
        "The moderator knew every role. No record can show whether they told anyone.",
        "法官知道所有身份，记录无法证明其是否泄露。"
    ));
    lines
}

fn pins(record: &Record, audit: &Audit, lang: Lang) -> String {
    let mut out = String::new();
    let titles = [
        (Status::Matched, say!(lang, "Compared, and the same", "已比对且一致")),
        (Status::Pending, say!(lang, "To compare when the game gets there", "待游戏进行到该步再比对")),
        (Status::Unchecked, say!(lang, "Cannot be checked", "无法核对")),
    ];
    for (status, title) in titles {
        let mut codes: Vec<(&str, Vec<String>)> = Vec::new();
        for pin in audit.compared.iter().filter(|compared| compared.status == status).map(|compared| &compared.pin) {
            let at = codes.iter().position(|(code, _)| *code == pin.code()).unwrap_or(codes.len());
            codes.extend((at == codes.len()).then(|| (pin.code(), Vec::new())));
            codes[at].1.extend(pin.seat().map(|seat| seat.to_string()));
        }
        let item = |(code, seats): &(&str, Vec<String>)| match seats.join(" ") {
            seats if seats.is_empty() => code.replace('_', " "),
            seats => say!(lang, "{code} (seat {seats})", "{code}（{seats} 号）"),
        };
        if !codes.is_empty() {
            out += &format!("\n{title}: {}\n", codes.iter().map(item).collect::<Vec<String>>().join(", "));
        }
    }
    let row = |(code, value): (&str, String)| {
        let value = match code {
            "roster_posted" => say!(lang, "must be before {value}", "须早于 {value}"),
            "nonce" => say!(lang, "SEAT=TEXT: your own, in the table above", "座位=内容：你自己的随机数，见上表"),
            "role" => say!(lang, "SEAT=ROLE: the one that you were told", "座位=身份：你被告知的身份"),
            _ => value,
        };
        vec![format!("  --{}", code.replace('_', "-")), value]
    };
    let rows: Vec<Vec<String>> = to_compare(record, audit).into_iter().map(row).collect();
    if !rows.is_empty() && audit.verdict() != Verdict::Rigged {
        out +=
            &say!(lang, "\nLeft to compare with what you saw during the game:\n", "\n请与你在游戏中看到的内容比对：\n");
        out += &columns::render(&rows);
    }
    out
}

pub(crate) fn text(record: &Record, audit: &Audit, lang: Lang) -> String {
    let mut out = headline(audit, lang) + "\n";
    for finding in audit.findings() {
        let mark = if finding.verdict().is_some() { String::new() } else { say!(lang, "warning: ", "注意：") };
        out += &format!("  - {mark}{}\n", finding.message(lang));
    }
    if audit.verdict() == Verdict::Tampered {
        return out;
    }
    let key = record.moderator();
    out += &format!(
        "\n{}\n{}\n\n{}",
        posts::heading(record, lang),
        say!(lang, "Moderator's key: {key}", "法官公钥：{key}"),
        seats(record, audit, lang)
    );
    let spare = join(spare(record, audit));
    let mut extras: Vec<String> =
        (!spare.is_empty()).then(|| say!(lang, "Spare cards: {spare}", "底牌：{spare}")).into_iter().collect();
    extras.extend(
        draws(record, audit)
            .map(|(label, result)| (label, join(result)))
            .map(|(label, result)| say!(lang, "Draw, {label}: {result}", "抽签，{label}：{result}")),
    );
    extras.extend(notes(record).map(|note| say!(lang, "Note: {note}", "备注：{note}")));
    extras.extend(
        record
            .void
            .iter()
            .map(|void| &void.reason)
            .map(|reason| say!(lang, "Reason, on the moderator's word: {reason}", "作废原因（法官自述）：{reason}")),
    );
    if record.terms.setup.is_none() && record.has_ended() {
        extras.push(say!(
            lang,
            "The setup was closed: it is proved fixed in advance, not balanced.",
            "本局板子不公开：只能证明它事先已定，不能证明它平衡。"
        ));
    }
    if !extras.is_empty() {
        out += &format!("\n{}\n", extras.join("\n"));
    }
    if audit.verdict() == Verdict::Verified {
        out += &say!(lang, "\nWhat this rests on:\n", "\n结论的依据：\n");
        out.extend(rests_on(record, audit, lang).iter().map(|line| format!("  - {line}\n")));
    }
    out + &pins(record, audit, lang)
}
