import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";

const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".json", "application/json"],
  [".png", "image/png"],
]);

/**
 * Serves a folder as the plainest of hosts would, under a path of some depth and without compression.
 * @param {string} folder
 */
export async function host(folder) {
  const place = "/some/where/";
  let sent = 0;
  const server = http.createServer(({ url = "" }, response) => {
    const name = url.replace(place, "") || "index.html";
    if (!fs.readdirSync(folder).includes(name)) return response.writeHead(404).end();
    const bytes = fs.readFileSync(path.join(folder, name));
    sent += bytes.length;
    const type = TYPES.get(path.extname(name)) ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${place}`,
    bytesSent: () => sent,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
