/** Says so when the memory cannot be kept, and offers the ways on that destroy nothing. */

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Standing, Vault } from "../player/vault.js";
import { Button } from "./controls.js";
import { download } from "./dom.js";
import { bilingual, useText } from "./i18n.js";
import { Callout } from "./parts.js";

const TEXT = bilingual(
  {
    unavailable: [
      "This browser will not keep anything",
      "You can audit here. To play, use an ordinary browser window: a seal that is lost cannot be opened, and the game must then be voided.",
    ],
    damaged: [
      "The saved data is damaged",
      "It has been left as it is. Until you start afresh, with a new key and without your seals, you can only audit.",
    ],
    newer: [
      "The saved data is from a newer version of this page",
      "It has been left as it is. Open the newer page to play on. You can still audit here.",
    ],
    tab_only: [
      "Nothing is being saved",
      "Do not reload or close this tab before the game ends, or your key and seal are lost.",
    ],
    anyway: "Play in this tab anyway",
    save: "Download it (holds your secrets)",
    afresh: "Set it aside and start afresh",
  },
  {
    unavailable: [
      "这个浏览器无法保存数据",
      "你可以在这里核验。要参加游戏，请改用普通的浏览器窗口：封条丢了就无法开封，这一局只能作废。",
    ],
    damaged: [
      "已保存的数据损坏了",
      "数据保持原样，没有改动。重新开始之前只能核验；重新开始会换新密钥，原有封条也不能再用。",
    ],
    newer: ["已保存的数据来自更新版本的页面", "数据保持原样，没有改动。请用新版页面继续游戏，这里仍可核验。"],
    tab_only: ["当前没有保存任何数据", "游戏结束前请勿刷新或关闭本页，否则密钥和封条都会丢失。"],
    anyway: "仍在本页继续游戏",
    save: "下载数据（含你的秘密）",
    afresh: "另存一旁，重新开始",
  },
);

/** `onChange` is told whether the way on that was chosen could be stored. */
type Props = { vault: Vault; standing: Standing; onChange: (stored: boolean) => void };

export function StorageNotice({ vault, standing, onChange }: Props): VNode | null {
  const t = useText(TEXT);
  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    if (standing === "tab_only") addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [standing]);
  if (standing === "kept") return null;
  const onTabOnly = (): void => {
    vault.useTabOnly();
    onChange(true);
  };
  const [title = "", advice] = t[standing];
  return (
    <Callout tone="warn" title={title}>
      <p>{advice}</p>
      {standing === "unavailable" && <Button label={t.anyway} onClick={onTabOnly} />}
      {standing === "damaged" && (
        <>
          <Button label={t.save} onClick={() => download("fairseat-private.json", vault.text() ?? "")} />
          <Button label={t.afresh} onClick={() => onChange(vault.setAside())} />
        </>
      )}
    </Callout>
  );
}
