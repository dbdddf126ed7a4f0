/** This phone as a player and witness at one table: it fetches records, stores each move, and only then sends it. */

import { FairseatError } from "../protocol/errors.js";
import type { Hex } from "../protocol/hash.js";
import { endingOf, type GameRecord } from "../protocol/record.js";
import { publicKey } from "../protocol/signatures.js";
import { viewShape } from "../protocol/views.js";
import { canPlay, Vault } from "../ui/vault.js";
import { ApiError, call, fetchRecord, refusedAs, type Told } from "./api.js";
import { browserArchive, type Spot } from "./archive.js";
import type { Engine } from "./engine.js";
import { Keeper } from "./keeper.js";
import type { News, Step } from "./moves.js";
import { addToldRole, makeSeatToken, sameOwner, seatToken, setLastName, tableId, toldRoles } from "./pocket.js";
import type { Scene } from "./scene.js";

/** `newOwner` says that the record has another key or table name than this link had before. */
export type Shown = Scene & { newOwner: boolean };

export class Player {
  readonly keeper = new Keeper(new Vault(), browserArchive);
  readonly engine: Engine;
  readonly #id: string;

  constructor(id: string, engine: Engine) {
    this.#id = id;
    this.engine = engine;
  }

  /** Joins, or takes a new name. */
  async join(name: string): Promise<void> {
    const token = makeSeatToken(this.#id);
    const { memory, stored } = await this.keeper.change([], async (memory) => ({ memory }));
    if (!stored) throw new ApiError("not_stored");
    await call("POST", `/tables/${this.#id}/join`, token, { name, key: publicKey(memory.private_key) });
    setLastName(name);
  }

  /** Audits a game with whatever this phone saw of it. */
  async lookUp(number: number): Promise<Shown> {
    const record = await fetchRecord(this.#id, number);
    return this.#show(await this.#step(record, { records: [...(await this.#missed(record)), record] }), record);
  }

  /** Does all that the game needs of this phone at its present stage. It is safe to repeat. */
  async play(number: number, onShown: (shown: Shown) => void): Promise<void> {
    const record = await fetchRecord(this.#id, number);
    const path = `/tables/${this.#id}/games/${number}`;
    const token = seatToken(this.#id);
    const playing = token && canPlay(this.keeper.vault.read().standing) ? record.commitment : undefined;
    const take = async (news: News): Promise<Step> => {
      const step = await this.#step(record, news, playing);
      onShown(await this.#show(step, record));
      if (playing && !step.stored) throw new ApiError("not_stored");
      if (step.problem) throw new FairseatError(step.problem);
      return step;
    };

    let step = await take({ records: [...(await this.#missed(record)), record] });
    if (step.cardOf) {
      const { token: card, role, sight } = await call<Told>("GET", `${path}/cards/${step.cardOf}`, token);
      if (!card) addToldRole({ commitment: record.commitment, view: viewShape({ role, sight }, "") });
      step = await take(card ? { card } : {});
    }
    if (!step.send) return;
    const { receipts } = await call<{ receipts: string[] }>("POST", `${path}/tokens`, token, { text: step.send });
    if (receipts.length > 0) await take({ receipts });
  }

  #step(record: GameRecord, news: News, playing?: Hex): Promise<Step & { stored: boolean }> {
    const { terms } = record;
    const spots = [{ ...terms, number: terms.number - 1 }, terms, ...(news.records ?? []).map((other) => other.terms)];
    return this.keeper.change(spots, (memory) => this.engine.step(memory, news, playing, Date.now() / 1000));
  }

  async #show({ memory }: Step, record: GameRecord): Promise<Shown> {
    const scene = await this.engine.scene(memory, record, toldRoles());
    return { ...scene, newOwner: scene.audit.verdict !== "tampered" && !sameOwner(this.#id, record.terms) };
  }

  /** The endings that this phone slept through. Without them an honest host would seem to have skipped a game. */
  async #missed({ commitment, terms }: GameRecord): Promise<GameRecord[]> {
    const games = this.keeper.vault.read().memory?.games ?? [];
    const known = games.filter((game) => game.signed.moderator === terms.moderator && game.commitment !== commitment);
    const spots: Spot[] = known.filter(({ records }) => !records.some(endingOf)).map(({ signed }) => signed);
    const number = terms.number - 1;
    if (number > 0 && !known.some(({ signed }) => signed.table === terms.table && signed.number === number)) {
      spots.push({ ...terms, number });
    }
    const records = spots.map(async (spot) => {
      const id = spot.table === terms.table ? this.#id : tableId(spot);
      try {
        return id ? [await fetchRecord(id, spot.number)] : [];
      } catch (error) {
        // A record that the server will not give leaves its warning standing, and the game goes on.
        if (refusedAs(error, "offline", "too_many")) throw error;
        return [];
      }
    });
    return (await Promise.all(records)).flat();
  }
}
