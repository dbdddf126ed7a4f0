/** The vectors for a player's memory and for conflicts. */

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as fairseat from "../src/index.js";
import { concerns, specAlerts } from "../src/player/alerts.js";
import { attempt, FairseatError } from "../src/protocol/errors.js";
import { H, raw } from "../src/protocol/hash.js";
import { checkRecord } from "../src/protocol/record.js";
import { codesOf, seeded, vectorLines } from "./support.js";

const { readToken, seeRecord, seeToken, takeCard } = fairseat;
type Memory = fairseat.Memory;

type Step = Record<"do" | "record" | "entropy" | "value" | "nonce" | "receipt" | "card", string> & {
  now: number;
  seat: number;
  view: fairseat.View;
  posted?: string;
  token?: string;
  refused?: string;
  alerts?: string[];
  verdict: string;
  protected_by: string[];
  pins?: fairseat.Pin[];
};

function take(memory: Memory, record: fairseat.GameRecord, step: Step): { memory: Memory; token?: string } {
  const { seat, now } = step;
  switch (step.do) {
    case "see":
      return { memory };
    case "seal":
      assert.equal(step.value, H("entropy", raw(step.entropy), "seal"));
      return fairseat.enter(memory, record, seat, { value: step.value }, now);
    case "nonce":
      return fairseat.enter(memory, record, seat, { nonce: step.nonce }, now);
    case "open":
      return fairseat.open(memory, record, seat, now, step.posted);
    case "receipt": {
      const receipt = readToken(step.receipt, "receipt");
      fairseat.checkReceipt(record, receipt);
      return { memory: seeToken(memory, receipt) };
    }
    case "card":
      return takeCard(memory, record, readToken(step.card, "card"), now);
    case "bluff": {
      const forged = fairseat.bluff(memory, record, seat, step.view, step.entropy, now);
      return takeCard(forged.memory, record, readToken(forged.token, "card"), now);
    }
    case "audit": {
      const pins = fairseat.pinsFor(memory, record);
      const { verdict, protected_by } = fairseat.audit(record, pins);
      assert.deepEqual([verdict, protected_by], [step.verdict, step.protected_by]);
      if (step.pins) assert.deepEqual(new Set(pins), new Set(step.pins));
      return { memory };
    }
    default:
      assert.fail(`unknown step ${step.do}`);
  }
}

describe("memory.jsonl", () => {
  type Case = { name: string; private_key: string; steps: Step[]; records: Record<string, unknown> };
  for (const { name, private_key, steps, records } of vectorLines<Case>("memory.jsonl")) {
    test(name, () => {
      let memory = fairseat.newMemory(private_key);
      for (const [i, step] of steps.entries()) {
        const record = checkRecord(records[step.record]);
        memory = seeRecord(fairseat.loadMemory(fairseat.saveMemory(memory)), record, step.now);
        const result = attempt(() => take(memory, record, step));
        if (result instanceof FairseatError) {
          assert.equal(result.problem.code, step.refused, `step ${i}`);
        } else {
          assert.deepEqual([result.token, undefined], [step.token, step.refused], `step ${i}`);
          memory = result.memory;
        }
        const raised = specAlerts(memory).filter((alert) => concerns(alert, record.commitment));
        if (step.alerts) assert.deepEqual(codesOf(raised), step.alerts, `step ${i}`);
      }
    });
  }
});

describe("conflicts.jsonl", () => {
  const isReceipt = (item: unknown): boolean => typeof item === "string" && item.startsWith("fsreceipt1");
  const see = (memory: Memory, item: unknown): Memory => {
    if (typeof item !== "string") return seeRecord(memory, checkRecord(item), 1_700_000_000);
    return seeToken(memory, readToken(item, isReceipt(item) ? "receipt" : "commitment"));
  };
  type Case = { name: string; pair: unknown[]; conflicts: string[] };
  for (const { name, pair, conflicts } of vectorLines<Case>("conflicts.jsonl")) {
    test(name, () => {
      for (const order of [pair, pair.toReversed()]) {
        // A player keeps a receipt, or a tampered copy, only beside the statement that it bears on. So each comes twice.
        const first = order.filter((item) => !isReceipt(item)).reduce(see, fairseat.newMemory(seeded("judge")));
        const memory = order.reduce(see, first);
        assert.deepEqual(codesOf(specAlerts(memory).filter(({ proof }) => proof)), conflicts);
      }
    });
  }
});
