/** "Chunks": a record's bytes as tokens short enough for a chat message. */

import { concatBytes } from "@noble/curves/utils.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { malformed, refuse } from "./errors.js";
import { H, type Hex } from "./hash.js";
import { MAX_BYTES } from "./json.js";
import { CHUNK_BYTES, type Chunk, writeToken } from "./tokens.js";

function idOf(bytes: Uint8Array): Hex {
  return H("chunks", bytes).slice(0, 16);
}

export function writeChunks(json: string): string[] {
  const all = utf8ToBytes(json);
  if (all.length > MAX_BYTES) malformed("too_large");
  const id = idOf(all);
  const total = Math.ceil(all.length / CHUNK_BYTES);
  return Array.from({ length: total }, (_, i) => {
    const bytes = all.subarray(i * CHUNK_BYTES, (i + 1) * CHUNK_BYTES);
    return writeToken({ kind: "chunk", id, number: i + 1, total, bytes });
  });
}

/** The chunks of each file, in the order in which the files first appear. */
export function groupChunks(chunks: Chunk[]): [Chunk, ...Chunk[]][] {
  const groups = new Map<string, [Chunk, ...Chunk[]]>();
  for (const chunk of chunks) {
    const name = `${chunk.id}/${chunk.total}`;
    const group = groups.get(name);
    if (group) group.push(chunk);
    else groups.set(name, [chunk]);
  }
  return [...groups.values()];
}

export function joinChunks(group: [Chunk, ...Chunk[]]): Uint8Array {
  const [{ id, total }] = group;
  const pieces = new Array<Uint8Array | undefined>(total).fill(undefined);
  for (const { number, bytes } of group) pieces[number - 1] ??= bytes;
  const missing = pieces.flatMap((piece, i) => (piece ? [] : i + 1));
  if (missing.length > 0) refuse({ code: "typo", reason: "missing_chunks", missing, total });
  const joined = concatBytes(...pieces.filter((piece) => piece !== undefined));
  return idOf(joined) === id ? joined : malformed("chunk_id");
}
