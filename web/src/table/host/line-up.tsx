/** Who plays the next game, and in which seat. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Form, Input, type Submit } from "../../ui/controls.js";
import { isolate, message, say, wording } from "../../ui/i18n.js";
import { Icon, type IconName } from "../../ui/icon.js";
import { Fold } from "../../ui/parts.js";
import type { Device, Table } from "../api.js";
import type { Room } from "../room.js";

const DEVICES = {
  tokens: message("page-line-up-device-tokens"),
  none: message("page-line-up-device-none"),
};

/** Longer than a double tap, whose second half would land on the row that has moved up. */
const SETTLE_MS = 700;
/** The server remembers more removals, which after some weeks would outgrow the line-up. */
const UNDOS = 3;

type Props = { room: Room; table: Table };

export function Person({ seat, name, device }: { seat: number; name: string; device: Device }): VNode {
  return (
    <div class="person">
      <span class="hint">{seat}</span>
      <p>
        <bdi>{name}</bdi> {device !== "phone" && <span class="badge absent">{wording(DEVICES[device])}</span>}
      </p>
    </div>
  );
}

/** `tap` does something that adds or takes away a row. */
type ListProps = Props & { settling: boolean; tap: (method: string, path: string) => void };

function Players({ room, table: { players }, settling, tap }: ListProps): VNode {
  if (players.length === 0) return <p class="hint">{say("page-line-up-nobody")}</p>;
  const move = (from: number, to: number): void => {
    const order = players.map(({ id }) => id);
    order.splice(to, 0, ...order.splice(from, 1));
    room.act(() => room.host("PATCH", "", { order }));
  };
  const button = (icon: IconName, label: string, onClick: () => void, disabled = false): VNode => (
    <button type="button" class="quiet" aria-label={label} disabled={disabled || settling} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
  return (
    <ol class="rows line-up">
      {players.map(({ id, name, device }, i) => (
        <li key={id}>
          <Person seat={i + 1} name={name} device={device} />
          <div class="actions">
            {button("up", say("page-labelled", { label: say("page-line-up-up"), name }), () => move(i, i - 1), i === 0)}
            {button(
              "down",
              say("page-labelled", { label: say("page-line-up-down"), name }),
              () => move(i, i + 1),
              i === players.length - 1,
            )}
            {button("close", say("page-labelled", { label: say("page-line-up-remove"), name }), () =>
              tap("DELETE", `/players/${id}`),
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}

function Removed({ table: { removed }, settling, tap }: ListProps): VNode | null {
  const latest = removed.slice(-UNDOS).reverse();
  if (latest.length === 0) return null;
  return (
    <ul class="rows removed">
      {latest.map(({ id, name }) => (
        <li key={id}>
          <p class="hint">{say("page-line-up-removed", { name: isolate(name) })}</p>
          <Button
            label={say("page-line-up-restore")}
            class="quiet"
            aria-label={say("page-labelled", { label: say("page-line-up-restore"), name: isolate(name) })}
            disabled={settling}
            onClick={() => tap("POST", `/players/${id}/restore`)}
          />
        </li>
      ))}
    </ul>
  );
}

export function LineUp({ room, table }: Props): VNode {
  const [settling, setSettling] = useState(false);
  const tap = async (method: string, path: string): Promise<void> => {
    setSettling(true);
    await room.act(() => room.host(method, path));
    setTimeout(() => setSettling(false), SETTLE_MS);
  };
  const props = { room, table, settling, tap };
  return (
    <>
      <Players {...props} />
      <Removed {...props} />
    </>
  );
}

export function AddPlayer({ room }: { room: Room }): VNode {
  const add: Submit = async (field, form) => {
    const player = { name: field("name"), new: true, ...(field("key") && { key: field("key") }) };
    if (await room.act(() => room.host("POST", "/players", player))) form.reset();
  };
  return (
    <Fold title={say("page-line-up-title")}>
      <Form onSubmit={add}>
        <Input label={say("page-line-up-name")} name="name" required maxLength={40} autocomplete="off" />
        <Input
          label={say("page-line-up-key")}
          hint={say("page-line-up-key-about")}
          verbatim
          name="key"
          placeholder="fskey1…"
        />
        <Button label={say("page-line-up-add")} type="submit" disabled={room.state.busy} />
      </Form>
    </Fold>
  );
}
