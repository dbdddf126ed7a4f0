/** What this page cannot prove about itself, and the way round it. */

import type { VNode } from "preact";
import { say } from "../ui/i18n.js";
import { Fold } from "../ui/parts.js";

export function Trust(): VNode {
  return (
    <footer class="stack trust">
      <p class="hint">{say("page-trust-source")}</p>
      <Fold title={say("page-trust-title")}>
        <p>{say("page-sheet-seen")}</p>
        <ol class="bullets">
          <li>{say("page-trust-step-get")}</li>
          <li>{say("page-trust-step-key")}</li>
          <li>{say("page-trust-step-seal")}</li>
          <li>{say("page-trust-step-check")}</li>
        </ol>
        <p class="hint">{say("page-trust-one")}</p>
        <a href="/audit">{say("page-trust-copy")}</a>
      </Fold>
    </footer>
  );
}
