/** Which game and attempt this is, with a code for neighbours to compare. All of it is from the signed record. */

import type { VNode } from "preact";
import type { Hex } from "../protocol/hash.js";
import { say } from "../ui/i18n.js";
import { Badge } from "../ui/parts.js";
import type { Shown } from "./phone.js";

/** 64 bits: a host who wants two games with one code searches for a pair, which takes only the square root. */
export function Fingerprint({ commitment }: { commitment: Hex }): VNode {
  return <code class="fingerprint">{commitment.slice(0, 16).replace(/.{4}(?!$)/g, "$& ")}</code>;
}

export function Attempt({ attempt }: { attempt: number }): VNode {
  const text = say("page-strip-attempt", { attempt });
  return attempt > 1 ? <Badge tone="warn">{text}</Badge> : <span class="badge absent">{text}</span>;
}

export function Strip({ name, shown }: { name: string; shown: Shown | undefined }): VNode {
  const record = shown?.audit.verdict === "tampered" ? undefined : shown?.audit.record;
  return (
    <header class="strip">
      <h2>
        <bdi>{record?.terms.table ?? name}</bdi>
      </h2>
      {record && (
        <>
          <p>
            {say("page-strip-number", { number: record.terms.number })} <Attempt attempt={record.terms.attempt} />
          </p>
          <Fingerprint commitment={record.commitment} />
          <p class="hint">{say("page-strip-same")}</p>
        </>
      )}
    </header>
  );
}
