/** Playing with somebody who trusts only their own tool: the record goes to them, and their tokens come back. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { writeChunks } from "../../protocol/chunks.js";
import { stageOf } from "../../protocol/copies.js";
import { digestsOf } from "../../protocol/digests.js";
import { writeRecord } from "../../protocol/record.js";
import { scan } from "../../protocol/tokens.js";
import { Button, Form, type Submit, TextArea } from "../../ui/controls.js";
import { isolate, message, say, wording } from "../../ui/i18n.js";
import { Digest, Panel } from "../../ui/parts.js";
import { CopyButton, TokenBox } from "../../ui/token-box.js";
import { SaveRecord } from "../save-buttons.js";
import { type GameProps, nameOf } from "./running.js";

const STEPS = {
  committed: message("page-exchange-step-committed"),
  closed: message("page-exchange-step-closed"),
  dealt: message("page-exchange-step-dealt"),
  ended: message("page-exchange-step-ended"),
};

export function Exchange({ room, game, record }: GameProps): VNode | null {
  const [receipts, setReceipts] = useState<string[]>([]);
  if (!game.seats.some(({ device }) => device === "tokens")) return null;
  const stage = stageOf(record);
  const take: Submit = (field, form) => {
    const body = { text: field("text") };
    room.act(async () => {
      const reply = await room.host<{ receipts: string[] }>("POST", `/games/${game.number}/tokens`, body);
      setReceipts(reply.receipts);
      form.reset();
    });
  };
  const owner = (receipt: string): string => {
    const [token] = scan(receipt).tokens;
    return isolate(token?.kind === "receipt" ? nameOf(record, token.seat) : "");
  };
  return (
    <Panel title={say("page-exchange-title")}>
      <p>{wording(STEPS[stage])}</p>
      <div class="row">
        <SaveRecord record={record} />
        <CopyButton key={stage} text={() => writeChunks(writeRecord(record)).join("\n\n")} />
      </div>
      {stage === "closed" && <Digest label={say("page-exchange-roster")} value={digestsOf(record).roster ?? ""} />}
      {stage !== "ended" && (
        <Form tight onSubmit={take}>
          <TextArea
            label={say("page-exchange-paste")}
            hint={say("page-exchange-again")}
            verbatim
            name="text"
            rows={2}
            required
          />
          <Button label={say("page-exchange-add")} type="submit" disabled={room.state.busy} />
        </Form>
      )}
      {receipts.map((receipt) => (
        <TokenBox key={receipt} label={say("page-exchange-receipt", { name: owner(receipt) })} token={receipt} />
      ))}
    </Panel>
  );
}
