/** What the server made of the roles, before anything is signed. */

import type { VNode } from "preact";
import { isolate, say } from "../../ui/i18n.js";
import { Bullets, Callout } from "../../ui/parts.js";
import { SetupLine, viewRules } from "../../ui/terms.js";
import type { Previewed } from "./next-game.js";

export function Preview({ setup, warnings }: Previewed): VNode {
  // The server's warning about teams names a flag, and is in the language of the roles.
  const lines = warnings.length > 0 && setup.sight.length === 0 ? [say("page-setup-no-teams")] : warnings.map(isolate);
  return (
    <div class="stack tight preview">
      <SetupLine setup={setup} />
      <Bullets items={viewRules(setup)} />
      {lines.map((line) => (
        <Callout tone="warn">{line}</Callout>
      ))}
    </div>
  );
}
