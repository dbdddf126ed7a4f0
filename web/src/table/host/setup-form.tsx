/** The roles of the next game, and the button that deals them. Each change is saved on the server at once. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Input, Select, Tick } from "../../ui/controls.js";
import { bilingual, type Language, useLanguage } from "../../ui/i18n.js";
import { Callout, Panel } from "../../ui/parts.js";
import { NAMES } from "../../ui/wording/names.js";
import { call, type Me, type Preset, type SetupChoice, type Table } from "../api.js";
import type { Room } from "../room.js";

const TEXT = bilingual(
  {
    title: "Roles",
    game: "Game",
    choose: "Choose…",
    own: "My own roles",
    sized: (title: string, sizes: string) => `${title} (${sizes})`,
    list: "Roles and how many",
    listAbout: "“rest” fills the seats that are left. Nobody is shown their teammates.",
    example: "wolf=2, seer=1, villager=rest",
    names: "Language of the roles",
    closed: "Keep the list of roles secret until the reveal",
    unset: "Choose the roles.",
    few: "At least two players are needed.",
    size: (sizes: string, count: number) => `This game is for ${sizes} players, and there are ${count}.`,
    problem: (detail: string) => `These roles cannot be dealt: ${detail}`,
    deal: "Deal",
    next: "Deal the next game",
  },
  {
    title: "板子",
    game: "游戏",
    choose: "请选择…",
    own: "自定义身份",
    sized: (title, sizes) => `${title}（${sizes} 人）`,
    list: "身份及数量",
    listAbout: "“其余”表示剩下的座位。自定义身份不会显示队友。",
    example: "狼人=2，预言家=1，村民=其余",
    names: "身份名称的语言",
    closed: "公开身份之前，板子保密",
    unset: "请选择板子。",
    few: "至少需要两名玩家。",
    size: (sizes, count) => `这个板子需要 ${sizes} 人，现在有 ${count} 人。`,
    problem: (detail) => `这个板子发不了，请检查身份数量与人数：${detail}`,
    deal: "发牌",
    next: "发下一局",
  },
);

/** No preset's name has a star. */
const OWN = "*";

type Draft = { game: string; roles: string; with: string[]; closed: boolean; lang: Language };

function draftOf(saved: SetupChoice | null, language: Language): Draft {
  const game = saved?.preset ?? (saved?.roles ? OWN : "");
  const { with: extra = [], closed = false } = saved ?? {};
  return { game, roles: saved?.roles ?? "", with: extra, closed, lang: saved?.lang ?? language };
}

/** A Chinese keyboard gives full-width marks and digits. */
function choiceOf({ game, roles, closed, lang, with: extra }: Draft): SetupChoice | undefined {
  if (game !== OWN) return game ? { preset: game, with: extra, closed, lang } : undefined;
  const parts = roles.normalize("NFKC").split(/[,、;\n]/);
  const tidy = parts
    .map((part) =>
      part
        .trim()
        .replace(/\s*=\s*/, "=")
        .replace(/=其余$/, "=rest"),
    )
    .filter(Boolean);
  return tidy.length > 0 ? { roles: tidy.join(","), closed, lang } : undefined;
}

function sizesOf({ seats }: Preset, language: Language): string {
  const first = Math.min(...seats);
  const last = Math.max(...seats);
  return seats.length > 2 && last - first + 1 === seats.length
    ? `${first}–${last}`
    : NAMES[language].list(seats.map(String));
}

export function SetupForm({ room, table, me }: { room: Room; table: Table; me: Me }): VNode {
  const language = useLanguage();
  const t = TEXT[language];
  const [presets, setPresets] = useState<Preset[]>([]);
  const [edited, setDraft] = useState<Draft>();
  const draft = edited ?? draftOf(me.setup, language);
  useEffect(() => {
    call<{ presets: Preset[] }>("GET", "/presets").then(
      (reply) => setPresets(reply.presets),
      () => {},
    );
  }, [room.state.link]);

  const change = (changes: Partial<Draft>): void => {
    const next = { ...draft, ...changes };
    const setup = choiceOf(next);
    setDraft(next);
    if (setup) room.act(() => room.host("PATCH", "", { setup }));
  };
  // Saved again first, so that a change which the server refused cannot leave other roles to be dealt.
  const deal = (): unknown =>
    room.act(async () => {
      if (edited) await room.host("PATCH", "", { setup: choiceOf(edited) });
      await room.host("PUT", `/games/${(table.game?.number ?? 0) + 1}`, { auto: true });
    });

  const preset = presets.find(({ name }) => name === draft.game);
  const count = table.players.length;
  let obstacle: string | undefined;
  if (edited ? !choiceOf(edited) : !me.setup) obstacle = t.unset;
  else if (preset && !preset.seats.includes(count)) obstacle = t.size(sizesOf(preset, language), count);
  else if (count < 2) obstacle = t.few;
  const problem = obstacle ?? (me.problem && t.problem(me.problem));

  const toggle = (role: string, on: boolean): void =>
    change({ with: [...draft.with.filter((other) => other !== role), ...(on ? [role] : [])] });
  return (
    <Panel title={t.title}>
      <Select label={t.game} value={draft.game} onChange={(e) => change({ game: e.currentTarget.value, with: [] })}>
        <option value="" disabled>
          {t.choose}
        </option>
        {presets.map((option) => (
          <option key={option.name} value={option.name}>
            {t.sized(option.title[language], sizesOf(option, language))}
          </option>
        ))}
        <option value={OWN}>{t.own}</option>
      </Select>
      {draft.game === OWN && (
        <Input
          label={t.list}
          hint={t.listAbout}
          verbatim
          value={draft.roles}
          placeholder={t.example}
          onInput={(e) => setDraft({ ...draft, roles: e.currentTarget.value })}
          onChange={(e) => change({ roles: e.currentTarget.value })}
        />
      )}
      {preset && preset.optional.length > 0 && (
        <div class="ticks">
          {preset.optional.map((role) => (
            <Tick
              key={role.en}
              label={role[language]}
              checked={draft.with.includes(role.en)}
              onTick={(on) => toggle(role.en, on)}
            />
          ))}
        </div>
      )}
      {preset && (
        <Select
          label={t.names}
          value={draft.lang}
          onChange={(e) => change({ lang: e.currentTarget.value as Language })}
        >
          <option value="en">English</option>
          <option value="zh">中文</option>
        </Select>
      )}
      <Tick label={t.closed} checked={draft.closed} onTick={(on) => change({ closed: on })} />
      <Button label={table.game ? t.next : t.deal} class="primary" disabled={obstacle !== undefined} onClick={deal} />
      {problem && <Callout tone="info">{problem}</Callout>}
    </Panel>
  );
}
