/** A ticket as a QR code, and as a link for a device that has no camera. */

import type { VNode } from "preact";
import { Button } from "../../ui/controls.js";
import { say } from "../../ui/i18n.js";
import { CopyButton, QrCode } from "../../ui/token-box.js";
import type { Room } from "../room.js";
import { fragmentOf, type Ticket } from "./box.js";

export function Code({ room, ticket, onCancel }: { room: Room; ticket: Ticket; onCancel: () => unknown }): VNode {
  const link = `${room.state.table?.url}${fragmentOf(ticket)}`;
  return (
    <>
      <QrCode text={link} label={say("page-move-qr")} />
      <p class="hint">{say("page-move-scan")}</p>
      <div class="row">
        <CopyButton text={() => link} />
        <Button label={say("page-move-cancel")} disabled={room.state.busy} onClick={onCancel} />
      </div>
    </>
  );
}
