/** Forging a card. The form starts from public facts alone, so it gives away nothing of the real one. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { random } from "../protocol/hash.js";
import { type GameRecord, seatNumbers } from "../protocol/record.js";
import { MAX_LINES } from "../protocol/setup.js";
import { type Line, shownRoles, type View } from "../protocol/views.js";
import { Button, Form, Input, Select, type Submit, Tick } from "../ui/controls.js";
import { say } from "../ui/i18n.js";
import { seatLabel } from "../ui/wording/names.js";
import { roleName, roleText } from "../ui/wording/roles.js";
import type { Page } from "./page.js";

type Props = { page: Page; record: GameRecord; seat: number };
type LineProps = Omit<Props, "page"> & { line: Line; onChange: (line: Line) => void };

function Sight({ record, seat, line, onChange }: LineProps): VNode {
  const toggle = (other: number, on: boolean): void =>
    onChange({ ...line, seats: on ? [...line.seats, other] : line.seats.filter((seen) => seen !== other) });
  const others = seatNumbers(record).filter((other) => other !== seat);
  return (
    <>
      {!record.terms.setup && (
        <Input
          label={say("page-bluff-label")}
          verbatim
          value={line.label}
          onInput={(event) => onChange({ ...line, label: event.currentTarget.value })}
        />
      )}
      <fieldset>
        <legend>{say("page-bluff-sees", { label: roleText(line.label || "…") })}</legend>
        <div class="ticks">
          {others.map((other) => (
            <Tick
              label={seatLabel(record.terms.seats, other)}
              checked={line.seats.includes(other)}
              onTick={(on) => toggle(other, on)}
            />
          ))}
        </div>
      </fieldset>
    </>
  );
}

export function BluffForm({ page, record, seat }: Props): VNode {
  const { setup, seats } = record.terms;
  const [view, setView] = useState<View>({ role: "", sight: [] });
  const setSight = (sight: Line[]): void => setView({ ...view, sight });

  const choose = async (role: string): Promise<void> => {
    if (setup) setView(await page.engine.plausibleView(setup, seats.length, seat, role, random()));
  };
  const forge: Submit = (field) => {
    const sight = view.sight.map((line) => ({ ...line, label: line.label.trim() })).filter(({ label }) => label);
    // The lines of sight for a role just chosen may not have arrived, and a card without them would stand out.
    if (setup && field("role") !== view.role) return;
    page.act({
      do: "bluff",
      game: record.commitment,
      seat,
      view: { role: setup ? view.role : field("role"), sight },
    });
  };

  return (
    <Form onSubmit={forge}>
      <p class="hint">{say("page-bluff-about")}</p>
      {setup ? (
        <Select
          label={say("page-bluff-role")}
          name="role"
          required
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="">—</option>
          {shownRoles(setup).map((role) => (
            <option value={role}>{roleName(role)}</option>
          ))}
        </Select>
      ) : (
        <Input label={say("page-bluff-role")} hint={say("page-bluff-closed")} verbatim name="role" required />
      )}
      {view.sight.map((line, i) => (
        <Sight
          record={record}
          seat={seat}
          line={line}
          onChange={(changed) => setSight(view.sight.map((old, j) => (j === i ? changed : old)))}
        />
      ))}
      {!setup && view.sight.length < MAX_LINES && (
        <Button
          label={say("page-bluff-add-line")}
          onClick={() => setSight([...view.sight, { label: "", seats: [] }])}
        />
      )}
      <Button label={say("page-bluff-forge")} type="submit" class="primary" disabled={setup && !view.role} />
    </Form>
  );
}
