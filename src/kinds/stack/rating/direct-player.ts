/**
 * A player who goes straight for a goal other than a clear. It likes the placement that leaves the
 * least of the task, and dumps a piece that does not help out of the way. All such dumps are one
 * idea to it. So it misses a solution that takes a detour, which the tidy player may find.
 */
import type { Random } from '../../../kit/random.ts';
import type { Playable } from '../../../kit/simulated-player.ts';
import type { Play, Search } from '../solver/search.ts';
import type { Rows, Spot } from '../solver/shapes.ts';
import {
  byLiking,
  dislikeOfMeans,
  holeDislike,
  holesUnder,
  positionsAfter,
  whimWhenExact,
  type Position,
} from './player.ts';
import type { Task, Tasks } from './task.ts';

/** Beside the task's look: for filling gaps that saves no piece, and for each cell left near the work. */
const dislikes = { meddling: 24, crowding: 3 };
/** Chance adds up to this to a dislike: among ideas, and among the places to dump a piece. */
const [whim, whimInDumps] = [16, 8];
/** A cell crowds the work from this many columns away, and more the nearer it is. */
const elbowRoom = 3;

export class DirectPlayer implements Playable<Position> {
  readonly start: Position;
  /** The fewest pieces that the goal has still needed in any position of this run. */
  nearest = Infinity;
  private readonly search: Search;
  private readonly tasks: Tasks;
  private readonly lost = new Set<string>();
  /** What the player saw could follow a dump, before making it. */
  private readonly foreseen = new WeakMap<Position, Position[]>();
  private readonly random: Random;
  /** How many times the player has begun with no idea ruled out. */
  private rounds = 1;

  constructor(start: Position, search: Search, tasks: Tasks, random: Random) {
    this.start = start;
    this.search = search;
    this.tasks = tasks;
    this.random = random;
  }

  isSolved({ board }: Position): boolean {
    return board.left === 0;
  }

  choicesAt(from: Position): Position[] {
    return this.foreseen.get(from) ?? this.ideasAt(from);
  }

  /** A dump changes nothing, so the player sees without making it whether anything can follow. */
  isHopeless(position: Position): boolean {
    if (this.lost.has(this.ideaOf(position))) return true;
    const { board, last } = position;
    if (!last || board.left === 0) return false;
    if (this.tasks.of(board).name !== this.tasks.of(last.from.board).name) return false;
    const choices = this.choicesAt(position);
    this.foreseen.set(position, choices);
    if (choices.some((next) => !this.isHopeless(next))) return false;
    this.onLost(position);
    return true;
  }

  /** With no idea left, the player suspects the dumps, and begins anew with less care for where they go. */
  onLost(position: Position): void {
    this.lost.add(this.ideaOf(position));
    if (position !== this.start) return;
    this.lost.clear();
    this.rounds++;
  }

  /** One placement for each idea. */
  private ideasAt(from: Position): Position[] {
    const { board, supply } = from;
    const { random } = this;
    this.nearest = Math.min(this.nearest, board.piecesNeeded);
    const ideas = new Map<string, [dislike: number, Position][]>();
    for (const next of this.sensibleAfter(from)) {
      const idea = this.ideaOf(next);
      if (!ideas.has(idea)) ideas.set(idea, []);
      ideas.get(idea)?.push([this.dislikeOf(next.last.play), next]);
    }
    const choices = [...ideas.values()].map((alike): [number, Position] => [
      Math.min(...alike.map(([dislike]) => dislike)),
      alike.length > 1 ? byLiking(alike, whimInDumps * this.rounds, random)[0] : alike[0][1],
    ]);
    return byLiking(choices, board.piecesNeeded === supply.size ? whimWhenExact : whim, random);
  }

  /** Those that leave enough pieces, break no combo, and do no harm without filling a gap. */
  private sensibleAfter(from: Position): Required<Position>[] {
    const before = this.tasks.of(from.board);
    const isCombo = this.search.boards.goal.type === 'combo';
    return positionsAfter(from, this.search).filter(({ board, supply, last }) => {
      if (board.left === 0) return true;
      if (isCombo && board.left > from.board.left) return false;
      const { pieces, look } = this.tasks.of(board);
      return pieces <= supply.size && (look <= before.look || fills(last.play.move, before.gaps));
    });
  }

  private dislikeOf(play: Play): number {
    const { board, move } = play;
    if (move.to.left === 0) return dislikeOfMeans(play) - 1000;
    const [before, after] = [this.tasks.of(board), this.tasks.of(move.to)];
    const isMeddling = fills(move, before.gaps) && after.pieces >= before.pieces;
    return (
      after.look +
      move.y +
      dislikeOfMeans(play) +
      holeDislike * holesUnder(before.gaps, move) +
      dislikes.meddling * Number(isMeddling) +
      dislikes.crowding * crowdingOf(move, before)
    );
  }

  private ideaOf({ board, supply }: Position): string {
    return `${supply.family} ${board.left === 0 ? board.id : this.tasks.of(board).name}`;
  }
}

function fills({ shape, x, y }: Spot, gaps: Rows): boolean {
  return shape.rows.some((bits, up) => (bits << x) & (gaps[y + up] ?? 0));
}

function crowdingOf({ shape, x, y }: Spot, { gaps, columns }: Task): number {
  let crowding = 0;
  for (let near = columns, step = 0; step < elbowRoom; step++) {
    near |= (near << 1) | (near >> 1);
    for (const cell of shape.cells) if (!gaps[y + cell.y]) crowding += (near >> (x + cell.x)) & 1;
  }
  return crowding;
}
