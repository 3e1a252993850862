// The zip that a student hands in, and opens again.

import { zipSync } from "fflate";
import { download } from "../../../processing/hosts/browser/page/downloads.js";
import { say } from "../../../processing/hosts/browser/page/words.js";
import { WORKER } from "./checker.js";
import { zipName } from "./names.js";
import { encoded } from "./texts.js";

/** @import { Python } from "../../../processing/hosts/browser/page/python.js" */
/** @import { Settings } from "./lesson.js" */
/** @import { Texts } from "./texts.js" */

const MOST_MEGABYTES = 20; // of a zip that is opened

/**
 * Ask the browser to save the work. A page is never told whether it did.
 * @param {string} student @param {Texts} texts @param {Settings} settings
 */
export function downloadZip(student, texts, { lesson, card }) {
  const files = { ...texts, ...card, "student.json": JSON.stringify({ version: 1, student }) };
  const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(encoded(files)));
  const zip = new File([bytes], zipName(lesson.zip, student), { type: "application/zip" });
  download(zip.name, zip);
  return zip;
}

/** @param {File} first @param {File} second */
export async function haveSameBytes(first, second) {
  if (first.size !== second.size) return false;
  const [one, other] = await Promise.all([first, second].map(bytesOf));
  return one.every((byte, at) => byte === other[at]);
}

/**
 * Read a zip with the Python code of `maze check`. `student` is empty if the zip holds no name.
 * @param {File} file @param {Python} python @param {Settings} settings
 * @returns {Promise<{files: Texts, student: string}>}
 */
export async function readZip(file, python, { lesson }) {
  if (file.size > MOST_MEGABYTES * 1e6 || !/\.zip$/i.test(file.name)) {
    throw new Error(say("web-not-a-zip", { name: file.name, limit: MOST_MEGABYTES }));
  }
  const files = { [file.name]: await bytesOf(file) };
  return new Promise((resolve, reject) => {
    const job = python.start(
      { module: WORKER, files, settings: { lesson, open: file.name } },
      (answer) => {
        if (answer.kind === "opened") resolve({ files: answer.files, student: answer.student });
        else if (answer.kind === "refused" || answer.kind === "crashed")
          reject(new Error(answer.text));
        else return;
        job.stop();
      },
    );
  });
}

/** @param {File} file */
async function bytesOf(file) {
  return new Uint8Array(await file.arrayBuffer());
}
