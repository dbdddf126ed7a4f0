/** What a player sees: joining, waiting, their role, and the result. The phone does the rest unasked. */

import type { VNode } from "preact";
import { canPlay } from "../player/vault.js";
import { stageOf } from "../protocol/copies.js";
import { Button, Form, Input, type Submit } from "../ui/controls.js";
import { Flips } from "../ui/flips.js";
import { isolate, say, wording } from "../ui/i18n.js";
import { Badge, Callout, Fold, Panel } from "../ui/parts.js";
import { RoleCard } from "../ui/role-card.js";
import { DeckLine } from "../ui/terms.js";
import { seatLabel } from "../ui/wording/names.js";
import { call, type Table, type TablePlayer } from "./api.js";
import { FlipBox } from "./flip-box.js";
import type { Shown } from "./phone.js";
import { lastName, seatToken } from "./pocket.js";
import { Details, Result, Warnings } from "./result.js";
import { RoleWord } from "./role-word.js";
import type { Room } from "./room.js";

export type TabProps = { room: Room; table: Table; shown: Shown | undefined };

function NameForm({ room, name, action }: { room: Room; name: string; action: string }): VNode {
  const join: Submit = (field) => room.act(() => room.phone.join(field("name")));
  return (
    <Form onSubmit={join}>
      <Input
        label={say("page-seat-name")}
        hint={say("page-seat-public")}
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
  const leave = (): unknown =>
    room.act(() => call("DELETE", `/tables/${room.id}/players/${me.id}`, seatToken(room.id)));
  return (
    <>
      <Panel title={table.game ? say("page-seat-next") : say("page-seat-seated")}>
        <p class="hint">{say("page-seat-wait")}</p>
        <ol class="names">
          {table.players.map(({ id, name }) => (
            <li key={id}>
              <bdi>{name}</bdi> {id === me.id && <span class="badge info">{say("page-seat-you")}</span>}
            </li>
          ))}
        </ol>
      </Panel>
      <Fold title={say("page-seat-change")}>
        <NameForm room={room} name={me.name} action={say("page-seat-rename")} />
        <Button label={say("page-seat-leave")} onClick={leave} />
      </Fold>
    </>
  );
}

function Playing({ room, table, shown, seat }: TabProps & { shown: Shown; seat: number }): VNode {
  const { audit, card, late } = shown;
  const { record } = audit;
  const { seats } = record.terms;
  const waiting = table.game?.seats.filter((other) => other.waiting).map((other) => seatLabel(seats, other.seat)) ?? [];
  const mine = say("page-seat-seat", { seat: seatLabel(seats, seat) });
  if (stageOf(record) !== "dealt") {
    return (
      <Panel title={say("page-seat-shuffling")}>
        <progress aria-label={say("page-seat-shuffling")} />
        <p>{mine}</p>
        <p class="hint">{say("page-seat-unasked")}</p>
        {waiting.length > 0 && <Callout tone="plain">{say("page-seat-waiting", { names: wording(waiting) })}</Callout>}
        <DeckLine record={record} />
      </Panel>
    );
  }
  const newcomer = table.game?.seats[seat - 1]?.replaced_by;
  if (newcomer) return <Callout tone="info">{say("page-seat-replaced", { name: isolate(newcomer) })}</Callout>;
  return (
    <Panel title={mine}>
      {card ? (
        <RoleCard key={record.commitment} view={card.view} terms={record.terms} />
      ) : (
        <p>{say("page-seat-fetching")}</p>
      )}
      {card?.token && (
        <p>
          <Badge tone="good">{say("page-seat-checked")}</Badge>
        </p>
      )}
      {card && !card.token && (
        <Callout tone="warn">
          {!late && !shown.cardSeat && <p>{say("page-seat-absent")}</p>}
          <p>{say("page-seat-plain")}</p>
        </Callout>
      )}
      {card && !record.terms.setup && (
        <RoleWord
          key={`word/${record.commitment}`}
          room={room}
          load={() => room.phone.told(record.terms.number, seat)}
        />
      )}
      <DeckLine record={record} />
    </Panel>
  );
}

export function SeatTab({ room, table, shown }: TabProps): VNode {
  const me = table.players.find(({ id }) => id === room.state.who?.seat?.player);
  const live = shown && !shown.settled;
  const flipBox = shown?.audit.record.deal && <FlipBox room={room} record={shown.audit.record} />;
  if (live && shown.seat) {
    return (
      <>
        <Warnings room={room} shown={shown} />
        <Playing room={room} table={table} shown={shown} seat={shown.seat} />
        <Flips audit={shown.audit} />
        {flipBox}
        <Details room={room} shown={shown} />
      </>
    );
  }
  // The result comes first for whoever played, and the way in for everybody else.
  const result = shown && !live && <Result room={room} shown={shown} />;
  return (
    <>
      {shown?.seat && result}
      {live && <Callout tone="plain">{say("page-seat-watching")}</Callout>}
      {live && <Flips audit={shown.audit} />}
      {me ? (
        <Lobby room={room} table={table} me={me} />
      ) : (
        <Panel title={say("page-seat-title")}>
          {table.open ? (
            <NameForm room={room} name={lastName()} action={say("page-seat-join")} />
          ) : (
            <p>{say("page-seat-shut")}</p>
          )}
        </Panel>
      )}
      {!shown?.seat && result}
      {flipBox}
    </>
  );
}
