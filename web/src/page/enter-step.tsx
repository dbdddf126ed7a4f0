/** Before the roster closes: a seal, or a public nonce. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { OwnSeat } from "../player/scene.js";
import { entryOf, keyOf, seatNumbers } from "../protocol/record.js";
import { Button, Form, Input, Select } from "../ui/controls.js";
import { isolate, say } from "../ui/i18n.js";
import { Callout, Digest, Panel } from "../ui/parts.js";
import { TokenBox } from "../ui/token-box.js";
import { seatLabel } from "../ui/wording/names.js";
import type { StepProps } from "./play-tab.js";

function Entered({ own }: { own: OwnSeat }): VNode {
  if (own.lost) return <Callout tone="warn">{say("page-open-lost")}</Callout>;
  return (
    <>
      <TokenBox
        label={own.nonce ? say("page-enter-nonce-token", { nonce: isolate(own.nonce) }) : say("page-enter-seal-token")}
        token={own.entry}
      />
      <Callout tone={own.receipted ? "good" : "info"}>
        {own.receipted ? say("page-enter-receipted") : say("page-enter-no-receipt")}
      </Callout>
      <p class="hint">{say("page-enter-next")}</p>
    </>
  );
}

function EntryChoice({ page, playing, seat }: StepProps & { seat: number }): VNode {
  const { record } = playing.audit;
  const game = record.commitment;
  return (
    <>
      {entryOf(record, seat) && <Callout tone="warn">{say("page-enter-taken")}</Callout>}
      <Digest label={say("page-enter-commitment")} value={game} />
      <Button
        label={say("page-enter-seal")}
        icon="lock"
        class="primary"
        onClick={() => page.act({ do: "seal", game, seat })}
      />
      <details>
        <summary>{say("page-enter-instead")}</summary>
        <Form onSubmit={(field) => page.act({ do: "speak", game, seat, nonce: field("nonce") })}>
          <Input label={say("page-enter-nonce")} hint={say("page-enter-nonce-hint")} verbatim name="nonce" required />
          <Button label={say("page-enter-speak")} type="submit" />
        </Form>
      </details>
    </>
  );
}

export function EnterStep({ page, playing }: StepProps): VNode {
  const { record } = playing.audit;
  const [chosen, choose] = useState<number>();
  const seat = playing.seat ?? chosen ?? playing.own.at(-1)?.seat ?? 0;
  const own = playing.own.find((entry) => entry.seat === seat);
  const someKeyed = record.terms.seats.some(({ key }) => key);
  return (
    <Panel title={own ? say("page-enter-send") : say("page-enter-title")}>
      {!own && <p class="hint">{say("page-enter-about")}</p>}
      {!playing.seat && (
        <Select
          label={say("page-enter-seat")}
          hint={someKeyed && !seat ? say("page-enter-keyed-only") : ""}
          value={seat}
          onChange={(event) => choose(Number(event.currentTarget.value))}
        >
          <option value={0}>—</option>
          {seatNumbers(record).map((number) => (
            <option value={number} disabled={keyOf(record, number) !== undefined}>
              {seatLabel(record.terms.seats, number)}
            </option>
          ))}
        </Select>
      )}
      {own ? <Entered own={own} /> : seat > 0 && <EntryChoice page={page} playing={playing} seat={seat} />}
    </Panel>
  );
}
