/** A player's memory in storage that other tabs share. Storage is the truth: it is read again for every move. */

import { attempt, FairseatError } from "../protocol/errors.js";
import { random } from "../protocol/hash.js";
import { loadMemory, type Memory, newMemory, saveMemory, withoutShutValues } from "./memory.js";

/** With the last three nothing is written, so what is there stays as it is. */
export type Standing = "kept" | "tab_only" | "unavailable" | "damaged" | "newer";
export type Contents = { standing: Standing; memory: Memory | undefined };
export type Shelf = {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
};

export const MEMORY_KEY = "fairseat.memory";

export function canPlay(standing: Standing): boolean {
  return standing === "kept" || standing === "tab_only";
}

export class Vault {
  /** A function, because merely naming `localStorage` throws where it is forbidden. */
  readonly #shelf: () => Shelf;
  #tab: { text: string | null } | undefined;

  constructor(shelf: () => Shelf) {
    this.#shelf = shelf;
  }

  /** What is saved, unread. Null if nothing is, and undefined if nothing can be. */
  text(): string | null | undefined {
    if (this.#tab) return this.#tab.text;
    try {
      const shelf = this.#shelf();
      const text = shelf.getItem(MEMORY_KEY);
      // Some private modes allow reading and refuse every write.
      if (text === null) {
        shelf.setItem(`${MEMORY_KEY}.probe`, "1");
        shelf.removeItem(`${MEMORY_KEY}.probe`);
      }
      return text;
    } catch {
      return undefined;
    }
  }

  read(text: string | null | undefined = this.text()): Contents {
    if (text === undefined) return { standing: "unavailable", memory: undefined };
    const memory = text === null ? undefined : attempt(() => loadMemory(text));
    if (!(memory instanceof FairseatError)) return { standing: this.#tab ? "tab_only" : "kept", memory };
    const { problem } = memory;
    const newer = problem.code === "memory_version" && typeof problem.version === "number" && problem.version > 1;
    return { standing: newer ? "newer" : "damaged", memory: undefined };
  }

  /** Makes a move and stores its memory. */
  async change<T extends { memory: Memory }>(move: (memory: Memory) => Promise<T>): Promise<T & { stored: boolean }> {
    for (;;) {
      const before = this.text();
      const { standing, memory } = this.read(before);
      const result = await move(memory ?? newMemory(random()));
      if (!canPlay(standing)) return { ...result, stored: false };
      // If another tab moved meanwhile, this move is made again on top of that one.
      if (this.text() === before) return { ...result, stored: this.#write(saveMemory(result.memory)) };
    }
  }

  /** Plays on with a memory that lasts as long as the tab, and leaves storage alone. */
  useTabOnly(): void {
    this.#tab ??= { text: null };
  }

  /** Takes a memory that has outgrown its storage into the tab. The copy left behind loses its shut values. */
  carryIntoTab(): boolean {
    const text = this.text();
    const { standing, memory } = this.read(text);
    if (standing !== "kept") return false;
    const left = memory && saveMemory(withoutShutValues(memory));
    if (left && left.length < (text?.length ?? 0) && !this.#write(left)) return false;
    this.#tab = { text: text ?? null };
    return true;
  }

  /** Starts afresh, once the damaged text is safe under another key. */
  setAside(): boolean {
    const text = this.text();
    if (typeof text !== "string" || this.read(text).standing !== "damaged") return true;
    try {
      this.#shelf().setItem(`${MEMORY_KEY}.damaged.${Date.now()}`, text);
      this.#shelf().removeItem(MEMORY_KEY);
      return true;
    } catch {
      return false;
    }
  }

  #write(text: string): boolean {
    try {
      if (this.#tab) this.#tab.text = text;
      else this.#shelf().setItem(MEMORY_KEY, text);
      return true;
    } catch {
      return false;
    }
  }
}
