/** A player's memory as a file, and its way back in. It holds the private key, so it is not for sharing. */

import { attempt, FairseatError } from "../protocol/errors.js";
import { loadMemory, type Memory, withoutShutValues } from "./memory.js";

export const BACKUP_FILE = "fairseat-private-backup.json";
const FORMAT = "fairseat-backup/1";

/** `extra` is an app's own JSON. It comes back unchecked, and is undefined in a backup made by another app. */
export type Backup = { memory: Memory; extra: unknown };

export type BadBackup = "not_a_backup" | "newer" | "damaged";

export function writeBackup(memory: Memory, extra?: unknown): string {
  return JSON.stringify({ format: FORMAT, memory: withoutShutValues(memory), extra });
}

/** By its first words, so that one that is cut short is still known. */
export function isBackup(text: string): boolean {
  return /^\s*\{\s*"format"\s*:\s*"fairseat-backup\//.test(text);
}

export function readBackup(text: string): Backup | BadBackup {
  if (!isBackup(text)) return "not_a_backup";
  let file: { format: string; memory?: unknown; extra?: unknown };
  try {
    file = JSON.parse(text.trim());
  } catch {
    return "damaged";
  }
  if (file.format !== FORMAT) return "newer";
  const memory = attempt(() => loadMemory(JSON.stringify(file.memory ?? null)));
  if (!(memory instanceof FairseatError)) return { memory: withoutShutValues(memory), extra: file.extra };
  const { problem } = memory;
  return problem.code === "memory_version" && typeof problem.version === "number" ? "newer" : "damaged";
}
