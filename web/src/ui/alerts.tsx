/** What the player's memory holds against a game. It says what was signed, and never why. */

import type { VNode } from "preact";
import type { Alert } from "../player/alerts.js";
import { bilingual, useText } from "./i18n.js";
import { Bullets, Callout } from "./parts.js";
import { AUDIT } from "./wording/audit.js";
import { NAMES } from "./wording/names.js";

const TEXT = bilingual(
  {
    proof: "The moderator's key signed statements that conflict",
    advice:
      "Save the evidence and show it to the table. It shows what was signed, not why: a restored backup can do this.",
    lie: "The moderator's key signed something false",
    lieAdvice: "Save the evidence and show it to the table. It counts against your moderator if the key is theirs.",
    doubt: "Worth asking the moderator",
    codes: {
      two_commitments: "There are two commitments for one game number at this table.",
      broken_chain: "One game at this table contradicts how the game before it ended.",
      two_rosters: "There are two rosters for this game. Open your seal for neither.",
      two_deals: "There are two deals for this game.",
      two_endings: "There are two endings for this game.",
      void_omits_roster: "The void leaves out a roster that was signed.",
      void_omits_deal: "The void leaves out a deal that was signed.",
      dropped_entry: "An entry with a receipt was left out.",
      false_statement: "One copy is spoilt, but a signature in it still holds, and what that covers is false.",
      two_receipts: "There are receipts for two different entries.",
      other_entry_receipted: "There is a receipt for an entry that is not the one made here.",
      unfinished_game: "This browser has not seen the end of an earlier game by this moderator. Ask for its record.",
      unseen_previous: "This game does not follow the last ending seen here. Ask for the records in between.",
    } satisfies Record<Alert["code"], string>,
  },
  {
    proof: "法官的密钥签署了相互矛盾的内容",
    advice: "请保存证据并给同桌的人看。证据只说明签署了什么，不说明原因：恢复备份也可能造成这种情况。",
    lie: "法官的密钥签署了虚假内容",
    lieAdvice: "请保存证据并给同桌的人看。只有这把密钥确实属于你们的法官，才能据此指认。",
    doubt: "建议问一下法官",
    codes: {
      two_commitments: "本桌同一局出现了两个承诺。",
      broken_chain: "本桌有一局与它上一局的结局矛盾。",
      two_rosters: "这一局出现了两份名单，哪一份都不要开封。",
      two_deals: "这一局出现了两次发牌。",
      two_endings: "这一局出现了两个结局。",
      void_omits_roster: "作废记录遗漏了已签署的名单。",
      void_omits_deal: "作废记录遗漏了已签署的发牌。",
      dropped_entry: "已有回执的提交被遗漏了。",
      false_statement: "有一份记录被改动过，但其中仍有签名有效，而它签署的内容是假的。",
      two_receipts: "两份不同的提交都得到了回执。",
      other_entry_receipted: "得到回执的提交不是在这里生成的那份。",
      unfinished_game: "这位法官此前有一局，本浏览器还没见到结局。请索要那一局的记录。",
      unseen_previous: "这一局没有接在本浏览器见过的上一个结局之后。请索要中间几局的记录。",
    },
  },
);

export function Alerts({ alerts }: { alerts: Alert[] }): VNode {
  const t = useText(TEXT);
  const { about } = useText(AUDIT);
  const names = useText(NAMES);
  const line = (a: Alert): string => ("seat" in a ? about(names.seat(a.seat), t.codes[a.code]) : t.codes[a.code]);
  const lines = (wanted: (a: Alert) => boolean): string[] => [...new Set(alerts.filter(wanted).map(line))];
  const lies = lines((a) => a.code === "false_statement");
  const proofs = lines((a) => a.proof && a.code !== "false_statement");
  const doubts = lines((a) => !a.proof);
  return (
    <>
      {lies.length > 0 && (
        <Callout tone="bad" title={t.lie}>
          <Bullets items={lies} />
          <p>{t.lieAdvice}</p>
        </Callout>
      )}
      {proofs.length > 0 && (
        <Callout tone="bad" title={t.proof}>
          <Bullets items={proofs} />
          <p>{t.advice}</p>
        </Callout>
      )}
      {doubts.length > 0 && (
        <Callout tone="warn" title={t.doubt}>
          <Bullets items={doubts} />
        </Callout>
      )}
    </>
  );
}
