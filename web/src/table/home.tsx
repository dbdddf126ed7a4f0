/** The front page: the host's tables, or how to reach one. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Form, Input, type Submit } from "../ui/controls.js";
import { bilingual, isolate, useLanguage } from "../ui/i18n.js";
import { Callout, Intro, Panel } from "../ui/parts.js";
import { Masthead } from "../ui/shell.js";
import { ApiError, call, refusedAs } from "./api.js";
import { failureText } from "./failures.js";
import { hostToken, setHostToken } from "./pocket.js";
import { Trust } from "./trust.js";

type TableSummary = { id: string; name: string };

const TEXT = bilingual(
  {
    title: "Roles that nobody picked",
    about: "Every phone helps to shuffle, checks its own card, and checks the whole deal after the game.",
    player: "To play, scan the QR code that the host shows.",
    host: "To host, open the link that “fairseat serve” printed.",
    tables: "Your tables",
    remove: "Remove",
    sure: (name: string) => `Remove table ${name}? Its link stops working. Download its past games first.`,
    create: "New table",
    name: "Table name",
    example: "Friday night",
    open: "Open the table",
  },
  {
    title: "身份，谁也挑不了",
    about: "每部手机都参与洗牌、核对自己的身份，并在赛后核验整副牌。",
    player: "要参加游戏，请扫描法官出示的二维码。",
    host: "要当法官，请打开“fairseat serve”显示的链接。",
    tables: "你的牌桌",
    remove: "删除",
    sure: (name) => `删除牌桌「${name}」？它的链接将失效，请先下载历史对局。`,
    create: "新建牌桌",
    name: "牌桌名称",
    example: "周五晚场",
    open: "开桌",
  },
);

/** Moves the host's token out of the address bar. False if it is refused, and then it displaces no good one. */
export async function takeHostLink(): Promise<boolean> {
  if (!location.hash.startsWith("#host=")) return true;
  const token = location.hash.slice("#host=".length);
  const before = hostToken();
  setHostToken(token);
  history.replaceState(null, "", location.pathname);
  const refused = await call("GET", "/tables", token).then(
    () => false,
    (error) => refusedAs(error, "unauthorized", "forbidden"),
  );
  if (refused) setHostToken(before ?? "");
  return !refused;
}

export function Home({ badLink }: { badLink: boolean }): VNode {
  const language = useLanguage();
  const t = TEXT[language];
  const token = hostToken();
  const [tables, setTables] = useState<TableSummary[]>();
  const [failure, setFailure] = useState<unknown>(badLink && new ApiError("unauthorized"));
  const load = (): Promise<void> =>
    call<{ tables: TableSummary[] }>("GET", "/tables", token).then((reply) => setTables(reply.tables), setFailure);
  useEffect(() => void (token && load()), []);

  const create: Submit = (field) =>
    call<TableSummary>("POST", "/tables", token, { name: field("name") }).then(
      ({ id }) => location.assign(`/t/${id}`),
      setFailure,
    );
  const remove = ({ id, name }: TableSummary): unknown =>
    confirm(t.sure(isolate(name))) && call("DELETE", `/tables/${id}`, token).then(load, setFailure);
  return (
    <>
      <Masthead />
      <main class="stack" aria-busy={Boolean(token && !tables && !failure)}>
        <Intro title={t.title} about={t.about} />
        {Boolean(failure) && <Callout tone="warn">{failureText(failure, language)}</Callout>}
        {!tables && Boolean(!token || failure) && (
          <Panel title={t.player}>
            <p class="hint">{t.host}</p>
          </Panel>
        )}
        {tables && tables.length > 0 && (
          <Panel title={t.tables}>
            <ul class="rows">
              {tables.map((table) => (
                <li key={table.id}>
                  <a class="strong grow" href={`/t/${table.id}`}>
                    <bdi>{table.name}</bdi>
                  </a>
                  <Button
                    label={t.remove}
                    class="quiet"
                    aria-label={`${t.remove}: ${table.name}`}
                    onClick={() => remove(table)}
                  />
                </li>
              ))}
            </ul>
          </Panel>
        )}
        {tables && (
          <Panel title={t.create}>
            <Form onSubmit={create}>
              <Input label={t.name} name="name" required maxLength={60} placeholder={t.example} />
              <Button label={t.open} type="submit" class="primary" />
            </Form>
          </Panel>
        )}
      </main>
      <Trust />
    </>
  );
}
