/** Voiding a game, and dealing again in the same tap. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isText } from "../../protocol/text.js";
import { Button, Input, Tick } from "../../ui/controls.js";
import { isolate, say, wording } from "../../ui/i18n.js";
import { Callout, Fold, Panel } from "../../ui/parts.js";
import { SetupLine } from "../../ui/terms.js";
import { failureText } from "../failures.js";
import { useNextGame } from "./next-game.js";
import { type GameProps, nameOf } from "./running.js";

export function CallOff({ room, table, game, record }: GameProps): VNode {
  // Nobody starts ticked: a silent phone is more often asleep than gone.
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [typed, setTyped] = useState("");
  const waiting = record.deal ? [] : game.seats.filter((seat) => seat.waiting && seat.player !== null);
  const offered = table.players.filter(({ id }) => record.deal || waiting.some(({ player }) => player === id));
  const without = offered.map(({ id }) => id).filter((id) => ticks[id]);
  const staying = table.players.filter(({ id }) => !without.includes(id));
  const { next, fresh, failure } = useNextGame(room, table, without);

  const callOff = (step: string, body: object): void => {
    if (record.deal && !confirm(say("page-call-off-sure"))) return;
    const silent = say("page-call-off-silent", { names: wording(waiting.map(({ seat }) => nameOf(record, seat))) });
    const reason =
      typed.trim().replace(/\s+/g, " ") || (waiting.length > 0 && isText(silent) ? silent : say("page-call-off-other"));
    room.act(() => room.host("POST", `/games/${game.number}/${step}`, { reason, ...body }));
  };

  const Frame = record.deal ? Fold : Panel;
  return (
    <Frame title={waiting.length > 0 ? say("page-call-off-stuck") : say("page-call-off-title")}>
      <p class="hint">{say("page-call-off-about")}</p>
      <Input
        label={say("page-call-off-reason")}
        maxLength={80}
        value={typed}
        onInput={(e) => setTyped(e.currentTarget.value)}
      />
      {offered.length > 0 && (
        <div>
          {offered.map(({ id, name }) => (
            <Tick
              key={id}
              label={say("page-call-off-drop", { name: isolate(name) })}
              checked={without.includes(id)}
              onTick={(on) => setTicks({ ...ticks, [id]: on })}
            />
          ))}
        </div>
      )}
      {Boolean(failure) && <Callout tone="warn">{failureText(failure)}</Callout>}
      {next?.refusal ? (
        <Callout tone="info">{say("page-call-off-problem", { count: staying.length })}</Callout>
      ) : (
        <div class="redeal">
          <p class="hint">{say("page-call-off-next", { names: staying.map(({ name }) => isolate(name)) })}</p>
          {/* Players may be looking on, to see who is holding the game up. */}
          {next?.preview && !next.choice?.closed && <SetupLine setup={next.preview.setup} />}
        </div>
      )}
      <Button
        label={say("page-call-off-again")}
        disabled={room.state.busy || !fresh || !next?.preview}
        onClick={() => callOff("redeal", { without, auto: true, revision: next?.revision })}
      />
      <div class="stack tight">
        <Button label={say("page-call-off-only")} disabled={room.state.busy} onClick={() => callOff("void", {})} />
        <p class="hint">{say("page-call-off-only-about")}</p>
      </div>
    </Frame>
  );
}
