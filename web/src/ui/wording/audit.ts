/** The words of an audit. Each sentence claims what was proved and no more, as the program's do. */

import type { Finding, Report, Warning } from "../../protocol/audit.js";
import type { Pin, PinStatus } from "../../protocol/pins.js";
import type { StatementKind } from "../../protocol/statements.js";
import { bilingual } from "../i18n.js";

/** A verified deal with some protection, by what that rests on. Its meaning is put together from the condition. */
export type Protected = "protected" | "conditional" | "retried";
type Plain = Report["verdict"] | "contradicted";
export type Heading = Protected | Plain;

export const AUDIT = bilingual(
  {
    protectedTitles: {
      protected: "Verified and protected",
      conditional: "Verified, on another player's word",
      retried: "Verified, but dealt again",
    } satisfies Record<Protected, string>,
    headings: {
      verified: [
        "Verified, but not shown to be protected",
        "The roles are the ones that the secret and the nonces deal. That alone does not show that nobody chose them.",
      ],
      contradicted: [
        "Verified, but contradicted",
        "This copy adds up, but the moderator's key also signed something that conflicts with it.",
      ],
      unfinished: [
        "Unfinished",
        "Nothing is wrong with this copy so far. The roles can be checked once the moderator reveals them.",
      ],
      void: ["Void", "The moderator abandoned this game in public."],
      mismatch: [
        "Mismatch",
        "The record differs from what you gave or this browser saw. This accuses nobody yet: check what you typed.",
      ],
      rigged: ["Rigged", "The moderator's key signed something false."],
      tampered: [
        "Tampered",
        "This copy was changed after it was signed. Anyone could have done that: ask for the original.",
      ],
      malformed: ["Not a readable record", "This says nothing against anybody. Ask for the record again."],
    } satisfies Record<Plain, [string, string]> as Record<Plain, [string, string]>,
    findings: {
      wrong_commitment: "The commitment is not the one that the terms give",
      bad_signature: "A signature does not fit what it signs",
      stray_opening: "An opening fits no seal",
      false_opening: "The moderator signed an opening that fits no seal",
      shut_seal: "The roles were dealt with a seal still shut",
      bad_beacon: "The beacon's signature is not that of the named round",
      envelope_count: "The envelopes are not one for each seat with a key",
      wrong_secret: "The secret is not the one that was committed to",
      wrong_setup: "The setup is not the one that was committed to",
      wrong_envelope: "An envelope does not hold what the secret deals",
      wrong_roles: "The roles revealed are not the ones that the secret deals",
      wrong_draws: "The draws revealed are not the ones that the secret deals",
      pin_mismatch: "The record differs",
      untidy_nonce: "The nonce is not in its tidy form, so nothing typed can match it",
      mixed_scripts: "The nonce mixes alphabets that look alike",
      envelopes_unchecked: "The setup stays closed, so the envelopes and roles are not checked",
    } satisfies Record<Finding["code"] | Warning["code"], string>,
    statements: {
      commitment: "Commitment",
      entry: "Entry",
      roster: "Roster",
      opening: "Opening",
      deal: "Deal",
      reveal: "Reveal",
      void: "Void",
    } satisfies Record<StatementKind, string>,
    pins: {
      commitment: "Commitment",
      moderator: "Moderator's key",
      roster: "Roster",
      roster_posted: "Time of the roster",
      deal: "Deal",
      nonce: "Nonce",
      seal: "Seal",
      silent: "Gave nothing",
      role: "Role told",
    } satisfies Record<Pin["pin"], string>,
    statuses: {
      matched: "Same",
      mismatch: "Differs",
      pending: "Not yet",
      unchecked: "Not checked",
    } satisfies Record<PinStatus, string>,
    about: (subject: string, text: string) => `${subject}: ${text}`,
    aside: (text: string, aside: string) => `${text} (${aside.toLowerCase()})`,
    more: (count: number) => `And ${count} more`,
    warning: "Warning",
    whoseKey: "Anyone can make a key. This counts against your moderator only if this one is theirs:",
    reason: (reason: string) => `Reason, on the moderator's word: ${reason}`,
    compared: "Compared with what you saw",
    restsOn: "What this rests on",
    recomputes: (attempt: number): string => (attempt === 1 ? "The roles recompute" : "This last one recomputes"),
    unsteered: (recomputes: string) => `${recomputes}, and could not be steered: this browser made one of the seals.`,
    unsteeredIf: (recomputes: string, condition: string) => `${recomputes}, and could not be steered if ${condition}.`,
    ifSeats: (seats: string, count: number) => `${count === 1 ? "seat" : "one of seats"} ${seats} sealed honestly`,
    ifPosted: "the roster was posted when you say",
    byOwnSeal: "This browser sealed a random value, and kept it from the moderator until the roster was fixed.",
    bySeal: (seats: string) =>
      `The seals protect this attempt only if one of these seats made its own seal from a random value, kept that from the moderator until the roster was fixed, and opened it for this roster alone: ${seats}. No record can show that: an ally's seal, or one that the moderator made, protects nobody.`,
    byBeacon: (due: string) =>
      `The beacon protects this attempt if this roster was the only one posted before ${due} and drand cannot be foreseen.`,
    sealUnpinned:
      "The seals can protect this deal only once you give the roster that was posted before they were opened, and only if one is honest.",
    beaconUnpinned: "The beacon protects this deal only once you give the posted roster and its time.",
    noncesOnly:
      "There was no seal and no beacon, so an ally of the moderator who posted last could have chosen the deal.",
    unpinned: "Until you compare the commitment, this record could have been made up afterwards.",
    closedSetup: "The setup was closed: it is proved fixed in advance, not balanced.",
    numbered:
      "Seats known only by a number are tied to nobody, so the moderator could hand them out after seeing the deal. Name the players, or settle in public who has which number before the deal.",
    firstAttempt: "The moderator says that this is attempt 1. The table's earlier records can bear that out.",
    onAttempt: (title: string, attempt: number) => `${title} (attempt\u00a0${attempt})`,
    worth: (attempt: number) =>
      `The moderator may have had ${attempt} deals to choose from, making a wanted outcome up to ${attempt} times as likely.`,
    knew: "The moderator knew every role. No record can show whether they told anyone.",
  },
  {
    protectedTitles: {
      protected: "核验通过，且受保护",
      conditional: "核验通过，但需信任他人",
      retried: "核验通过，但重发过牌",
    },
    headings: {
      verified: [
        "核验通过，但未证明受保护",
        "身份与由秘密和随机数算出的一致。仅凭这一点，还不能说明没有人挑选过这副牌。",
      ],
      contradicted: ["核验通过，但存在矛盾", "这份记录本身算得通，但法官的密钥还签署过与它矛盾的内容。"],
      unfinished: ["尚未结束", "这份记录目前没有问题。法官公开后才能核验身份。"],
      void: ["已作废", "法官公开放弃了这一局。"],
      mismatch: ["不一致", "记录与你提供的或本浏览器见过的内容不符。这还不能指认任何人，请先检查输入。"],
      rigged: ["作弊", "法官的密钥签署了虚假内容。"],
      tampered: ["被篡改", "这份记录在签名后被改动过。任何人都可能改动，请索要原件。"],
      malformed: ["格式错误", "这不是一份可读的记录，不能说明任何人有问题。请重新索要。"],
    },
    findings: {
      wrong_commitment: "承诺与本局条款算出的不符",
      bad_signature: "签名与内容不符",
      stray_opening: "开封内容与封条不符",
      false_opening: "法官签署了与封条不符的开封内容",
      shut_seal: "封条未开就发了牌",
      bad_beacon: "信标签名不属于指定的那一轮",
      envelope_count: "信封数量与持钥座位数不符",
      wrong_secret: "公开的秘密不是当初承诺的那个",
      wrong_setup: "公开的板子不是当初承诺的那个",
      wrong_envelope: "信封里的内容与算出的不符",
      wrong_roles: "公开的身份与算出的不符",
      wrong_draws: "公开的抽签结果与算出的不符",
      pin_mismatch: "与记录不符",
      untidy_nonce: "随机数不是规范写法，任何输入都无法与它匹配",
      mixed_scripts: "随机数混用了外形相似的不同字母",
      envelopes_unchecked: "板子未公开，信封和身份未经核对",
    },
    statements: {
      commitment: "承诺",
      entry: "提交",
      roster: "名单",
      opening: "开封",
      deal: "发牌",
      reveal: "公开",
      void: "作废",
    },
    pins: {
      commitment: "承诺",
      moderator: "法官公钥",
      roster: "名单",
      roster_posted: "名单发出时间",
      deal: "发牌",
      nonce: "随机数",
      seal: "封条",
      silent: "未提交",
      role: "被告知的身份",
    },
    statuses: { matched: "一致", mismatch: "不一致", pending: "待比对", unchecked: "无法比对" },
    about: (subject, text) => `${subject}：${text}`,
    aside: (text, aside) => `${text}（${aside}）`,
    more: (count) => `另有 ${count} 项`,
    warning: "注意",
    whoseKey: "任何人都能生成密钥。只有下面的公钥确实属于你们的法官，才能据此指认：",
    reason: (reason) => `作废原因（法官自述）：${reason}`,
    compared: "与你所见的比对",
    restsOn: "结论的依据",
    recomputes: (attempt) => (attempt === 1 ? "身份与算出的一致" : "最后这副牌与算出的一致"),
    unsteered: (recomputes) => `${recomputes}；其中一张封条由本浏览器生成，所以这副牌无法被操纵。`,
    unsteeredIf: (recomputes, condition) => `${recomputes}；只要${condition}，这副牌就无法被操纵。`,
    ifSeats: (seats, count) => `座位 ${seats} ${count === 1 ? "的" : "中至少有一张"}封条是诚实的`,
    ifPosted: "名单确在你所说的时间发出",
    byOwnSeal: "本浏览器用随机值封存，并且在名单锁定前没有让法官知道该值。",
    bySeal: (seats) =>
      `以下座位中至少要有一人亲手用随机值封存、在名单锁定前没有让法官知道该值、且只为这份名单开封，封条才能保护这次发牌：${seats}。记录无法证明这一点：同伙的封条或法官代做的封条保护不了任何人。`,
    byBeacon: (due) => `只要 ${due} 之前只发出过这一份名单，且 drand 信标无法预知，信标就保护了这次发牌。`,
    sealUnpinned: "须提供开封前发出的名单，且至少有一张封条是诚实的，封条才能保护这副牌。",
    beaconUnpinned: "提供当时发出的名单及其时间后，信标才算保护了这副牌。",
    noncesOnly: "本局没有封条，也没有信标。法官的同伙若最后一个提交随机数，就可能挑选这副牌。",
    unpinned: "在比对承诺之前，这份记录仍可能是事后编造的。",
    closedSetup: "本局板子不公开：只能证明它事先已定，不能证明它平衡。",
    numbered:
      "只有编号的座位没有对应到具体的人，法官可以看过牌后再分配座位。请写明玩家的名字，或在发牌前公开确定每个人的座位号。",
    firstAttempt: "法官称这是第 1 次发牌，可用本桌此前的记录核实。",
    onAttempt: (title, attempt) => `${title}（第\u00a0${attempt}\u00a0次发牌）`,
    worth: (attempt) => `法官可能有 ${attempt} 副牌可选，得到想要结果的机会最多是原来的 ${attempt} 倍。`,
    knew: "法官知道所有身份，记录无法证明其是否泄露。",
  },
);
