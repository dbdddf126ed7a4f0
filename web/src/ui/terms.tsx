/** What the moderator fixed, and the digests to compare. A fair deal of another deck is still another game. */

import type { VNode } from "preact";
import { roundDue } from "../protocol/beacon.js";
import type { Digests } from "../protocol/digests.js";
import type { GameRecord } from "../protocol/record.js";
import type { Setup } from "../protocol/setup.js";
import { isolate, localTime, say, wording } from "./i18n.js";
import { Bullets, Digest } from "./parts.js";
import { deckText } from "./wording/names.js";
import { roleText } from "./wording/roles.js";

/** `setup` is a closed one that the audit has found true. */
type Props = { record: GameRecord; setup?: Setup | undefined };

export function DeckLine({ record, setup = record.terms.setup }: Props): VNode {
  return (
    <p class="hint">{setup ? say("page-terms-deck", { deck: deckText(setup.deck) }) : say("page-terms-closed")}</p>
  );
}

export function TermsList({ record, digests, setup = record.terms.setup }: Props & { digests: Digests }): VNode {
  const { terms, roster, reveal } = record;
  const { masks = [], sight = [], draws = [], notes = [] } = setup ?? {};
  const beacon = roster?.round
    ? say("page-terms-round", { round: roster.round, due: localTime(roundDue(roster.round)) })
    : say("page-terms-beacon");
  const lines = [
    ...masks.map(({ role, shown_as }) => say("page-terms-mask", { role: roleText(role), shown: roleText(shown_as) })),
    ...sight.map(({ role, label, sees }) =>
      say("page-terms-sight", { role: roleText(role), label: roleText(label), sees: wording(sees.map(roleText)) }),
    ),
    ...draws.map(({ label, deck }) => say("page-terms-draw", { label: roleText(label), deck: deckText(deck) })),
    ...[...terms.notes, ...notes, ...(reveal?.notes ?? [])].map((note) =>
      say("page-terms-note", { note: isolate(note) }),
    ),
    ...(terms.beacon ? [beacon] : []),
  ];
  return (
    <>
      <Bullets items={lines} />
      <Digest label={say("page-moderator")} value={terms.moderator} />
      <Digest label={say("page-commitment")} value={digests.commitment} />
      {digests.roster && <Digest label={say("page-roster")} value={digests.roster} />}
      {digests.deal && <Digest label={say("page-deal")} value={digests.deal} />}
    </>
  );
}
