/**
 * The vault, kept small. A club plays more games than `localStorage` holds, so old ones move to the archive, and come
 * back when a record concerns them. No game is ever dropped.
 */

import { alerts } from "../protocol/conflicts.js";
import { type Evidence, exportEvidence } from "../protocol/evidence.js";
import { findGame, type Game, type Memory } from "../protocol/memory.js";
import { endingOf } from "../protocol/record.js";
import type { Vault } from "../ui/vault.js";
import type { Archive, Spot } from "./archive.js";

const RECENT = 4;

function isAt({ signed }: Game, { moderator, table, number }: Spot): boolean {
  return signed.moderator === moderator && signed.table === table && signed.number === number;
}

function withOlder(memory: Memory, older: Game[]): Memory {
  const fresh = new Map(older.map((game) => [game.commitment, game]));
  return { ...memory, games: [...[...fresh.values()].filter((g) => !findGame(memory, g.commitment)), ...memory.games] };
}

export class Keeper {
  readonly vault: Vault;
  readonly #archive: Archive;
  /** After a failed read a game may be met as if new, and filing that would overwrite its pins. */
  #filing = true;

  constructor(vault: Vault, archive: Archive) {
    this.vault = vault;
    this.#archive = archive;
  }

  /** As `Vault.change`, with the games at `spots` in the memory. */
  async change<T extends { memory: Memory }>(
    spots: Spot[],
    move: (memory: Memory) => Promise<T>,
  ): Promise<T & { stored: boolean }> {
    const keeping = (recent: number): Promise<T & { stored: boolean }> =>
      this.vault.change(async (memory) => {
        const result = await move(withOlder(memory, await this.#recall(spots)));
        return { ...result, memory: await this.#file(result.memory, spots, recent) };
      });
    const roomy = await keeping(RECENT);
    if (roomy.stored || this.vault.read().standing !== "kept") return roomy;
    const tight = await keeping(0);
    return !tight.stored && this.vault.carryIntoTab() ? keeping(0) : tight;
  }

  /** `whole` is false if the archive could not be read. */
  async evidence(): Promise<{ evidence: Evidence | undefined; whole: boolean }> {
    const { memory } = this.vault.read();
    const older = await this.#archive.all().catch(() => undefined);
    return { evidence: memory && exportEvidence(withOlder(memory, older ?? [])), whole: older !== undefined };
  }

  async #recall(spots: Spot[]): Promise<Game[]> {
    if (!this.#filing) return [];
    try {
      return (await Promise.all(spots.map((spot) => this.#archive.at(spot)))).flat();
    } catch {
      this.#filing = false;
      return [];
    }
  }

  async #file(memory: Memory, spots: Spot[], recent: number): Promise<Memory> {
    const idle = memory.games
      .slice(0, Math.max(0, memory.games.length - recent))
      .filter((game) => game.records.some(endingOf) && !spots.some((spot) => isAt(game, spot)));
    if (!this.#filing || idle.length === 0) return memory;
    // A game that proves something stays, so that its warning does.
    const proofs = alerts(memory).filter(({ proof }) => proof);
    const disputed = new Set(proofs.flatMap((alert) => [alert.game, "other" in alert ? alert.other : alert.game]));
    const old = idle.filter(({ commitment }) => !disputed.has(commitment));
    return this.#archive.put(old).then(
      () => ({ ...memory, games: memory.games.filter((game) => !old.includes(game)) }),
      () => memory,
    );
  }
}
