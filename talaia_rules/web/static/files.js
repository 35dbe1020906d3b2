// Records as files.
import { h } from "./dom.js";

/** @param {string} game @param {string} record */
export function saveRecord(game, record) {
  const href = URL.createObjectURL(new Blob([record], { type: "application/toml" }));
  h("a", { href, download: `${game}.toml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file's text, in the encodings that the command line reads. @param {File} file */
export async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  const wide = first === 0xfe || first === 0 ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "";
  try {
    return new TextDecoder(wide || "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
