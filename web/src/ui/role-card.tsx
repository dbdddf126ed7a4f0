/** A role that shows only while it is held. It is given a view and nothing else, so a bluff cannot look different. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../protocol/record.js";
import type { View } from "../protocol/views.js";
import { Button } from "./controls.js";
import { bilingual, isolate, useText } from "./i18n.js";
import { Icon } from "./icon.js";
import { NAMES, seatLabel } from "./wording/names.js";

const TEXT = bilingual(
  {
    hold: "Hold to see your role",
    release: "Let go to hide it",
    hidden: "Make sure that nobody is looking.",
    role: "Your role",
    sees: (label: string, seats: string) => `You see (${label}): ${seats}`,
    nobody: "nobody",
  },
  {
    hold: "按住查看身份",
    release: "松开即隐藏",
    hidden: "请确认旁边没有人在看。",
    role: "你的身份",
    sees: (label, seats) => `你看到（${label}）：${seats}`,
    nobody: "无人",
  },
);

export function RoleCard({ view, seats }: { view: View; seats: Seat[] }): VNode {
  const t = useText(TEXT);
  const names = useText(NAMES);
  const [shown, setShown] = useState(false);
  const hide = (): void => setShown(false);
  useEffect(() => {
    // A phone's task switcher keeps a picture of the page as it was left.
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, []);

  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    setShown(event.type === "keydown");
  };
  const list = (seen: number[]): string => names.list(seen.map((seat) => seatLabel(seats, seat))) || t.nobody;

  // The button is above the face, so that a long view cannot push it from under the finger.
  return (
    <div class="role-card">
      <Button
        label={shown ? t.release : t.hold}
        icon="eye"
        aria-pressed={shown}
        onPointerDown={() => setShown(true)}
        onPointerUp={hide}
        onPointerLeave={hide}
        onPointerCancel={hide}
        onBlur={hide}
        onKeyDown={onKey}
        onKeyUp={onKey}
        onContextMenu={(event) => event.preventDefault()}
        // A screen reader cannot hold: it sends a click with no pointer, and that toggles.
        onClick={(event) => event.detail === 0 && setShown(!shown)}
      />
      <div class="face" aria-live="polite">
        {shown ? (
          <>
            <span>{t.role}</span>
            <bdi class="role">{view.role}</bdi>
            {view.sight.map((line) => (
              <p>{t.sees(isolate(line.label), list(line.seats))}</p>
            ))}
          </>
        ) : (
          <>
            <Icon name="lock" />
            <p>{t.hidden}</p>
          </>
        )}
      </div>
    </div>
  );
}
