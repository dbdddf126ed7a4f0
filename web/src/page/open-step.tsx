/** After the roster closes: opening a seal, for the roster that everybody was shown and no other. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { OwnSeat } from "../player/scene.js";
import { Button, Form, type Submit, TextArea, Tick } from "../ui/controls.js";
import { bilingual, useText } from "../ui/i18n.js";
import { Callout, Digest, Panel } from "../ui/parts.js";
import { TokenBox } from "../ui/token-box.js";
import { NAMES } from "../ui/wording/names.js";
import type { StepProps } from "./play-tab.js";
import { digestIn } from "./typed.js";

const TEXT = bilingual(
  {
    closed: "The roster is closed",
    nothing: "This browser has no seal to open.",
    compare: "Check that the group was sent this roster",
    open: "Open your seal",
    about:
      "Open only for the roster that the whole group was sent. A moderator with two rosters could choose between two deals.",
    posted: "Paste the roster message from the group",
    byEye: "Or: I have compared it with the code above",
    unconfirmed: "Paste the message with the roster's 64-character code, or compare it yourself and tick the box.",
    send: "Send this to the moderator",
    token: "Your opening, safe to post in the group",
    leftOut: "This roster does not have the entry that you made here. Tell the table, and do not open a seal.",
    twoRosters: "There are two signed rosters, so this page opens your seal for neither.",
    next: "When the roles are dealt, add the new record.",
  },
  {
    closed: "名单已截止",
    nothing: "本浏览器没有需要开封的封条。",
    compare: "请确认群里发出的是这份名单",
    open: "开封",
    about: "只为全群都收到的那份名单开封。法官若有两份名单，就能在两副牌里挑一副。",
    posted: "粘贴群里的名单消息",
    byEye: "或者：我已与上面的字符逐一核对",
    unconfirmed: "请粘贴含 64 位名单摘要的消息，或自行核对后勾选。",
    send: "把它发给法官",
    token: "你的开封内容，可以发到群里",
    leftOut: "这份名单里没有你在这里生成的提交。请告诉大家，并且不要开封。",
    twoRosters: "法官签署了两份名单，本页不会为任何一份开封。",
    next: "发牌后，请添加新的记录。",
  },
);

function OpenForm({ page, playing, seat }: StepProps & { seat: number }): VNode {
  const t = useText(TEXT);
  const names = useText(NAMES);
  const [unconfirmed, setUnconfirmed] = useState(false);
  const { commitment: game, roster = "" } = playing.audit.digests;
  const onSubmit: Submit = (field) => {
    const posted = digestIn(field("posted"));
    const confirmed = field("posted") ? posted !== undefined : field("compared") !== "";
    setUnconfirmed(!confirmed);
    if (confirmed) page.act({ do: "open", game, seat, posted });
  };
  return (
    <Form onSubmit={onSubmit}>
      <p class="hint">{t.about}</p>
      <Digest label={names.roster} value={roster} />
      <div>
        <TextArea label={t.posted} error={unconfirmed && t.unconfirmed} verbatim name="posted" rows={2} />
        <Tick label={t.byEye} name="compared" />
      </div>
      <Button label={t.open} icon="unlock" type="submit" class="primary" />
    </Form>
  );
}

function SeatPanel({ page, playing, own }: StepProps & { own: OwnSeat }): VNode {
  const t = useText(TEXT);
  const names = useText(NAMES);
  const title = (text: string): string => (playing.own.length > 1 ? `${names.seat(own.seat)} · ${text}` : text);
  if (!own.listed || playing.twoRosters) {
    return (
      <Panel title={title(t.closed)}>
        <Callout tone="warn">{playing.twoRosters ? t.twoRosters : t.leftOut}</Callout>
      </Panel>
    );
  }
  return own.opening ? (
    <Panel title={title(t.send)}>
      <TokenBox label={t.token} token={own.opening} />
      <p class="hint">{t.next}</p>
    </Panel>
  ) : (
    <Panel title={title(t.open)}>
      <OpenForm page={page} playing={playing} seat={own.seat} />
    </Panel>
  );
}

export function OpenStep({ page, playing }: StepProps): VNode {
  const t = useText(TEXT);
  const seats = playing.own.filter(({ nonce, listed }) => nonce === undefined || !listed);
  if (seats.length === 0) {
    return (
      <Panel title={t.closed}>
        <p>{t.nothing}</p>
        <Digest label={t.compare} value={playing.audit.digests.roster ?? ""} />
        <p class="hint">{t.next}</p>
      </Panel>
    );
  }
  return (
    <>
      {seats.map((own) => (
        <SeatPanel key={own.seat} page={page} playing={playing} own={own} />
      ))}
    </>
  );
}
