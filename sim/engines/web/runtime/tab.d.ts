// What a Session needs of one loaded page. node/node_tab.js and chromium/chromium_tab.js each implement it.
import type { Failure } from './failure.js';
import type { Views } from './probes.js';
import type { Session } from './session.js';

/** As base/mouse.js has it. */
export type Pointer = number[] | string | null;

/** What a page starts from. */
export interface Visit {
  seed: number;
  drawing: boolean;
  /** Those among 'gamepad' and 'touch' that the timeline uses. */
  devices: string[];
  values: Record<string, string>;
  /** Of the run, which is not 0 for a page that has reloaded itself. */
  tick: number;
  storage: { local: Map<string, string>; session: Map<string, string> };
}

export interface Tab {
  readonly visit: Visit;
  /** The first thing that went wrong. */
  failure: Failure | null;
  /** Something that was not drawn has been needed, so the run must be played again. */
  needsPixels: boolean;
  wantsReload: boolean;
  /** Is set once another page has replaced this one, whose code the garbage collector may still run. */
  isClosed: boolean;
  /** Where probes can be evaluated, as of the latest tick. */
  views: Views;

  /** Of the programs that play the page, by their names. */
  readonly versions: Record<string, string>;

  /** Runs the page up to tick 0. `unseen` is how many ticks will then pass before the next that may be drawn. */
  load(unseen: number): void;
  tick(codes: string[], pointer: Pointer, unseen: number): void;
  /** Sends the host any drawing calls that are waiting. */
  flush(): void;
  /** Sends the picture of the latest tick, unless it has gone as drawing calls. */
  draw(): void;

  evaluate(expression: string): any;
  /** The source of each function that the page has asked to be called. */
  callbacks(): { code: string }[];
  /** Gets the views of hooked callbacks that have not run yet, by calling them only as far as their hooks. */
  peek(): void;
  /** The JSON of all that a probe could read, from what Hooks has found in the source. */
  list(roots: any): string;
  fail(thrown: unknown): void;
  /** Takes a promise of this process that was rejected, and that nobody has handled. */
  reject?(reason: unknown, promise: Promise<unknown>): void;

  /** Null while the size cannot be told. On the last try, the tab may be played on to find it. */
  pictureSize(isLastTry: boolean): { width: number; height: number } | null;
  /** The one colour behind the picture, if there is one. */
  backgroundColor(): string | null;
  /** Advice for the user, if nothing has been drawn. */
  explainBlank(): string | null | undefined;
}

export type TabClass = new (session: Session, visit: Visit) => Tab;
