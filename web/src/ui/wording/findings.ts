/** What an audit found, in the program's own words. */

import type { Finding, Warning } from "../../protocol/audit.js";
import type { Pin } from "../../protocol/pins.js";
import { entryOf, type GameRecord } from "../../protocol/record.js";
import { isolate, type Message, message, wording } from "../i18n.js";

const PINS = {
  commitment: message("page-report-pin-commitment"),
  moderator: message("page-moderator"),
  roster: message("page-report-pin-roster"),
  roster_posted: message("page-report-pin-roster-posted"),
  deal: message("page-report-pin-deal"),
  nonce: message("page-report-pin-nonce"),
  seal: message("page-report-pin-seal"),
  silent: message("page-report-pin-silent"),
  role: message("page-report-pin-role"),
  flip: message("page-flips-title"),
};

const FAULTS = {
  wrong_commitment: message("finding-wrong-commitment"),
  stray_opening: message("finding-stray-opening"),
  false_opening: message("finding-false-opening"),
  shut_seal: message("finding-shut-seal"),
  bad_beacon: message("finding-bad-beacon"),
  envelope_count: message("finding-envelope-count"),
  wrong_secret: message("finding-wrong-secret"),
  wrong_setup: message("finding-wrong-setup"),
  wrong_envelope: message("finding-wrong-envelope"),
  wrong_roles: message("finding-wrong-roles"),
  wrong_draws: message("finding-wrong-draws"),
  envelopes_unchecked: message("finding-envelopes-unchecked"),
  unsigned_flip: message("finding-unsigned-flip"),
  flip_of_other_deal: message("finding-flip-of-other-deal"),
};

export function pinName(pin: Pin["pin"]): string {
  return wording(PINS[pin]);
}

function nonceOf(record: GameRecord, seat: number): string {
  const entry = entryOf(record, seat);
  return isolate(entry && "nonce" in entry ? entry.nonce : "");
}

function faultOf(finding: Finding | Warning, record: GameRecord): Message {
  switch (finding.code) {
    case "bad_signature":
      return message("finding-bad-signature", {
        part: finding.statement === "commitment" ? "terms" : finding.statement,
      });
    case "pin_mismatch":
      // The program goes on to show both values, which for a role would tell the real card from a bluff.
      return message("page-pin-mismatch", { pin: pinName(finding.pin) });
    case "false_flip":
      // As signed, since two spellings of one role would read the same once translated.
      return finding.dealt === undefined
        ? message("finding-flip-of-no-seat")
        : message("finding-false-flip", { announced: isolate(finding.announced), dealt: isolate(finding.dealt) });
    case "two_flips":
      return message("finding-two-flips", { first: isolate(finding.first), second: isolate(finding.second) });
    case "untidy_nonce":
      return message("finding-untidy-nonce", { nonce: nonceOf(record, finding.seat) });
    case "mixed_scripts":
      return message("finding-mixed-scripts", { nonce: nonceOf(record, finding.seat) });
    default:
      return FAULTS[finding.code];
  }
}

export function findingOf(finding: Finding | Warning, record: GameRecord): Message {
  const fault = faultOf(finding, record);
  return "seat" in finding && finding.seat ? message("finding-at-seat", { seat: String(finding.seat), fault }) : fault;
}
