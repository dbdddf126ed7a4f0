/** A phone that sleeps holds up the deal, so a playing one keeps its screen on. */

import { useEffect } from "preact/hooks";

/** Browsers allow it only over HTTPS, may refuse it to save the battery, and end it whenever the tab is hidden. */
export function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = (): void => {
      // After a refusal the screen dims as it would have, which needs no word.
      if (!document.hidden) held = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      held?.then((lock) => lock?.release());
    };
  }, [wanted]);
}
