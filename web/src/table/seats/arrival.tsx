/** What a scanned code opens. It waits for a tap, since a scanner's own preview would otherwise use the code up. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/controls.js";
import { say } from "../../ui/i18n.js";
import { Callout, Panel } from "../../ui/parts.js";
import { Masthead } from "../../ui/shell.js";
import { failureText } from "../failures.js";
import type { Ticket } from "./box.js";
import { takeHosting } from "./hosting.js";

export function Arrival({ ticket, onDone }: { ticket: Ticket; onDone: () => void }): VNode {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  const take = async (): Promise<void> => {
    setBusy(true);
    await takeHosting(ticket).then(onDone, setFailure);
    setBusy(false);
  };
  return (
    <>
      <Masthead />
      <main class="stack" aria-busy={busy}>
        <Panel title={say("page-arrival-host")}>
          <p>{say("page-arrival-about")}</p>
          {Boolean(failure) && <Callout tone="warn">{failureText(failure)}</Callout>}
          <Button label={say("page-arrival-take")} class="primary" disabled={busy} onClick={take} />
          <Button label={say("page-arrival-skip")} disabled={busy} onClick={onDone} />
        </Panel>
      </main>
    </>
  );
}
