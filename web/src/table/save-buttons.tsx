/** Taking the record and this phone's evidence away. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EVIDENCE_FILE } from "../player/command.js";
import type { Subject } from "../player/scene.js";
import { type GameRecord, writeRecord } from "../protocol/record.js";
import { Button } from "../ui/controls.js";
import { DisputeCommand } from "../ui/dispute-command.js";
import { download } from "../ui/dom.js";
import { say } from "../ui/i18n.js";
import { CopyButton } from "../ui/token-box.js";
import type { Room } from "./room.js";

export function SaveRecord({ record, label = say("page-save-record") }: { record: GameRecord; label?: string }): VNode {
  const save = (): void => download(`fairseat-game-${record.terms.number}.json`, writeRecord(record));
  return <Button label={label} icon="file" onClick={save} />;
}

type Props = { room: Room; subject: Subject | undefined };

/** The command appears only once it has a file to run on, since most players never need it. */
export function SaveButtons({ room, subject, record }: Props & { record?: GameRecord }): VNode {
  const [partial, setPartial] = useState(false);
  const [saved, setSaved] = useState<Subject>();
  const save = async (): Promise<void> => {
    const older = await room.phone.player.archived();
    const evidence = room.phone.player.evidence(subject?.commitment, older);
    setPartial(!older);
    if (!evidence) return;
    download(EVIDENCE_FILE, evidence);
    setSaved(subject);
  };
  return (
    <>
      <div class="row">
        {record && <SaveRecord record={record} />}
        {room.state.standing !== "unavailable" && (
          <Button label={say("page-save-evidence")} icon="save" onClick={save} />
        )}
        {partial && <p class="error">{say("page-save-partial")}</p>}
      </div>
      {saved && saved.commitment === subject?.commitment && <DisputeCommand subject={saved} />}
    </>
  );
}

/** Leaves the archive out, since a browser may allow a copy only while it is still handling the tap. */
export function CopyEvidence({ room, subject }: Props): VNode {
  return (
    <>
      <p class="hint">{say("page-save-copy")}</p>
      <CopyButton text={() => room.phone.player.evidence(subject?.commitment)} />
    </>
  );
}
