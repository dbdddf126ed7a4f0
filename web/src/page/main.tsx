/** The player's page. */

import { mount } from "../ui/shell.js";
import { start } from "../ui/worker.js";
import { App } from "./app.js";
import { ENGINE } from "./engine.js";

start(ENGINE, (engine) => mount(<App engine={engine} />));
