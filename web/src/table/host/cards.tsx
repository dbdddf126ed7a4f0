/** The secrets that pass through the host's screen. Each is fetched on a tap, and dropped on the next. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/controls.js";
import { isolate, say, wording } from "../../ui/i18n.js";
import { Bullets, Fold, Panel } from "../../ui/parts.js";
import { RoleCard } from "../../ui/role-card.js";
import { TokenBox } from "../../ui/token-box.js";
import { roleText } from "../../ui/wording/roles.js";
import type { Told } from "../api.js";
import { RoleWord } from "../role-word.js";
import { Attempt, Fingerprint } from "../strip.js";
import { type GameProps, nameOf } from "./running.js";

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
  const [held, setHeld] = useState<{ seat: number; told: Told }>();
  const seats = game.seats.filter(({ device }) => device !== "phone");
  if (seats.length === 0) return null;
  const name = (seat: number): string => isolate(game.seats[seat - 1]?.replaced_by ?? nameOf(record, seat));
  const take = (seat: number): unknown =>
    room.act(async () => setHeld({ seat, told: await room.host<Told>("GET", `/games/${game.number}/cards/${seat}`) }));

  const done = (): void => setHeld(undefined);
  return (
    <>
      <Panel title={say("page-hand-over-title")}>
        {seats.map(({ seat }) => (
          <Button label={say("page-hand-over-card", { name: name(seat) })} key={seat} onClick={() => take(seat)} />
        ))}
      </Panel>
      {held && (
        <Cover onClose={done}>
          <Panel title={say("page-hand-over-card", { name: name(held.seat) })}>
            <p>
              <Fingerprint commitment={record.commitment} /> <Attempt attempt={record.terms.attempt} />
            </p>
            {held.told.token ? (
              <TokenBox label={say("page-hand-over-token", { name: name(held.seat) })} token={held.told.token} />
            ) : (
              <>
                <p class="hint">{say("page-hand-over-pass", { name: name(held.seat) })}</p>
                <RoleCard view={held.told} terms={record.terms} />
              </>
            )}
            {!record.terms.setup && <RoleWord room={room} load={async () => held.told} />}
            <Button label={say("page-hand-over-done")} onClick={done} />
          </Panel>
        </Cover>
      )}
    </>
  );
}

type DrawResult = { label: string; result: string[] };

export function Draws({ room, game }: GameProps): VNode {
  const [draws, setDraws] = useState<DrawResult[]>();
  const show = (): unknown =>
    room.act(async () =>
      setDraws((await room.host<{ draws: DrawResult[] }>("GET", `/games/${game.number}/draws`)).draws),
    );
  const lines = draws?.map(({ label, result }) =>
    say("draws-line", { label: roleText(label), result: wording(result.map(roleText)) }),
  );
  return (
    <Fold title={say("page-hand-over-draws")}>
      {lines && <Bullets items={lines.length > 0 ? lines : [say("page-hand-over-none")]} />}
      <Button
        label={draws ? say("page-hand-over-done") : say("page-hand-over-show")}
        onClick={draws ? () => setDraws(undefined) : show}
      />
    </Fold>
  );
}
