/** What this browser holds: the key, the games, and the evidence in them. */

import type { VNode } from "preact";
import { EVIDENCE_FILE } from "../player/command.js";
import type { Subject } from "../player/scene.js";
import type { SavedGame, Screen } from "../player/screen.js";
import { canPlay } from "../player/vault.js";
import { BackupBox } from "../ui/backup-box.js";
import { Button } from "../ui/controls.js";
import { DisputeCommand } from "../ui/dispute-command.js";
import { download } from "../ui/dom.js";
import { message, say, wording } from "../ui/i18n.js";
import { Badge, Panel } from "../ui/parts.js";
import { CopyButton, TokenBox } from "../ui/token-box.js";
import { gameName } from "../ui/wording/names.js";
import type { Page } from "./page.js";

const STAGES = {
  committed: message("page-saved-stage-committed"),
  closed: message("page-saved-stage-closed"),
  dealt: message("page-saved-stage-dealt"),
  ended: message("page-saved-stage-ended"),
};

type Props = { page: Page; screen: Screen };

export function KeyPanel({ page, screen }: Props): VNode {
  return (
    <Panel title={say("page-saved-key")}>
      <p class="hint">{say("page-saved-key-about")}</p>
      {screen.key ? (
        <TokenBox label={say("page-saved-key-token")} token={screen.key} />
      ) : (
        <Button label={say("page-saved-make-key")} onClick={() => page.act()} />
      )}
    </Panel>
  );
}

/** It can be copied too, since a chat app's browser often cannot download. */
export function EvidencePanel({ page, subject }: { page: Page; subject: Subject | undefined }): VNode {
  const text = (): string => page.player.evidence(subject?.commitment);
  return (
    <Panel title={say("page-saved-evidence")}>
      <p class="hint">{say("page-saved-evidence-about")}</p>
      <div class="row">
        <Button label={say("page-saved-save")} icon="save" onClick={() => download(EVIDENCE_FILE, text())} />
        <CopyButton text={text} />
      </div>
      {subject && <DisputeCommand subject={subject} />}
    </Panel>
  );
}

function GameRow({ page, game }: { page: Page; game: SavedGame }): VNode {
  const name = gameName(game);
  const { commitment, stage } = game;
  const forget = (): unknown =>
    confirm(say("page-saved-sure", { game: name })) && page.act({ do: "forget", game: commitment });
  const view = (): unknown => page.look({ game: commitment, pasted: undefined }, stage === "ended" ? "audit" : "play");
  return (
    <li>
      <div>
        <p class="strong">{name}</p>
        <p class="hint">
          {stage ? wording(STAGES[stage]) : say("page-saved-no-record")} · <code>{commitment.slice(0, 8)}</code>
        </p>
        {game.contradicted && <Badge tone="bad">{say("page-saved-conflict")}</Badge>}
      </div>
      <div class="actions">
        {game.mayForget && (
          <Button
            label={say("page-saved-forget")}
            class="quiet"
            aria-label={say("page-labelled", { label: say("page-saved-forget"), name })}
            onClick={forget}
          />
        )}
        {stage && (
          <Button
            label={say("page-saved-view")}
            aria-label={say("page-labelled", { label: say("page-saved-view"), name })}
            onClick={view}
          />
        )}
      </div>
    </li>
  );
}

export function SavedTab({ page, screen }: Props): VNode | null {
  if (!canPlay(page.state.standing)) return null;
  const onRestored = async (): Promise<void> => {
    await page.look({});
    // A browser with no game in hand takes up the newest.
    if (!screen.playing) await page.look({ game: page.state.screen?.games[0]?.commitment });
  };
  return (
    <>
      <KeyPanel page={page} screen={screen} />
      <Panel title={say("page-saved-games")}>
        {screen.games.length === 0 ? (
          <p>{say("page-saved-none")}</p>
        ) : (
          <ul class="rows">
            {screen.games.map((game) => (
              <GameRow key={game.commitment} page={page} game={game} />
            ))}
          </ul>
        )}
        <p class="hint">{say("page-saved-where")}</p>
      </Panel>
      <Panel title={say("page-backup-title")}>
        <BackupBox player={page.player} onRestored={onRestored} />
      </Panel>
      {screen.games.length > 0 && (
        <EvidencePanel page={page} subject={screen.audited?.subject ?? screen.playing?.subject} />
      )}
    </>
  );
}
