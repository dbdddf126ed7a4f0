/** The table's public page: every game, voids included, each to be audited here. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/controls.js";
import { bilingual, useLanguage, useText } from "../ui/i18n.js";
import { Callout, Panel } from "../ui/parts.js";
import { API, call, type GameSummary, type Table } from "./api.js";
import { failureText } from "./failures.js";
import type { Shown } from "./phone.js";
import { Result } from "./result.js";
import type { Room } from "./room.js";
import { SaveButtons } from "./save-buttons.js";
import { Attempt, Fingerprint, GAME, Strip } from "./strip.js";

const TEXT = bilingual(
  {
    title: "Every game at this table",
    none: "None yet.",
    about: "This list is the host's word. Check a game to test it on this device.",
    stages: { committed: "Shuffling", closed: "Shuffling", dealt: "In play", revealed: "Revealed", void: "Void" },
    check: "Check",
    more: "Earlier games",
    download: "Download all games (JSON Lines)",
    season: "“fairseat season” audits that file, and finds any game that is missing between the others.",
    back: "All games",
    checking: "Checking…",
  },
  {
    title: "本桌的所有对局",
    none: "还没有。",
    about: "这份列表只是法官的说法。点“核验”，即可在本设备上检验那一局。",
    stages: { committed: "洗牌中", closed: "洗牌中", dealt: "游戏中", revealed: "已公开", void: "已作废" },
    check: "核验",
    more: "更早的对局",
    download: "下载全部对局（JSON Lines）",
    season: "“fairseat season”可以核验这个文件，并找出中间缺失的对局。",
    back: "所有对局",
    checking: "正在核验…",
  },
);

type Props = { room: Room; table: Table };

function Row({ game }: { game: GameSummary }): VNode {
  const t = useText(TEXT);
  const name = useText(GAME).number(game.number);
  return (
    <li>
      <div>
        <p>
          <span class="strong">{name}</span> · {t.stages[game.stage]}
        </p>
        <p class="hint">
          <Fingerprint commitment={game.commitment} />
        </p>
        {game.attempt > 1 && <Attempt attempt={game.attempt} />}
        {game.reason && (
          <p class="hint">
            <bdi>{game.reason}</bdi>
          </p>
        )}
      </div>
      <a class="button" href={`#past/${game.number}`} aria-label={`${t.check}: ${name}`}>
        {t.check}
      </a>
    </li>
  );
}

export function PastList({ room, table }: Props): VNode {
  const t = useText(TEXT);
  const [games, setGames] = useState<GameSummary[]>();
  const path = `/tables/${room.id}/games`;
  const load = (held: GameSummary[]): Promise<void> =>
    call<{ games: GameSummary[] }>("GET", held.length > 0 ? `${path}?before=${held.at(-1)?.number}` : path).then(
      (reply) => setGames([...held, ...reply.games]),
      (refused) => room.set({ refused }),
    );
  useEffect(() => void load([]), [table.game?.number, table.game?.stage]);
  return (
    <Panel title={t.title}>
      {games?.length === 0 && <p>{t.none}</p>}
      {games && games.length > 0 && (
        <>
          <p class="hint">{t.about}</p>
          <ul class="rows">
            {games.map((game) => (
              <Row key={game.number} game={game} />
            ))}
          </ul>
          {games.at(-1)?.number !== 1 && <Button label={t.more} onClick={() => load(games)} />}
          <a class="button" href={`${API}${path}.jsonl`} download="games.jsonl">
            {t.download}
          </a>
          <p class="hint">{t.season}</p>
          <SaveButtons room={room} subject={room.state.shown?.subject} />
        </>
      )}
    </Panel>
  );
}

export function PastGame({ room, table, number }: Props & { number: number }): VNode {
  const language = useLanguage();
  const t = TEXT[language];
  const [found, setFound] = useState<{ shown?: Shown; failure?: unknown }>({});
  useEffect(() => {
    room.phone.lookUp(number).then(
      (shown) => setFound({ shown }),
      (failure) => setFound({ failure }),
    );
  }, [number === table.game?.number && table.game.stage]);
  const { shown, failure } = found;
  return (
    <>
      <Strip name={table.name} shown={shown} />
      {shown ? (
        <Result room={room} shown={shown} />
      ) : (
        <Callout tone={failure ? "warn" : "plain"}>{failure ? failureText(failure, language) : t.checking}</Callout>
      )}
      <Button label={t.back} onClick={() => location.assign("#past")} />
    </>
  );
}
