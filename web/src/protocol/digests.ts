/** "Digests", line for line. */

import { EMPTY, each, type Fields, H, type Hex, raw } from "./hash.js";
import type { Deal, Ending, Entry, GameRecord, Offer, Opening, Place, Reveal, Terms, Void } from "./record.js";
import type { Deck, Setup } from "./setup.js";

const plain = (items: readonly (string | number)[]): Fields => each(items, (item) => item);

const deck = (entries: Deck): Fields =>
  each(entries, (entry) =>
    "role" in entry
      ? ["role", entry.role, entry.count]
      : ["pick", entry.pick, each(entry.from, deck), plain(entry.weights)],
  );

const setup = (s: Setup): Fields => [
  deck(s.deck),
  each(s.masks, (mask) => [mask.role, mask.shown_as]),
  each(s.sight, (rule) => [rule.role, rule.label, plain(rule.sees)]),
  each(s.draws, (draw) => [draw.label, deck(draw.deck)]),
  plain(s.notes),
];

const opened = (ending: Ending): Fields => (ending.setup ? [raw(ending.salt), setup(ending.setup)] : EMPTY);
const offer = (o: Offer): Fields => ("nonce" in o ? ["nonce", o.nonce] : ["seal", raw(o.seal)]);
const entries = (r: GameRecord): Fields => each(r.entries, (entry) => [entry.seat, offer(entry)]);
const openings = (r: GameRecord): Fields => each(r.openings, ({ seat, value }) => [seat, raw(value)]);

export const secretHash = (secret: Hex): Hex => H("secret", raw(secret));

export const setupHash = (salt: Hex, s: Setup): Hex => H("setup", raw(salt), setup(s));

export const termsDigest = (t: Terms): Hex =>
  H(
    "terms",
    raw(t.secret_hash),
    each(t.seats, ({ name, key }) => [name, raw(key)]),
    t.setup ? ["open", setup(t.setup)] : ["closed", raw(t.setup_hash)],
    raw(t.beacon),
    plain(t.notes),
  );

export const commitmentDigest = (p: Place, terms: Hex): Hex =>
  H("commit", raw(p.moderator), p.table, p.number, p.attempt, raw(p.previous), raw(terms));

export const sealDigest = (commitment: Hex, seat: number, value: Hex): Hex =>
  H("seal", raw(commitment), seat, raw(value));

export const entryDigest = (commitment: Hex, entry: Entry): Hex =>
  H("entry", raw(commitment), entry.seat, offer(entry));

export const receiptDigest = (commitment: Hex, entry: Entry): Hex => H("receipt", raw(entryDigest(commitment, entry)));

const rosterDigest = (commitment: Hex, r: GameRecord): Hex =>
  H("roster", raw(commitment), entries(r), r.roster?.round ?? EMPTY);

export const openingDigest = (roster: Hex, { seat, value }: Opening): Hex =>
  H("opening", raw(roster), seat, raw(value));

export const seedDigest = (roster: Hex, r: GameRecord, { secret, salt }: Pick<Ending, "secret" | "salt">): Hex =>
  H("seed", raw(secret), raw(salt), raw(roster), openings(r), raw(r.deal?.beacon_signature));

const dealDigest = (roster: Hex, r: GameRecord, deal: Deal): Hex =>
  H("deal", raw(roster), openings(r), raw(deal.beacon_signature), each(deal.envelopes, raw));

export const ackDigest = (deal: Hex, seat: number): Hex => H("ack", raw(deal), seat);

export const flipDigest = (f: { deal: Hex; seat: number; role: string }): Hex => H("flip", raw(f.deal), f.seat, f.role);

const revealDigest = (deal: Hex, e: Reveal): Hex =>
  H("reveal", raw(deal), raw(e.secret), opened(e), plain(e.roles), each(e.draws, plain), plain(e.notes));

const voidDigest = (latest: Hex, r: GameRecord, e: Void): Hex =>
  H("void", raw(latest), entries(r), openings(r), raw(e.secret), opened(e), e.reason);

/** The digest of each stage that a record has. */
export type Digests = { terms: Hex; commitment: Hex; roster?: Hex; deal?: Hex; ending?: Hex };

/** Works from the content alone: the commitment that the record states is not trusted. */
export function digestsOf(record: GameRecord): Digests {
  const terms = termsDigest(record.terms);
  const d: Digests = { terms, commitment: commitmentDigest(record.terms, terms) };
  if (record.roster) d.roster = rosterDigest(d.commitment, record);
  if (record.deal && d.roster) d.deal = dealDigest(d.roster, record, record.deal);
  if (record.reveal && d.deal) d.ending = revealDigest(d.deal, record.reveal);
  if (record.void) d.ending = voidDigest(d.deal ?? d.roster ?? d.commitment, record, record.void);
  return d;
}

/** Whether the record has this seat's entry, with this very offer. */
export function hasEntry(record: GameRecord, entry: Entry): boolean {
  const held = record.entries.find(({ seat }) => seat === entry.seat);
  return held !== undefined && sameEntry(held, entry);
}

export function sameEntry(a: Entry, b: Entry): boolean {
  return entryDigest("", a) === entryDigest("", b);
}
