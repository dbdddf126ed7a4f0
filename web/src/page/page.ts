/** The page's state. Every move is stored first, and the screen is then drawn from storage. */

import { Player, type StoredTurn } from "../player/player.js";
import type { Focus, Screen } from "../player/screen.js";
import type { Action, Kept, News } from "../player/turn.js";
import { canPlay, MEMORY_KEY, type Standing, Vault } from "../player/vault.js";
import { FairseatError, type Problem } from "../protocol/errors.js";
import type { Chunk } from "../protocol/tokens.js";
import { preference, setPreference } from "../ui/dom.js";
import type { Engine } from "../ui/engine.js";

export type PageTab = "play" | "audit" | "saved";
export type Notice = Kept | "not_stored" | Problem | { code: "bug"; detail: string };

export type PageState = {
  tab: PageTab;
  standing: Standing;
  screen: Screen | undefined;
  notices: Notice[];
  busy: boolean;
  /** Goes up whenever there is something new to read from the top. */
  turns: number;
};

export class Page {
  readonly player: Player;
  readonly engine: Engine;
  state: PageState = { tab: "play", standing: "kept", screen: undefined, notices: [], busy: false, turns: 0 };
  #focus: Focus = { game: preference("game") };
  #parts: Chunk[] | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #changed: () => void;

  constructor(engine: Engine, changed: () => void) {
    this.engine = engine;
    this.player = new Player(engine.takeTurn, new Vault(() => localStorage));
    this.#changed = changed;
  }

  /** Draws the first screen, and follows what other tabs do. */
  watch(): void {
    this.look({});
    addEventListener("storage", ({ key }) => (key === MEMORY_KEY || key === null) && this.look({}));
  }

  set(change: Partial<PageState>): void {
    this.state = { ...this.state, ...change };
    this.#changed();
  }

  turnTo(tab: PageTab): void {
    this.set({ tab, notices: [], turns: this.state.turns + 1 });
  }

  /** Changes what is looked at, and then turns to `tab` if one is given. */
  look(change: Focus, tab?: PageTab): Promise<void> {
    return this.#inTurn(async () => {
      this.set(await this.#draw(change));
      if (tab) this.turnTo(tab);
    });
  }

  /** With no action it still stores a memory, and so makes a key. */
  act(action?: Action): Promise<void> {
    return this.#inTurn(() => this.#take({ action }));
  }

  receive(input: string | Uint8Array): Promise<void> {
    return this.#inTurn(async () => {
      const { record, tokens, problems, parts } = await this.engine.readPaste(input, this.#parts);
      if (record || parts) this.#parts = parts;
      if (parts) this.set({ notices: problems });
      else await this.#take({ records: record && "terms" in record ? [record] : [], tokens }, record, problems);
    });
  }

  async #take(news: News, pasted?: Focus["pasted"], unread: Problem[] = []): Promise<void> {
    const turn = await this.player.take(news);
    const { game, stored, kept, problems } = turn;
    const drawn = await this.#draw({ ...(game && { game }), ...((game || pasted) && { pasted }) });
    // Where the page has said that it keeps nothing, an audit needs no second warning.
    const lost = !stored && (canPlay(drawn.standing) || !pasted);
    const tab = tabAfter(turn, pasted !== undefined, drawn.screen, this.state.tab);
    const told = stored ? kept.filter((what) => what !== "record" || tab === "play") : [];
    this.set({
      ...drawn,
      tab,
      notices: [...told, ...(lost ? ["not_stored" as const] : []), ...unread, ...problems],
      turns: this.state.turns + (pasted || kept.length > 0 ? 1 : 0),
    });
  }

  async #draw(change: Focus): Promise<{ standing: Standing; screen: Screen }> {
    if (change.game) setPreference("game", change.game);
    this.#focus = { ...this.#focus, ...change };
    const { standing, memory } = this.player.vault.read();
    return { standing, screen: await this.engine.screenOf(memory, this.#focus) };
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

function tabAfter({ kept, stored }: StoredTurn, pasted: boolean, { audited }: Screen, tab: PageTab): PageTab {
  // Two rosters are a mismatch, but what the player needs first is to be told to keep their seal shut.
  const inPlay = audited && !audited.settled && (audited.audit.verdict === "unfinished" || audited.twoRosters);
  if (pasted && !(stored && inPlay)) return "audit";
  if (kept.includes("card")) return "play";
  if (kept.includes("flip")) return audited?.settled ? "audit" : "play";
  return pasted && tab === "saved" ? "play" : tab;
}
