/** The signed statements in a record, and the findings that make it `tampered`. */

import { type Digests, digestsOf, entryDigest, openingDigest, sealDigest } from "./digests.js";
import { refuse } from "./errors.js";
import type { Hex } from "./hash.js";
import { endingOf, type GameRecord, keyOf, sealOf } from "./record.js";
import { signatureHolds } from "./signatures.js";

export type StatementKind = "commitment" | "entry" | "roster" | "opening" | "deal" | "reveal" | "void";

/** `seat` is there when a seat signed, and absent when the moderator did. */
export type Statement = { kind: StatementKind; seat?: number; key: Hex; digest: Hex; signature: Hex };

export type Tampering =
  | { code: "wrong_commitment" }
  | { code: "bad_signature"; statement: StatementKind; seat?: number }
  | { code: "stray_opening"; seat: number };

export function statementsOf(record: GameRecord, d: Digests): Statement[] {
  type Signed = { seat?: number; signature?: Hex };
  const statement = (kind: StatementKind, digest: Hex | undefined, { seat, signature }: Signed = {}): Statement[] => {
    const key = seat ? keyOf(record, seat) : record.terms.moderator;
    return key && digest && signature ? [{ kind, ...(seat && { seat }), key, digest, signature }] : [];
  };
  return [
    ...statement("commitment", d.commitment, record.terms),
    ...record.entries.flatMap((entry) => statement("entry", entryDigest(d.commitment, entry), entry)),
    ...statement("roster", d.roster, record.roster),
    ...record.openings.flatMap((opening) =>
      statement("opening", d.roster && openingDigest(d.roster, opening), opening),
    ),
    ...statement("deal", d.deal, record.deal),
    ...statement(record.reveal ? "reveal" : "void", d.ending, endingOf(record)),
  ];
}

/** The seats whose opening fits no seal of theirs. */
export function misfits(record: GameRecord, commitment: Hex): number[] {
  return record.openings
    .filter(({ seat, value }) => sealOf(record, seat) !== sealDigest(commitment, seat, value))
    .map(({ seat }) => seat);
}

export function tampering(record: GameRecord, d: Digests = digestsOf(record)): Tampering[] {
  // Every signature hangs on the commitment, so listing their failures too would only bury the cause.
  if (record.commitment !== d.commitment) return [{ code: "wrong_commitment" }];
  const forged = statementsOf(record, d).filter(
    ({ key, digest, signature }) => !signatureHolds(key, digest, signature),
  );
  const strays = record.deal || record.void ? [] : misfits(record, d.commitment);
  return [
    ...forged.map(({ kind, seat }): Tampering => ({ code: "bad_signature", statement: kind, ...(seat && { seat }) })),
    ...strays.map((seat): Tampering => ({ code: "stray_opening", seat })),
  ];
}

/** The digests of a record that a player may act on. */
export function authenticate(record: GameRecord): Digests {
  const digests = digestsOf(record);
  if (tampering(record, digests).length > 0) refuse({ code: "tampered" });
  return digests;
}
