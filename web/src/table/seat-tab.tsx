/** What a player sees: joining, waiting, their role, and the result. The phone does the rest unasked. */

import type { VNode } from "preact";
import { canPlay } from "../player/vault.js";
import { stageOf } from "../protocol/copies.js";
import { Button, Form, Input, type Submit } from "../ui/controls.js";
import { bilingual, useText } from "../ui/i18n.js";
import { Badge, Callout, Fold, Panel } from "../ui/parts.js";
import { RoleCard } from "../ui/role-card.js";
import { DeckLine } from "../ui/terms.js";
import { NAMES, seatLabel } from "../ui/wording/names.js";
import { call, type Table, type TablePlayer } from "./api.js";
import type { Shown } from "./phone.js";
import { lastName, seatToken } from "./pocket.js";
import { Details, Result, Warnings } from "./result.js";
import type { Room } from "./room.js";

const TEXT = bilingual(
  {
    join: "Join",
    title: "Take a seat",
    name: "Your name",
    public: "Anyone with this table's link can see it.",
    shut: "The host has closed this table to new players.",
    seated: "You are in",
    next: "You are in the next game",
    wait: "Keep this page open. Your role appears here when the host deals.",
    you: "you",
    change: "Change name or leave",
    rename: "Change name",
    leave: "Leave the table",
    shuffling: "Shuffling…",
    unasked: "Your phone does its part by itself. Keep this page open.",
    waiting: (names: string) => `Waiting for: ${names}`,
    seat: (seat: string) => `Your seat: ${seat}`,
    fetching: "Fetching your card…",
    checked: "Checked by this phone",
    plain: "This role came as plain text, which this phone cannot check now. It will compare it after the game.",
    absent: "The host went on before this phone had helped to shuffle.",
    watching: "A game is going on without you",
  },
  {
    join: "加入",
    title: "入座",
    name: "你的名字",
    public: "有本桌链接的人都能看到。",
    shut: "法官已停止接受新玩家。",
    seated: "你已入座",
    next: "你将参加下一局",
    wait: "请保持本页打开。法官发牌后，你的身份会显示在这里。",
    you: "你",
    change: "改名或离开",
    rename: "改名",
    leave: "离开牌桌",
    shuffling: "正在洗牌…",
    unasked: "手机会自动完成它那一份，请保持本页打开。",
    waiting: (names) => `正在等待：${names}`,
    seat: (seat) => `你的座位：${seat}`,
    fetching: "正在领取身份…",
    checked: "已由这部手机核验",
    plain: "这个身份只是纯文字，手机现在无法核验，游戏结束后会进行比对。",
    absent: "这部手机还没参与洗牌，法官就继续发牌了。",
    watching: "有一局正在进行，你不在其中",
  },
);

export type TabProps = { room: Room; table: Table; shown: Shown | undefined };

function NameForm({ room, name, action }: { room: Room; name: string; action: string }): VNode {
  const t = useText(TEXT);
  const join: Submit = (field) => room.act(() => room.phone.join(field("name")));
  return (
    <Form onSubmit={join}>
      <Input
        label={t.name}
        hint={t.public}
        name="name"
        required
        maxLength={40}
        defaultValue={name}
        autocomplete="nickname"
      />
      <Button
        label={action}
        type="submit"
        class="primary"
        disabled={room.state.busy || !canPlay(room.state.standing)}
      />
    </Form>
  );
}

function Lobby({ room, table, me }: { room: Room; table: Table; me: TablePlayer }): VNode {
  const t = useText(TEXT);
  const leave = (): unknown =>
    room.act(() => call("DELETE", `/tables/${room.id}/players/${me.id}`, seatToken(room.id)));
  return (
    <>
      <Panel title={table.game ? t.next : t.seated}>
        <p class="hint">{t.wait}</p>
        <ol class="names">
          {table.players.map(({ id, name }) => (
            <li key={id}>
              <bdi>{name}</bdi> {id === me.id && <span class="badge info">{t.you}</span>}
            </li>
          ))}
        </ol>
      </Panel>
      <Fold title={t.change}>
        <NameForm room={room} name={me.name} action={t.rename} />
        <Button label={t.leave} onClick={leave} />
      </Fold>
    </>
  );
}

function Playing({ table, shown, seat }: { table: Table; shown: Shown; seat: number }): VNode {
  const t = useText(TEXT);
  const names = useText(NAMES);
  const { audit, card, late } = shown;
  const { record } = audit;
  const { seats } = record.terms;
  const waiting = table.game?.seats.filter((other) => other.waiting).map((other) => seatLabel(seats, other.seat)) ?? [];
  const mine = t.seat(seatLabel(seats, seat));
  if (stageOf(record) !== "dealt") {
    return (
      <Panel title={t.shuffling}>
        <progress aria-label={t.shuffling} />
        <p>{mine}</p>
        <p class="hint">{t.unasked}</p>
        {waiting.length > 0 && <Callout tone="plain">{t.waiting(names.list(waiting))}</Callout>}
        <DeckLine record={record} />
      </Panel>
    );
  }
  return (
    <Panel title={mine}>
      {card ? <RoleCard key={record.commitment} view={card.view} seats={seats} /> : <p>{t.fetching}</p>}
      {card?.token && (
        <p>
          <Badge tone="good">{t.checked}</Badge>
        </p>
      )}
      {card && !card.token && (
        <Callout tone="warn">
          {!late && !shown.cardSeat && <p>{t.absent}</p>}
          <p>{t.plain}</p>
        </Callout>
      )}
      <DeckLine record={record} />
    </Panel>
  );
}

export function SeatTab({ room, table, shown }: TabProps): VNode {
  const t = useText(TEXT);
  const me = table.players.find(({ id }) => id === room.state.who?.seat?.player);
  const live = shown && !shown.settled;
  if (live && shown.seat) {
    return (
      <>
        <Warnings room={room} shown={shown} />
        <Playing table={table} shown={shown} seat={shown.seat} />
        <Details room={room} shown={shown} />
      </>
    );
  }
  // The result comes first for whoever played, and the way in for everybody else.
  const result = shown && !live && <Result room={room} shown={shown} />;
  return (
    <>
      {shown?.seat && result}
      {live && <Callout tone="plain">{t.watching}</Callout>}
      {me ? (
        <Lobby room={room} table={table} me={me} />
      ) : (
        <Panel title={t.title}>
          {table.open ? <NameForm room={room} name={lastName()} action={t.join} /> : <p>{t.shut}</p>}
        </Panel>
      )}
      {!shown?.seat && result}
    </>
  );
}
