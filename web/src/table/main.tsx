/** The app that `fairseat serve` gives to the host and to every phone. */

import { start } from "../ui/engine.js";
import { mount } from "../ui/shell.js";
import { Home, takeHostLink } from "./home.js";
import { TablePage } from "./table-page.js";

start(async (engine) => {
  const accepted = await takeHostLink();
  // A link pasted over the same address does not load the page again.
  addEventListener("hashchange", () => location.hash.startsWith("#host=") && location.reload());
  const id = /^\/t\/([\w-]+)/.exec(location.pathname)?.[1];
  mount(() => (id ? <TablePage id={id} engine={engine} /> : <Home badLink={!accepted} />));
});
