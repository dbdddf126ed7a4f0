/** The roles of the next game, and the button that deals them. Each change is saved on the server at once. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Select, TextArea, Tick } from "../../ui/controls.js";
import { language, languageName, message, say, tagOf, wording } from "../../ui/i18n.js";
import { Callout, Panel } from "../../ui/parts.js";
import { ownWord } from "../../ui/wording/roles.js";
import { call, type Me, type Preset, type SetupChoice, type Table } from "../api.js";
import { serverText } from "../failures.js";
import type { Room } from "../room.js";
import { Preview } from "./preview.js";

/** No preset's name has a star. */
const OWN = "*";
/** Those in which the server can sign a preset's roles. */
const ROLE_LANGUAGES = ["en", "zh"];

type Draft = {
  game: string;
  roles: string;
  with: string[];
  teams: string;
  masks: string[];
  closed: boolean;
  lang: string;
};

function draftOf(saved: SetupChoice | null): Draft {
  const game = saved?.preset ?? (saved?.roles ? OWN : "");
  const { with: extra = [], teams = [], masks = [], closed = false } = saved ?? {};
  return {
    game,
    roles: saved?.roles ?? "",
    with: extra,
    teams: teams.map((team) => team.join(", ")).join("\n"),
    masks,
    closed,
    lang: saved?.lang ?? (ROLE_LANGUAGES.includes(language()) ? language() : "en"),
  };
}

/** A team a line. A Chinese keyboard gives full-width commas. */
function teamsIn(typed: string): string[][] {
  const rolesIn = (line: string): string[] =>
    line
      .split(/[,，、]/)
      .map((role) => role.trim())
      .filter(Boolean);
  return typed
    .split("\n")
    .map(rolesIn)
    .filter((team) => team.length > 0);
}

/** The roles go as they were typed, since only the server reads a board. */
function choiceOf({ game, roles, teams, masks, closed, lang, with: extra }: Draft): SetupChoice | undefined {
  const shared = { teams: teamsIn(teams), masks, closed, lang };
  if (game !== OWN) return game ? { preset: game, with: extra, ...shared } : undefined;
  return roles.trim() ? { roles, ...shared } : undefined;
}

function sizesOf({ seats }: Preset): string {
  const first = Math.min(...seats);
  const last = Math.max(...seats);
  return seats.length > 2 && last - first + 1 === seats.length ? `${first}–${last}` : wording(seats.map(String));
}

export function SetupForm({ room, table, me }: { room: Room; table: Table; me: Me }): VNode {
  const [presets, setPresets] = useState<Preset[]>([]);
  const [edited, setDraft] = useState<Draft>();
  const draft = edited ?? draftOf(me.setup);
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
  if (edited ? !choiceOf(edited) : !me.setup) obstacle = say("page-setup-unset");
  else if (preset && !preset.seats.includes(count))
    obstacle = say("page-setup-size", { sizes: sizesOf(preset), count });
  else if (count < 2) obstacle = say("page-setup-few");
  const problem = obstacle ?? (me.problem && say("page-setup-problem", { detail: serverText(me.refusal, me.problem) }));

  // The preview is of what the server holds, which a refused change leaves as it was.
  const saved = JSON.stringify(choiceOf(draft)) === JSON.stringify(choiceOf(draftOf(me.setup)));

  const toggle = (role: string, on: boolean): void =>
    change({ with: [...draft.with.filter((other) => other !== role), ...(on ? [role] : [])] });
  return (
    <Panel title={say("page-setup-title")}>
      <Select
        label={say("page-setup-game")}
        value={draft.game}
        onChange={(e) => change({ game: e.currentTarget.value, with: [], teams: "", masks: [] })}
      >
        <option value="" disabled>
          {say("page-setup-choose")}
        </option>
        {presets.map((option) => (
          <option key={option.name} value={option.name}>
            {say("page-setup-sized", {
              title: message("presets-title", { name: option.name }),
              sizes: sizesOf(option),
            })}
          </option>
        ))}
        <option value={OWN}>{say("page-setup-own")}</option>
      </Select>
      {draft.game === OWN && (
        <TextArea
          rows={2}
          label={say("page-setup-list")}
          hint={say("page-setup-list-about")}
          verbatim
          value={draft.roles}
          placeholder={say("page-setup-example")}
          onInput={(e) => setDraft({ ...draft, roles: e.currentTarget.value })}
          onChange={(e) => change({ roles: e.currentTarget.value })}
        />
      )}
      {draft.game === OWN && (
        <TextArea
          rows={2}
          label={say("page-setup-teams")}
          hint={say("page-setup-teams-about")}
          verbatim
          value={draft.teams}
          onInput={(e) => setDraft({ ...draft, teams: e.currentTarget.value })}
          onChange={(e) => change({ teams: e.currentTarget.value })}
        />
      )}
      {preset && preset.optional.length > 0 && (
        <div class="ticks">
          {preset.optional.map((role) => (
            <Tick
              key={role.en}
              label={role[language()] ?? ownWord(role.en)}
              checked={draft.with.includes(role.en)}
              onTick={(on) => toggle(role.en, on)}
            />
          ))}
        </div>
      )}
      {preset && (
        <Select
          label={say("page-setup-names")}
          value={draft.lang}
          onChange={(e) => change({ lang: e.currentTarget.value })}
        >
          {ROLE_LANGUAGES.map((folder) => (
            <option value={folder} lang={tagOf(folder)}>
              {languageName(folder)}
            </option>
          ))}
        </Select>
      )}
      <Tick label={say("page-setup-closed")} checked={draft.closed} onTick={(on) => change({ closed: on })} />
      <Button
        label={table.game ? say("page-setup-next") : say("page-setup-deal")}
        class="primary"
        disabled={obstacle !== undefined}
        onClick={deal}
      />
      {problem && <Callout tone="info">{problem}</Callout>}
      {!problem && saved && <Preview room={room} me={me} />}
    </Panel>
  );
}
