/** What the player saw during the game, typed in to compare with the record. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Audit } from "../protocol/audit.js";
import type { Pin } from "../protocol/pins.js";
import { endingOf } from "../protocol/record.js";
import { shownRoles } from "../protocol/views.js";
import { Button, Form, Input, Select, type Submit, Tick } from "../ui/controls.js";
import { LANGUAGES, message, say, wording } from "../ui/i18n.js";
import { seatLabel } from "../ui/wording/names.js";
import { roleText } from "../ui/wording/roles.js";
import type { Page } from "./page.js";
import { type DIGESTS, fieldsOf, type PinField, typedPins } from "./typed.js";

const LABELS = {
  commitment: message("page-pin-digest-commitment"),
  roster: message("page-pin-digest-roster"),
  deal: message("page-pin-digest-deal"),
  moderator: message("page-pin-digest-moderator"),
};

/** No role can have this name, so it differs from all of them. */
const ANOTHER_ROLE = "\u0001";

export function PinForm({ page, audit: { record, outcome }, kept }: { page: Page; audit: Audit; kept: Pin[] }): VNode {
  const [errors, setErrors] = useState<PinField[]>([]);
  const { seats, beacon } = record.terms;
  const setup = outcome?.setup ?? record.terms.setup;
  const fields = fieldsOf(kept);
  const onSubmit: Submit = (field) => {
    const keywords = LANGUAGES.map((folder) => wording(message("post-nonce-keyword"), folder));
    const typed = typedPins(field, { entries: record.entries, keywords });
    setErrors(typed.errors);
    if (typed.errors.length === 0) page.compare(record, typed.pins);
  };
  const option = (name: string, value: string, label: string): VNode => (
    <option value={value} selected={fields[name] === value}>
      {label}
    </option>
  );
  const digest = (name: (typeof DIGESTS)[number]): VNode => (
    <Input
      label={wording(LABELS[name])}
      error={errors.includes(name) && say("page-pin-bad-digest")}
      verbatim
      name={name}
      defaultValue={fields[name]}
    />
  );

  return (
    <Form key={JSON.stringify(fields)} onSubmit={onSubmit}>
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
          defaultValue={fields.posted}
        />
      )}
      <Select label={say("page-pin-seat")} error={errors.includes("seat") && say("page-pin-no-seat")} name="seat">
        <option value="">—</option>
        {seats.map((_, i) => option("seat", String(i + 1), seatLabel(seats, i + 1)))}
      </Select>
      <div>
        <Input
          label={say("page-pin-nonce")}
          error={errors.includes("nonce") && say("page-pin-bad-nonce")}
          verbatim
          name="nonce"
          defaultValue={fields.nonce}
        />
        <Tick label={say("page-pin-silent")} name="silent" defaultChecked={"silent" in fields} />
      </div>
      {/* During play there is nothing to compare a role with, and typing it would only put it on the screen. */}
      {endingOf(record) && (
        <Select label={say("page-pin-role")} name="role">
          <option value="">—</option>
          {setup && shownRoles(setup).map((role) => option("role", role, roleText(role)))}
          {option("role", ANOTHER_ROLE, say("page-pin-another-role"))}
        </Select>
      )}
      <details
        open={
          errors.includes("deal") ||
          errors.includes("moderator") ||
          "deal" in fields ||
          "moderator" in fields ||
          undefined
        }
      >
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
