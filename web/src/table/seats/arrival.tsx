/** What a scanned code opens. It waits for a tap, since a scanner's own preview would otherwise use the code up. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../../player/player.js";
import { Button } from "../../ui/controls.js";
import { say } from "../../ui/i18n.js";
import { Callout, Panel } from "../../ui/parts.js";
import { Masthead } from "../../ui/shell.js";
import { failureText } from "../failures.js";
import type { Ticket } from "./box.js";
import { takeHosting } from "./hosting.js";
import { takeSeat } from "./moving.js";

type Props = { player: Player; ticket: Ticket; onDone: () => void };

export function Arrival({ player, ticket, onDone }: Props): VNode {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  const isSeat = ticket.cargo === "seat";
  const take = async (): Promise<void> => {
    setBusy(true);
    await (isSeat ? takeSeat(player, ticket) : takeHosting(ticket)).then(onDone, setFailure);
    setBusy(false);
  };
  return (
    <>
      <Masthead />
      <main class="stack" aria-busy={busy}>
        <Panel title={isSeat ? say("page-arrival-seat") : say("page-arrival-host")}>
          <p>{say("page-arrival-about")}</p>
          {Boolean(failure) && <Callout tone="warn">{failureText(failure)}</Callout>}
          <Button label={say("page-arrival-take")} class="primary" disabled={busy} onClick={take} />
          <Button label={say("page-arrival-skip")} disabled={busy} onClick={onDone} />
        </Panel>
      </main>
    </>
  );
}
