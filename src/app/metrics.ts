import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Depth } from "./queue/queue.ts";

/** No label names a repository or a person, so /metrics tells a stranger nothing about the code. */
export interface Metrics {
  readonly registry: Registry;
  readonly webhooks: Counter<"status">;
  readonly reviews: Counter<"outcome">;
  readonly reviewSeconds: Histogram;
  readonly blobsFetched: Counter;
  readonly blobsParsed: Counter;
}

export interface Probes {
  readonly queueDepth: () => Promise<Depth>;
  readonly analysisMemoryBytes: () => number;
}

export function createMetrics(probes: Probes): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  new Gauge({
    name: "ue_authority_queue_depth",
    help: "Jobs in the queue, by state.",
    labelNames: ["state"],
    registers,
    async collect(): Promise<void> {
      // The other metrics matter most when the queue is down.
      const depth = await probes.queueDepth().catch(() => ({}));
      this.reset();
      for (const [state, count] of Object.entries(depth)) this.set({ state }, count);
    },
  });
  new Gauge({
    name: "ue_authority_analysis_memory_bytes",
    help: "Resident memory of the analysis processes, each as its last review left it.",
    registers,
    collect(): void {
      this.set(probes.analysisMemoryBytes());
    },
  });
  return {
    registry,
    webhooks: new Counter({
      name: "ue_authority_webhooks_total",
      help: "Webhook deliveries, by the HTTP status of the answer.",
      labelNames: ["status"],
      registers,
    }),
    reviews: new Counter({
      name: "ue_authority_reviews_total",
      help: "Reviews, by outcome.",
      labelNames: ["outcome"],
      registers,
    }),
    reviewSeconds: new Histogram({
      name: "ue_authority_review_seconds",
      help: "Time from the start of a review to its completed check.",
      buckets: [0.25, 0.5, 1, 2, 5, 10, 30, 60, 120, 300],
      registers,
    }),
    blobsFetched: new Counter({
      name: "ue_authority_blobs_fetched_total",
      help: "Source files downloaded into the git cache.",
      registers,
    }),
    blobsParsed: new Counter({
      name: "ue_authority_blobs_parsed_total",
      help: "Source files that an analysis process had to parse, because it had kept no parse of them.",
      registers,
    }),
  };
}
