/** What to run on the evidence that was saved. */

import type { VNode } from "preact";
import { disputeCommand } from "../player/command.js";
import type { Subject } from "../player/scene.js";
import { say } from "./i18n.js";

export function DisputeCommand({ subject }: { subject: Subject }): VNode {
  return (
    <figure class="token command">
      <figcaption class="hint">{say("page-dispute-about")}</figcaption>
      <code translate={false}>{disputeCommand(subject)}</code>
    </figure>
  );
}
