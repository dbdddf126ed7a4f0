/** The command with which a judge rules on a player's saved evidence. */

import type { Subject } from "./scene.js";

export const EVIDENCE_FILE = "fairseat-evidence.json";

export function disputeCommand({ table, number, seat }: Subject): string {
  // Joined by `=`, a table's name that starts with a dash is not taken for a flag.
  const game = `--game=${shellWord(`${table}/${number}`)}`;
  return `fairseat dispute ${EVIDENCE_FILE} ${game} --claim rigged${seat ? ` --seat ${seat}` : ""}`;
}

/**
 * The accused chose the table's name. Single quotes hold anything in a POSIX shell but themselves. Backslashes and
 * curly quotes are set apart too, since they would let the name out in fish and in PowerShell.
 */
function shellWord(text: string): string {
  if (/^[\p{L}\p{N}_/-]+$/u.test(text)) return text;
  return `'${text.replace(/['\u2018-\u201b\\]/g, (mark) => `'"${mark === "\\" ? "\\\\" : mark}"'`)}'`;
}
