/** Who plays the next game, and in which seat. */

import type { VNode } from "preact";
import { Button, Form, Input, type Submit } from "../../ui/controls.js";
import { message, say, wording } from "../../ui/i18n.js";
import { Icon, type IconName } from "../../ui/icon.js";
import { Fold } from "../../ui/parts.js";
import type { Device, TablePlayer } from "../api.js";
import type { Room } from "../room.js";

const DEVICES = {
  tokens: message("page-line-up-device-tokens"),
  none: message("page-line-up-device-none"),
};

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

export function LineUp({ room, players }: { room: Room; players: TablePlayer[] }): VNode {
  if (players.length === 0) return <p class="hint">{say("page-line-up-nobody")}</p>;
  const move = (from: number, to: number): Promise<unknown> => {
    const order = players.map(({ id }) => id);
    order.splice(to, 0, ...order.splice(from, 1));
    return room.host("PATCH", "", { order });
  };
  const button = (icon: IconName, label: string, action: () => Promise<unknown>, disabled = false): VNode => (
    <button type="button" class="quiet" aria-label={label} disabled={disabled} onClick={() => room.act(action)}>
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
              room.host("DELETE", `/players/${id}`),
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}

export function AddPlayer({ room }: { room: Room }): VNode {
  const add: Submit = async (field, form) => {
    const player = { name: field("name"), ...(field("key") && { key: field("key") }) };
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
