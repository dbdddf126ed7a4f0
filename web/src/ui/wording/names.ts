/** The names of games, seats and digests, which must be the same on every screen and in the program's messages. */

import type { Stage } from "../../protocol/copies.js";
import type { Place, Seat } from "../../protocol/record.js";
import type { Deck } from "../../protocol/setup.js";
import { bilingual, isolate } from "../i18n.js";

export const NAMES = bilingual(
  {
    game: ({ table, number }: Pick<Place, "table" | "number">) => `Game ${number} at table ${isolate(table)}`,
    seat: (seat: number) => `Seat ${seat}`,
    list: (items: string[]) => items.join(", "),
    pick: (count: number, options: string[]) => `${count} of (${options.join(" / ")})`,
    weight: (weight: number) => ` [weight ${weight}]`,
    commitment: "Commitment",
    roster: "Roster",
    deal: "Deal",
    moderator: "Moderator's key",
    stages: { committed: "Enter", closed: "Open", dealt: "Play", ended: "Audit" } satisfies Record<Stage, string>,
  },
  {
    game: ({ table, number }) => `「${isolate(table)}」第 ${number} 局`,
    seat: (seat) => `${seat} 号`,
    list: (items) => items.join("、"),
    pick: (count, options) => `（${options.join(" / ")}）中选 ${count} 项`,
    weight: (weight) => `［权重 ${weight}］`,
    commitment: "承诺",
    roster: "名单",
    deal: "发牌",
    moderator: "法官公钥",
    stages: { committed: "提交", closed: "开封", dealt: "游戏", ended: "核验" },
  },
);

export type Names = typeof NAMES.en;

export function seatLabel(seats: Seat[], seat: number): string {
  const name = seats[seat - 1]?.name;
  return name === undefined || name === String(seat) ? String(seat) : `${seat}\u00a0(${isolate(name)})`;
}

export function deckText(deck: Deck, names: Names): string {
  const entries = deck.map((entry) => {
    if ("role" in entry) return `${entry.count}\u00a0×\u00a0${isolate(entry.role)}`;
    const options = entry.from.map((option, i) => {
      const weight = entry.weights[i];
      return deckText(option, names) + (weight ? names.weight(weight) : "");
    });
    return names.pick(entry.pick, options);
  });
  return names.list(entries);
}
