/** One moment of a deal. A large deal has millions of steps, so it is dealt again for each instead of being kept. */

import type { Hex } from "./hash.js";
import { type Step, sample } from "./sampler.js";
import type { Setup } from "./setup.js";

export type Moment = {
  index: number;
  total: number;
  step: Step;
  /** The label of the draw under way, if the roles are already dealt. */
  draw: string | undefined;
  /** What each position holds after this step. A free position has a hole. */
  placed: (string | undefined)[];
};

/** `index` counts from 0, and one past the end gives the last step. */
export function momentAt(seed: Hex, setup: Setup, index: number): Moment {
  const moment: Moment = { index: 0, total: 0, step: { step: "deck" }, draw: undefined, placed: [] };
  sample(seed, setup, (step) => {
    if (moment.total++ > index) return;
    moment.index = moment.total - 1;
    moment.step = step;
    if (step.step === "draw") {
      moment.draw = step.label;
      moment.placed = [];
    }
    if (step.step === "place" && step.taken) moment.placed[step.position - 1] = step.role;
  });
  return moment;
}
