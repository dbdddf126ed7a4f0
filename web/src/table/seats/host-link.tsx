/** Offers the host's link to another device. This one keeps it too. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/controls.js";
import { say } from "../../ui/i18n.js";
import { Fold } from "../../ui/parts.js";
import { tokenFor } from "../host-token.js";
import type { Room } from "../room.js";
import { BOX_LIFE_MS, type Ticket, withdrawBox } from "./box.js";
import { Code } from "./code.js";
import { offerHostLink } from "./hosting.js";

export function HostLink({ room }: { room: Room }): VNode {
  const [ticket, setTicket] = useState<Ticket>();
  const taken = room.state.table?.notices.filter(({ kind }) => kind === "host_link_taken").length;
  useEffect(() => setTicket(undefined), [taken]);
  useEffect(() => {
    const timer = setTimeout(() => setTicket(undefined), BOX_LIFE_MS);
    return () => clearTimeout(timer);
  }, [ticket]);

  const offer = (): unknown => room.act(async () => setTicket(await offerHostLink(room.id)));
  const cancel = (offered: Ticket): unknown =>
    room.act(async () => {
      await withdrawBox(offered, tokenFor(room.id));
      setTicket(undefined);
    });
  return (
    <Fold title={say("page-move-host-title")}>
      <p>{say("page-move-host-about")}</p>
      {ticket ? (
        <Code room={room} ticket={ticket} onCancel={() => cancel(ticket)} />
      ) : (
        <Button label={say("page-move-show")} icon="qr" disabled={room.state.busy} onClick={offer} />
      )}
    </Fold>
  );
}
