/**
 * Runs the player's slow functions off the main thread. The worker is the page's own script started again from a blob,
 * so the cryptography is in the file once, and the same functions run in place where a browser has no workers.
 */

import { plausibleView } from "../player/bluffs.js";
import { readPaste } from "../player/paste.js";
import { screenOf } from "../player/screen.js";
import { seriesScene } from "../player/series.js";
import { takeTurn } from "../player/turn.js";
import { FairseatError, type Problem } from "../protocol/errors.js";
import { momentAt } from "../protocol/replay.js";

const API = { takeTurn, readPaste, screenOf, seriesScene, momentAt, plausibleView };
type Api = typeof API;
export type Engine = { [K in keyof Api]: (...args: Parameters<Api[K]>) => Promise<ReturnType<Api[K]>> };

type Call = { name: keyof Api; args: never[] };
type Reply = { value: unknown } | { problem: Problem } | { bug: string };

function answer({ name, args }: Call): Reply {
  try {
    return { value: (API[name] as (...args: never[]) => unknown)(...args) };
  } catch (error) {
    return error instanceof FairseatError ? { problem: error.problem } : { bug: String(error) };
  }
}

/** Call it while the script first runs. In the page it calls `main`, and in the worker it serves the calls. */
export function start(main: (engine: Engine) => void): void {
  if (typeof document === "undefined") self.onmessage = ({ data }) => self.postMessage(answer(data));
  else main(connect(document.currentScript?.textContent ?? ""));
}

function spawn(source: string): Worker | undefined {
  try {
    return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  } catch {
    return undefined;
  }
}

function connect(source: string): Engine {
  // The worker answers in the order in which it was asked.
  const waiting: { call: Call; settle: (reply: Reply) => void }[] = [];
  let worker = spawn(source);
  worker?.addEventListener("message", ({ data }) => waiting.shift()?.settle(data));
  worker?.addEventListener("error", () => {
    worker?.terminate();
    worker = undefined;
    for (const { call, settle } of waiting.splice(0)) settle(answer(call));
  });

  async function ask(call: Call): Promise<unknown> {
    const reply = await new Promise<Reply>((settle) => {
      if (!worker) return settle(answer(call));
      worker.postMessage(call);
      waiting.push({ call, settle });
    });
    if ("value" in reply) return reply.value;
    throw "problem" in reply ? new FairseatError(reply.problem) : new Error(reply.bug);
  }

  const members = (Object.keys(API) as (keyof Api)[]).map((name) => [name, (...args: never[]) => ask({ name, args })]);
  return Object.fromEntries(members);
}
