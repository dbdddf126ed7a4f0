/** The functions that the app calls in its worker. */

import { momentAt } from "../protocol/replay.js";
import type { Remote } from "../ui/worker.js";
import { step } from "./moves.js";
import { scene } from "./scene.js";

export const ENGINE = { step, scene, momentAt };
export type Engine = Remote<typeof ENGINE>;
