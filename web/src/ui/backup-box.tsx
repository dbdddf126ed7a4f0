/** Saves all that this browser holds for a player, and takes such a file back. */

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { BACKUP_FILE, readBackup, writeBackup } from "../player/backup.js";
import type { Player } from "../player/player.js";
import { Button } from "./controls.js";
import { download } from "./dom.js";
import { message, say, wording } from "./i18n.js";
import { Callout } from "./parts.js";

const OUTCOMES = {
  restored: message("page-backup-restored"),
  not_a_backup: message("page-backup-not-a-backup"),
  newer: message("page-backup-newer"),
  damaged: message("page-backup-damaged"),
  unreadable: message("page-backup-unreadable"),
  not_stored: message("page-backup-not-stored"),
  empty: message("page-backup-empty"),
  partial: message("page-backup-partial"),
};
type Outcome = keyof typeof OUTCOMES;

/** Far above a club's years of games, and below a film picked by mistake. */
const MAX_BYTES = 64 * 1024 * 1024;

type Props = {
  player: Player;
  /** The app's own JSON, to go into the file. */
  extra?: () => unknown;
  /** Called once the memory is stored, with the file's `extra`: unchecked, and undefined if it has none. */
  onRestored: (extra: unknown) => unknown;
};

/** It has no frame: put it in a `Panel` or a `Fold` with the title `page-backup-title`. */
export function BackupBox({ player, extra, onRestored }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome>();

  const save = async (): Promise<void> => {
    const older = await player.archived();
    const memory = player.whole(older);
    if (!memory) return setOutcome("empty");
    download(BACKUP_FILE, writeBackup(memory, extra?.()));
    setOutcome(older ? undefined : "partial");
  };
  const restore = async (file: File): Promise<Outcome> => {
    if (file.size > MAX_BYTES) return "not_a_backup";
    const text = await file.text().catch(() => undefined);
    if (text === undefined) return "unreadable";
    const backup = readBackup(text);
    if (typeof backup === "string") return backup;
    if (!(await player.adopt(backup.memory))) return "not_stored";
    await onRestored(backup.extra);
    return "restored";
  };
  const onPick = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    setOutcome(undefined);
    if (file) setOutcome(await restore(file));
    // The same file, picked again, must still count as a change.
    input.value = "";
  };

  return (
    <>
      <p class="hint">{say("page-backup-about")}</p>
      <div class="row">
        <Button label={say("page-backup-save")} icon="save" onClick={save} />
        <Button label={say("page-backup-restore")} icon="file" onClick={() => picker.current?.click()} />
      </div>
      <input ref={picker} type="file" name="backup" hidden onChange={(event) => onPick(event.currentTarget)} />
      {outcome && (
        <div role="status">
          <Callout tone={outcome === "restored" ? "info" : "warn"}>{wording(OUTCOMES[outcome])}</Callout>
        </div>
      )}
    </>
  );
}
