/** Voiding a game, and dealing again in the same tap. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isText } from "../../protocol/text.js";
import { Button, Input, Tick } from "../../ui/controls.js";
import { bilingual, isolate, useText } from "../../ui/i18n.js";
import { Fold, Panel } from "../../ui/parts.js";
import { NAMES } from "../../ui/wording/names.js";
import { refusedAs, type TableSeat } from "../api.js";
import { type GameProps, nameOf } from "./running.js";

const TEXT = bilingual(
  {
    stuck: "Somebody gone?",
    title: "Call this game off",
    about: "A void is public: every phone shows it, and counts the attempts.",
    drop: (name: string) => `Leave out ${name}`,
    reason: "Reason (optional)",
    again: "Void and deal again",
    only: "Void only",
    sure: "Void this game? Its roles may become public.",
    silent: (names: string) => `No answer from ${names}`,
    other: "Called off by the host",
  },
  {
    stuck: "有人不在了？",
    title: "作废这一局",
    about: "作废是公开的：每部手机都会显示，并记下这是第几次发牌。",
    drop: (name) => `不再带上 ${name}`,
    reason: "原因（可选）",
    again: "作废并重新发牌",
    only: "仅作废",
    sure: "要作废这一局吗？本局身份可能会因此公开。",
    silent: (names) => `${names} 没有响应`,
    other: "法官取消了这一局",
  },
);

export function CallOff({ room, game, record }: GameProps): VNode {
  const t = useText(TEXT);
  const names = useText(NAMES);
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const [typed, setTyped] = useState("");
  const waiting = record.deal ? [] : game.seats.filter((seat) => seat.waiting && seat.player !== null);
  // Somebody who hands tokens over is slow by nature, and has not vanished.
  const dropped = (seat: TableSeat): boolean => ticks[seat.seat] ?? seat.device === "phone";

  const callOff = (again: boolean): void => {
    if (record.deal && !confirm(t.sure)) return;
    const silent = t.silent(names.list(waiting.map(({ seat }) => nameOf(record, seat))));
    const reason = typed.trim().replace(/\s+/g, " ") || (waiting.length > 0 && isText(silent) ? silent : t.other);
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
    <Frame title={waiting.length > 0 ? t.stuck : t.title}>
      <p class="hint">{t.about}</p>
      {waiting.length > 0 && (
        <div>
          {waiting.map((seat) => (
            <Tick
              key={seat.seat}
              label={t.drop(isolate(nameOf(record, seat.seat)))}
              checked={dropped(seat)}
              onTick={(on) => setTicks({ ...ticks, [seat.seat]: on })}
            />
          ))}
        </div>
      )}
      <Input label={t.reason} maxLength={80} value={typed} onInput={(e) => setTyped(e.currentTarget.value)} />
      <div class="row">
        <Button label={t.again} disabled={room.state.busy} onClick={() => callOff(true)} />
        <Button label={t.only} disabled={room.state.busy} onClick={() => callOff(false)} />
      </div>
    </Frame>
  );
}
