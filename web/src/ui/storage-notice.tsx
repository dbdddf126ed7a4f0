/** Says so when the memory cannot be kept, and offers the ways on that destroy nothing. */

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Standing, Vault } from "../player/vault.js";
import { Button } from "./controls.js";
import { download } from "./dom.js";
import { message, say, wording } from "./i18n.js";
import { Callout } from "./parts.js";

const TITLES = {
  unavailable: message("page-storage-title-unavailable"),
  damaged: message("page-storage-title-damaged"),
  newer: message("page-storage-title-newer"),
  tab_only: message("page-storage-title-tab-only"),
};
const ADVICE = {
  unavailable: message("page-storage-advice-unavailable"),
  damaged: message("page-storage-advice-damaged"),
  newer: message("page-storage-advice-newer"),
  tab_only: message("page-storage-advice-tab-only"),
};

/** `onChange` is told whether the way on that was chosen could be stored. */
type Props = { vault: Vault; standing: Standing; onChange: (stored: boolean) => void };

export function StorageNotice({ vault, standing, onChange }: Props): VNode | null {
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
  return (
    <Callout tone="warn" title={wording(TITLES[standing])}>
      <p>{wording(ADVICE[standing])}</p>
      {standing === "unavailable" && <Button label={say("page-storage-anyway")} onClick={onTabOnly} />}
      {standing === "damaged" && (
        <>
          <Button
            label={say("page-storage-save")}
            onClick={() => download("fairseat-private.json", vault.text() ?? "")}
          />
          <Button label={say("page-storage-afresh")} onClick={() => onChange(vault.setAside())} />
        </>
      )}
    </Callout>
  );
}
