/** English and Simplified Chinese. Wording lives beside its component, and the compiler keeps the two in step. */

import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { preference, setPreference } from "./dom.js";

export type Language = "en" | "zh";
export type Bilingual<T> = Record<Language, T>;

const TAGS: Bilingual<string> = { en: "en", zh: "zh-Hans" };
const Chosen = createContext<[Language, (language: Language) => void]>(["en", () => {}]);

export function bilingual<T>(en: T, zh: NoInfer<T>): Bilingual<T> {
  return { en, zh };
}

export function useLanguage(): Language {
  return useContext(Chosen)[0];
}

export function useText<T>(text: Bilingual<T>): T {
  return text[useLanguage()];
}

/** A record's text inside a sentence. Right-to-left names cannot reorder the words around them. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

export function localTime(seconds: number, language: Language): string {
  const date = new Date(seconds * 1000);
  // A record may name a round beyond the last date that a browser knows.
  if (Number.isNaN(date.getTime())) return `Unix ${seconds}`;
  return date.toLocaleString(TAGS[language], { dateStyle: "medium", timeStyle: "long" });
}

function firstLanguage(): Language {
  const wanted = [preference("language") ?? "", ...navigator.languages].find((tag) => /^(en|zh)\b/i.test(tag));
  return wanted?.toLowerCase().startsWith("zh") ? "zh" : "en";
}

export function LanguageProvider({ children }: { children: ComponentChildren }): VNode {
  const [language, setLanguage] = useState(firstLanguage);
  useLayoutEffect(() => {
    document.documentElement.lang = TAGS[language];
  }, [language]);
  const choose = (chosen: Language): void => {
    setPreference("language", chosen);
    setLanguage(chosen);
  };
  return <Chosen.Provider value={[language, choose]}>{children}</Chosen.Provider>;
}

/** Names the other language in that language, so that whoever needs it can read it. */
export function LanguageSwitch(): VNode {
  const [language, choose] = useContext(Chosen);
  const other = language === "en" ? "zh" : "en";
  return (
    <button type="button" class="quiet" lang={TAGS[other]} onClick={() => choose(other)}>
      {other === "zh" ? "中文" : "English"}
    </button>
  );
}
