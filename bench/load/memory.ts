// The App's memory over 500 reviews, and what each push downloads.
import { CHANGE, GAME } from "../../demo/sample-game.ts";
import type { Pull } from "../../test/stand-in/pull.ts";
import { describeMachine, type Rig, withRig } from "./rig.ts";

const REVIEWS = 500;
const REPOSITORIES = 5;
const COPIES = 50;
const SAMPLE_EVERY = 50;
/** Between the second and the last fifth of the run, since the first is spent warming up. */
const MOST_GROWTH = 1.15;
const EDITED = "Source/Harbor/HarborBoat.cpp";

interface Sample {
  readonly reviews: number;
  readonly "server MB": number;
  readonly "analysis MB": number;
}

/** The sample game among many renamed copies of itself. */
function largeGame(seed: number): Record<string, string> {
  const renamed = (text: string, copy: number): string => text.replaceAll("Harbor", `Port${seed}x${copy}`);
  const copies = Array.from({ length: COPIES - 1 }, (_, copy) =>
    Object.entries(GAME).map(([path, text]) => [renamed(path, copy), renamed(text, copy)]),
  );
  return { ...GAME, ...Object.fromEntries(copies.flat()) };
}

async function run({ github, start }: Rig): Promise<boolean> {
  const app = await start();
  github.webhooks.url = app.webhookUrl;
  await app.idle();
  const pulls: Pull[] = [];
  for (let index = 0; index < REPOSITORIES; index++) {
    const repository = await github.createRepository(`studio/game-${index}`, { files: largeGame(index) });
    pulls.push(await repository.openPull({ files: CHANGE }));
  }
  await app.idle();
  const firstBlobs = (await app.metrics()).ue_authority_blobs_fetched_total ?? 0;

  const samples: Sample[] = [];
  for (let reviews = 2 * REPOSITORIES; reviews <= REVIEWS; reviews += REPOSITORIES) {
    // New text every time, so that nothing kept by content can be used again.
    const edit = (index: number): string => `${CHANGE[EDITED]}\nint32 Tide${reviews}x${index}()\n{\n\treturn 0;\n}\n`;
    await Promise.all(pulls.map((pull, index) => pull.push({ [EDITED]: edit(index) })));
    await app.idle();
    if (reviews % SAMPLE_EVERY !== 0) continue;
    const metrics = await app.metrics();
    const megabytes = (name: string): number => Math.round((metrics[name] ?? Number.NaN) / 2 ** 20);
    samples.push({
      reviews,
      "server MB": megabytes("process_resident_memory_bytes"),
      "analysis MB": megabytes("ue_authority_analysis_memory_bytes"),
    });
  }

  const metrics = await app.metrics();
  const reviewed = metrics['ue_authority_reviews_total{outcome="failure"}'];
  const blobsPerPush = ((metrics.ue_authority_blobs_fetched_total ?? 0) - firstBlobs) / (REVIEWS - REPOSITORIES);
  const growth = peak(samples, 0.8, 1) / peak(samples, 0.2, 0.4);
  console.log(describeMachine());
  console.table(samples);
  console.log(`Reviews with the right conclusion: ${reviewed} of ${REVIEWS}.`);
  console.log(`Files fetched: ${firstBlobs / REPOSITORIES} for a first review, ${blobsPerPush} for a one-file push.`);
  console.log(`Peak memory in the last fifth, against the second: ${growth.toFixed(2)} (at most ${MOST_GROWTH}).`);
  return reviewed === REVIEWS && blobsPerPush === 1 && growth <= MOST_GROWTH;
}

function peak(samples: readonly Sample[], from: number, to: number): number {
  const within = samples.filter(({ reviews }) => reviews > from * REVIEWS && reviews <= to * REVIEWS);
  return Math.max(...within.map((sample) => sample["server MB"] + sample["analysis MB"]));
}

if (!(await withRig(run))) process.exitCode = 1;
