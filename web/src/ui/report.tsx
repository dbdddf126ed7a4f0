/** The verdict on a record, what it rests on, and how each pin fared. */

import type { VNode } from "preact";
import type { Audit, Finding, Report, Warning } from "../protocol/audit.js";
import { roundDue } from "../protocol/beacon.js";
import { isPinned, type Pin, type PinStatus, protectingSeals } from "../protocol/pins.js";
import { isolate, type Language, localTime, useLanguage } from "./i18n.js";
import { Icon, type IconName } from "./icon.js";
import { Badge, Bullets, Digest, Panel, type Tone } from "./parts.js";
import { AUDIT, type Heading } from "./wording/audit.js";
import { NAMES, seatLabel } from "./wording/names.js";
import { malformedText } from "./wording/problems.js";

/** Green is for a first attempt that needs no other player's word, and red for what the moderator's own key proves. */
const LOOKS: Record<Heading, [Tone, IconName]> = {
  protected: ["good", "shield"],
  conditional: ["info", "people"],
  retried: ["warn", "warn"],
  verified: ["info", "info"],
  contradicted: ["warn", "warn"],
  unfinished: ["plain", "clock"],
  void: ["plain", "void"],
  mismatch: ["warn", "warn"],
  rigged: ["bad", "stop"],
  tampered: ["warn", "file"],
  malformed: ["plain", "file"],
};
const STATUS_TONES: Record<PinStatus, Tone> = {
  matched: "good",
  mismatch: "warn",
  pending: "plain",
  unchecked: "info",
};
const MAX_LINES = 8;

type Headline = [heading: Heading, title: string, meaning: string];

function headlineOf(report: Report, contradicted: boolean, ownSeal: boolean, language: Language): Headline {
  const t = AUDIT[language];
  if (report.verdict !== "verified") return [report.verdict, ...t.headings[report.verdict]];
  if (contradicted) return ["contradicted", ...t.headings.contradicted];
  if (report.protected_by.length === 0) return ["verified", ...t.headings.verified];

  const beacon = report.protected_by.includes("beacon");
  const basis = ownSeal || beacon ? "protected" : "conditional";
  const heading = report.attempt > 1 ? "retried" : basis;
  const count = protectingSeals(report.record, report.pins).length;
  const condition = beacon ? t.ifPosted : t.ifSeats(sealersText(report, language), count);
  const recomputes = t.recomputes(report.attempt);
  return [
    heading,
    t.protectedTitles[heading],
    ownSeal ? t.unsteered(recomputes) : t.unsteeredIf(recomputes, condition),
  ];
}

/** The seats on whose honesty protection by a seal rests. */
export function sealersText({ record, pins }: Audit, language: Language): string {
  return NAMES[language].list(protectingSeals(record, pins).map((seat) => seatLabel(record.terms.seats, seat)));
}

/** What a spoilt copy says of its attempt is anybody's word. */
function laterAttempt(report: Report): number | undefined {
  if (report.verdict === "malformed" || report.verdict === "tampered") return undefined;
  return report.attempt > 1 ? report.attempt : undefined;
}

function findingText(finding: Finding | Warning, language: Language): string {
  const t = AUDIT[language];
  let text: string = t.findings[finding.code];
  if (finding.code === "bad_signature") text = t.aside(text, t.statements[finding.statement]);
  if (finding.code === "pin_mismatch") text = t.aside(text, t.pins[finding.pin]);
  return "seat" in finding && finding.seat ? t.about(NAMES[language].seat(finding.seat), text) : text;
}

function detailsOf(report: Report, language: Language): string[] {
  if (report.verdict === "malformed") return [malformedText(report.findings[0], language)];
  const t = AUDIT[language];
  const capped = (lines: string[]): string[] =>
    lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), t.more(lines.length - MAX_LINES)] : lines;
  const lines = [
    ...capped([...new Set(report.findings.map((finding) => findingText(finding, language)))]),
    ...capped(report.warnings.map((warning) => t.about(t.warning, findingText(warning, language)))),
  ];
  // What a tampered copy says is anybody's word.
  if (report.verdict === "tampered") return lines;
  if (report.record.void) lines.push(t.reason(isolate(report.record.void.reason)));
  return lines;
}

export function Findings({ report }: { report: Report }): VNode {
  return <Bullets items={detailsOf(report, useLanguage())} />;
}

type VerdictProps = {
  report: Report;
  /** Another signed statement conflicts with this record, which no audit of it alone can know. */
  contradicted?: boolean;
  /** This browser made one of the seals that protect the deal. */
  ownSeal?: boolean;
  /** Everyday words for the meaning. The findings are then the caller's to show. */
  plainly?: Partial<Record<Heading, string>>;
};

export function Verdict({ report, contradicted = false, ownSeal = false, plainly }: VerdictProps): VNode {
  const language = useLanguage();
  const [heading, title, meaning] = headlineOf(report, contradicted, ownSeal, language);
  const [tone, icon] = LOOKS[heading];
  const t = AUDIT[language];
  const attempt = laterAttempt(report);
  return (
    <section class={`verdict ${tone}`} data-verdict={heading} aria-live="polite">
      <header>
        <Icon name={icon} />
        <h2>{attempt ? t.onAttempt(title, attempt) : title}</h2>
      </header>
      {attempt && <p>{t.worth(attempt)}</p>}
      <p>{plainly?.[heading] ?? meaning}</p>
      {!plainly && <Findings report={report} />}
      {report.verdict === "rigged" && <Digest label={t.whoseKey} value={report.record.terms.moderator} />}
    </section>
  );
}

function groundsOf(audit: Audit, ownSeal: boolean, language: Language): string[] {
  const { record, pins, protected_by, seats, attempt } = audit;
  const t = AUDIT[language];
  const round = record.roster?.round;
  const lines: string[] = [];
  if (protected_by.includes("seal")) {
    if (ownSeal) lines.push(t.byOwnSeal);
    lines.push(t.bySeal(sealersText(audit, language)));
  } else if (seats.sealed.length > 0) lines.push(t.sealUnpinned);
  if (round) {
    lines.push(protected_by.includes("beacon") ? t.byBeacon(localTime(roundDue(round), language)) : t.beaconUnpinned);
  }
  if (lines.length === 0) lines.push(t.noncesOnly);
  if (!isPinned(pins, "commitment") && !isPinned(pins, "roster")) lines.push(t.unpinned);
  if (!record.terms.setup) lines.push(t.closedSetup);
  if (record.terms.seats.some(({ name, key }, i) => !key && name === String(i + 1))) lines.push(t.numbered);
  if (attempt === 1) lines.push(t.firstAttempt);
  return [...lines, t.knew];
}

export function Grounds({ audit, ownSeal }: { audit: Audit; ownSeal: boolean }): VNode | null {
  const language = useLanguage();
  if (audit.verdict !== "verified") return null;
  return (
    <Panel title={AUDIT[language].restsOn}>
      <Bullets items={groundsOf(audit, ownSeal, language)} />
    </Panel>
  );
}

/** Never shows a role pin's value, which would tell the real card from a bluff. */
export function PinList({ audit }: { audit: Audit }): VNode | null {
  const language = useLanguage();
  const t = AUDIT[language];
  const label = (pin: Pin): string =>
    "seat" in pin ? t.about(NAMES[language].seat(pin.seat), t.pins[pin.pin]) : t.pins[pin.pin];
  const rows = new Map(audit.pins.map((pin) => [`${label(pin)}/${pin.status}`, pin]));
  if (rows.size === 0) return null;
  return (
    <Panel title={t.compared}>
      <ul class="rows pins">
        {[...rows.values()].map((pin) => (
          <li>
            <span>{label(pin)}</span>
            <Badge tone={STATUS_TONES[pin.status]}>{t.statuses[pin.status]}</Badge>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
