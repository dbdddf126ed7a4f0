/** A table's events, over one connection that is made again whenever it may have died. */

import { API, call, refusedAs, type Table } from "./api.js";

export type Link = "connecting" | "live" | "lost" | "gone";

const RETRY_MS = 1500;
/** A connection can die without a word when a phone changes network. */
const SILENCE_MS = 30_000;

export function follow(id: string, onTable: (table: Table) => void, onLink: (link: Link) => void): void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function connectIn(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(connect, ms);
  }

  function connect(): void {
    source?.close();
    const own = new EventSource(`${API}/tables/${id}/events`);
    source = own;
    connectIn(SILENCE_MS);
    own.addEventListener("table", ({ data }) => {
      connectIn(SILENCE_MS);
      onTable(JSON.parse(data));
    });
    own.addEventListener("error", async () => {
      own.close();
      // A stream does not say why it failed.
      const gone = await call("GET", `/tables/${id}`).then(
        () => false,
        (error) => refusedAs(error, "not_found"),
      );
      if (source !== own) return;
      onLink(gone ? "gone" : "lost");
      connectIn(gone ? SILENCE_MS : RETRY_MS * (1 + Math.random()));
    });
  }

  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  connect();
}
