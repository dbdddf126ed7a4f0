/** The three tabs, and the messages that pass over them. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Engine } from "../ui/engine.js";
import { bilingual, type Language, useLanguage } from "../ui/i18n.js";
import { Masthead, type Message, Tabs, Toast } from "../ui/shell.js";
import { StorageNotice } from "../ui/storage-notice.js";
import { problemText } from "../ui/wording/problems.js";
import { AuditTab } from "./audit-tab.js";
import { useDrop } from "./inbox.js";
import { type Notice, Page, type PageTab } from "./page.js";
import { PlayTab } from "./play-tab.js";
import { SavedTab } from "./saved-tab.js";

const TEXT = bilingual(
  {
    tabs: { play: "Play", audit: "Audit", saved: "Saved" },
    record: "Record kept.",
    receipt: "Receipt kept.",
    token: "Signed statement kept. To play, add the game's record too.",
    card: "The card holds.",
    not_stored:
      "That could not be saved, so this browser has not kept it. If storage is full, forget a game under Saved.",
    bug: (detail: string) => `This page failed, which says nothing about the game: ${detail}`,
    footer: "This page sends nothing anywhere, and works offline.",
  },
  {
    tabs: { play: "参与", audit: "核验", saved: "存档" },
    record: "记录已保存。",
    receipt: "回执已保存。",
    token: "签名内容已保存。要参加游戏，还需添加本局记录。",
    card: "身份卡有效。",
    not_stored: "保存失败，本浏览器没有记下这一步。如果空间已满，请到“存档”里删除一局。",
    bug: (detail) => `页面出错了，这与游戏本身无关：${detail}`,
    footer: "本页不发送任何数据，离线也能使用。",
  },
);

function messageOf(notice: Notice, language: Language): Message {
  const t = TEXT[language];
  if (typeof notice === "string") return { tone: notice === "not_stored" ? "warn" : "good", text: t[notice] };
  return { tone: "warn", text: notice.code === "bug" ? t.bug(notice.detail) : problemText(notice, language) };
}

export function App({ engine }: { engine: Engine }): VNode {
  const language = useLanguage();
  const t = TEXT[language];
  const [, redraw] = useState({});
  const page = useMemo(() => new Page(engine, () => redraw({})), [engine]);
  const { tab, standing, screen, notices, busy, turns } = page.state;
  const main = useRef<HTMLElement>(null);
  const messages = [...new Map(notices.map((n) => messageOf(n, language)).map((m) => [m.text, m])).values()];
  const dismiss = (): void => page.set({ notices: [] });

  useLayoutEffect(() => page.watch(), [page]);
  useDrop(page);
  useLayoutEffect(() => {
    if (turns === 0) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [turns]);
  useEffect(() => {
    // Good news goes by itself. A refusal stays until it has been read.
    const passing = messages.length > 0 && messages.every(({ tone }) => tone === "good");
    const timer = passing ? setTimeout(dismiss, 4000) : undefined;
    return () => clearTimeout(timer);
  }, [notices]);

  const onStorage = (stored: boolean): unknown =>
    stored ? page.look({}, "play") : page.set({ notices: ["not_stored"] });
  const Current = { play: PlayTab, audit: AuditTab, saved: SavedTab }[tab];
  return (
    <>
      <Masthead />
      <Tabs<PageTab>
        tabs={[
          { id: "play", icon: "card", label: t.tabs.play },
          { id: "audit", icon: "shield", label: t.tabs.audit },
          { id: "saved", icon: "box", label: t.tabs.saved },
        ]}
        current={tab}
        onChoose={(chosen) => page.turnTo(chosen)}
      />
      <main ref={main} class="stack" tabIndex={-1} aria-label={t.tabs[tab]} aria-busy={busy}>
        <StorageNotice vault={page.player.vault} standing={standing} onChange={onStorage} />
        {screen && <Current page={page} screen={screen} />}
      </main>
      <footer class="hint">{t.footer}</footer>
      <Toast busy={busy} messages={messages} onDismiss={dismiss} />
    </>
  );
}
