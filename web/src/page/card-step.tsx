/** During play: the card last taken. Nothing here knows whether it is real. */

import { Fragment, type VNode } from "preact";
import { bilingual, useText } from "../ui/i18n.js";
import { Digest, Fold, Panel } from "../ui/parts.js";
import { RoleCard } from "../ui/role-card.js";
import { TokenBox } from "../ui/token-box.js";
import { BluffForm } from "./bluff-form.js";
import type { StepProps } from "./play-tab.js";

const TEXT = bilingual(
  {
    dealt: "The roles are dealt",
    plain:
      "The moderator tells you your role in private, as plain text. Remember it: after the game you can compare it with the record.",
    waiting: "The moderator sends you a card in private. Paste it below to check it.",
    deal: "Check that the group was sent this deal",
    card: "Your card",
    deniable: "This card holds. It convinces only its owner, who can forge one for any role.",
    next: "After the game, add the final record to audit it.",
    ack: "Confirm to the moderator",
    ackToken: "Your ack, which names no role",
    share: "This card as a token",
    cardToken: "Whoever gets this can read the role on it",
    bluff: "Bluff",
  },
  {
    dealt: "身份已发好",
    plain: "法官会私下用文字告诉你身份。请记住它：游戏结束后可以与记录比对。",
    waiting: "法官会私下发给你一张身份卡，请粘贴到下面核验。",
    deal: "请确认群里发出的是这个发牌摘要",
    card: "你的身份卡",
    deniable: "这张身份卡有效。它只能说服持有者本人，因为持有者能伪造任何身份的卡。",
    next: "游戏结束后，添加最终记录即可核验。",
    ack: "向法官确认收到",
    ackToken: "你的确认，不含身份",
    share: "这张卡的令牌",
    cardToken: "拿到它的人都能读出上面的身份",
    bluff: "伪造身份卡",
  },
);

export function CardStep({ page, playing }: StepProps): VNode {
  const t = useText(TEXT);
  const { audit, cardSeat: seat, card } = playing;
  const { record, digests } = audit;
  // Each new card rebuilds all of this, so no fold is left open and no field filled to show how the card came.
  return (
    <Fragment key={card?.token}>
      {card ? (
        <Panel title={t.card}>
          <RoleCard view={card.view} seats={record.terms.seats} />
          <p class="hint">{t.deniable}</p>
          <p class="hint">{t.next}</p>
        </Panel>
      ) : (
        <Panel title={t.dealt}>
          <p>{seat ? t.waiting : t.plain}</p>
          <Digest label={t.deal} value={digests.deal ?? ""} />
          {!seat && <p class="hint">{t.next}</p>}
        </Panel>
      )}
      {card?.ack && (
        <Fold title={t.ack}>
          <TokenBox label={t.ackToken} token={card.ack} />
        </Fold>
      )}
      {card?.token && (
        <Fold title={t.share}>
          <TokenBox label={t.cardToken} token={card.token} />
        </Fold>
      )}
      {seat && (
        <Fold title={t.bluff}>
          <BluffForm page={page} record={record} seat={seat} />
        </Fold>
      )}
    </Fragment>
  );
}
