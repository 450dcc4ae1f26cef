import { reviewCommits } from "../review/repository.ts";
import { factsFileIn } from "../source/cache/blobless-clone.ts";
import { answerRequests } from "./analysis/child.ts";

answerRequests((request) => reviewCommits({ ...request, cacheFile: factsFileIn(request.gitDir) }));
