/** The shuffle of a table that has no phone. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Form, Input, type Submit } from "../../ui/controls.js";
import { say } from "../../ui/i18n.js";
import type { GameProps } from "./running.js";

/** With fewer dice, a host could have a good deal ready for a fair share of the throws. */
const THROW = /^[1-6]{10,}$/;

export function Dice({ room, game }: GameProps): VNode {
  const [wrong, setWrong] = useState(false);
  const path = `/games/${game.number}`;
  const entered = game.seats.some((seat) => seat.entered);
  const deal: Submit = (field) => {
    const nonce = field("dice")
      .normalize("NFKC")
      .replace(/[\s,、]/g, "");
    if (!entered && !THROW.test(nonce)) return setWrong(true);
    return room.act(async () => {
      if (!entered) await room.host("POST", `${path}/nonces`, { seat: "1", nonce });
      await room.host("POST", `${path}/deal`, {});
    });
  };
  return (
    <Form onSubmit={deal}>
      <Input
        label={say("page-running-dice")}
        hint={say("page-running-dice-about")}
        error={wrong && say("page-running-dice-wrong")}
        verbatim
        name="dice"
        inputMode="numeric"
        required
        disabled={entered}
        onInput={() => setWrong(false)}
      />
      <Button label={say("page-running-deal")} type="submit" class="primary" disabled={room.state.busy} />
    </Form>
  );
}
