// Serves the built game and opens it in the default browser.

import open from "open";

import { siteFolder } from "./paths.ts";
import { serve } from "./server.ts";

// A browser keeps a save for each port, so the port is always the same.
const port = Number(process.env.PORT ?? 8163);

const { address } = await serve(siteFolder, port).catch((error: unknown) => {
  console.error(`${String(error)}\nTo use another port, set PORT.`);
  process.exit(1);
});
console.log(`Cheery Chimp is at ${address} until you press Ctrl+C.`);
await open(address);
