/** The roles as the host is editing them. Each change is saved on the server, whose copy is what every device shows. */

import { useEffect, useState } from "preact/hooks";
import type { SetupChoice, Table } from "../api.js";
import type { Room } from "../room.js";
import type { NextGame } from "./next-game.js";

/** `saved` is the revision that holds it. */
type Edit = { choice: SetupChoice; saved?: number; refusal?: unknown };

export type Draft = {
  choice: SetupChoice;
  /** The choice is not yet the one that would be dealt. */
  unsaved: boolean;
  refusal: unknown;
  /** Whatever is not named stays as it is, with the options that only the API can set. */
  change: (changes: SetupChoice) => void;
};

/** A board is saved once the typing pauses, since on a phone nothing may ever take the focus from its field. */
const PAUSE_MS = 300;

export function hasRoles({ preset, roles, file }: SetupChoice): boolean {
  return Boolean((preset ?? roles ?? file)?.trim());
}

export function useDraft(room: Room, next: NextGame, blank: SetupChoice): Draft {
  const [edit, setEdit] = useState<Edit>();
  const edited = edit?.choice;
  useEffect(() => {
    if (!edited || !hasRoles(edited)) return;
    const settle = (result: Partial<Edit>): void =>
      setEdit((latest) => (latest?.choice === edited ? { choice: edited, ...result } : latest));
    const save = (): Promise<void> =>
      room.host<Table>("PATCH", "", { setup: edited }).then(
        ({ revision }) => settle({ saved: revision }),
        (refusal) => settle({ refusal }),
      );
    if (edit.saved !== undefined) return;
    const timer = setTimeout(() => room.act(save), PAUSE_MS);
    return () => clearTimeout(timer);
    // A change that was lost with the connection is sent again when that comes back.
  }, [edited, room.state.link]);

  const unsaved = edit !== undefined && (edit.saved === undefined || next.revision < edit.saved);
  const choice = unsaved ? edit.choice : (next.choice ?? blank);
  return {
    choice,
    unsaved,
    refusal: edit?.refusal,
    change: (changes) => setEdit({ choice: { ...choice, ...changes } }),
  };
}
