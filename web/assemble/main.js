// Assembles the site from the page's sources and a game that is already built. web/build runs it.
//
// Usage: node web/assemble/main.js GAME_FOLDER SITE_FOLDER
// GAME_FOLDER holds duckman.js, duckman.wasm.xz, music/ and fonts/. SITE_FOLDER must not exist yet.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync, transformSync } from "esbuild";
import { addressTags } from "./link_preview.js";

/** @typedef {string | Uint8Array} Contents */

const [gameFolder, siteFolder] = process.argv.slice(2);
if (!siteFolder) throw new Error("Usage: node web/assemble/main.js GAME_FOLDER SITE_FOLDER");

/**
 * The files that the service worker stores.
 * @type {{url: string, revision: string | null, integrity: string}[]}
 */
const versionFiles = [];

/** @type {(path: string) => string} */
const source = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** @type {(contents: Contents, encoding: "hex" | "base64") => string} */
const hash = (contents, encoding) => createHash("sha256").update(contents).digest(encoding);

/** @type {(folder: string) => string[]} */
const listFiles = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"))
    .sort();

/** @type {(path: string, contents: Contents) => void} */
function write(path, contents) {
  mkdirSync(dirname(join(siteFolder, path)), { recursive: true });
  writeFileSync(join(siteFolder, path), contents);
}

/**
 * Publishes a file whose path is the same in every version. The revision makes Workbox bypass the HTTP cache.
 * @type {(path: string, contents: Contents, revision?: string | null) => void}
 */
function publish(path, contents, revision = hash(contents, "hex")) {
  write(path, contents);
  versionFiles.push({ url: path, revision, integrity: `sha256-${hash(contents, "base64")}` });
}

/**
 * Publishes a file at a path that changes with its contents, so that no cache can serve a stale copy. Returns the path.
 * @type {(name: string, contents: Contents) => string}
 */
function publishWithHash(name, contents) {
  const path = `files/${hash(contents, "hex").slice(0, 12)}/${name}`;
  publish(path, contents, null);
  return path;
}

/** @type {(entry: string, format: "esm" | "iife", define: Record<string, string>) => string} */
const bundle = (entry, format, define) =>
  buildSync({ entryPoints: [source(entry)], bundle: true, minify: true, write: false, format, define }).outputFiles[0].text;

/** @type {(name: string) => Contents} */
function readGameFile(name) {
  const contents = readFileSync(join(gameFolder, name));
  return name.endsWith(".js") ? transformSync(contents, { minify: true, format: "esm" }).code : contents;
}

const previewTags = addressTags(process.env.DUCKMAN_WEB_URL);
mkdirSync(siteFolder);
const gameFiles = Object.fromEntries(listFiles(gameFolder).map((name) => [name, publishWithHash(name, readGameFile(name))]));

let page = readFileSync(source("index.html"), "utf8").replace("<!-- og:url and og:image -->", () => previewTags);
for (const [name, contents] of Object.entries({
  "start.js": bundle("start.js", "esm", { GAME_FILES: JSON.stringify(gameFiles) }),
  "xz-decompress.js": readFileSync(source("node_modules/xz-decompress/dist/package/xz-decompress.js")),
  "logo.png": readFileSync(source("../assets/sprites/logo.png")),
})) {
  page = page.replace(`src="${name}"`, `src="${publishWithHash(name, contents)}"`);
}
publish("index.html", page);
for (const path of ["manifest.webmanifest", ...listFiles(source("icons")).map((name) => `icons/${name}`)]) {
  publish(path, readFileSync(source(path)));
}
write("preview.png", readFileSync(source("preview.png")));
write("service-worker.js", bundle("worker/main.js", "iife", { VERSION_FILES: JSON.stringify(versionFiles) }));
