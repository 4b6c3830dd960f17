// gridpress.html and site/: the pages with the engine in web workers.
import { isSite } from "packed:contents";
import { openPage } from "../pages.js";
import { connectWorkers } from "./carrier.js";

await openPage(connectWorkers);
// Where this is refused, as in a private window, the site still works while there is a network.
if (isSite) navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
