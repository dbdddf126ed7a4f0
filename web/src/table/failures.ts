/** Why a request came to nothing, in the reader's language. */

import { FairseatError } from "../protocol/errors.js";
import { bilingual, type Language } from "../ui/i18n.js";
import { problemText } from "../ui/wording/problems.js";
import { ApiError } from "./api.js";

const TEXT = bilingual(
  {
    codes: {
      offline: "The host's computer is not answering. Check the Wi-Fi.",
      unauthorized: "The host's computer does not know this browser. Join again, or open the host's link again.",
      forbidden: "This browser is not allowed to do that.",
      not_found: "That is not there any more.",
      name_taken: "Somebody at this table has that name. Choose another.",
      not_open: "The host has closed this table to new players.",
      full: "There is no room for more.",
      typo: "That code is cut short or has a typo. Copy it again, whole.",
      too_large: "That is too long.",
      too_many: "Too many requests at once. Wait a moment.",
      system: "The host's computer had a fault. Try again.",
      not_stored: "This browser could not save that step, so it has not been sent.",
      other_game: "The host's computer sent the record of another game.",
    } as Record<string, string>,
    stage: (detail: string) => `The game is not at that step: ${detail}`,
    refused: (detail: string) => `That was refused: ${detail}`,
    bug: (detail: string) => `This page failed, which says nothing about the game: ${detail}`,
  },
  {
    codes: {
      offline: "连不上法官的电脑，请检查 Wi-Fi。",
      unauthorized: "法官的电脑不认识这个浏览器。请重新加入，或重新打开法官链接。",
      forbidden: "这个浏览器无权这样做。",
      not_found: "要找的内容已不存在。",
      name_taken: "这个名字已经有人用了，请换一个。",
      not_open: "法官已停止接受新玩家。",
      full: "已经满了。",
      typo: "这串字符不完整或有错字，请重新完整复制。",
      too_large: "内容太长了。",
      too_many: "请求太频繁，请稍等。",
      system: "法官的电脑出错了，请重试。",
      not_stored: "这个浏览器没能保存这一步，因此没有发送。",
      other_game: "法官的电脑发来的是另一局的记录。",
    },
    stage: (detail) => `游戏现在不在这一步：${detail}`,
    refused: (detail) => `没有成功，请检查输入：${detail}`,
    bug: (detail) => `页面出错了，这与游戏本身无关：${detail}`,
  },
);

export function failureText(error: unknown, language: Language): string {
  const t = TEXT[language];
  if (error instanceof FairseatError) return problemText(error.problem, language);
  if (!(error instanceof ApiError)) return t.bug(String(error));
  return t.codes[error.code] ?? (error.code === "stage" ? t.stage : t.refused)(error.message);
}
