/** What the player saw during the game, typed in to compare with the record. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Audit } from "../protocol/audit.js";
import { endingOf } from "../protocol/record.js";
import { Button, Form, Input, Select, type Submit, Tick } from "../ui/controls.js";
import { bilingual, useText } from "../ui/i18n.js";
import { seatLabel } from "../ui/wording/names.js";
import type { Page } from "./page.js";
import { type DIGESTS, type PinField, typedPins } from "./typed.js";

const TEXT = bilingual(
  {
    about:
      "Fill in any that you have. Copy from the group chat, not from this page: a record always agrees with itself.",
    commitment: "The commitment that was posted",
    roster: "The first roster that was posted",
    deal: "The deal that was posted",
    moderator: "The moderator's key",
    posted: "When that roster was posted",
    postedHint: "In this device's time zone. The end of that minute counts.",
    seat: "My seat",
    nonce: "My nonce was",
    silent: "I gave nothing",
    role: "I was told",
    more: "More to compare",
    compare: "Compare",
    badDigest: "This needs one code of 64 characters, 0 to 9 and a to f.",
    badTime: "This is not a time.",
    noSeat: "Choose your seat.",
    badNonce: "Give a word or a number, or tick that you gave nothing, but not both.",
  },
  {
    about: "有哪项就填哪项。请从群聊里复制，不要从本页复制：记录和它自己总是一致的。",
    commitment: "群里发出的承诺",
    roster: "群里最先发出的名单",
    deal: "群里发出的发牌摘要",
    moderator: "法官公钥",
    posted: "那份名单的发出时间",
    postedHint: "按本设备的时区，以该分钟的最后一秒计。",
    seat: "我的座位",
    nonce: "我的随机数是",
    silent: "我没有提交",
    role: "我被告知的身份是",
    more: "更多比对项",
    compare: "比对",
    badDigest: "这里需要一串 64 位的字符，由 0 到 9 和 a 到 f 组成。",
    badTime: "时间格式不对。",
    noSeat: "请选择你的座位。",
    badNonce: "请填一个词或数字，或勾选“我没有提交”，二者只能选一。",
  },
);

export function PinForm({ page, audit: { record } }: { page: Page; audit: Audit }): VNode {
  const t = useText(TEXT);
  const [errors, setErrors] = useState<PinField[]>([]);
  const { seats, beacon } = record.terms;
  const onSubmit: Submit = (field) => {
    const typed = typedPins(field);
    setErrors(typed.errors);
    if (typed.errors.length === 0) page.look({ typed: { commitment: record.commitment, pins: typed.pins } }, "audit");
  };
  const digest = (name: (typeof DIGESTS)[number]): VNode => (
    <Input label={t[name]} error={errors.includes(name) && t.badDigest} verbatim name={name} />
  );

  return (
    <Form onSubmit={onSubmit}>
      <p class="hint">{t.about}</p>
      {digest("commitment")}
      {digest("roster")}
      {beacon && (
        <Input
          label={t.posted}
          hint={t.postedHint}
          error={errors.includes("posted") && t.badTime}
          type="datetime-local"
          name="posted"
        />
      )}
      <Select label={t.seat} error={errors.includes("seat") && t.noSeat} name="seat">
        <option value="">—</option>
        {seats.map((_, i) => (
          <option value={i + 1}>{seatLabel(seats, i + 1)}</option>
        ))}
      </Select>
      <div>
        <Input label={t.nonce} error={errors.includes("nonce") && t.badNonce} verbatim name="nonce" />
        <Tick label={t.silent} name="silent" />
      </div>
      {/* During play there is nothing to compare a role with, and typing it would only put it on the screen. */}
      {endingOf(record) && <Input label={t.role} verbatim name="role" />}
      <details open={errors.includes("deal") || errors.includes("moderator") || undefined}>
        <summary>{t.more}</summary>
        <div class="stack">
          {digest("deal")}
          {digest("moderator")}
        </div>
      </details>
      <Button label={t.compare} type="submit" class="primary" />
    </Form>
  );
}
