/** The page's state. Every move is stored first, and the screen is then drawn from storage. */

import { FairseatError, type Problem } from "../protocol/errors.js";
import { preference, setPreference } from "../ui/dom.js";
import { canPlay, MEMORY_KEY, type Standing, Vault } from "../ui/vault.js";
import type { Engine } from "./engine.js";
import type { Done, Request, Result } from "./moves.js";
import type { Focus, Screen } from "./screen.js";

export type Tab = "play" | "audit" | "saved";
export type Notice = Done | "not_stored" | Problem | { code: "bug"; detail: string };

export type State = {
  tab: Tab;
  standing: Standing;
  screen: Screen | undefined;
  notices: Notice[];
  busy: boolean;
  /** Goes up whenever there is something new to read from the top. */
  turns: number;
};

export class Player {
  readonly vault = new Vault();
  readonly engine: Engine;
  state: State = { tab: "play", standing: "kept", screen: undefined, notices: [], busy: false, turns: 0 };
  #focus: Focus = { game: preference("game") };
  #parts: Result["parts"];
  #queue: Promise<unknown> = Promise.resolve();
  readonly #changed: () => void;

  constructor(engine: Engine, changed: () => void) {
    this.engine = engine;
    this.#changed = changed;
  }

  /** Draws the first screen, and follows what other tabs do. */
  watch(): void {
    this.look({});
    addEventListener("storage", ({ key }) => (key === MEMORY_KEY || key === null) && this.look({}));
  }

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.#changed();
  }

  turnTo(tab: Tab): void {
    this.set({ tab, notices: [], turns: this.state.turns + 1 });
  }

  /** Changes what is looked at, and then turns to `tab` if one is given. */
  look(change: Focus, tab?: Tab): Promise<void> {
    return this.#inTurn(async () => {
      this.set(await this.#draw(change));
      if (tab) this.turnTo(tab);
    });
  }

  act(request: Request): Promise<void> {
    return this.#inTurn(async () => {
      const asked = request.do === "receive" ? { ...request, parts: this.#parts } : request;
      // The clock is read for each try, so a pin is never dated before it was seen.
      const result = await this.vault.change((memory) => this.engine.move(memory, asked, Date.now() / 1000));
      const { pasted, game, stored, done, problems } = result;
      this.#parts = result.parts ?? (pasted ? undefined : this.#parts);
      const drawn = await this.#draw({ ...(game && { game, pasted }), ...(pasted && { pasted }) });
      // Where the page has said that it keeps nothing, an audit needs no second warning.
      const lost = !stored && !result.parts && (canPlay(drawn.standing) || !pasted);
      const tab = tabAfter(result, drawn.screen, this.state.tab);
      const told = stored ? done.filter((what) => what !== "record" || tab === "play") : [];
      this.set({
        ...drawn,
        tab,
        notices: [...told, ...(lost ? ["not_stored" as const] : []), ...problems],
        turns: this.state.turns + (pasted || game || done.length > 0 ? 1 : 0),
      });
    });
  }

  async #draw(change: Focus): Promise<{ standing: Standing; screen: Screen }> {
    if (change.game) setPreference("game", change.game);
    this.#focus = { ...this.#focus, ...change };
    const { standing, memory } = this.vault.read();
    return { standing, screen: await this.engine.screen(memory, this.#focus) };
  }

  /** One at a time, so that a double tap is two moves in order and a slow answer never overwrites a newer one. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.#queue.then(async () => {
      this.set({ busy: true });
      try {
        await work();
      } catch (error) {
        this.set({
          notices: [error instanceof FairseatError ? error.problem : { code: "bug", detail: String(error) }],
        });
      } finally {
        this.set({ busy: false });
      }
    });
    this.#queue = turn;
    return turn;
  }
}

function tabAfter({ pasted, done, stored }: Result & { stored: boolean }, { report }: Screen, tab: Tab): Tab {
  if (pasted && (!stored || report?.verdict !== "unfinished")) return "audit";
  if (done.includes("card")) return "play";
  return pasted && tab === "saved" ? "play" : tab;
}
