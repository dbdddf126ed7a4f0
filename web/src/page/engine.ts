/** The functions that the page calls in its worker. */

import { plausibleView } from "../protocol/bluffs.js";
import { momentAt } from "../protocol/replay.js";
import type { Remote } from "../ui/worker.js";
import { move } from "./moves.js";
import { screen } from "./screen.js";

export const ENGINE = { move, screen, momentAt, plausibleView };
export type Engine = Remote<typeof ENGINE>;
