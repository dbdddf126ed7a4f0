/** Forging a card. The form starts from public facts alone, so it gives away nothing of the real one. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { random } from "../protocol/hash.js";
import { type GameRecord, seatNumbers } from "../protocol/record.js";
import { MAX_LINES } from "../protocol/setup.js";
import { type Line, shownRoles, type View } from "../protocol/views.js";
import { Button, Form, Input, Select, type Submit, Tick } from "../ui/controls.js";
import { bilingual, isolate, useText } from "../ui/i18n.js";
import { seatLabel } from "../ui/wording/names.js";
import type { Page } from "./page.js";

const TEXT = bilingual(
  {
    about:
      "Forge a card that looks and checks exactly like a real one. It takes the place of the card shown here: to go back, paste the moderator's card again.",
    role: "The role to claim",
    closed: "The setup is closed, so spell it as the moderator would.",
    label: "What these seats are to you",
    sees: (label: string) => `You claim to see (${label})`,
    addLine: "Add seats that you see",
    forge: "Forge this card",
  },
  {
    about: "伪造一张外观和核验结果都与真卡完全相同的身份卡。它会替换这里显示的卡；想换回来，重新粘贴法官发的卡即可。",
    role: "要声称的身份",
    closed: "本局板子不公开，请按法官的写法填写。",
    label: "这些座位是你的什么人",
    sees: (label) => `声称看到（${label}）`,
    addLine: "添加你看到的座位",
    forge: "生成这张卡",
  },
);

type Props = { page: Page; record: GameRecord; seat: number };
type LineProps = Omit<Props, "page"> & { line: Line; onChange: (line: Line) => void };

function Sight({ record, seat, line, onChange }: LineProps): VNode {
  const t = useText(TEXT);
  const toggle = (other: number, on: boolean): void =>
    onChange({ ...line, seats: on ? [...line.seats, other] : line.seats.filter((seen) => seen !== other) });
  const others = seatNumbers(record).filter((other) => other !== seat);
  return (
    <>
      {!record.terms.setup && (
        <Input
          label={t.label}
          verbatim
          value={line.label}
          onInput={(event) => onChange({ ...line, label: event.currentTarget.value })}
        />
      )}
      <fieldset>
        <legend>{t.sees(isolate(line.label || "…"))}</legend>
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
  const t = useText(TEXT);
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
      <p class="hint">{t.about}</p>
      {setup ? (
        <Select label={t.role} name="role" required onChange={(event) => choose(event.currentTarget.value)}>
          <option value="">—</option>
          {shownRoles(setup).map((role) => (
            <option value={role}>{role}</option>
          ))}
        </Select>
      ) : (
        <Input label={t.role} hint={t.closed} verbatim name="role" required />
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
        <Button label={t.addLine} onClick={() => setSight([...view.sight, { label: "", seats: [] }])} />
      )}
      <Button label={t.forge} type="submit" class="primary" disabled={setup && !view.role} />
    </Form>
  );
}
