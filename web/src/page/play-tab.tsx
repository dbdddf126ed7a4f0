/** The game in hand, and the one thing that the player has to do next. */

import { Fragment, type VNode } from "preact";
import type { Scene } from "../player/scene.js";
import type { Screen } from "../player/screen.js";
import { canPlay } from "../player/vault.js";
import { STAGES, stageOf } from "../protocol/copies.js";
import { Alerts } from "../ui/alerts.js";
import { Button } from "../ui/controls.js";
import { bilingual, useText } from "../ui/i18n.js";
import { Fold, Intro, Panel } from "../ui/parts.js";
import { Verdict } from "../ui/report.js";
import { SeatTable } from "../ui/seat-table.js";
import { DeckLine, TermsList } from "../ui/terms.js";
import { NAMES, seatLabel } from "../ui/wording/names.js";
import { CardStep } from "./card-step.js";
import { EnterStep } from "./enter-step.js";
import { Inbox } from "./inbox.js";
import { OpenStep } from "./open-step.js";
import type { Page } from "./page.js";
import { EvidencePanel, KeyPanel } from "./saved-tab.js";

const TEXT = bilingual(
  {
    title: "Roles that nobody picked",
    about:
      "Put your own randomness into the deal, check your role, and audit the moderator afterwards. Start by adding the game's record.",
    you: (seats: string) => `Your seat: ${seats}`,
    over: "This game has ended",
    audit: "See the audit",
    seats: "Seats, rules and digests",
  },
  {
    title: "身份，谁也挑不了",
    about: "把你自己的随机数加入发牌，核对你的身份，赛后再核验法官。先添加本局的记录吧。",
    you: (seats) => `你的座位：${seats}`,
    over: "这一局已结束",
    audit: "查看核验结果",
    seats: "座位、规则与摘要",
  },
);

export type StepProps = { page: Page; playing: Scene };

function EndedStep({ page }: StepProps): VNode {
  const t = useText(TEXT);
  return (
    <Panel title={t.over}>
      <Button label={t.audit} class="primary" onClick={() => page.look({ pasted: undefined }, "audit")} />
    </Panel>
  );
}

function Heading({ playing }: { playing: Scene }): VNode {
  const t = useText(TEXT);
  const names = useText(NAMES);
  const { record } = playing.audit;
  const mine = playing.mine.map((seat) => seatLabel(record.terms.seats, seat));
  return (
    <Panel title={names.game(record.terms)}>
      <div>
        {mine.length > 0 && <p>{t.you(names.list(mine))}</p>}
        <DeckLine record={record} />
      </div>
      <ol class="stages">
        {STAGES.map((stage) => (
          <li aria-current={stage === stageOf(record) ? "step" : undefined}>{names.stages[stage]}</li>
        ))}
      </ol>
    </Panel>
  );
}

export function PlayTab({ page, screen }: { page: Page; screen: Screen }): VNode {
  const t = useText(TEXT);
  const { playing } = screen;
  if (!playing) {
    return (
      <>
        <Intro title={t.title} about={t.about} />
        <Inbox page={page} />
        {canPlay(page.state.standing) && <KeyPanel page={page} screen={screen} />}
      </>
    );
  }

  const { audit, alerts, contradicted } = playing;
  const { record, digests } = audit;
  const Current = { committed: EnterStep, closed: OpenStep, dealt: CardStep, ended: EndedStep }[stageOf(record)];
  return (
    <Fragment key={record.commitment}>
      {(audit.verdict === "rigged" || audit.verdict === "mismatch") && <Verdict report={audit} />}
      <Alerts alerts={alerts} />
      {contradicted && <EvidencePanel page={page} subject={playing.subject} />}
      <Heading playing={playing} />
      <Current page={page} playing={playing} />
      <Inbox page={page} />
      <Fold title={t.seats}>
        <SeatTable record={record} mine={playing.mine} />
        <TermsList record={record} digests={digests} />
      </Fold>
    </Fragment>
  );
}
