import type { DayOdds, DaySettings, MonthAhead } from '@app/tracker-kit';

/** What the worker answers to each kind of job. */
export interface Answers {
  day: DayOdds;
  month: MonthAhead;
}

export interface Job {
  kind: keyof Answers;
  settings: DaySettings;
  winPercent: string;
}

export type Answer = Answers[keyof Answers];

/** A job as text, which is also what names it. */
export type JobText = string;

export type OddsWorker = Pick<Worker, 'postMessage' | 'terminate' | 'addEventListener'>;

/** Enough for both comparisons, and for the last plans typed. */
const MOST_KEPT = 60;

/** Runs one job at a time in a worker. A job that nobody waits for any more is never started. */
export class OddsJobs {
  private readonly answers = new Map<JobText, Answer>();
  private readonly failed = new Set<JobText>();
  private readonly watchers = new Set<{ jobs: readonly JobText[]; notify: () => void }>();
  private readonly startWorker: () => OddsWorker;
  private worker: OddsWorker | null = null;
  private running: JobText | null = null;

  constructor(startWorker: () => OddsWorker) {
    this.startWorker = startWorker;
  }

  stateOf(job: JobText): Answer | 'waiting' | 'failed' {
    return this.answers.get(job) ?? (this.failed.has(job) ? 'failed' : 'waiting');
  }

  /** Has these jobs done in order, until the function that it returns is called. */
  watch(jobs: readonly JobText[], notify: () => void): () => void {
    const watcher = { jobs, notify };
    this.watchers.add(watcher);
    this.runNext();
    return () => {
      this.watchers.delete(watcher);
      for (const job of jobs) if (!this.wanted().includes(job)) this.failed.delete(job);
    };
  }

  retry(): void {
    this.failed.clear();
    this.goOn();
  }

  private wanted(): JobText[] {
    return [...this.watchers].flatMap(({ jobs }) => jobs);
  }

  private runNext(): void {
    if (this.running !== null) return;
    this.running = this.wanted().find((job) => this.stateOf(job) === 'waiting') ?? null;
    if (this.running === null) return;
    try {
      (this.worker ??= this.newWorker()).postMessage(this.running);
    } catch {
      // Some browsers refuse a worker by throwing, and others with an error event.
      this.fail();
    }
  }

  private newWorker(): OddsWorker {
    const worker = this.startWorker();
    worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => this.keep(data));
    worker.addEventListener('error', () => this.fail());
    return worker;
  }

  private keep(answer: Answer): void {
    if (this.running !== null) this.answers.set(this.running, answer);
    const wanted = this.wanted();
    for (const job of this.answers.keys()) {
      if (this.answers.size > MOST_KEPT && !wanted.includes(job)) this.answers.delete(job);
    }
    this.running = null;
    this.goOn();
  }

  /** The worker could not be loaded, or it threw. The next job gets a new one. */
  private fail(): void {
    if (this.running !== null && this.wanted().includes(this.running))
      this.failed.add(this.running);
    this.worker?.terminate();
    this.worker = this.running = null;
    this.goOn();
  }

  private goOn(): void {
    for (const { notify } of this.watchers) notify();
    this.runNext();
  }
}
