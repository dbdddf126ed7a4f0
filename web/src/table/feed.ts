/** A table's events, over one connection that is made again whenever it may have died. */

import { API, call, refusedAs, type Table } from "./api.js";

export type Link = "connecting" | "live" | "lost" | "gone";

const RETRY_MS = 1500;
const GONE_RETRY_MS = 30_000;
/** The table comes as soon as a stream opens, and each try that hangs uses up one of the browser's dead connections. */
const OPENING_MS = 6000;
/** The server beats every 5 seconds, so this is two beats missed. A connection can die without a word. */
const SILENCE_MS = 12_000;

export function follow(id: string, onTable: (table: Table) => void, onLink: (link: Link) => void): void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let link: Link = "connecting";

  function after(ms: number, step: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(step, ms);
  }

  function report(now: Link): void {
    link = now;
    onLink(now);
  }

  /** A table that is gone stays so until the server says otherwise. */
  function hangUp(now: "connecting" | "lost"): void {
    clearTimeout(timer);
    source?.close();
    source = undefined;
    if (link !== "gone") report(now);
  }

  function onSilence(): void {
    hangUp("lost");
    connect();
  }

  async function onError(): Promise<void> {
    hangUp("lost");
    after(link === "gone" ? GONE_RETRY_MS : RETRY_MS * (1 + Math.random()), connect);
    // A stream does not say why it failed.
    const gone = await call("GET", `/tables/${id}`).then(
      () => false,
      (error) => refusedAs(error, "not_found"),
    );
    if (gone && link !== "live") report("gone");
  }

  function connect(): void {
    // A browser has six connections to a server for all its tabs, so streams that nobody watches would stall the rest.
    if (document.hidden) return;
    source?.close();
    source = new EventSource(`${API}/tables/${id}/events?beat=true`);
    after(OPENING_MS, onSilence);
    source.addEventListener("beat", () => after(SILENCE_MS, onSilence));
    source.addEventListener("table", ({ data }) => {
      after(SILENCE_MS, onSilence);
      link = "live";
      onTable(JSON.parse(data));
    });
    source.addEventListener("error", onError);
  }

  document.addEventListener("visibilitychange", () => (document.hidden ? hangUp("connecting") : connect()));
  addEventListener("offline", onSilence);
  addEventListener("online", connect);
  connect();
}
