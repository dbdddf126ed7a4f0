/** The player's page. */

import { start } from "../ui/engine.js";
import { mount } from "../ui/shell.js";
import { App } from "./app.js";

start((engine) => mount(() => <App engine={engine} />));
