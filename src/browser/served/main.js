// The pages under `gridpress serve`. src/server/job_stream.h describes the replies.
import { Refusal } from "../common/api.js";
import { openPage } from "../pages.js";
/** @import { Carrier, Reply, Watch } from "../common/api.js" */

/**
 * A request that cannot be sent, or whose reply breaks off, fails with a TypeError.
 * @param {unknown} error
 * @returns {never}
 */
function explain(error) {
  if (!(error instanceof TypeError)) throw error;
  throw Refusal.of("gridpress does not answer", "check that `gridpress serve` is still running");
}

/**
 * @param {string} path
 * @param {BodyInit} body
 * @param {Watch} watch
 * @returns {Promise<Reply>}
 */
async function post(path, body, { signal, onProgress }) {
  const response = await fetch(path, { method: "POST", body, signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; (chunk = (await reader?.read())?.value) !== undefined;) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop() ?? "";
    for (const reply of lines.map((line) => JSON.parse(line))) {
      if (!reply.progress) return reply;
      onProgress?.(reply.progress);
    }
  }
  throw new TypeError("the reply broke off");
}

/** @type {Carrier} */
const server = {
  answer: (job, request, watch) => post(`/api/${job}`, request, watch).catch(explain),
  upload: (file) => post("/api/files", file, {}).catch(explain),
  download: (id) =>
    fetch(`/api/files?id=${id}`)
      .then((response) => (response.ok ? response.blob() : undefined))
      .catch(explain),
  resource: (name) => fetch(`/${name}`).then((response) => response.blob()),
};

await openPage(async () => server, location.pathname.replace(/.*\/|\.html$/g, ""));
