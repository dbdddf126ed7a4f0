/** What the server made of the roles, before anything is signed. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Setup, setupShape } from "../../protocol/setup.js";
import { isolate, say } from "../../ui/i18n.js";
import { Bullets, Callout } from "../../ui/parts.js";
import { SetupLine, viewRules } from "../../ui/terms.js";
import type { Me } from "../api.js";
import type { Room } from "../room.js";

type Previewed = { setup: Setup; warnings: string[] };

/** `me` is read anew whenever the roles or the line-up change. */
export function Preview({ room, me }: { room: Room; me: Me }): VNode | null {
  const [preview, setPreview] = useState<Previewed>();
  useEffect(() => {
    let latest = true;
    room.host<{ setup: unknown; warnings: string[] }>("GET", "/preview").then(
      ({ setup, warnings }) => latest && setPreview({ setup: setupShape(setup, ""), warnings }),
      // The form says why no game can start.
      () => latest && setPreview(undefined),
    );
    return () => {
      latest = false;
    };
  }, [me]);
  if (!preview) return null;

  const { setup, warnings } = preview;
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
