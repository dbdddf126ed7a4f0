/** Who sat where, what each gave, and, once the game has ended, what each was dealt. */

import type { VNode } from "preact";
import type { Outcome } from "../protocol/audit.js";
import { entryOf, type GameRecord } from "../protocol/record.js";
import { bilingual, isolate, useText } from "./i18n.js";
import { Badge, Bullets } from "./parts.js";
import { NAMES } from "./wording/names.js";

const TEXT = bilingual(
  {
    columns: ["Seat", "Player"],
    given: "Nonce",
    role: "Role",
    you: "you",
    shut: "sealed",
    opened: "opened",
    silent: "silent",
    waiting: "not yet",
    shownAs: (role: string) => `told: ${role}`,
    said: (role: string) => `Moderator said: ${role}`,
    spare: (roles: string) => `Spare cards: ${roles}`,
    draw: (label: string, result: string) => `Draw for ${label}: ${result}`,
  },
  {
    columns: ["座位", "玩家"],
    given: "随机数",
    role: "身份",
    you: "你",
    shut: "封条未开",
    opened: "封条已开",
    silent: "未提交",
    waiting: "待提交",
    shownAs: (role) => `被告知：${role}`,
    said: (role) => `法官声称：${role}`,
    spare: (roles) => `底牌：${roles}`,
    draw: (label, result) => `抽签（${label}）：${result}`,
  },
);

type SeatProps = { record: GameRecord; seat: number };

/** A state is a badge, which no nonce can imitate by spelling it. */
function Given({ record, seat }: SeatProps): VNode {
  const t = useText(TEXT);
  const entry = entryOf(record, seat);
  if (!entry) return <span class="badge absent">{(record.roster ?? record.void) ? t.silent : t.waiting}</span>;
  if ("nonce" in entry) return <bdi>{entry.nonce}</bdi>;
  const opened = record.openings.some((opening) => opening.seat === seat);
  return (
    <Badge tone="plain" icon={opened ? "unlock" : "lock"}>
      {opened ? t.opened : t.shut}
    </Badge>
  );
}

type RowProps = SeatProps & { outcome: Outcome | undefined; mine: boolean; given: boolean };

function Row({ record, seat, outcome, mine, given }: RowProps): VNode {
  const t = useText(TEXT);
  const role = outcome?.roles[seat - 1];
  const shown = outcome?.views[seat - 1]?.role;
  const said = outcome && record.reveal && (record.reveal.roles[seat - 1] ?? "—");
  return (
    <>
      <tr>
        <th scope="row">{seat}</th>
        <td>
          <bdi>{record.terms.seats[seat - 1]?.name}</bdi> {mine && <span class="badge info">{t.you}</span>}
        </td>
        {given && (
          <td>
            <Given record={record} seat={seat} />
          </td>
        )}
        {outcome && (
          <td>
            <bdi class="strong">{role}</bdi>
            {shown && shown !== role && <p class="hint">{t.shownAs(isolate(shown))}</p>}
          </td>
        )}
      </tr>
      {said && said !== role && (
        <tr class="said">
          <td />
          <td colSpan={given ? 3 : 2} class="error">
            {t.said(isolate(said))}
          </td>
        </tr>
      )}
    </>
  );
}

type Props = { record: GameRecord; outcome?: Outcome | undefined; mine?: number[]; given?: boolean };

/** Roles come from the audit's own `outcome`, never from what the record states. */
export function SeatTable({ record, outcome, mine = [], given = true }: Props): VNode {
  const t = useText(TEXT);
  const names = useText(NAMES);
  const { seats } = record.terms;
  const list = (items: string[] = []): string => names.list(items.map(isolate));
  const spare = list(outcome?.roles.slice(seats.length));
  const draws = outcome?.setup.draws.map(({ label }, i) => t.draw(isolate(label), list(outcome.draws[i]))) ?? [];
  return (
    <>
      <table class="seats">
        <thead>
          <tr>
            {[...t.columns, ...(given ? [t.given] : []), ...(outcome ? [t.role] : [])].map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map((_, i) => (
            <Row record={record} seat={i + 1} outcome={outcome} mine={mine.includes(i + 1)} given={given} />
          ))}
        </tbody>
      </table>
      <Bullets items={[...(spare ? [t.spare(spare)] : []), ...draws]} />
    </>
  );
}
