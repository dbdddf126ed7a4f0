/** A view worth claiming. A wolf who sees three others in a game with two wolves fools nobody. */

import { H, type Hex, raw } from "../protocol/hash.js";
import { sample } from "../protocol/sampler.js";
import type { Setup } from "../protocol/setup.js";
import { shownRole, type View, viewsOf } from "../protocol/views.js";

const TRIES = 64;

/** A view that some deal of the setup gives this seat, made from public facts and `randomness` alone. */
export function plausibleView(setup: Setup, seats: number, seat: number, role: string, randomness: Hex): View {
  for (let i = 0; i < TRIES; i++) {
    const { roles } = sample(H("bluff", raw(randomness), i), { ...setup, draws: [] });
    // Any holder may give up the card. Always the first would leave the team in high seats, and mark the bluff.
    const holders = roles.flatMap((card, j) => (shownRole(setup, card) === role ? j : []));
    const at = holders[Number.parseInt(H("holder", raw(randomness)).slice(0, 8), 16) % holders.length];
    if (at === undefined) continue;
    [roles[seat - 1], roles[at]] = [roles[at] as string, roles[seat - 1] as string];
    return viewsOf(setup, roles.slice(0, seats))[seat - 1] as View;
  }
  // A role that a pick seldom gives.
  return { role, sight: setup.sight.filter((rule) => rule.role === role).map(({ label }) => ({ label, seats: [] })) };
}
