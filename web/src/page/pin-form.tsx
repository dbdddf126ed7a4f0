/** What the player saw during the game, typed in to compare with the record. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Audit } from "../protocol/audit.js";
import { endingOf } from "../protocol/record.js";
import { shownRoles } from "../protocol/views.js";
import { Button, Form, Input, Select, type Submit, Tick } from "../ui/controls.js";
import { message, say, wording } from "../ui/i18n.js";
import { seatLabel } from "../ui/wording/names.js";
import { meantRole } from "../ui/wording/roles.js";
import type { Page } from "./page.js";
import { type DIGESTS, type PinField, typedPins } from "./typed.js";

const LABELS = {
  commitment: message("page-pin-digest-commitment"),
  roster: message("page-pin-digest-roster"),
  deal: message("page-pin-digest-deal"),
  moderator: message("page-pin-digest-moderator"),
};

export function PinForm({ page, audit: { record, outcome } }: { page: Page; audit: Audit }): VNode {
  const [errors, setErrors] = useState<PinField[]>([]);
  const { seats, beacon } = record.terms;
  const roles = outcome ? shownRoles(outcome.setup) : [];
  const onSubmit: Submit = (field) => {
    const typed = typedPins((name) => (name === "role" ? meantRole(field(name), roles) : field(name)));
    setErrors(typed.errors);
    if (typed.errors.length === 0) page.look({ typed: { commitment: record.commitment, pins: typed.pins } }, "audit");
  };
  const digest = (name: (typeof DIGESTS)[number]): VNode => (
    <Input
      label={wording(LABELS[name])}
      error={errors.includes(name) && say("page-pin-bad-digest")}
      verbatim
      name={name}
    />
  );

  return (
    <Form onSubmit={onSubmit}>
      <p class="hint">{say("page-pin-about")}</p>
      {digest("commitment")}
      {digest("roster")}
      {beacon && (
        <Input
          label={say("page-pin-posted")}
          hint={say("page-pin-posted-hint")}
          error={errors.includes("posted") && say("page-pin-bad-time")}
          type="datetime-local"
          name="posted"
        />
      )}
      <Select label={say("page-pin-seat")} error={errors.includes("seat") && say("page-pin-no-seat")} name="seat">
        <option value="">—</option>
        {seats.map((_, i) => (
          <option value={i + 1}>{seatLabel(seats, i + 1)}</option>
        ))}
      </Select>
      <div>
        <Input
          label={say("page-pin-nonce")}
          error={errors.includes("nonce") && say("page-pin-bad-nonce")}
          verbatim
          name="nonce"
        />
        <Tick label={say("page-pin-silent")} name="silent" />
      </div>
      {/* During play there is nothing to compare a role with, and typing it would only put it on the screen. */}
      {endingOf(record) && <Input label={say("page-pin-role")} verbatim name="role" />}
      <details open={errors.includes("deal") || errors.includes("moderator") || undefined}>
        <summary>{say("page-pin-more")}</summary>
        <div class="stack">
          {digest("deal")}
          {digest("moderator")}
        </div>
      </details>
      <Button label={say("page-pin-compare")} type="submit" class="primary" />
    </Form>
  );
}
