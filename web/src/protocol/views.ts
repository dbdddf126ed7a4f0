/** "Views": what each seat is told, and the room that a card keeps for it. */

import { each, H, type Hex } from "./hash.js";
import type { Terms } from "./record.js";
import { allEntries, MAX_LINES, type Setup, type SightRule, sum } from "./setup.js";
import { list, MAX_SEATS, object, type Shape, seat, text } from "./shape.js";
import { byteLength } from "./text.js";

export type Line = { label: string; seats: number[] };
export type View = { role: string; sight: Line[] };

export const viewShape: Shape<View> = object<View>({
  role: text,
  sight: list(object<Line>({ label: text, seats: list(seat, MAX_SEATS) }), MAX_LINES),
});

export function shownRole(setup: Setup, role: string): string {
  return setup.masks.find((mask) => mask.role === role)?.shown_as ?? role;
}

/** Every role that this setup could show to a seat. */
export function shownRoles(setup: Setup): string[] {
  return [...new Set(allEntries(setup.deck).flatMap((entry) => ("role" in entry ? shownRole(setup, entry.role) : [])))];
}

function rulesFor(setup: Setup, shown: string): SightRule[] {
  return setup.sight.filter((rule) => rule.role === shown);
}

/** The view of each seat in turn. `seated` holds the true roles without the spare cards. */
export function viewsOf(setup: Setup, seated: string[]): View[] {
  const holders = new Map(
    setup.sight.map((rule) => [rule, seated.flatMap((role, i) => (rule.sees.includes(role) ? i + 1 : []))]),
  );
  return seated.map((trueRole, i) => {
    const role = shownRole(setup, trueRole);
    const sight = rulesFor(setup, role).map((rule) => ({
      label: rule.label,
      seats: (holders.get(rule) ?? []).filter((seat) => seat !== i + 1),
    }));
    return { role, sight };
  });
}

export function viewDigest({ role, sight }: View): Hex {
  const lines = each(sight, ({ label, seats }) => [label, each(seats, (seat) => seat)]);
  return H("view", role, lines);
}

/** The length of every padded view in a game, so that the length of a card says nothing of its role. */
export function roomOf({ seats, setup }: Terms): number {
  const m = Math.ceil(seats.length / 8);
  if (!setup) return 259 + 8 * (3 + m);
  const room = (role: string): number =>
    3 + byteLength(role) + sum(rulesFor(setup, role).map(({ label }) => 3 + byteLength(label) + m));
  return Math.max(...shownRoles(setup).map(room));
}
