/** Moving a seat to another device, as the old device shows it. */

import type { VNode } from "preact";
import { Button } from "../../ui/controls.js";
import { say } from "../../ui/i18n.js";
import { Callout, Fold, Panel } from "../../ui/parts.js";
import type { Room } from "../room.js";
import type { TabProps } from "../seat-tab.js";
import type { Ticket } from "./box.js";
import { Code } from "./code.js";
import { offerSeat, withdrawSeat } from "./moving.js";

export function MoveFold({ room, table, shown }: TabProps): VNode {
  const asHost = Boolean(room.state.who?.host);
  const shut = shown && !shown.settled && shown.own.some(({ lost, opening }) => !lost && !opening);
  const offer = async (): Promise<void> => {
    await room.act(() => offerSeat(room.phone.player, room.id, table.game?.commitment, asHost));
    scrollTo(0, 0);
  };
  return (
    <Fold title={say("page-move-title")}>
      <p>{say("page-move-about")}</p>
      {asHost && <p>{say("page-move-as-host")}</p>}
      {shut && !shown.audit.record.deal && <Callout tone="warn">{say("page-move-shut")}</Callout>}
      <Button label={say("page-move-show")} icon="qr" disabled={room.state.busy} onClick={offer} />
    </Fold>
  );
}

export function Offer({ room, ticket }: { room: Room; ticket: Ticket }): VNode {
  const { shown } = room.state;
  const carriesSeal = shown?.helpless && !shown.settled && shown.own.some(({ lost }) => lost);
  return (
    <Panel title={say("page-move-title")}>
      <Code room={room} ticket={ticket} onCancel={() => room.act(() => withdrawSeat(ticket))} />
      {carriesSeal ? (
        <Callout tone="warn">{say("page-move-carries")}</Callout>
      ) : (
        <p class="hint">{say("page-move-paused")}</p>
      )}
    </Panel>
  );
}
