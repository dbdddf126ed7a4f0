/** The host's screen: getting ready between games, and running the one in hand. */

import type { VNode } from "preact";
import { Tick } from "../../ui/controls.js";
import { bilingual, useText } from "../../ui/i18n.js";
import { Callout, Fold, Panel } from "../../ui/parts.js";
import { CopyButton, QrCode } from "../../ui/token-box.js";
import type { Me, Table } from "../api.js";
import { PlainVerdict, Roles } from "../result.js";
import type { Room } from "../room.js";
import type { TabProps } from "../seat-tab.js";
import { Exchange } from "./exchange.js";
import { AddPlayer, LineUp } from "./line-up.js";
import { Running } from "./running.js";
import { SetupForm } from "./setup-form.js";

const TEXT = bilingual(
  {
    invite: "Scan to join",
    qr: "QR code of this table's link",
    local:
      "Phones cannot reach this address. Start the server again with “--listen 0.0.0.0”, on the same Wi-Fi as the phones.",
    open: "Let new players join",
    next: "Players for the next game",
    last: "Roles and record of the last game",
    tables: "All tables",
  },
  {
    invite: "扫码加入",
    qr: "本桌链接的二维码",
    local: "手机访问不了这个地址。请加上“--listen 0.0.0.0”重新启动服务，并与手机连同一个 Wi-Fi。",
    open: "允许新玩家加入",
    next: "下一局的玩家",
    last: "上一局的身份与记录",
    tables: "所有牌桌",
  },
);

const LOOPBACK = /^\w+:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

function Invite({ room, table }: { room: Room; table: Table }): VNode {
  const t = useText(TEXT);
  const setOpen = (open: boolean): unknown => room.act(() => room.host("PATCH", "", { open }));
  const Frame = table.game ? Fold : Panel;
  return (
    <Frame title={t.invite}>
      <QrCode text={table.url} label={t.qr} />
      <div class="link">
        <code>{table.url}</code>
        <CopyButton text={() => table.url} />
      </div>
      {LOOPBACK.test(table.url) && <Callout tone="warn">{t.local}</Callout>}
      <Tick label={t.open} checked={table.open} onTick={setOpen} />
    </Frame>
  );
}

export function HostTab({ room, table, shown, me }: TabProps & { me: Me }): VNode {
  const t = useText(TEXT);
  const { game } = table;
  const invite = <Invite room={room} table={table} />;
  if (game && game.stage !== "revealed" && game.stage !== "void") {
    return (
      <>
        {shown && <Running key={game.commitment} room={room} game={game} record={shown.audit.record} />}
        {invite}
        <Fold title={t.next}>
          <LineUp room={room} players={table.players} />
          <AddPlayer room={room} />
        </Fold>
      </>
    );
  }
  const setup = <SetupForm room={room} table={table} me={me} />;
  return (
    <>
      {shown && <PlainVerdict shown={shown} />}
      {shown && (
        <Fold title={t.last}>
          <Roles room={room} shown={shown} />
        </Fold>
      )}
      {game && shown && <Exchange room={room} game={game} record={shown.audit.record} />}
      {game ? setup : null}
      {invite}
      <Panel title={`${t.next} · ${table.players.length}`}>
        <LineUp room={room} players={table.players} />
        <AddPlayer room={room} />
      </Panel>
      {game ? null : setup}
      <a class="button" href="/">
        {t.tables}
      </a>
    </>
  );
}
