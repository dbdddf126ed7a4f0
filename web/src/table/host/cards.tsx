/** The secrets that pass through the host's screen. Each is fetched on a tap, and dropped on the next. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/controls.js";
import { bilingual, isolate, useText } from "../../ui/i18n.js";
import { Bullets, Fold, Panel } from "../../ui/parts.js";
import { RoleCard } from "../../ui/role-card.js";
import { TokenBox } from "../../ui/token-box.js";
import { NAMES } from "../../ui/wording/names.js";
import type { Told } from "../api.js";
import { Attempt, Fingerprint } from "../strip.js";
import { type GameProps, nameOf } from "./running.js";

const TEXT = bilingual(
  {
    title: "Cards to hand over",
    card: (name: string) => `Card for ${name}`,
    pass: (name: string) => `Pass this device to ${name}. This role is the host's word until the reveal.`,
    token: (name: string) => `For ${name} alone: whoever gets it can read the role`,
    done: "Done",
    draws: "Other draws",
    show: "Show, for the host's eyes only",
    none: "This game has none.",
    draw: (label: string, result: string) => `${label}: ${result}`,
  },
  {
    title: "需要转交的身份",
    card: (name) => `${name} 的身份`,
    pass: (name) => `请把设备交给 ${name}。公开之前，这个身份只是法官的说法。`,
    token: (name) => `只发给 ${name}：拿到它的人都能读出身份`,
    done: "完成",
    draws: "其他抽签",
    show: "显示（仅供法官查看）",
    none: "本局没有。",
    draw: (label, result) => `${label}：${result}`,
  },
);

/** Hides the host's buttons while the device is in somebody else's hands. */
function Cover({ onClose, children }: { onClose: () => void; children: VNode }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} onClose={onClose}>
      {children}
    </dialog>
  );
}

export function HandCards({ room, game, record }: GameProps): VNode | null {
  const t = useText(TEXT);
  const [held, setHeld] = useState<{ seat: number; told: Told }>();
  const seats = game.seats.filter(({ device }) => device !== "phone");
  if (seats.length === 0) return null;
  const name = (seat: number): string => isolate(nameOf(record, seat));
  const take = (seat: number): unknown =>
    room.act(async () => setHeld({ seat, told: await room.host<Told>("GET", `/games/${game.number}/cards/${seat}`) }));

  const done = (): void => setHeld(undefined);
  return (
    <>
      <Panel title={t.title}>
        {seats.map(({ seat }) => (
          <Button label={t.card(name(seat))} key={seat} onClick={() => take(seat)} />
        ))}
      </Panel>
      {held && (
        <Cover onClose={done}>
          <Panel title={t.card(name(held.seat))}>
            <p>
              <Fingerprint commitment={record.commitment} /> <Attempt attempt={record.terms.attempt} />
            </p>
            {held.told.token ? (
              <TokenBox label={t.token(name(held.seat))} token={held.told.token} />
            ) : (
              <>
                <p class="hint">{t.pass(name(held.seat))}</p>
                <RoleCard view={held.told} seats={record.terms.seats} />
              </>
            )}
            <Button label={t.done} onClick={done} />
          </Panel>
        </Cover>
      )}
    </>
  );
}

type DrawResult = { label: string; result: string[] };

export function Draws({ room, game }: GameProps): VNode {
  const t = useText(TEXT);
  const names = useText(NAMES);
  const [draws, setDraws] = useState<DrawResult[]>();
  const show = (): unknown =>
    room.act(async () =>
      setDraws((await room.host<{ draws: DrawResult[] }>("GET", `/games/${game.number}/draws`)).draws),
    );
  const lines = draws?.map(({ label, result }) => t.draw(isolate(label), names.list(result.map(isolate))));
  return (
    <Fold title={t.draws}>
      {lines && <Bullets items={lines.length > 0 ? lines : [t.none]} />}
      <Button label={draws ? t.done : t.show} onClick={draws ? () => setDraws(undefined) : show} />
    </Fold>
  );
}
