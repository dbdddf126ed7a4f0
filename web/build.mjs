// @ts-check
/** `node build.mjs OUT_DIR` writes each page as one HTML file that needs nothing else. */

import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** `connect` is the page's `connect-src`: "'self'" for one that talks to its server. */
const PAGES = [
  { file: "page.html", entry: "src/page/main.tsx", sheet: "src/ui/styles/index.css", connect: "'none'" },
  { file: "table.html", entry: "src/table/main.tsx", sheet: "src/table/table.css", connect: "'self'" },
];

const MAX_BYTES = 400_000;
const ROOT = fileURLToPath(new URL(".", import.meta.url));
const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><rect width='24' height='24' rx='6' fill='#4740c4'/>" +
  "<path d='M8 5v14m0-6h8v6M8 9h4' fill='none' stroke='#fff' stroke-width='2' stroke-linecap='round'/></svg>";

/** @param {string} entry @param {string} sheet */
async function bundle(entry, sheet) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: { script: entry, style: sheet },
    outdir: "unwritten",
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    // A classic script, because the page starts its worker from the text of that same script.
    format: "iife",
    target: "es2022",
    charset: "utf8",
    legalComments: "none",
    // Given here so that esbuild looks for no configuration in the directories above.
    tsconfigRaw: { compilerOptions: { jsx: "react-jsx", jsxImportSource: "preact" } },
  });
  const text = (/** @type {string} */ end) => outputFiles.find(({ path }) => path.endsWith(end))?.text.trim() ?? "";
  return { script: text(".js"), style: text(".css"), inputs: Object.keys(metafile.inputs) };
}

/** The licence of each library that went into a bundle. @param {string[]} inputs */
async function notices(inputs) {
  const roots = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const texts = [...roots].sort().map(async (root) => {
    const { name, version } = JSON.parse(await readFile(join(ROOT, root, "package.json"), "utf8"));
    return `${name} ${version}\n\n${(await readFile(join(ROOT, root, "LICENSE"), "utf8")).trim()}`;
  });
  return (await Promise.all(texts)).join("\n\n\n").replaceAll("-->", "-- >");
}

/** @param {string} text */
function hash(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** @param {(typeof PAGES)[number]} page */
async function html({ entry, sheet, connect }) {
  const { script, style, inputs } = await bundle(entry, sheet);
  if (/<!--|<\/script/i.test(script)) throw new Error(`${entry} has text that would break out of its script element`);
  const policy = [
    "default-src 'none'",
    `script-src ${hash(script)}`,
    `style-src ${hash(style)}`,
    `connect-src ${connect}`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="referrer" content="no-referrer">
<meta name="google" content="notranslate">
<title>fairseat</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${style}</style>
</head>
<body>
<div id="app"><p class="unstarted">This page needs JavaScript. If you see it in a preview, open it in a browser.<br>
<span lang="zh-Hans">本页需要 JavaScript。如果你在预览中看到这句话，请改用浏览器打开。</span></p></div>
<script>${script}</script>
</body>
</html>
<!--
fairseat is under the MIT or the Apache-2.0 licence, as you choose. This file also holds these libraries.

${await notices(inputs)}
-->
`;
}

const [out, ...extra] = process.argv.slice(2);
if (!out || extra.length > 0) {
  console.error("usage: node build.mjs OUT_DIR");
  process.exit(2);
}
await mkdir(out, { recursive: true });
for (const page of PAGES) {
  const bytes = Buffer.from(await html(page));
  if (bytes.length > MAX_BYTES) throw new Error(`${page.file} has ${bytes.length} bytes, above ${MAX_BYTES}`);
  await writeFile(join(out, page.file), bytes);
  console.log(`${page.file}: ${bytes.length} bytes`);
}
