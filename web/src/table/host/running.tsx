/** The game in hand: who is holding it up, and the ways forward. It shows no role. */

import type { VNode } from "preact";
import { type GameRecord, keyedSeats } from "../../protocol/record.js";
import { Button, Form, Input, type Submit } from "../../ui/controls.js";
import { bilingual, useText } from "../../ui/i18n.js";
import { Badge, Panel } from "../../ui/parts.js";
import { DeckLine } from "../../ui/terms.js";
import type { TableGame, TableSeat } from "../api.js";
import type { Room } from "../room.js";
import { CallOff } from "./call-off.js";
import { Draws, HandCards } from "./cards.js";
import { Exchange } from "./exchange.js";
import { Person } from "./line-up.js";

const TEXT = bilingual(
  {
    shuffling: "Shuffling…",
    dealt: "The roles are dealt",
    waiting: "Waiting",
    ready: "Ready",
    acked: "Has the card",
    unacked: "Not confirmed",
    goOn: "Go on without waiting",
    goOnAbout: "They keep their seats, but take no part in the shuffle and get a role that they cannot check.",
    reveal: "End the game and reveal",
    sure: "Show everyone's role on every phone?",
    dice: "Roll ten dice where everyone can see, and type them",
    diceAbout: "No phone is shuffling. Dice protect the deal only for those who watch them fall.",
    deal: "Deal with these dice",
  },
  {
    shuffling: "正在洗牌…",
    dealt: "身份已发好",
    waiting: "等待中",
    ready: "已就绪",
    acked: "已收到",
    unacked: "未确认",
    goOn: "不等了，继续发牌",
    goOnAbout: "他们保留座位，但不参与洗牌，拿到的身份也无法当场核验。",
    reveal: "结束游戏并公开身份",
    sure: "要在每部手机上公开所有人的身份吗？",
    dice: "当众掷十颗骰子，输入点数",
    diceAbout: "没有手机参与洗牌。骰子只能让亲眼看到的人放心。",
    deal: "用这些点数发牌",
  },
);

export type GameProps = { room: Room; game: TableGame; record: GameRecord };

export function nameOf(record: GameRecord, seat: number): string {
  return record.terms.seats[seat - 1]?.name ?? "";
}

function Status({ seat, dealt }: { seat: TableSeat; dealt: boolean }): VNode | null {
  const t = useText(TEXT);
  if (!dealt && seat.waiting)
    return (
      <Badge tone="warn" icon="clock">
        {t.waiting}
      </Badge>
    );
  if (!seat.entered || seat.device === "none") return null;
  if (dealt && !seat.acked) return <Badge tone="plain">{t.unacked}</Badge>;
  return (
    <Badge tone="info" icon="check">
      {dealt ? t.acked : t.ready}
    </Badge>
  );
}

function Dice({ room, game }: GameProps): VNode {
  const t = useText(TEXT);
  const path = `/games/${game.number}`;
  const entered = game.seats.some((seat) => seat.entered);
  const deal: Submit = (field) =>
    room.act(async () => {
      if (!entered) await room.host("POST", `${path}/nonces`, { seat: "1", nonce: field("dice") });
      await room.host("POST", `${path}/deal`, {});
    });
  return (
    <Form onSubmit={deal}>
      <Input label={t.dice} hint={t.diceAbout} verbatim name="dice" inputMode="numeric" required disabled={entered} />
      <Button label={t.deal} type="submit" class="primary" disabled={room.state.busy} />
    </Form>
  );
}

export function Running(props: GameProps): VNode {
  const { room, game, record } = props;
  const t = useText(TEXT);
  const { busy } = room.state;
  const dealt = Boolean(record.deal);
  const post = (step: string): unknown => room.act(() => room.host("POST", `/games/${game.number}/${step}`, {}));
  const mayGoOn = !record.roster && game.seats.some((s) => s.entered) && game.seats.some((s) => s.waiting);
  return (
    <>
      <Panel title={dealt ? t.dealt : t.shuffling}>
        <DeckLine record={record} />
        <ol class="rows progress">
          {game.seats.map((seat) => (
            <li key={seat.seat}>
              <Person seat={seat.seat} name={nameOf(record, seat.seat)} device={seat.device} />
              <Status seat={seat} dealt={dealt} />
            </li>
          ))}
        </ol>
        {!dealt && keyedSeats(record).length === 0 && <Dice {...props} />}
        {mayGoOn && (
          <div class="stack tight">
            <Button label={t.goOn} disabled={busy} onClick={() => post("close")} />
            <p class="hint">{t.goOnAbout}</p>
          </div>
        )}
        {dealt && (
          <Button label={t.reveal} class="primary" disabled={busy} onClick={() => confirm(t.sure) && post("reveal")} />
        )}
      </Panel>
      {dealt && <HandCards {...props} />}
      <Exchange {...props} />
      {dealt && record.terms.setup?.draws.length !== 0 && <Draws {...props} />}
      <CallOff {...props} />
    </>
  );
}
