/** What to run on the evidence that was saved. */

import type { VNode } from "preact";
import { disputeCommand } from "../player/command.js";
import type { Subject } from "../player/scene.js";
import { bilingual, useText } from "./i18n.js";

const TEXT = bilingual(
  { about: "For a ruling on this game, run this on a computer, in the folder with the saved file:" },
  { about: "要对这一局作出裁定，请在电脑上进入证据文件所在的文件夹，运行：" },
);

export function DisputeCommand({ subject }: { subject: Subject }): VNode {
  return (
    <figure class="token command">
      <figcaption class="hint">{useText(TEXT).about}</figcaption>
      <code translate={false}>{disputeCommand(subject)}</code>
    </figure>
  );
}
