/** Something that a screen fetches, and fetches again until the network lets it through. */

import { useEffect, useState } from "preact/hooks";
import { refusedAs } from "./api.js";

const RETRY_MS = 2000;

/** The last `value` stays while the next is on its way. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): { value?: T; failure?: unknown } {
  const [loaded, setLoaded] = useState<{ value?: T; failure?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    async function attempt(): Promise<void> {
      try {
        const value = await load();
        if (wanted) setLoaded({ value });
      } catch (failure) {
        if (wanted) setLoaded((held) => ({ ...held, failure }));
        if (refusedAs(failure, "offline", "too_many")) setTimeout(() => wanted && attempt(), RETRY_MS);
      }
    }
    attempt();
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded;
}
