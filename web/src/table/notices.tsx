/** What the whole table should know: who has taken a seat, and what the host has looked at. It is the server's word. */

import type { VNode } from "preact";
import { isolate, say } from "../ui/i18n.js";
import { Bullets, Callout } from "../ui/parts.js";
import type { Notice, Table } from "./api.js";

function sentence({ kind, game: number, name: holder }: Notice): string {
  const name = isolate(holder ?? "");
  switch (kind) {
    case "seat_recovered":
      return say("page-notice-seat-recovered", { name });
    case "seat_moved":
      return say("page-notice-seat-moved", { name });
    case "card_opened":
      return say("page-notice-card-opened", { name, number });
    case "sheet_opened":
      return say("page-notice-sheet-opened", { number });
    case "host_link_taken":
      return say("page-notice-host-link-taken");
  }
}

/** A seat or link that changed hands between two games bears on the second, and a quick deal must not sweep it away. */
function bearsOn({ kind, game }: Notice, number: number): boolean {
  const looked = kind === "card_opened" || kind === "sheet_opened";
  return game === number || (!looked && game === number - 1);
}

/** Those of game `past`, or else all that bear on the latest game and the next. */
export function Notices({ table, past }: { table: Table; past: number | undefined }): VNode {
  const latest = table.game?.number ?? 0;
  const notices = table.notices.filter((notice) => bearsOn(notice, past ?? latest) || (!past && notice.game > latest));
  return (
    <div class="notices" role="status">
      {notices.length > 0 && (
        <Callout tone="info" title={say("page-notice-title")}>
          <Bullets items={notices.map(sentence)} />
        </Callout>
      )}
    </div>
  );
}
