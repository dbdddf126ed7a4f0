/** The state of a table's page. Events only say when to look: what is shown of a game comes from its record. */

import type { Standing } from "../player/vault.js";
import type { Engine } from "../ui/engine.js";
import { call, type Me, refusedAs, type Table } from "./api.js";
import { follow, type Link } from "./feed.js";
import { Phone, type Shown } from "./phone.js";
import { hostToken, seatToken } from "./pocket.js";

export type RoomState = {
  link: Link;
  standing: Standing;
  table?: Table;
  /** What the server says of this browser's tokens. Null where it has none that counts. */
  who?: { host: Me | null; seat: Me | null };
  shown?: Shown;
  /** Why this phone cannot do its part just now. It keeps trying. */
  stuck?: unknown;
  /** Why the last tap came to nothing. */
  refused?: unknown;
  busy: boolean;
};

const RETRY_MS = 3000;

export class Room {
  readonly id: string;
  readonly phone: Phone;
  state: RoomState = { link: "connecting", standing: "kept", busy: false };
  readonly #changed: () => void;
  /** The line-up and the stage that have been dealt with. */
  #done: { players?: string; game?: string } = {};
  #work: Promise<unknown> = Promise.resolve();
  #taps: Promise<unknown> = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string, engine: Engine, changed: () => void) {
    this.id = id;
    this.phone = new Phone(id, engine);
    this.#changed = changed;
  }

  watch(): void {
    this.set({ standing: this.phone.player.vault.read().standing });
    const onTable = (table: Table): void => {
      this.set({ table, link: "live" });
      this.#catchUp();
    };
    follow(this.id, onTable, (link) => this.set({ link }));
  }

  set(change: Partial<RoomState>): void {
    this.state = { ...this.state, ...change };
    this.#changed();
  }

  /** A request with the host's token. `path` follows the table's own. */
  host<T>(method: string, path: string, body?: object): Promise<T> {
    return call<T>(method, `/tables/${this.id}${path}`, hostToken(), body);
  }

  /** Does what a tap asks, after the taps before it, and says whether it worked. */
  act(action: () => Promise<unknown>): Promise<boolean> {
    const turn = this.#taps.then(async () => {
      this.set({ busy: true, refused: undefined });
      try {
        await action();
        return true;
      } catch (refused) {
        this.set({ refused });
        return false;
      } finally {
        delete this.#done.players;
        await this.#catchUp();
        this.set({ busy: false });
      }
    });
    this.#taps = turn;
    return turn;
  }

  /** Looks at the game again, as is needed once the storage has changed under it. */
  refresh(): void {
    this.#done = {};
    this.#catchUp();
  }

  #catchUp(): Promise<unknown> {
    this.#work = this.#work.then(async () => {
      clearTimeout(this.#retry);
      let stuck: unknown;
      try {
        await this.#look();
      } catch (error) {
        // A game that moved on meanwhile is no fault: its event is on the way.
        if (!refusedAs(error, "stage")) stuck = error;
        this.#retry = setTimeout(() => this.#catchUp(), RETRY_MS);
      }
      this.set({ stuck, standing: this.phone.player.vault.read().standing });
    });
    return this.#work;
  }

  async #look(): Promise<void> {
    const { table } = this.state;
    if (!table) return;
    const players = JSON.stringify(table.players);
    if (this.#done.players !== players) {
      const [host, seat] = await Promise.all([this.#me(hostToken()), this.#me(seatToken(this.id))]);
      this.set({ who: { host: host?.host ? host : null, seat } });
      this.#done.players = players;
    }
    const replaced = table.game?.seats.filter((seat) => seat.replaced_by).map(({ seat }) => seat) ?? [];
    const game = `${table.game?.commitment}/${table.game?.stage}`;
    if (table.game && this.#done.game !== game) {
      await this.phone.play(table.game.number, replaced, (shown) => this.set({ shown }));
      this.#done.game = game;
    }
  }

  async #me(token: string | undefined): Promise<Me | null> {
    try {
      return token ? await call<Me>("GET", `/tables/${this.id}/me`, token) : null;
    } catch (error) {
      if (refusedAs(error, "unauthorized", "forbidden")) return null;
      throw error;
    }
  }
}
