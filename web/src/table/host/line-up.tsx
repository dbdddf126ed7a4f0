/** Who plays the next game, and in which seat. */

import type { VNode } from "preact";
import { Button, Form, Input, type Submit } from "../../ui/controls.js";
import { bilingual, useText } from "../../ui/i18n.js";
import { Icon, type IconName } from "../../ui/icon.js";
import { Fold } from "../../ui/parts.js";
import type { Device, TablePlayer } from "../api.js";
import type { Room } from "../room.js";

const TEXT = bilingual(
  {
    devices: { tokens: "own tool", none: "no phone" },
    nobody: "Nobody has joined yet.",
    up: "Move up",
    down: "Move down",
    remove: "Remove",
    title: "Add somebody by hand",
    name: "Name",
    key: "Their key (optional)",
    keyAbout:
      "For a player who uses the standalone page or the fairseat program. Leave it empty for somebody with no phone.",
    add: "Add",
  },
  {
    devices: { tokens: "自带工具", none: "没有手机" },
    nobody: "还没有人加入。",
    up: "上移",
    down: "下移",
    remove: "移除",
    title: "手动添加玩家",
    name: "名字",
    key: "对方的公钥（可选）",
    keyAbout: "供使用独立页面或 fairseat 程序的玩家填写。没有手机的玩家请留空。",
    add: "添加",
  },
);

export function Person({ seat, name, device }: { seat: number; name: string; device: Device }): VNode {
  const { devices } = useText(TEXT);
  return (
    <div class="person">
      <span class="hint">{seat}</span>
      <p>
        <bdi>{name}</bdi> {device !== "phone" && <span class="badge absent">{devices[device]}</span>}
      </p>
    </div>
  );
}

export function LineUp({ room, players }: { room: Room; players: TablePlayer[] }): VNode {
  const t = useText(TEXT);
  if (players.length === 0) return <p class="hint">{t.nobody}</p>;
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
            {button("up", `${t.up}: ${name}`, () => move(i, i - 1), i === 0)}
            {button("down", `${t.down}: ${name}`, () => move(i, i + 1), i === players.length - 1)}
            {button("close", `${t.remove}: ${name}`, () => room.host("DELETE", `/players/${id}`))}
          </div>
        </li>
      ))}
    </ol>
  );
}

export function AddPlayer({ room }: { room: Room }): VNode {
  const t = useText(TEXT);
  const add: Submit = async (field, form) => {
    const player = { name: field("name"), ...(field("key") && { key: field("key") }) };
    if (await room.act(() => room.host("POST", "/players", player))) form.reset();
  };
  return (
    <Fold title={t.title}>
      <Form onSubmit={add}>
        <Input label={t.name} name="name" required maxLength={40} autocomplete="off" />
        <Input label={t.key} hint={t.keyAbout} verbatim name="key" placeholder="fskey1…" />
        <Button label={t.add} type="submit" disabled={room.state.busy} />
      </Form>
    </Fold>
  );
}
