/** Playing with somebody who trusts only their own tool: the record goes to them, and their tokens come back. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { writeChunks } from "../../protocol/chunks.js";
import { stageOf } from "../../protocol/copies.js";
import { digestsOf } from "../../protocol/digests.js";
import { writeRecord } from "../../protocol/record.js";
import { scan } from "../../protocol/tokens.js";
import { Button, Form, type Submit, TextArea } from "../../ui/controls.js";
import { bilingual, isolate, useText } from "../../ui/i18n.js";
import { Digest, Panel } from "../../ui/parts.js";
import { CopyButton, TokenBox } from "../../ui/token-box.js";
import { SaveRecord } from "../save-buttons.js";
import { type GameProps, nameOf } from "./running.js";

const TEXT = bilingual(
  {
    title: "Players with their own tool",
    steps: {
      committed: "Give them the record, as a file or copied as text. They seal, and give you their entry.",
      closed: "Give them the record again: it has changed. They open their seal, and give you their opening.",
      dealt: "Give them the record again, and their card. They may give you an ack.",
      ended: "Give them the final record to audit.",
    },
    roster: "The roster, for them to compare",
    paste: "Paste their entry, opening or ack",
    again: "Pasting an entry again gives its receipt again.",
    add: "Take it",
    receipt: (name: string) => `Receipt to give to ${name}`,
  },
  {
    title: "自带工具的玩家",
    steps: {
      committed: "把记录交给对方（保存为文件，或复制为文字）。对方封存后，会把提交交给你。",
      closed: "记录已更新，请再交给对方一次。对方开封后，会把开封内容交给你。",
      dealt: "再把记录和对方的身份卡交给对方。对方可能会给你一份确认。",
      ended: "把最终记录交给对方核验。",
    },
    roster: "名单摘要，供对方比对",
    paste: "粘贴对方的提交、开封内容或确认",
    again: "再次粘贴提交，可以重新得到回执。",
    add: "收下",
    receipt: (name) => `交给 ${name} 的回执`,
  },
);

export function Exchange({ room, game, record }: GameProps): VNode | null {
  const t = useText(TEXT);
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
    <Panel title={t.title}>
      <p>{t.steps[stage]}</p>
      <div class="row">
        <SaveRecord record={record} />
        <CopyButton key={stage} text={() => writeChunks(writeRecord(record)).join("\n\n")} />
      </div>
      {stage === "closed" && <Digest label={t.roster} value={digestsOf(record).roster ?? ""} />}
      {stage !== "ended" && (
        <Form tight onSubmit={take}>
          <TextArea label={t.paste} hint={t.again} verbatim name="text" rows={2} required />
          <Button label={t.add} type="submit" disabled={room.state.busy} />
        </Form>
      )}
      {receipts.map((receipt) => (
        <TokenBox key={receipt} label={t.receipt(owner(receipt))} token={receipt} />
      ))}
    </Panel>
  );
}
