/** What is said while the page has no live word from its table. */

import type { VNode } from "preact";
import { say } from "../ui/i18n.js";
import { Callout } from "../ui/parts.js";
import type { Room } from "./room.js";
import { SaveButtons } from "./save-buttons.js";

export function Connection({ room }: { room: Room }): VNode | null {
  const { link, table, shown } = room.state;
  switch (link) {
    case "live":
      return null;
    case "connecting":
      return <Callout tone="plain">{say("page-table-link-connecting")}</Callout>;
    case "lost":
      return (
        <div class="lost" role="alert">
          <Callout tone="warn">
            <p>{say("page-table-link-lost")}</p>
            {table && <strong>{say("page-link-stale")}</strong>}
          </Callout>
        </div>
      );
    case "gone":
      return (
        <>
          <Callout tone="warn">{say("page-table-link-gone")}</Callout>
          {Boolean(room.phone.player.vault.read().memory?.games.length) && (
            <>
              <p class="hint">{say("page-link-evidence")}</p>
              <SaveButtons room={room} subject={shown?.subject} />
            </>
          )}
        </>
      );
  }
}
