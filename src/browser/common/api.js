// Talking to `gridpress serve`. src/server/job_stream.h describes the replies.
import { html } from "./dom.js";
/** @import { Problem } from "./types.js" */

/** @typedef {{stage: string, done: number, total: number}} Progress */
/** @typedef {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} Watch */

/** The server's reasons for not doing what was asked. */
export class Refusal extends Error {
  /** @param {Problem[]} problems */
  constructor(problems) {
    super(problems[0].cause);
    this.problems = problems;
  }
}

/**
 * @param {string} path
 * @param {BodyInit} body
 * @param {Watch} watch
 * @returns {Promise<any>}
 */
async function post(path, body, { signal, onProgress }) {
  const response = await fetch(path, { method: "POST", body, signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; (chunk = (await reader?.read())?.value) !== undefined;) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop() ?? "";
    for (const reply of lines.map((line) => JSON.parse(line))) {
      if (reply.problems) throw new Refusal(reply.problems);
      if (!reply.progress) return reply.result;
      onProgress?.(reply.progress);
    }
  }
  throw new TypeError("the reply broke off");
}

/**
 * Runs a job. Aborting the signal stops the server's work too.
 * @param {string} job
 * @param {object} request
 * @param {Watch} watch
 */
export const ask = (job, request, watch = {}) => post(`/api/${job}`, JSON.stringify(request), watch);

/**
 * @param {Blob} file
 * @returns {Promise<string>} Its id on the server.
 */
export const upload = (file) => post("/api/files", file, {});

/** @param {string} id */
export const fileAddress = (id) => `/api/files?id=${id}`;

/**
 * What to tell the user of a failed request: nothing, if they cancelled it.
 * @param {unknown} error
 * @returns {Problem[]}
 */
export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  if (error instanceof DOMException && error.name === "AbortError") return [];
  console.error(error);
  const [cause, cure] = ["gridpress does not answer", "check that `gridpress serve` is still running"];
  return [{ severity: "error", cause, cure, key: "", file: "", line: 0 }];
}

/**
 * Makes a sentence of a message, and sets what stands in backticks as code.
 * @param {string} text
 */
export function sentence(text) {
  const capital = text.replace(/^(?!gridpress)[a-z]/, (letter) => letter.toUpperCase());
  const closed = /[.?!]$/.test(text) ? capital : `${capital}.`;
  return closed.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

/**
 * @param {Problem} problem
 * @param {string} [place]
 */
export function problemText({ severity, cause, cure }, place) {
  return html(
    "p",
    { class: `problem ${severity}`, lang: "en", dir: "ltr" },
    !!place && html("strong", {}, `${place}: `),
    sentence(cause),
    cure ? [" ", ...sentence(cure)] : [],
  );
}
