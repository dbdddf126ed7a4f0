/**
 * A reader for the part of JSON that a record may use: objects, arrays, strings and positive integers.
 * `JSON.parse` will not do, since it hides repeated keys and `1.0` and builds whatever it is given.
 */

import { malformed } from "./errors.js";
import { byteLength } from "./text.js";

export const MAX_BYTES = 16 * 2 ** 20;
const MAX_VALUES = 131_072;
/** Well above what four nested picks need, and far below what would exhaust the stack. */
const MAX_DEPTH = 32;
/** The longest note, with every byte written as an escape. */
const MAX_LITERAL = 6 * 2048 + 2;

const SPACE = /[ \t\n\r]*/y;
const NUMBER = /[-\d][-+.\deE]{0,32}/y;

/** Reads the value that opens `source`, and gives it with whatever follows it. */
export function readJson(source: string): { value: unknown; rest: string } {
  if (source.length > MAX_BYTES || byteLength(source) > MAX_BYTES) malformed("too_large");
  let at = source.startsWith("\ufeff") ? 1 : 0;
  let values = 0;

  function match(pattern: RegExp): string {
    pattern.lastIndex = at;
    const found = pattern.exec(source)?.[0] ?? "";
    at += found.length;
    return found;
  }

  function eat(mark: string): boolean {
    match(SPACE);
    if (source[at] !== mark) return false;
    at++;
    return true;
  }

  function members(close: string, path: string, member: () => void): void {
    if (eat(close)) return;
    do member();
    while (eat(","));
    if (!eat(close)) malformed("json", path);
  }

  /** Called after the opening quote. */
  function string(path: string): string {
    const start = at - 1;
    for (; at < source.length && source[at] !== '"'; at += source[at] === "\\" ? 2 : 1) {
      if (at - start > MAX_LITERAL) malformed("too_large", path);
    }
    try {
      return JSON.parse(source.slice(start, ++at));
    } catch {
      malformed("json", path);
    }
  }

  function value(path: string, depth: number): unknown {
    if (++values > MAX_VALUES || depth > MAX_DEPTH) malformed("too_large", path);
    if (eat('"')) return string(path);
    if (eat("[")) {
      const array: unknown[] = [];
      members("]", path, () => array.push(value(`${path}/${array.length}`, depth + 1)));
      return array;
    }
    if (eat("{")) {
      // With no prototype, "__proto__" is a key like any other.
      const object: Record<string, unknown> = Object.create(null);
      members("}", path, () => {
        const key = eat('"') ? string(path) : malformed("json", path);
        if (key in object) malformed("repeated_key", child(path, key));
        if (!eat(":")) malformed("json", path);
        object[key] = value(child(path, key), depth + 1);
      });
      return object;
    }
    const digits = match(NUMBER) || malformed("json", path);
    return /^[1-9]\d*$/.test(digits) ? Number(digits) : malformed("integer", path);
  }

  const whole = value("", 0);
  match(SPACE);
  return { value: whole, rest: source.slice(at) };
}

/** A path gets shown to people, so a stranger's key goes into it only in a short and harmless form. */
export function child(path: string, key: string): string {
  return `${path}/${key.slice(0, 32).replace(/\W/g, "?")}`;
}
