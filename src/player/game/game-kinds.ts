/** The kinds that a game has loaded so far. Each comes when a stage first needs it. */
import type { Lesson } from '../../core/playtest/lesson.ts';
import { registryOf, type Registry } from '../../core/registry.ts';
import type { PuzzleKind } from '../../kit/kind.ts';
import type { Level } from '../../kit/level.ts';
import type { PlayView } from '../../kit/ui/play-view.ts';
import type { PlayableKinds } from '../session/playable-kinds.ts';
import type { Adviser } from '../session/use-play.ts';

/** Answers from a kind's solver, away from the page's thread. */
export interface Tutor {
  advise: Adviser;
  lesson(stage: Level, technique: string): Promise<Lesson | null>;
  /** Fetches what it needs, without starting. */
  prepare(): Promise<unknown>;
}

export interface GameKind {
  kind: PuzzleKind;
  view: PlayView;
  tutor: Tutor;
}

export class GameKinds implements PlayableKinds {
  readonly registry: Registry = registryOf([]);
  readonly #views = new Map<string, PlayView>();
  readonly playViewNamed = (name: string): PlayView => this.#views.get(name) as PlayView;
  readonly #loaded = new Map<string, Promise<GameKind>>();
  readonly #fetch: (name: string) => Promise<GameKind>;

  constructor(fetch: (name: string) => Promise<GameKind>) {
    this.#fetch = fetch;
  }

  load(name: string): Promise<GameKind> {
    const loading =
      this.#loaded.get(name) ??
      this.#fetch(name).then((loaded) => {
        this.registry.add(loaded.kind);
        this.#views.set(name, loaded.view);
        return loaded;
      });
    this.#loaded.set(name, loading);
    return loading;
  }
}
