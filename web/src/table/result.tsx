/** What this phone has found out about a game: in everyday words first, and in the audit's own under Details. */

import type { VNode } from "preact";
import { Alerts } from "../ui/alerts.js";
import { bilingual, isolate, useLanguage, useText } from "../ui/i18n.js";
import { Callout, Fold, Panel } from "../ui/parts.js";
import { Findings, Grounds, PinList, sealersText, Verdict } from "../ui/report.js";
import { SeatTable } from "../ui/seat-table.js";
import { TermsList } from "../ui/terms.js";
import { WalkFold } from "../ui/walk.js";
import { AUDIT } from "../ui/wording/audit.js";
import type { Shown } from "./phone.js";
import type { Room } from "./room.js";
import { CopyEvidence, SaveButtons } from "./save-buttons.js";

const TEXT = bilingual(
  {
    plainly: {
      verified: "The roles match the shuffle. This browser did not see enough to tell that nobody chose them.",
      mismatch: "The record differs from what this phone saw. That alone accuses nobody: see Details.",
      void: "The host called this game off, in public.",
    },
    others: (seats: string) =>
      `The roles match the shuffle, but this device took no part in it. You have to trust at least one of these seats not to be the host's ally: ${seats}.`,
    beacon: "The roles match the shuffle, which nobody could steer if the public beacon is honest: see Details.",
    own: "This phone helped to shuffle, and the roles match that shuffle. Nobody could steer it, if this page's code is honest.",
    knew: "The host's computer knew every role. No check can show whether anybody was told.",
    late: "This phone's part of the shuffle was left out, and the host never signed for it. A slow connection can do that. This phone cannot vouch for the deal.",
    newOwner:
      "This table is signed with another key or name than before, so its earlier games do not vouch for it. Ask the host why.",
    redealt: (reason: string) => `The deal before this one was called off. The host's reason: ${reason}`,
    failed: (number: number) => `Game ${number} did not pass this phone's check. See why.`,
    roles: "Everyone's roles",
    details: "Details",
    walk: "Step through the deal",
  },
  {
    plainly: {
      verified: "身份与洗牌结果一致。但本浏览器见到的内容不足以说明没有人挑选过身份。",
      mismatch: "记录与这部手机见过的内容不符。仅凭这一点还不能指认任何人，请看“详情”。",
      void: "法官公开作废了这一局。",
    },
    others: (seats) =>
      `身份与洗牌结果一致，但本设备没有参与洗牌。你需要相信以下座位中至少有一人不是法官的同伙：${seats}。`,
    beacon: "身份与洗牌结果一致。只要公共信标可信，这次洗牌就无法被操纵，请看“详情”。",
    own: "这部手机参与了洗牌，身份与洗牌结果一致。只要本页代码可信，这次洗牌就无法被操纵。",
    knew: "法官的电脑知道所有身份，核验无法证明是否有人被告知。",
    late: "这部手机的那份洗牌没有被计入，法官也没有签收过。网络慢就可能这样。这部手机无法为这副牌作证。",
    newOwner: "这张牌桌的签名密钥或名称与之前不同，之前的对局不能为它作证。请问问法官原因。",
    redealt: (reason) => `上一次发牌已作废。法官给的原因：${reason}`,
    failed: (number) => `第 ${number} 局没有通过这部手机的核验，点此查看原因。`,
    roles: "所有人的身份",
    details: "详情",
    walk: "逐步查看发牌过程",
  },
);

type Props = { room: Room; shown: Shown };

export function Warnings({ room, shown }: Props): VNode {
  const t = useText(TEXT);
  const { audit, alerts, late, newOwner, redealt } = shown;
  const live = !shown.settled;
  const differs = audit.verdict === "mismatch" && !late;
  return (
    <>
      {live && differs && <Verdict report={audit} plainly={t.plainly} />}
      <Alerts alerts={alerts} />
      {live && (differs || alerts.some(({ proof }) => proof)) && (
        <SaveButtons room={room} subject={shown.subject} record={audit.record} />
      )}
      {shown.failed.map((number) => (
        <Callout tone="warn">
          <a href={`#past/${number}`}>{t.failed(number)}</a>
        </Callout>
      ))}
      {newOwner && <Callout tone="warn">{t.newOwner}</Callout>}
      {late && <Callout tone="warn">{t.late}</Callout>}
      {live && redealt && <Callout tone="info">{t.redealt(isolate(redealt))}</Callout>}
    </>
  );
}

export function Details({ room, shown: { audit, seat, ownSeal, subject } }: Props): VNode {
  const t = useText(TEXT);
  const { record, outcome } = audit;
  return (
    <Fold title={t.details}>
      <Findings report={audit} />
      {/* Nothing in a tampered copy is shown, since anybody could have written it. */}
      {audit.verdict !== "tampered" && (
        <>
          <SeatTable record={record} mine={seat ? [seat] : []} />
          <Grounds audit={audit} ownSeal={ownSeal} />
          <PinList audit={audit} />
          <TermsList record={record} digests={audit.digests} setup={outcome?.setup} />
        </>
      )}
      <WalkFold title={t.walk} audit={audit} engine={room.phone.engine} />
      {!record.reveal && !record.void && <SaveButtons room={room} subject={subject} record={record} />}
      <CopyEvidence room={room} subject={subject} />
    </Fold>
  );
}

export function PlainVerdict({ shown }: { shown: Shown }): VNode {
  const language = useLanguage();
  const t = TEXT[language];
  const { reason } = useText(AUDIT);
  const { audit, contradicted, ownSeal } = shown;
  const voided = audit.verdict === "tampered" ? undefined : audit.record.void;
  const borrowed = audit.protected_by.includes("beacon") ? t.beacon : t.others(sealersText(audit, language));
  const basis = ownSeal ? t.own : borrowed;
  const plainly = { ...t.plainly, protected: basis, conditional: basis, retried: basis };
  return (
    <>
      <Verdict report={audit} contradicted={contradicted} ownSeal={ownSeal} plainly={plainly} />
      {voided && <Callout tone="info">{reason(isolate(voided.reason))}</Callout>}
    </>
  );
}

export function Roles({ room, shown }: Props): VNode {
  const t = useText(TEXT);
  const { record, outcome } = shown.audit;
  return (
    <>
      {outcome && (
        <Panel title={t.roles}>
          <SeatTable record={record} outcome={outcome} mine={shown.seat ? [shown.seat] : []} given={false} />
          <p class="hint">{t.knew}</p>
        </Panel>
      )}
      <SaveButtons room={room} subject={shown.subject} record={record} />
      <Details room={room} shown={shown} />
    </>
  );
}

export function Result({ room, shown }: Props): VNode {
  return (
    <>
      <PlainVerdict shown={shown} />
      <Warnings room={room} shown={shown} />
      <Roles room={room} shown={shown} />
    </>
  );
}
