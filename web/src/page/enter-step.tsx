/** Before the roster closes: a seal, or a public nonce. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { OwnSeat } from "../player/scene.js";
import { entryOf, keyOf, seatNumbers } from "../protocol/record.js";
import { Button, Form, Input, Select } from "../ui/controls.js";
import { bilingual, isolate, useText } from "../ui/i18n.js";
import { Callout, Digest, Panel } from "../ui/parts.js";
import { TokenBox } from "../ui/token-box.js";
import { seatLabel } from "../ui/wording/names.js";
import type { StepProps } from "./play-tab.js";

const TEXT = bilingual(
  {
    title: "Put your randomness in",
    seat: "Your seat",
    keyedOnly: "A seat with a key can be played only from the browser that made the key.",
    commitment: "First check that the group was sent this commitment",
    about:
      "A seal hides a random value until the roster is closed. Your own stops anybody steering this deal. Another player's does so only if they are not the moderator's ally.",
    seal: "Seal a random nonce",
    instead: "Give a public word instead",
    nonce: "Your word or number",
    nonceHint: "Everybody can read it, so it protects less than a seal.",
    speak: "Use this word",
    taken: "The record already has an entry for this seat. If it is not yours, tell the table.",
    send: "Send this to the moderator",
    sealToken: "Your seal, safe to post in the group",
    nonceToken: (nonce: string) => `Your nonce: ${nonce}`,
    receipted: "You have the moderator's receipt for it.",
    noReceipt: "Paste the moderator's receipt below: it is your proof if your entry is left out.",
    next: "When the roster is closed, add the new record.",
  },
  {
    title: "加入你的随机数",
    seat: "你的座位",
    keyedOnly: "持钥座位只能在生成该密钥的浏览器里操作。",
    commitment: "请先确认群里发出的是这个承诺",
    about:
      "封条会把一个随机数藏到名单截止。你自己的封条能防止任何人操纵这副牌；别人的封条，只有在对方不是法官的同伙时才有用。",
    seal: "生成封条",
    instead: "改用公开的随机数",
    nonce: "你想的词或数字",
    nonceHint: "所有人都能看到它，所以保护作用不如封条。",
    speak: "就用这个词",
    taken: "记录里这个座位已有提交。如果不是你提交的，请告诉大家。",
    send: "把它发给法官",
    sealToken: "你的封条，可以发到群里",
    nonceToken: (nonce) => `你的随机数：${nonce}`,
    receipted: "你已拿到法官的回执。",
    noReceipt: "请把法官的回执粘贴到下面：万一你的提交被遗漏，它就是证据。",
    next: "名单截止后，请添加新的记录。",
  },
);

function Entered({ own }: { own: OwnSeat }): VNode {
  const t = useText(TEXT);
  return (
    <>
      <TokenBox label={own.nonce ? t.nonceToken(isolate(own.nonce)) : t.sealToken} token={own.entry} />
      <Callout tone={own.receipted ? "good" : "info"}>{own.receipted ? t.receipted : t.noReceipt}</Callout>
      <p class="hint">{t.next}</p>
    </>
  );
}

function EntryChoice({ page, playing, seat }: StepProps & { seat: number }): VNode {
  const t = useText(TEXT);
  const { record } = playing.audit;
  const game = record.commitment;
  return (
    <>
      {entryOf(record, seat) && <Callout tone="warn">{t.taken}</Callout>}
      <Digest label={t.commitment} value={game} />
      <Button label={t.seal} icon="lock" class="primary" onClick={() => page.act({ do: "seal", game, seat })} />
      <details>
        <summary>{t.instead}</summary>
        <Form onSubmit={(field) => page.act({ do: "speak", game, seat, nonce: field("nonce") })}>
          <Input label={t.nonce} hint={t.nonceHint} verbatim name="nonce" required />
          <Button label={t.speak} type="submit" />
        </Form>
      </details>
    </>
  );
}

export function EnterStep({ page, playing }: StepProps): VNode {
  const t = useText(TEXT);
  const { record } = playing.audit;
  const [chosen, choose] = useState<number>();
  const seat = playing.seat ?? chosen ?? playing.own.at(-1)?.seat ?? 0;
  const own = playing.own.find((entry) => entry.seat === seat);
  const someKeyed = record.terms.seats.some(({ key }) => key);
  return (
    <Panel title={own ? t.send : t.title}>
      {!own && <p class="hint">{t.about}</p>}
      {!playing.seat && (
        <Select
          label={t.seat}
          hint={someKeyed && !seat ? t.keyedOnly : ""}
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
