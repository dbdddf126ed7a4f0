/** The table's public page: every game, voids included, each to be audited here. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/controls.js";
import { message, say, wording } from "../ui/i18n.js";
import { Callout, Panel } from "../ui/parts.js";
import { API, call, type GameSummary, type Table } from "./api.js";
import { failureText } from "./failures.js";
import type { Shown } from "./phone.js";
import { Result } from "./result.js";
import type { Room } from "./room.js";
import { SaveButtons } from "./save-buttons.js";
import { Attempt, Fingerprint, Strip } from "./strip.js";

const STAGES = {
  committed: message("page-past-stage-committed"),
  closed: message("page-past-stage-committed"),
  dealt: message("page-past-stage-dealt"),
  revealed: message("page-past-stage-revealed"),
  void: message("page-past-stage-void"),
};

type Props = { room: Room; table: Table };

function Row({ game }: { game: GameSummary }): VNode {
  const name = say("page-strip-number", { number: game.number });
  return (
    <li>
      <div>
        <p>
          <span class="strong">{name}</span> · {wording(STAGES[game.stage])}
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
      <a
        class="button"
        href={`#past/${game.number}`}
        aria-label={say("page-labelled", { label: say("page-past-check"), name })}
      >
        {say("page-past-check")}
      </a>
    </li>
  );
}

export function PastList({ room, table }: Props): VNode {
  const [games, setGames] = useState<GameSummary[]>();
  const path = `/tables/${room.id}/games`;
  const load = (held: GameSummary[]): Promise<void> =>
    call<{ games: GameSummary[] }>("GET", held.length > 0 ? `${path}?before=${held.at(-1)?.number}` : path).then(
      (reply) => setGames([...held, ...reply.games]),
      (refused) => room.set({ refused }),
    );
  useEffect(() => void load([]), [table.game?.number, table.game?.stage]);
  return (
    <Panel title={say("page-past-title")}>
      {games?.length === 0 && <p>{say("page-past-none")}</p>}
      {games && games.length > 0 && (
        <>
          <p class="hint">{say("page-past-about")}</p>
          <ul class="rows">
            {games.map((game) => (
              <Row key={game.number} game={game} />
            ))}
          </ul>
          {games.at(-1)?.number !== 1 && <Button label={say("page-past-more")} onClick={() => load(games)} />}
          <a class="button" href={`${API}${path}.jsonl`} download="games.jsonl">
            {say("page-past-download")}
          </a>
          <p class="hint">{say("page-past-season")}</p>
          <SaveButtons room={room} subject={room.state.shown?.subject} />
        </>
      )}
    </Panel>
  );
}

export function PastGame({ room, table, number }: Props & { number: number }): VNode {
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
        <Callout tone={failure ? "warn" : "plain"}>
          {failure ? failureText(failure) : say("page-past-checking")}
        </Callout>
      )}
      <Button label={say("page-past-back")} onClick={() => location.assign("#past")} />
    </>
  );
}
