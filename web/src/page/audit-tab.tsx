/** The audit of the record last handed over. */

import { Fragment, type VNode } from "preact";
import type { Screen } from "../player/screen.js";
import type { Report } from "../protocol/audit.js";
import { Alerts } from "../ui/alerts.js";
import { bilingual, useText } from "../ui/i18n.js";
import { Fold, Intro, Panel } from "../ui/parts.js";
import { Grounds, PinList, Verdict } from "../ui/report.js";
import { SeatTable } from "../ui/seat-table.js";
import { DeckLine, TermsList } from "../ui/terms.js";
import { WalkFold } from "../ui/walk.js";
import { NAMES } from "../ui/wording/names.js";
import { Inbox } from "./inbox.js";
import type { Page } from "./page.js";
import { PinForm } from "./pin-form.js";
import { EvidencePanel } from "./saved-tab.js";

const TEXT = bilingual(
  {
    title: "Was the deal fair?",
    about: "Add a game's record. This page deals it again, on your device, and tells you what that proves.",
    pins: "Enter what you saw",
    walk: "Step through the deal",
    terms: "Rules and digests",
  },
  {
    title: "这副牌发得公平吗？",
    about: "添加一局的记录。本页会在你的设备上重新算一遍，并告诉你能证明什么。",
    pins: "填写你当时看到的内容",
    walk: "逐步查看发牌过程",
    terms: "规则与摘要",
  },
);

export function AuditTab({ page, screen }: { page: Page; screen: Screen }): VNode {
  const t = useText(TEXT);
  const names = useText(NAMES);
  const { audited, malformed } = screen;
  const { audit, alerts = [], contradicted = false, ownSeal = false, mine = [] } = audited ?? {};
  const report: Report | undefined = malformed ? { verdict: "malformed", findings: [malformed] } : audit;
  const disputed = contradicted || audit?.verdict === "rigged" || audit?.verdict === "mismatch";
  return (
    <>
      {report ? (
        <Verdict report={report} contradicted={contradicted} ownSeal={ownSeal} />
      ) : (
        <Intro title={t.title} about={t.about} />
      )}
      <Alerts alerts={alerts} />
      {disputed && screen.key && <EvidencePanel page={page} subject={audited?.subject} />}
      {/* Nothing in a tampered copy is shown, since anybody could have written it. */}
      {audit && audit.verdict !== "tampered" && (
        <Fragment key={audit.digests.commitment}>
          <Panel title={names.game(audit.record.terms)}>
            <DeckLine record={audit.record} setup={audit.outcome?.setup} />
            <SeatTable record={audit.record} outcome={audit.outcome} mine={mine} />
          </Panel>
          <Grounds audit={audit} ownSeal={ownSeal} />
          <PinList audit={audit} />
          <Fold title={t.pins}>
            <PinForm page={page} audit={audit} />
          </Fold>
          <WalkFold title={t.walk} audit={audit} engine={page.engine} />
          <Fold title={t.terms}>
            <TermsList record={audit.record} digests={audit.digests} setup={audit.outcome?.setup} />
          </Fold>
        </Fragment>
      )}
      <Inbox page={page} />
    </>
  );
}
