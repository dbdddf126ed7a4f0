/** A phone at a served table: it carries the player's turns to and from the server, and sends only what is stored. */

import { inHindsight, missedEndings } from "../player/alerts.js";
import { Player, type StoredTurn } from "../player/player.js";
import type { SeriesScene } from "../player/series.js";
import { seatWithKey } from "../player/steps.js";
import type { Action, News, Turn } from "../player/turn.js";
import { canPlay, Vault } from "../player/vault.js";
import { FairseatError, refuse } from "../protocol/errors.js";
import { H, raw } from "../protocol/hash.js";
import type { GameRecord } from "../protocol/record.js";
import { publicKey, sign } from "../protocol/signatures.js";
import { readToken, scan } from "../protocol/tokens.js";
import { viewShape } from "../protocol/views.js";
import type { Engine } from "../ui/engine.js";
import { ApiError, call, fetchRecord, refusedAs, type Told } from "./api.js";
import { browserArchive } from "./archive.js";
import { addToldRole, makeSeatToken, sameOwner, seatToken, setLastName, tableId, toldRoles } from "./pocket.js";

/** `newOwner` says that the record has another key or table name than this link had before. */
export type Shown = SeriesScene & { newOwner: boolean };

export class Phone {
  readonly player: Player;
  readonly engine: Engine;
  readonly #id: string;

  constructor(id: string, engine: Engine) {
    this.#id = id;
    this.engine = engine;
    this.player = new Player(engine.takeTurn, new Vault(() => localStorage), browserArchive);
  }

  /** Joins, or takes a new name. */
  async join(name: string): Promise<void> {
    const token = makeSeatToken(this.#id);
    const { memory, stored } = await this.player.take({});
    if (!stored) throw new ApiError("not_stored");
    // A public key is no secret, so the proof is what takes it back from somebody who joined with it first.
    const proof = sign(memory.private_key, H("join", this.#id, raw(H("bearer", token))));
    await call("POST", `/tables/${this.#id}/join`, token, { name, key: publicKey(memory.private_key), proof });
    setLastName(name);
  }

  /** Audits a game with whatever this phone saw of it. */
  async lookUp(number: number): Promise<Shown> {
    const record = await fetchRecord(this.#id, number);
    const turn = await this.#take(record, { records: [...(await this.#missed(record)), record] });
    const shown = await this.#show(turn, record);
    return { ...shown, alerts: inHindsight(shown.alerts) };
  }

  /** Does all that the game needs of this phone at its present stage. It is safe to repeat. */
  async play(number: number, replaced: number[], onShown: (shown: Shown) => void): Promise<void> {
    const record = await fetchRecord(this.#id, number);
    const path = `/tables/${this.#id}/games/${number}`;
    const token = seatToken(this.#id);
    const { standing, memory } = this.player.vault.read();
    const seat = memory && seatWithKey(record, publicKey(memory.private_key));
    // The server takes nothing more from a seat's old phone, which from then on only watches.
    const playing = token && canPlay(standing) && !(seat && replaced.includes(seat));
    const action: Action | undefined = playing ? { do: "play", game: record.commitment } : undefined;
    const take = async (news: News): Promise<Turn> => {
      const turn = await this.#take(record, { ...news, action });
      onShown(await this.#show(turn, record));
      if (playing && !turn.stored) throw new ApiError("not_stored");
      if (turn.problems[0]) throw new FairseatError(turn.problems[0]);
      return turn;
    };

    let turn = await take({ records: [...(await this.#missed(record)), record] });
    if (turn.cardOf) {
      const { token: card, role, sight } = await this.told(number, turn.cardOf);
      if (!card) addToldRole({ commitment: record.commitment, view: viewShape({ role, sight }, "") });
      turn = await take({ tokens: card ? [readToken(card, "card")] : [] });
    }
    if (!turn.send) return;
    const { receipts } = await call<{ receipts: string[] }>("POST", `${path}/tokens`, token, { text: turn.send });
    if (receipts.length > 0) await take({ tokens: receipts.map((receipt) => readToken(receipt, "receipt")) });
  }

  told(number: number, seat: number): Promise<Told> {
    return call<Told>("GET", `/tables/${this.#id}/games/${number}/cards/${seat}`, seatToken(this.#id));
  }

  /** Keeps every flip in a pasted text that the host signed, and then refuses the first that cannot be kept. */
  async keepFlips(record: GameRecord, text: string): Promise<void> {
    const found = scan(text);
    const flips = found.tokens.filter(({ kind }) => kind === "flip");
    if (flips.length + found.problems.length === 0) throw new ApiError("no_flip");
    const turn = await this.#take(record, { records: [record], tokens: flips });
    if (!turn.stored) throw new ApiError("not_stored");
    const [problem] = [...found.problems, ...turn.problems];
    if (problem) refuse(problem);
  }

  #take({ terms }: GameRecord, news: News): Promise<StoredTurn> {
    const others = (news.records ?? []).map((other) => other.terms);
    return this.player.take(news, [{ ...terms, number: terms.number - 1 }, terms, ...others]);
  }

  async #show({ memory }: Turn, record: GameRecord): Promise<Shown> {
    const scene = await this.engine.seriesScene(memory, record, toldRoles());
    return { ...scene, newOwner: scene.audit.verdict !== "tampered" && !sameOwner(this.#id, record.terms) };
  }

  /** The endings that this phone slept through. Without them an honest host would seem to have skipped a game. */
  async #missed(record: GameRecord): Promise<GameRecord[]> {
    const spots = missedEndings(this.player.vault.read().memory?.games ?? [], record);
    const records = spots.map(async (spot) => {
      const id = spot.table === record.terms.table ? this.#id : tableId(spot);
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
