/** Steps through a deal, from the secret to each seat's role. */

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Audit, Outcome } from "../protocol/audit.js";
import { endingOf, type GameRecord, type Seat } from "../protocol/record.js";
import type { Moment } from "../protocol/replay.js";
import type { Decision } from "../protocol/sampler.js";
import { Button } from "./controls.js";
import type { Engine } from "./engine.js";
import { say } from "./i18n.js";
import { Digest, Fold } from "./parts.js";
import { deckText, seatLabel } from "./wording/names.js";
import { roleName, roleText } from "./wording/roles.js";

function narrate({ step, draw }: Moment, seats: Seat[]): string[] {
  const answer = ({ k, left, roll, taken }: Decision): string => {
    if (!roll) return say("page-walk-forced", { left });
    return say("page-walk-rolled", { needed: k, left, last: left - 1, drawn: roll.value, taken: taken ? "yes" : "no" });
  };
  switch (step.step) {
    case "deck":
      return [say("page-walk-start")];
    case "draw":
      return [say("page-walk-draw", { label: roleText(step.label) })];
    case "weigh":
      return [say("page-walk-weighed", { last: step.roll.n - 1, drawn: step.roll.value, deck: deckText(step.deck) })];
    case "pick":
      return [say("page-walk-pick", { deck: deckText(step.deck) }), answer(step)];
    case "place": {
      const seated = draw === undefined && step.position <= seats.length;
      const role = roleText(step.role);
      const question = seated
        ? say("page-walk-to-seat", { role, seat: seatLabel(seats, step.position) })
        : say("page-walk-to-position", { role, position: step.position });
      return [question, answer(step)];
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
  const [question, answer] = moment ? narrate(moment, seats) : [];
  const drawn = outcome.draws[outcome.setup.draws.findIndex(({ label }) => label === moment?.draw)];
  const at = moment?.step.step === "place" ? moment.step.position - 1 : undefined;
  return (
    <>
      <Digest label={say("page-walk-secret")} value={endingOf(record)?.secret ?? ""} />
      <Digest label={say("page-walk-seed")} value={outcome.seed} />
      <p class="hint">{say("page-walk-stream")}</p>
      <input
        type="range"
        aria-label={say("page-walk-slider")}
        max={last}
        value={index}
        onInput={(event) => setIndex(event.currentTarget.valueAsNumber)}
      />
      <div class="row">
        <Button
          label={say("page-walk-back")}
          aria-disabled={index === 0}
          onClick={() => setIndex(Math.max(0, index - 1))}
        />
        <Button
          label={say("page-walk-next")}
          class="primary"
          aria-disabled={index === last}
          onClick={() => setIndex(Math.min(last, index + 1))}
        />
      </div>
      <div class="narration" aria-live="polite">
        <p class="hint">{say("page-walk-count", { at: moment?.index ?? 0, total: last })}</p>
        <p class="strong">{question}</p>
        <p>{answer}</p>
      </div>
      <ol class="board">
        {(drawn ?? outcome.roles).map((_, i) => (
          <li class={moment?.placed[i] ? "filled" : ""} aria-current={i === at ? "step" : undefined}>
            <span class="hint">
              {i + 1} <bdi>{drawn ? "" : (seats[i]?.name ?? say("page-walk-spare"))}</bdi>
            </span>
            <bdi>{roleName(moment?.placed[i] ?? "·")}</bdi>
          </li>
        ))}
      </ol>
    </>
  );
}
