/** Why a request came to nothing, in the reader's language. */

import { FairseatError } from "../protocol/errors.js";
import { type Message, message, say, wording } from "../ui/i18n.js";
import { problemText, refusalText } from "../ui/wording/problems.js";
import { ApiError, type Refusal } from "./api.js";

/** What the server never says, and `unauthorized`, whose own sentence is for the author of a program. */
const OWN: Record<string, Message> = {
  offline: message("page-failure-code-offline"),
  unauthorized: message("page-failure-code-unauthorized"),
  not_stored: message("page-failure-code-not-stored"),
  no_flip: message("page-failure-code-no-flip"),
  box_gone: message("page-failure-code-box-gone"),
  box_altered: message("page-failure-code-box-altered"),
  no_storage: message("page-failure-code-no-storage"),
  seated_here: message("page-failure-code-seated-here"),
  other_game: message("page-failure-code-other-game"),
};

export function serverText(refusal: Refusal | null | undefined, english: string): string {
  try {
    if (refusal) return refusalText(refusal, refusal.places);
  } catch {
    // A page left open across an upgrade of the server can meet a message that it does not hold.
  }
  return say("page-failure-refused", { detail: english });
}

export function failureText(error: unknown): string {
  if (error instanceof FairseatError) return problemText(error.problem);
  if (!(error instanceof ApiError)) return say("page-app-bug", { detail: String(error) });
  const own = OWN[error.code];
  return own ? wording(own) : serverText(error.refusal, error.message);
}
