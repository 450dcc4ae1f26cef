import { createHmac, randomBytes, randomUUID } from "node:crypto";
import { APP_ID } from "./credentials.ts";

export interface Delivery {
  id: string;
  event: string;
  payload: Record<string, unknown>;
  /** One for each time it was sent. The status is 0 if nothing answered in time. */
  attempts: { status: number; milliseconds: number }[];
}

const GITHUB_TIME_OUT_MS = 10_000;

export class Webhooks {
  readonly secret = randomBytes(16).toString("hex");
  /** Every event so far, sent or not. */
  readonly deliveries: Delivery[] = [];
  /** The App's webhook address. Without one, events are only recorded, to be sent in any order or never. */
  url: string | undefined;

  async emit(event: string, payload: Record<string, unknown>): Promise<Delivery> {
    const delivery = { id: randomUUID(), event, payload, attempts: [] };
    this.deliveries.push(delivery);
    if (this.url) await this.send(delivery);
    return delivery;
  }

  /** Sending a delivery again keeps its id, as GitHub's redelivery does. Resolves to the status of the answer. */
  async send(delivery: Delivery, url = this.url): Promise<number> {
    if (!url) throw new Error("The stand-in has no webhook address.");
    const body = JSON.stringify(delivery.payload);
    const started = performance.now();
    const status = await fetch(url, {
      method: "POST",
      body,
      signal: AbortSignal.timeout(GITHUB_TIME_OUT_MS),
      headers: {
        "content-type": "application/json",
        "user-agent": "GitHub-Hookshot/stand-in",
        "x-github-delivery": delivery.id,
        "x-github-event": delivery.event,
        "x-github-hook-installation-target-id": String(APP_ID),
        "x-github-hook-installation-target-type": "integration",
        "x-hub-signature-256": `sha256=${createHmac("sha256", this.secret).update(body).digest("hex")}`,
      },
    })
      .then((response) => response.text().then(() => response.status))
      .catch(() => 0);
    delivery.attempts.push({ status, milliseconds: performance.now() - started });
    return status;
  }
}
