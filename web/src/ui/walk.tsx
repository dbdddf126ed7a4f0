/** Steps through a deal, from the secret to each seat's role. */

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Audit, Outcome } from "../protocol/audit.js";
import { endingOf, type GameRecord, type Seat } from "../protocol/record.js";
import type { Moment } from "../protocol/replay.js";
import type { Decision } from "../protocol/sampler.js";
import { Button } from "./controls.js";
import type { Engine } from "./engine.js";
import { bilingual, isolate, type Language, useLanguage } from "./i18n.js";
import { Digest, Fold } from "./parts.js";
import { deckText, NAMES, seatLabel } from "./wording/names.js";

const TEXT = bilingual(
  {
    secret: "1. The moderator's secret, which the commitment fixed",
    seed: "2. With the roster and any salt, openings and beacon, it hashes to this seed",
    stream:
      "3. The seed gives a fixed run of numbers. Each role goes past the free seats in turn, and draws one at each.",
    start: "Nothing is dealt yet.",
    draw: (label: string) => `Next comes the draw for ${label}.`,
    seat: (seat: string) => `seat ${seat}`,
    position: (position: number) => `position ${position}`,
    spare: "spare",
    place: (role: string, where: string) => `Does ${role} go to ${where}?`,
    pick: (deck: string) => `Does ${deck} go into the deck?`,
    weigh: (n: number, value: number, deck: string) => `From 0 to ${n - 1}, it drew ${value}, which picks ${deck}.`,
    forced: (k: number) => `It needs ${k} of the ${k} left, so nothing is drawn: yes.`,
    rolled: (k: number, left: number, value: number, taken: boolean) =>
      `It needs ${k} of the ${left} left. From 0 to ${left - 1} it drew ${value}, which is ` +
      (taken ? `below ${k}: yes.` : `not below ${k}: no.`),
    count: (at: number, total: number) => `Step ${at} of ${total}`,
    slider: "Step",
    back: "Back",
    next: "Next",
  },
  {
    secret: "1. 法官的秘密，已由承诺事先固定",
    seed: "2. 它与名单（以及盐值、开封内容和信标，如有）一起算出种子",
    stream: "3. 种子给出一串固定的数。每种身份依次经过空座位，每到一个座位抽一个数。",
    start: "还没有发出任何身份。",
    draw: (label) => `接下来抽签：${label}。`,
    seat: (seat) => `座位 ${seat}`,
    position: (position) => `第 ${position} 位`,
    spare: "底牌",
    place: (role, where) => `${role}发给${where}吗？`,
    pick: (deck) => `${deck} 放入牌堆吗？`,
    weigh: (n, value, deck) => `从 0 到 ${n - 1} 中抽到 ${value}，选中 ${deck}。`,
    forced: (k) => `剩 ${k} 个，还需 ${k} 个，不用抽：是。`,
    rolled: (k, left, value, taken) =>
      `剩 ${left} 个，还需 ${k} 个。从 0 到 ${left - 1} 中抽到 ${value}，${taken ? `小于 ${k}：是。` : `不小于 ${k}：否。`}`,
    count: (at, total) => `第 ${at} 步，共 ${total} 步`,
    slider: "步骤",
    back: "上一步",
    next: "下一步",
  },
);

function narrate({ step, draw }: Moment, seats: Seat[], language: Language): string[] {
  const t = TEXT[language];
  const names = NAMES[language];
  const answer = ({ k, left, roll, taken }: Decision): string =>
    roll ? t.rolled(k, left, roll.value, taken) : t.forced(k);
  switch (step.step) {
    case "deck":
      return [t.start];
    case "draw":
      return [t.draw(isolate(step.label))];
    case "weigh":
      return [t.weigh(step.roll.n, step.roll.value, deckText(step.deck, names))];
    case "pick":
      return [t.pick(deckText(step.deck, names)), answer(step)];
    case "place": {
      const seated = draw === undefined && step.position <= seats.length;
      const where = seated ? t.seat(seatLabel(seats, step.position)) : t.position(step.position);
      return [t.place(isolate(step.role), where), answer(step)];
    }
  }
}

export function WalkFold({ title, audit, engine }: { title: string; audit: Audit; engine: Engine }): VNode | null {
  const { record, outcome } = audit;
  if (!outcome) return null;
  // The key makes another deal start from the beginning.
  return (
    <Fold title={title}>
      <Walk key={outcome.seed} record={record} outcome={outcome} engine={engine} />
    </Fold>
  );
}

function Walk({ record, outcome, engine }: { record: GameRecord; outcome: Outcome; engine: Engine }): VNode {
  const language = useLanguage();
  const t = TEXT[language];
  const [index, setIndex] = useState(0);
  const [moment, setMoment] = useState<Moment>();
  const asking = useRef(false);
  useEffect(() => {
    // One question at a time, or a dragged slider would queue a whole deal for every pixel.
    if (asking.current || moment?.index === index) return;
    asking.current = true;
    engine.momentAt(outcome.seed, outcome.setup, index).then((found) => {
      asking.current = false;
      setMoment(found);
    });
  }, [index, moment]);

  const { seats } = record.terms;
  const last = (moment?.total ?? 1) - 1;
  const [question, answer] = moment ? narrate(moment, seats, language) : [];
  const drawn = outcome.draws[outcome.setup.draws.findIndex(({ label }) => label === moment?.draw)];
  const at = moment?.step.step === "place" ? moment.step.position - 1 : undefined;
  return (
    <>
      <Digest label={t.secret} value={endingOf(record)?.secret ?? ""} />
      <Digest label={t.seed} value={outcome.seed} />
      <p class="hint">{t.stream}</p>
      <input
        type="range"
        aria-label={t.slider}
        max={last}
        value={index}
        onInput={(event) => setIndex(event.currentTarget.valueAsNumber)}
      />
      <div class="row">
        <Button label={t.back} aria-disabled={index === 0} onClick={() => setIndex(Math.max(0, index - 1))} />
        <Button
          label={t.next}
          class="primary"
          aria-disabled={index === last}
          onClick={() => setIndex(Math.min(last, index + 1))}
        />
      </div>
      <div class="narration" aria-live="polite">
        <p class="hint">{t.count(moment?.index ?? 0, last)}</p>
        <p class="strong">{question}</p>
        <p>{answer}</p>
      </div>
      <ol class="board">
        {(drawn ?? outcome.roles).map((_, i) => (
          <li class={moment?.placed[i] ? "filled" : ""} aria-current={i === at ? "step" : undefined}>
            <span class="hint">
              {i + 1} <bdi>{drawn ? "" : (seats[i]?.name ?? t.spare)}</bdi>
            </span>
            <bdi>{moment?.placed[i] ?? "·"}</bdi>
          </li>
        ))}
      </ol>
    </>
  );
}
