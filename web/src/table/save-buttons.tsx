/** Taking the record and this phone's evidence away. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EVIDENCE_FILE } from "../player/command.js";
import type { Subject } from "../player/scene.js";
import { type GameRecord, writeRecord } from "../protocol/record.js";
import { Button } from "../ui/controls.js";
import { DisputeCommand } from "../ui/dispute-command.js";
import { download } from "../ui/dom.js";
import { bilingual, useText } from "../ui/i18n.js";
import { CopyButton } from "../ui/token-box.js";
import type { Room } from "./room.js";

const TEXT = bilingual(
  {
    record: "Save record",
    evidence: "Save evidence",
    partial: "This browser would not give its older games, so the file has only the recent ones.",
    copy: "If this browser cannot save files, copy the evidence of its recent games instead. It holds no secret of yours.",
  },
  {
    record: "保存记录",
    evidence: "保存证据",
    partial: "浏览器读不出较早的对局，文件里只有最近几局。",
    copy: "如果这个浏览器不能保存文件，可以改为复制最近几局的证据。其中没有你的秘密。",
  },
);

export function SaveRecord({ record }: { record: GameRecord }): VNode {
  const save = (): void => download(`fairseat-game-${record.terms.number}.json`, writeRecord(record));
  return <Button label={useText(TEXT).record} icon="file" onClick={save} />;
}

type Props = { room: Room; subject: Subject | undefined };

/** The command appears only once it has a file to run on, since most players never need it. */
export function SaveButtons({ room, subject, record }: Props & { record?: GameRecord }): VNode {
  const t = useText(TEXT);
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
        {room.state.standing !== "unavailable" && <Button label={t.evidence} icon="save" onClick={save} />}
        {partial && <p class="error">{t.partial}</p>}
      </div>
      {saved && saved.commitment === subject?.commitment && <DisputeCommand subject={saved} />}
    </>
  );
}

/** Leaves the archive out, since a browser may allow a copy only while it is still handling the tap. */
export function CopyEvidence({ room, subject }: Props): VNode {
  return (
    <>
      <p class="hint">{useText(TEXT).copy}</p>
      <CopyButton text={() => room.phone.player.evidence(subject?.commitment)} />
    </>
  );
}
