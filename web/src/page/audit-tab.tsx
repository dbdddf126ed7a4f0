/** The audit of the record last handed over. */

import { Fragment, type VNode } from "preact";
import type { Screen } from "../player/screen.js";
import type { Report } from "../protocol/audit.js";
import { Alerts } from "../ui/alerts.js";
import { Flips } from "../ui/flips.js";
import { say } from "../ui/i18n.js";
import { Fold, Intro, Panel } from "../ui/parts.js";
import { Grounds, PinList, Verdict } from "../ui/report.js";
import { SeatTable } from "../ui/seat-table.js";
import { DeckLine, TermsList } from "../ui/terms.js";
import { WalkFold } from "../ui/walk.js";
import { gameName } from "../ui/wording/names.js";
import { Inbox } from "./inbox.js";
import type { Page } from "./page.js";
import { PinForm } from "./pin-form.js";
import { EvidencePanel } from "./saved-tab.js";

export function AuditTab({ page, screen }: { page: Page; screen: Screen }): VNode {
  const { audited, malformed } = screen;
  const { audit, alerts = [], contradicted = false, ownSeal = false, mine = [] } = audited ?? {};
  const report: Report | undefined = malformed ? { verdict: "malformed", findings: [malformed] } : audit;
  const disputed = contradicted || audit?.verdict === "rigged" || audit?.verdict === "mismatch";
  return (
    <>
      {report ? (
        <Verdict report={report} contradicted={contradicted} ownSeal={ownSeal} />
      ) : (
        <Intro title={say("page-audit-title")} about={say("page-audit-about")} />
      )}
      <Alerts alerts={alerts} />
      {disputed && screen.key && <EvidencePanel page={page} subject={audited?.subject} />}
      {/* Nothing in a tampered copy is shown, since anybody could have written it. */}
      {audit && audit.verdict !== "tampered" && (
        <Fragment key={audit.digests.commitment}>
          <Panel title={gameName(audit.record.terms)}>
            <DeckLine record={audit.record} setup={audit.outcome?.setup} />
            <SeatTable record={audit.record} outcome={audit.outcome} mine={mine} />
          </Panel>
          <Flips audit={audit} />
          <Grounds audit={audit} ownSeal={ownSeal} />
          <PinList audit={audit} />
          <Fold title={say("page-audit-pins")}>
            <PinForm page={page} audit={audit} />
          </Fold>
          <WalkFold title={say("page-audit-walk")} audit={audit} engine={page.engine} />
          <Fold title={say("page-audit-terms")}>
            <TermsList record={audit.record} digests={audit.digests} setup={audit.outcome?.setup} />
          </Fold>
        </Fragment>
      )}
      <Inbox page={page} />
    </>
  );
}
