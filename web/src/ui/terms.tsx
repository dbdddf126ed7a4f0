/** What the moderator fixed, and the digests to compare. A fair deal of another deck is still another game. */

import type { VNode } from "preact";
import { roundDue } from "../protocol/beacon.js";
import type { Digests } from "../protocol/digests.js";
import type { GameRecord } from "../protocol/record.js";
import type { Setup } from "../protocol/setup.js";
import { bilingual, isolate, localTime, useLanguage, useText } from "./i18n.js";
import { Bullets, Digest } from "./parts.js";
import { deckText, NAMES } from "./wording/names.js";

const TEXT = bilingual(
  {
    deck: (deck: string) => `Setup: ${deck}`,
    closed: "The setup is closed: it is fixed, but secret until the reveal.",
    mask: (role: string, shown: string) => `${role} is told: ${shown}`,
    sight: (role: string, label: string, sees: string) => `${role} sees (${label}): ${sees}`,
    draw: (label: string, deck: string) => `Draw for ${label}: ${deck}`,
    note: (note: string) => `Moderator's note: ${note}`,
    beacon: "A future round of the drand beacon goes into the deal.",
    round: (round: number, due: string) => `Beacon round ${round}, due at ${due}.`,
  },
  {
    deck: (deck) => `板子：${deck}`,
    closed: "本局板子不公开：已事先定好，公开身份时才揭晓。",
    mask: (role, shown) => `${role}会被告知自己是：${shown}`,
    sight: (role, label, sees) => `${role}能看到（${label}）：${sees}`,
    draw: (label, deck) => `抽签（${label}）：${deck}`,
    note: (note) => `法官备注：${note}`,
    beacon: "本局发牌会用到 drand 信标未来的一轮。",
    round: (round, due) => `信标第 ${round} 轮，时间为 ${due}。`,
  },
);

/** `setup` is a closed one that the audit has found true. */
type Props = { record: GameRecord; setup?: Setup | undefined };

export function DeckLine({ record, setup = record.terms.setup }: Props): VNode {
  const t = useText(TEXT);
  const names = useText(NAMES);
  return <p class="hint">{setup ? t.deck(deckText(setup.deck, names)) : t.closed}</p>;
}

export function TermsList({ record, digests, setup = record.terms.setup }: Props & { digests: Digests }): VNode {
  const language = useLanguage();
  const t = TEXT[language];
  const names = NAMES[language];
  const { terms, roster, reveal } = record;
  const { masks = [], sight = [], draws = [], notes = [] } = setup ?? {};
  const beacon = roster?.round ? t.round(roster.round, localTime(roundDue(roster.round), language)) : t.beacon;
  const lines = [
    ...masks.map(({ role, shown_as }) => t.mask(isolate(role), isolate(shown_as))),
    ...sight.map(({ role, label, sees }) => t.sight(isolate(role), isolate(label), names.list(sees.map(isolate)))),
    ...draws.map(({ label, deck }) => t.draw(isolate(label), deckText(deck, names))),
    ...[...terms.notes, ...notes, ...(reveal?.notes ?? [])].map((note) => t.note(isolate(note))),
    ...(terms.beacon ? [beacon] : []),
  ];
  return (
    <>
      <Bullets items={lines} />
      <Digest label={names.moderator} value={terms.moderator} />
      <Digest label={names.commitment} value={digests.commitment} />
      {digests.roster && <Digest label={names.roster} value={digests.roster} />}
      {digests.deal && <Digest label={names.deal} value={digests.deal} />}
    </>
  );
}
