/** A flip is in no record. The server passes on those that it chooses to, so one posted in the group can be pasted. */

import type { VNode } from "preact";
import type { GameRecord } from "../protocol/record.js";
import { Button, Form, type Submit, TextArea } from "../ui/controls.js";
import { say } from "../ui/i18n.js";
import { Fold } from "../ui/parts.js";
import type { Room } from "./room.js";

export function FlipBox({ room, record }: { room: Room; record: GameRecord }): VNode {
  const keep: Submit = (field, form) =>
    room.act(async () => {
      try {
        await room.phone.keepFlips(record, field("text"));
        form.reset();
      } finally {
        // One that is refused does not undo the others.
        room.refresh();
      }
    });
  return (
    <Fold title={say("page-flip-box-title")}>
      <Form tight onSubmit={keep}>
        <TextArea label={say("page-flip-box-label")} verbatim name="text" rows={2} required />
        <Button label={say("page-flip-box-keep")} type="submit" disabled={room.state.busy} />
      </Form>
    </Fold>
  );
}
