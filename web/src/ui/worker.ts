/**
 * Runs a page's slow functions off the main thread. The worker is the page's own script started again from a blob,
 * so the cryptography is in the file once, and the same functions run in place where a browser has no workers.
 */

import { FairseatError, type Problem } from "../protocol/errors.js";

type Api = Record<string, (...args: never[]) => unknown>;
export type Remote<A extends Api> = { [K in keyof A]: (...args: Parameters<A[K]>) => Promise<ReturnType<A[K]>> };

type Call = { name: string; args: never[] };
type Reply = { value: unknown } | { problem: Problem } | { bug: string };

function answer(api: Api, { name, args }: Call): Reply {
  try {
    return { value: api[name]?.(...args) };
  } catch (error) {
    return error instanceof FairseatError ? { problem: error.problem } : { bug: String(error) };
  }
}

/** Call it while the script first runs. In the page it calls `main`, and in the worker it serves `api`. */
export function start<A extends Api>(api: A, main: (remote: Remote<A>) => void): void {
  if (typeof document === "undefined") self.onmessage = ({ data }) => self.postMessage(answer(api, data));
  else main(connect(api, document.currentScript?.textContent ?? ""));
}

function spawn(source: string): Worker | undefined {
  try {
    return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  } catch {
    return undefined;
  }
}

function connect<A extends Api>(api: A, source: string): Remote<A> {
  // The worker answers in the order in which it was asked.
  const waiting: { call: Call; settle: (reply: Reply) => void }[] = [];
  let worker = spawn(source);
  worker?.addEventListener("message", ({ data }) => waiting.shift()?.settle(data));
  worker?.addEventListener("error", () => {
    worker?.terminate();
    worker = undefined;
    for (const { call, settle } of waiting.splice(0)) settle(answer(api, call));
  });

  async function ask(call: Call): Promise<unknown> {
    const reply = await new Promise<Reply>((settle) => {
      if (!worker) return settle(answer(api, call));
      worker.postMessage(call);
      waiting.push({ call, settle });
    });
    if ("value" in reply) return reply.value;
    throw "problem" in reply ? new FairseatError(reply.problem) : new Error(reply.bug);
  }

  const members = Object.keys(api).map((name) => [name, (...args: never[]) => ask({ name, args })]);
  return Object.fromEntries(members);
}
