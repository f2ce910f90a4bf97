import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";

import sirv from "sirv";

export interface Site {
  address: string;
  server: Server;
}

/** Serves a folder to this computer alone. Port 0 stands for any that is free. */
export function serve(folder: string, port = 0): Promise<Site> {
  const server = createServer(sirv(folder, { dev: true }));
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      resolve({ address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server });
    });
  });
}
