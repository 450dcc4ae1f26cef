import { FunctionInfo, type Project, Rpc } from "../../model/index.ts";
import { cached } from "../../support/memoize.ts";
import type { Subject } from "../subjects.ts";
import { namesakes, otherSide, type Sides } from "./sides.ts";

/** The subjects of a review. Whatever joins it on one side joins it on the other. */
export class Scope {
  /** The changed code that is being followed now. */
  seed: Subject | undefined;
  private readonly seeds = new Map<Subject, Subject[]>();
  private readonly visits = new Map<string, Map<Subject, number>>();

  constructor(readonly projects: Sides<Project>) {}

  subjectsOf(project: Project): Set<Subject> {
    return new Set([...this.seeds.keys()].filter((subject) => subject.project === project));
  }

  /** The changed code that led to a subject. */
  seedsOf(subject: Subject): readonly Subject[] {
    return this.seeds.get(subject) ?? [];
  }

  include(subjects: Iterable<Subject | undefined>): void {
    for (const subject of subjects) {
      if (!subject) continue;
      for (const version of this.versionsOf(subject)) this.add(version);
    }
  }

  /** The subject and its namesakes on both sides. */
  versionsOf<Kind extends Subject>(subject: Kind): Kind[] {
    return [...new Set([subject, ...namesakes(subject.project, subject), ...this.twinsOf(subject)])];
  }

  twinsOf<Kind extends Subject>(subject: Kind): readonly Kind[] {
    return namesakes(otherSide(this.projects, subject), subject);
  }

  /** Whether the two sides give different answers about a subject that both have. */
  differsIn<Kind extends Subject>(subject: Kind, answerOf: (version: Kind) => boolean | string): boolean {
    return this.twinsOf(subject).some((twin) => answerOf(twin) !== answerOf(subject));
  }

  /** True the first time that a walk comes to a subject, and again when it comes with more steps left. */
  isFirstVisit(walk: string, subject: Subject, stepsLeft = 0): boolean {
    const visited = cached(this.visits, walk, () => new Map<Subject, number>());
    if ((visited.get(subject) ?? -1) >= stepsLeft) return false;
    visited.set(subject, stepsLeft);
    return true;
  }

  private add(subject: Subject): void {
    const isNew = !this.seeds.has(subject);
    const seeds = cached(this.seeds, subject, (): Subject[] => []);
    if (this.seed && !seeds.includes(this.seed)) seeds.push(this.seed);
    // Rules on an RPC and rules on its body can report one mistake, so they must be heard together.
    if (isNew && subject instanceof FunctionInfo) this.include([subject.rpc]);
    if (isNew && subject instanceof Rpc) this.include([subject.implementation, subject.validator]);
  }
}
