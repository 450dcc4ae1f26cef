import { reviewCommits } from "../review/repository.ts";
import { answerRequests } from "./analysis/child.ts";

answerRequests(reviewCommits);
