/** The game in hand, and the one thing that the player has to do next. */

import { Fragment, type VNode } from "preact";
import { STAGES, stageOf } from "../protocol/copies.js";
import { Alerts, alertsAbout } from "../ui/alerts.js";
import { bilingual, useText } from "../ui/i18n.js";
import { Fold, Panel } from "../ui/parts.js";
import { Verdict } from "../ui/report.js";
import { SeatTable } from "../ui/seat-table.js";
import { DeckLine, Terms } from "../ui/terms.js";
import { canPlay } from "../ui/vault.js";
import { NAMES, seatLabel } from "../ui/wording/names.js";
import { CardStep } from "./card-step.js";
import { EnterStep } from "./enter-step.js";
import { Inbox } from "./inbox.js";
import { OpenStep } from "./open-step.js";
import type { Player } from "./player.js";
import { Evidence, KeyPanel } from "./saved-tab.js";
import { type Playing, type Screen, seatsOf } from "./screen.js";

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

export type StepProps = { player: Player; playing: Playing };

function EndedStep({ player }: StepProps): VNode {
  const t = useText(TEXT);
  return (
    <Panel title={t.over}>
      <button type="button" class="primary" onClick={() => player.look({ pasted: undefined }, "audit")}>
        {t.audit}
      </button>
    </Panel>
  );
}

function Heading({ playing }: { playing: Playing }): VNode {
  const t = useText(TEXT);
  const names = useText(NAMES);
  const { record } = playing.audit;
  const mine = seatsOf(playing).map((seat) => seatLabel(record.terms.seats, seat));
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

export function PlayTab({ player, screen }: { player: Player; screen: Screen }): VNode {
  const t = useText(TEXT);
  const { playing } = screen;
  if (!playing) {
    return (
      <>
        <div class="intro">
          <h2>{t.title}</h2>
          <p>{t.about}</p>
        </div>
        <Inbox player={player} />
        {canPlay(player.state.standing) && <KeyPanel player={player} screen={screen} />}
      </>
    );
  }

  const { audit } = playing;
  const { record, digests } = audit;
  const alerts = alertsAbout(screen.alerts, record.commitment);
  const Step = { committed: EnterStep, closed: OpenStep, dealt: CardStep, ended: EndedStep }[stageOf(record)];
  return (
    <Fragment key={record.commitment}>
      {(audit.verdict === "rigged" || audit.verdict === "mismatch") && <Verdict report={audit} />}
      <Alerts alerts={alerts} />
      {alerts.some(({ proof }) => proof) && <Evidence player={player} />}
      <Heading playing={playing} />
      <Step player={player} playing={playing} />
      <Inbox player={player} />
      <Fold title={t.seats}>
        <SeatTable record={record} mine={seatsOf(playing)} />
        <Terms record={record} digests={digests} />
      </Fold>
    </Fragment>
  );
}
