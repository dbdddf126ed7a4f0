/** Why something was refused, and what to do next. None of it accuses anybody. */

import type { Malformed, Problem, Rule } from "../../protocol/errors.js";
import { bilingual, type Language } from "../i18n.js";

type Worded = Exclude<Problem["code"], "malformed" | "typo" | "bad_card">;

const TEXT = bilingual(
  {
    refusals: {
      bad_token: "That token is not one that fairseat writes. Ask for it again.",
      later_version: "That token was made by a later version of fairseat. Use a newer copy of this page.",
      several_records: "That text has several records that differ. Add them one at a time.",
      no_token: "There is no record, card or receipt in that text. Copy the moderator's whole message.",
      empty_nonce: "Nothing is left of that nonce once punctuation is dropped. Use a word or a number.",
      bad_nonce: "That nonce is too long, or has a broken character. Use a word or a number.",
      tampered: "This copy was changed after it was signed. Ask for the original.",
      bad_signature: "The signature on that token does not hold, so it was not kept.",
      other_game: "That token is for another game.",
      unknown_game: "Add the newest record of that game first, and then this again.",
      entries_closed: "The roster is closed, so it is too late to enter.",
      no_roster: "The roster is not closed yet. Keep your seal shut until it is.",
      no_deal: "This copy has no deal yet. Add the newest record first.",
      game_over: "This game has ended.",
      no_such_seat: "This game has no such seat.",
      not_your_seat: "That seat does not have this browser's key.",
      already_entered: "This seat has already entered, and an entry cannot change.",
      no_seal: "This browser holds no seal for that seat. Use the one in which you sealed.",
      seal_left_out: "This roster does not have your seal, so it stays shut.",
      other_roster: "This roster is not the one that was posted or seen before. Do not open: ask the moderator.",
      memory_version: "The saved data is from another version of this page.",
    } satisfies Record<Worded, string>,
    typo: "A token is cut short or has a typo. That is nobody's fault: copy it again, whole.",
    missing: (parts: string, total: number) => `This record comes in ${total} parts. Still to add: ${parts}.`,
    otherDeal: "That card is for a deal that this browser has not seen. Add the newest record, then the card again.",
    badCard: "That card does not hold. Do not trust what it says: ask the moderator for it again.",
    room: "That card does not fit this game: its size is wrong.",
    at: (rule: string, path: string) => (path ? `${rule}, at ${path}.` : `${rule}.`),
    rules: {
      encoding: "The file is not text in a known encoding",
      json: "The text is not JSON, or is cut short",
      chunk_id: "The parts do not join into the record that they name",
      spoilt_copy: "The text has several copies of a record, and one was changed after it was signed",
      too_large: "Something is larger than the format allows",
      repeated_key: "A key is repeated",
      unknown_key: "A key is unknown",
      object: "An object is expected",
      list: "A list is expected, or has the wrong length",
      boolean: "True or false is expected",
      constant: "The format or beacon is not one that this page knows",
      hex: "Hex of a fixed length is expected",
      integer: "A whole number from 1 is expected",
      text: "A text is empty, too long, or has a barred character",
      key: "A public key is not valid",
      distinct: "Names or keys that must differ are the same",
      numbering: "The numbering is impossible",
      deck_size: "A deck has the wrong size",
      pick: "A pick is impossible",
      weights: "The weights are not valid",
      seat: "A seat does not exist, or is out of order",
      missing: "A part is missing",
      unexpected: "A part does not belong",
    } satisfies Record<Rule, string>,
  },
  {
    refusals: {
      bad_token: "这不是 fairseat 生成的令牌，请对方重发。",
      later_version: "这个令牌由更新版本的 fairseat 生成，请改用新版页面。",
      several_records: "这段文字里有几份不同的记录，请逐份添加。",
      no_token: "这段文字里没有记录、身份卡或回执。请完整复制法官的消息。",
      empty_nonce: "去掉标点后随机数就空了，请用一个词或数字。",
      bad_nonce: "随机数太长或含有损坏的字符，请用一个词或数字。",
      tampered: "这份记录在签名后被改动过，请索要原件。",
      bad_signature: "这个令牌的签名无效，没有保存。",
      other_game: "这个令牌属于另一局。",
      unknown_game: "请先添加那一局的最新记录，再添加这条内容。",
      entries_closed: "名单已截止，不能再提交了。",
      no_roster: "名单尚未截止，截止前请不要开封。",
      no_deal: "这份记录还没有发牌，请先添加最新记录。",
      game_over: "这一局已经结束。",
      no_such_seat: "这一局没有这个座位。",
      not_your_seat: "那个座位登记的不是本浏览器的公钥。",
      already_entered: "这个座位已经提交过，不能更改。",
      no_seal: "本浏览器没有那个座位的封条，请用当时封存的浏览器。",
      seal_left_out: "这份名单里没有你的封条，因此不开封。",
      other_roster: "这份名单与群里发出的或之前见过的不同。请不要开封，先问法官。",
      memory_version: "已保存的数据来自本页的另一个版本。",
    },
    typo: "令牌不完整或有错字。这不是谁的过错，请重新完整复制。",
    missing: (parts, total) => `共 ${total} 段，还缺第 ${parts} 段。请继续添加。`,
    otherDeal: "本浏览器还没见过这张身份卡对应的发牌。请先添加最新记录，再添加身份卡。",
    badCard: "这张身份卡无效。不要相信它的内容，请法官重发。",
    room: "这张身份卡的长度不对，与本局不符。",
    at: (rule, path) => (path ? `${rule}，位置：${path}` : `${rule}。`),
    rules: {
      encoding: "文件不是可识别编码的文本",
      json: "内容不是 JSON，或不完整",
      chunk_id: "各段拼起来与其标明的记录不符",
      spoilt_copy: "这段文字里有多份记录，其中一份在签名后被改动过",
      too_large: "内容超出了格式的上限",
      repeated_key: "字段重复",
      unknown_key: "有未知字段",
      object: "应为对象",
      list: "应为列表，或列表长度不对",
      boolean: "应为真或假",
      constant: "本页不认识这种格式或信标",
      hex: "应为固定长度的十六进制数",
      integer: "应为正整数",
      text: "文字为空、过长或含有禁用字符",
      key: "公钥无效",
      distinct: "名字或公钥重复",
      numbering: "编号不合理",
      deck_size: "牌数不对",
      pick: "抽选规则不成立",
      weights: "权重无效",
      seat: "座位不存在或顺序不对",
      missing: "缺少必需的部分",
      unexpected: "有多余的部分",
    },
  },
);

const MAX_LISTED = 12;

export function malformedText({ rule, path }: Malformed, language: Language): string {
  return TEXT[language].at(TEXT[language].rules[rule], path);
}

export function problemText(problem: Problem, language: Language): string {
  const t = TEXT[language];
  switch (problem.code) {
    case "malformed":
      return malformedText(problem, language);
    case "typo": {
      if (problem.reason !== "missing_chunks") return t.typo;
      const { missing, total } = problem;
      return t.missing(missing.slice(0, MAX_LISTED).join(", ") + (missing.length > MAX_LISTED ? "…" : ""), total);
    }
    case "bad_card":
      if (problem.reason === "other_deal") return t.otherDeal;
      return problem.reason === "room" ? t.room : t.badCard;
    default:
      return t.refusals[problem.code];
  }
}
