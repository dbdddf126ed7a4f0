/** People who have lost their phone's storage, or have another phone, and ask for their seat. */

import type { VNode } from "preact";
import { Button } from "../../ui/controls.js";
import { isolate, say } from "../../ui/i18n.js";
import { Callout, Panel } from "../../ui/parts.js";
import type { SeatRequest, Table } from "../api.js";
import type { Room } from "../room.js";

type Props = { room: Room; table: Table };

function Request({ room, table: { game }, request }: Props & { request: SeatRequest }): VNode {
  const { id, player, code } = request;
  const name = isolate(request.name);
  const shuffling = game?.stage === "committed" || game?.stage === "closed";
  const shut = shuffling && game.seats.some((seat) => seat.player === player && seat.entered && !seat.opened);
  // It asks again because anybody can make this panel appear under the host's finger, and a seat comes with its role.
  const approve = (): unknown =>
    confirm(say("page-request-sure", { name, code })) &&
    room.act(() => room.host("POST", `/requests/${id}/approve`, {}));
  const refuse = (): unknown => room.act(() => room.host("DELETE", `/requests/${id}`));
  return (
    <Panel title={say("page-request-title", { name })}>
      <p>{say("page-request-compare", { name })}</p>
      <code class="ask-code">{code}</code>
      <p class="hint">{say("page-request-about")}</p>
      {shut && <Callout tone="warn">{say("page-request-shut")}</Callout>}
      <div class="row">
        <Button label={say("page-request-approve")} disabled={room.state.busy} onClick={approve} />
        <Button label={say("page-request-refuse")} disabled={room.state.busy} onClick={refuse} />
      </div>
    </Panel>
  );
}

export function Requests({ room, table }: Props): VNode {
  return (
    <>
      {table.requests.map((request) => (
        <Request key={request.id} room={room} table={table} request={request} />
      ))}
    </>
  );
}
