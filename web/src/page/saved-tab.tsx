/** What this browser holds: the key, the games, and the evidence in them. */

import type { VNode } from "preact";
import { EVIDENCE_FILE } from "../player/command.js";
import type { Subject } from "../player/scene.js";
import type { SavedGame, Screen } from "../player/screen.js";
import { canPlay } from "../player/vault.js";
import { Button } from "../ui/controls.js";
import { DisputeCommand } from "../ui/dispute-command.js";
import { download } from "../ui/dom.js";
import { bilingual, useText } from "../ui/i18n.js";
import { Badge, Panel } from "../ui/parts.js";
import { CopyButton, TokenBox } from "../ui/token-box.js";
import { NAMES } from "../ui/wording/names.js";
import type { Page } from "./page.js";

const TEXT = bilingual(
  {
    key: "Your key",
    keyAbout:
      "Optional. Send it to the moderator before a game: then nobody can enter in your name, and your role comes as a card that you can check.",
    makeKey: "Make my key",
    keyToken: "Your public key, safe to share",
    games: "Games in this browser",
    none: "None yet.",
    stages: { committed: "Taking entries", closed: "Roster closed", dealt: "In play", ended: "Ended" },
    noRecord: "No record yet",
    conflict: "Conflict",
    view: "View",
    forget: "Forget",
    sure: (game: string) => `Forget ${game}? Its records, receipts and what you saw are deleted for good.`,
    where: "All of this is in this browser alone. Clearing its site data deletes your key and seals.",
    evidence: "Evidence",
    evidenceAbout:
      "The signed statements that this browser has kept, for every game. It holds no card, private key or shut seal.",
    save: "Save evidence",
  },
  {
    key: "你的公钥",
    keyAbout: "可选。开局前把它发给法官：这样别人无法冒用你的名义提交，你也会收到可以自己核验的身份卡。",
    makeKey: "生成我的密钥",
    keyToken: "你的公钥，可以公开",
    games: "本浏览器里的对局",
    none: "还没有。",
    stages: { committed: "提交中", closed: "名单已截止", dealt: "游戏中", ended: "已结束" },
    noRecord: "尚无记录",
    conflict: "有矛盾",
    view: "查看",
    forget: "删除",
    sure: (game) => `删除${game}？它的记录、回执和你见过的内容都将永久删除。`,
    where: "以上内容只存在本浏览器里。清除网站数据会删掉你的密钥和封条。",
    evidence: "证据",
    evidenceAbout: "本浏览器为各局保存的签名内容。其中没有身份卡、私钥或未开封的内容。",
    save: "保存证据",
  },
);

type Props = { page: Page; screen: Screen };

export function KeyPanel({ page, screen }: Props): VNode {
  const t = useText(TEXT);
  return (
    <Panel title={t.key}>
      <p class="hint">{t.keyAbout}</p>
      {screen.key ? (
        <TokenBox label={t.keyToken} token={screen.key} />
      ) : (
        <Button label={t.makeKey} onClick={() => page.act()} />
      )}
    </Panel>
  );
}

/** It can be copied too, since a chat app's browser often cannot download. */
export function EvidencePanel({ page, subject }: { page: Page; subject: Subject | undefined }): VNode {
  const t = useText(TEXT);
  const text = (): string => page.player.evidence(subject?.commitment);
  return (
    <Panel title={t.evidence}>
      <p class="hint">{t.evidenceAbout}</p>
      <div class="row">
        <Button label={t.save} icon="save" onClick={() => download(EVIDENCE_FILE, text())} />
        <CopyButton text={text} />
      </div>
      {subject && <DisputeCommand subject={subject} />}
    </Panel>
  );
}

function GameRow({ page, game }: { page: Page; game: SavedGame }): VNode {
  const t = useText(TEXT);
  const name = useText(NAMES).game(game);
  const { commitment, stage } = game;
  const forget = (): unknown => confirm(t.sure(name)) && page.act({ do: "forget", game: commitment });
  const view = (): unknown => page.look({ game: commitment, pasted: undefined }, stage === "ended" ? "audit" : "play");
  return (
    <li>
      <div>
        <p class="strong">{name}</p>
        <p class="hint">
          {stage ? t.stages[stage] : t.noRecord} · <code>{commitment.slice(0, 8)}</code>
        </p>
        {game.contradicted && <Badge tone="bad">{t.conflict}</Badge>}
      </div>
      <div class="actions">
        {game.mayForget && (
          <Button label={t.forget} class="quiet" aria-label={`${t.forget}: ${name}`} onClick={forget} />
        )}
        {stage && <Button label={t.view} aria-label={`${t.view}: ${name}`} onClick={view} />}
      </div>
    </li>
  );
}

export function SavedTab({ page, screen }: Props): VNode | null {
  const t = useText(TEXT);
  if (!canPlay(page.state.standing)) return null;
  return (
    <>
      <KeyPanel page={page} screen={screen} />
      <Panel title={t.games}>
        {screen.games.length === 0 ? (
          <p>{t.none}</p>
        ) : (
          <ul class="rows">
            {screen.games.map((game) => (
              <GameRow key={game.commitment} page={page} game={game} />
            ))}
          </ul>
        )}
        <p class="hint">{t.where}</p>
      </Panel>
      {screen.games.length > 0 && (
        <EvidencePanel page={page} subject={screen.audited?.subject ?? screen.playing?.subject} />
      )}
    </>
  );
}
