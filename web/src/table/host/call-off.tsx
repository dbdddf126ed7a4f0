/** Voiding a game, and dealing again in the same tap. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isText } from "../../protocol/text.js";
import { Button, Input, Tick } from "../../ui/controls.js";
import { isolate, say, wording } from "../../ui/i18n.js";
import { Fold, Panel } from "../../ui/parts.js";
import { refusedAs, type TableSeat } from "../api.js";
import { type GameProps, nameOf } from "./running.js";

export function CallOff({ room, game, record }: GameProps): VNode {
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const [typed, setTyped] = useState("");
  const waiting = record.deal ? [] : game.seats.filter((seat) => seat.waiting && seat.player !== null);
  // Somebody who hands tokens over is slow by nature, and has not vanished.
  const dropped = (seat: TableSeat): boolean => ticks[seat.seat] ?? seat.device === "phone";

  const callOff = (again: boolean): void => {
    if (record.deal && !confirm(say("page-call-off-sure"))) return;
    const silent = say("page-call-off-silent", { names: wording(waiting.map(({ seat }) => nameOf(record, seat))) });
    const reason =
      typed.trim().replace(/\s+/g, " ") || (waiting.length > 0 && isText(silent) ? silent : say("page-call-off-other"));
    room.act(async () => {
      await room.host("POST", `/games/${game.number}/void`, { reason });
      for (const { player } of waiting.filter(dropped)) {
        await room.host("DELETE", `/players/${player}`).catch((error) => {
          if (!refusedAs(error, "not_found")) throw error;
        });
      }
      if (again) await room.host("PUT", `/games/${game.number + 1}`, { auto: true });
    });
  };

  const Frame = record.deal ? Fold : Panel;
  return (
    <Frame title={waiting.length > 0 ? say("page-call-off-stuck") : say("page-call-off-title")}>
      <p class="hint">{say("page-call-off-about")}</p>
      {waiting.length > 0 && (
        <div>
          {waiting.map((seat) => (
            <Tick
              key={seat.seat}
              label={say("page-call-off-drop", { name: isolate(nameOf(record, seat.seat)) })}
              checked={dropped(seat)}
              onTick={(on) => setTicks({ ...ticks, [seat.seat]: on })}
            />
          ))}
        </div>
      )}
      <Input
        label={say("page-call-off-reason")}
        maxLength={80}
        value={typed}
        onInput={(e) => setTyped(e.currentTarget.value)}
      />
      <div class="row">
        <Button label={say("page-call-off-again")} disabled={room.state.busy} onClick={() => callOff(true)} />
        <Button label={say("page-call-off-only")} disabled={room.state.busy} onClick={() => callOff(false)} />
      </div>
    </Frame>
  );
}
