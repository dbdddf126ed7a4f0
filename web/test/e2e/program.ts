/** The Rust program as a black box, with a store and a directory of its own. */

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const BIN = resolve(
  process.env.FAIRSEAT_BIN || assert.fail("Set FAIRSEAT_BIN to the path of the fairseat program."),
);

const root = mkdtempSync(join(tmpdir(), "fairseat-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));

export const scratch = (): string => mkdtempSync(join(root, "test-"));

/** The members of the program's answers that tests read. Each command gives only some. */
export type Answer = {
  error?: { code: string; message: string };
  message: string;
  commitment: string;
  roster: string;
  token: string;
  nonce: string;
  role: string;
  chunks: string[];
  verdict: string;
  protected_by: string[];
  games: number;
  verdicts: Record<string, number>;
  findings: unknown[];
  ruling: string;
  summary: string;
  ignored: unknown[];
  pins?: { pin: string; seat: number | null; status: string }[];
  seats?: { role: string | null }[];
};

export class Program {
  readonly dir = scratch();

  ask(command: string, ...args: string[]): Answer {
    const env = { FAIRSEAT_HOME: join(this.dir, "home"), FAIRSEAT_LANG: "en" };
    const run = spawnSync(BIN, ["--json", command, ...args], { cwd: this.dir, env, encoding: "utf8" });
    assert.ok(run.stdout, `fairseat ${command}: ${run.error ?? run.stderr}`);
    return JSON.parse(run.stdout);
  }

  /** A command line as a page shows it, with its quotes read by a real shell. */
  askInShell(line: string): Answer {
    const split = execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" });
    const [, command = "", ...args] = split.trimEnd().split("\n");
    return this.ask(command, ...args);
  }

  /** A command on `game.json` that must succeed. */
  run(command: string, ...args: string[]): Answer {
    const answer = this.ask(command, "game.json", ...args);
    assert.equal(answer.error, undefined);
    return answer;
  }

  get path(): string {
    return join(this.dir, "game.json");
  }

  get record(): string {
    return readFileSync(this.path, "utf8");
  }
}
