/** What this page cannot prove about itself, and the way round it. */

import type { VNode } from "preact";
import { bilingual, useText } from "../ui/i18n.js";
import { Fold } from "../ui/parts.js";

const TEXT = bilingual(
  {
    source: "This page's code comes from the host's computer. Its checks are only as honest as that code.",
    title: "Rather not trust this page?",
    steps: [
      "Get fairseat's standalone page, or the fairseat program, from somebody other than the host.",
      "Do not join here. Give the host your key: “Make my key” on that page, or “fairseat player key”. The host seats you with it.",
      "At each step the host gives you the game's record. Seal, and hand back your entry. Then open, and hand back your opening. The commands are “fairseat player seal” and “open”.",
      "The host gives you a receipt and your card. Check the card there, and audit the final record there: “fairseat player check” and “audit”.",
    ],
    one: "Then you know that nobody steered that deal. The others know it only if they trust you not to be the host's ally.",
    copy: "The host's own copy of the standalone page",
  },
  {
    source: "本页的代码来自法官的电脑。代码可信，本页的核验才可信。",
    title: "不想信任本页？",
    steps: [
      "从法官以外的人那里获取 fairseat 的独立页面或 fairseat 程序。",
      "不要在这里加入。把你的公钥交给法官：在独立页面点“生成我的密钥”，或运行“fairseat player key”。法官用它为你安排座位。",
      "每一步法官都会给你本局记录。先封存，把提交交给法官；再开封，把开封内容交给法官。对应的命令是“fairseat player seal”和“open”。",
      "法官会给你回执和身份卡。在你自己的工具里核验身份卡和最终记录：“fairseat player check”和“audit”。",
    ],
    one: "这样你就能确定那副牌没有被人操纵。其他人则要相信你不是法官的同伙，才能确定。",
    copy: "法官提供的独立页面副本",
  },
);

export function Trust(): VNode {
  const t = useText(TEXT);
  return (
    <footer class="stack trust">
      <p class="hint">{t.source}</p>
      <Fold title={t.title}>
        <ol class="bullets">
          {t.steps.map((step) => (
            <li>{step}</li>
          ))}
        </ol>
        <p class="hint">{t.one}</p>
        <a href="/audit">{t.copy}</a>
      </Fold>
    </footer>
  );
}
