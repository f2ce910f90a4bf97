// Makes the game's page from the program that CMake has built: as one file, as a site, and as a zip.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";
import { zipSync } from "fflate";
import { PNG } from "pngjs";

import { type GameModule, instantiate, type MakeModule } from "../page/module.ts";
import { optimised } from "./optimise.ts";
import { buildFolder, singleFile, siteFolder, top } from "./paths.ts";

const glue = `${buildFolder}/bin/game.mjs`;
const iconSizes = [192, 512];

function bundled(entry: string, define: Record<string, string> = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [`${top}/web/page/${entry}`],
    alias: { "compiled-game": glue },
    define,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** The game paints its own icon. */
function iconFile(game: GameModule, size: number): Buffer {
  const png = new PNG({ width: size, height: size });
  png.data.set(game.icon(size));
  return PNG.sync.write(png);
}

/** Returns the licence of each work that the page holds a copy of, as text that is safe in HTML. */
function credits(): string {
  const packages = ["fflate", "idb", "linebreak", "pako", "unicode-trie"];
  const files = [
    ...readFileSync(`${buildFolder}/licences.list`, "utf8").trim().split(";"),
    ...packages.map((name) => `${top}/web/node_modules/${name}/LICENSE`),
  ];
  const texts = files.map((file) => readFileSync(file, "utf8"));
  return texts.join("\n----\n").replaceAll("<", "(").replaceAll(">", ")");
}

function pageText(parts: Record<string, string>): string {
  const template = readFileSync(`${top}/web/page/index.html`, "utf8");
  return template.replace(
    /(?:\/\*)?\{\{(\w+)\}\}(?:\*\/)?/g,
    (_, name: string) => parts[name] ?? "",
  );
}

function manifest(): string {
  return JSON.stringify({
    name: "Cheery Chimp",
    start_url: ".",
    display: "standalone",
    background_color: "#17352b",
    icons: iconSizes.map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}` })),
  });
}

function siteFiles(page: string, game: GameModule): Record<string, Buffer> {
  const files: Record<string, Buffer> = {
    "index.html": Buffer.from(page),
    "manifest.json": Buffer.from(manifest()),
    ...Object.fromEntries(iconSizes.map((size) => [`icon-${size}.png`, iconFile(game, size)])),
  };
  const worker = bundled("worker.ts", {
    VERSION: JSON.stringify(createHash("sha256").update(page).digest("hex")),
    FILES: JSON.stringify(Object.keys(files)),
  });
  return { ...files, "worker.js": Buffer.from(worker) };
}

const wasm = readFileSync(optimised(`${buildFolder}/bin/game.wasm`));
const { default: make } = (await import(pathToFileURL(glue).href)) as { default: MakeModule };
const game = await instantiate(make, await WebAssembly.compile(new Uint8Array(wasm)));
const page = pageText({
  icon: iconFile(game, 48).toString("base64"),
  game: gzipSync(wasm, { level: 9 }).toString("base64"),
  credits: credits(),
  script: bundled("main.ts"),
});

const site = siteFiles(page, game);
rmSync(siteFolder, { recursive: true, force: true });
mkdirSync(siteFolder);
for (const [name, bytes] of Object.entries(site)) {
  writeFileSync(`${siteFolder}/${name}`, bytes);
}
writeFileSync(`${buildFolder}/cheery-chimp-web.zip`, zipSync(site));
writeFileSync(singleFile, page.replace(/^ *<link data-hosted.*\n/gm, ""));
