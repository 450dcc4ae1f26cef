import { once } from "node:events";
import type { ServerResponse } from "node:http";
import type { AddressInfo, Server } from "node:net";
import { messageOf, ReviewError } from "../support/errors.ts";

/** Returns the port, which the system chooses when `port` is 0. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new ReviewError(`Cannot listen on ${host}, port ${port}: ${messageOf(error)}`);
  }
  return (server.address() as AddressInfo).port;
}

export function answer(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(`${text}\n`);
}
