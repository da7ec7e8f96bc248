/**
 * Every rule and technique that a walk can use, and exactly when a step of it is valid.
 *
 * Words. A tree or tent is *free* while it has no link. The *spots* of a free tree are the unknown
 * cells and the free tents beside it. The *need* of a line with a clue is that clue less its tents.
 * No cell touches itself. A step's *lines* are its `rows` and `columns`, and each has a clue,
 * which may be one that Hidden Clue has worked out.
 * A *filling* of a line is a set of as many of its unknown cells as it needs, of which no two are
 * adjacent, and no two have the same tree as the only free tree beside them.
 * A *pairing* gives each free tree a spot of its own, and uses every free tent. It ignores clues
 * and touching.
 *
 * Marks. Each of `move.marks` changes an unknown cell, and is judged by the step's rule against the
 * position before the step. One step may gather many uses of its rule.
 *
 * Links. So that bookkeeping takes no steps of its own, a step of ANY rule may carry `move.links`.
 * They are made after its marks, one at a time and in order. Each must follow, in the position at
 * that moment, from Tent For Tree or from Tree For Tent, whatever the step's own rule is.
 *
 * Trials. Only the three trials have `branches`, always two. The first one's `move` marks one
 * unknown cell, its `steps` are valid in turn from there, and its `contradiction` holds after them.
 * The second one's `move` gives that cell the other mark, with no steps and no contradiction, and
 * that is the one mark of the step itself.
 */
export interface TechniqueEntry {
  id: string;
  name: string;
  /** How hard it is for a person to see; 1 is a glance. */
  effort: number;
  description: string;
}

function entry(id: string, name: string, effort: number, description: string): TechniqueEntry {
  return { id: `TREE-${id}`, name, effort, description };
}

/** Easiest first. */
export const techniques = {
  treeForTent: entry(
    'BASC-0007',
    'Tree For Tent',
    1,
    'A tent with one free tree beside it belongs to that tree.',
  ),
  tentForTree: entry(
    'BASC-0006',
    'Tent For Tree',
    1,
    'A tree whose only spot holds a tent owns that tent.',
  ),
  surroundTent: entry(
    'BASC-0005',
    'Surround Tent With Grass',
    1,
    'The cells around a tent are grass.',
  ),
  finishWithGrass: entry(
    'BASC-0002',
    'Finish With Grass',
    1,
    'The rest of a line that has all its tents is grass.',
  ),
  emptyField: entry('BASC-0001', 'Empty Field', 1, 'A cell with no free tree beside it is grass.'),
  lastCampingSpot: entry(
    'BASC-0004',
    'Last Camping Spot',
    2,
    'A tree with one spot left has its tent there.',
  ),
  finishWithTents: entry(
    'BASC-0003',
    'Finish With Tents',
    2,
    'A line with just enough open cells has a tent in each.',
  ),

  // A step of ANY rule may begin with `evidence.clues`, which give hidden lines their clues for good.
  // The hidden lines of an axis share the tents that the trees leave over after the clues shown. So
  // one has its clue if every other has no unknown cell, and all do once they hold that many tents.
  // A step with this rule's own id makes its marks by the direct rule `evidence.by`.
  hiddenClue: entry(
    'TECH-0012',
    'Hidden Clue',
    2,
    'There are as many tents as trees, so a hidden clue is the trees less the tents of the other lines.',
  ),

  // Tents only. A run is a longest stretch of adjacent unknown cells in a line, and one of n cells
  // has room for ceil(n / 2). Each tent is the 1st, 3rd, 5th... cell of a run of odd length, in one
  // of the step's lines whose runs together have no more room than its need.
  runCapacity: entry(
    'TECH-0001',
    'Run Capacity',
    3,
    'A line that needs all its room fills each odd run of open cells from end to end.',
  ),

  // Tents only. Each is in every filling of one of the step's lines that passes through it.
  lineEnumeration: entry(
    'TECH-0002',
    'Line Enumeration',
    5,
    'A cell that every way to fill its line uses is a tent.',
  ),

  // Grass only. For each cell, `evidence.trees` has a free tree all of whose spots the cell touches.
  treeCorner: entry(
    'TECH-0004',
    'Tree Corner',
    6,
    'A cell that touches every spot of a tree is grass.',
  ),

  // Grass only. Each cell is in a line next to one of the step's lines, every filling of which has
  // a tent that touches the cell.
  neighbouringLines: entry(
    'TECH-0003',
    'Neighbouring Lines',
    7,
    'A cell is grass if every way to fill the next line puts a tent against it.',
  ),

  // A tent is a cell that every pairing uses, and grass is a cell that no pairing uses.
  // `evidence.trees` shows the trees concerned, and validity does not rest on it.
  matching: entry(
    'TECH-0005',
    'Matching',
    9,
    'Trees with only as many spots as trees fill them all, and tents with only as many trees as tents take them all.',
  ),

  // A region must hold k tents. With `evidence.trees`, it is the spots of those k distinct free
  // trees. Otherwise it is the unknown cells of the step's lines, which are two adjacent ones, and
  // k is the sum of their needs. `evidence.blocks` are k lists of cells that partition the region,
  // each within a 2x2 square, so each holds exactly one tent. A tent is the only cell of a block,
  // and grass touches every cell of a block.
  blocks: entry(
    'TECH-0006',
    '2x2 Blocks',
    11,
    'A 2x2 block holds one tent at most, so where there are only as many blocks as tents, each holds one.',
  ),

  // Grass only. The band is the step's lines: all rows or all columns, not always adjacent. It has
  // places for m free trees' tents: the sum of its needs, plus the free tents in it. A free tree
  // *must* camp there if all its spots are in the band, and *may* if at least one is.
  // A cell in the band is grass if at least m trees must, and none of those is beside it.
  // A cell outside is grass if at most m trees may, and every free tree beside it is one of those.
  // `evidence.trees` shows the trees counted, and validity does not rest on it.
  bandCounting: entry(
    'TECH-0007',
    'Band Counting',
    13,
    'The clues of a band of lines are compared with the trees whose tents must or may lie in it.',
  ),

  // A trial whose steps are all direct rules (`TREE-BASC-`), and at most four.
  shortTrial: entry(
    'TECH-0008',
    'Short Trial',
    16,
    'One mark in a cell leads to a contradiction in a few plain steps, so the cell takes the other.',
  ),

  // A trial with no trial among its steps.
  tentOrGrass: entry(
    'CASE-0004',
    'Tent Or Grass',
    24,
    'One mark in a cell leads to a contradiction by a longer chain, so the cell takes the other.',
  ),

  // A trial whose steps may be trials, to any depth.
  nestedTrial: entry(
    'TECH-0009',
    'Nested Trial',
    40,
    'One mark in a cell is refuted only by further trials within the trial.',
  ),
} as const;

/** What can close the first branch of a trial. The five of the rules hold at one of their `cells`. */
export const contradictions = {
  noTentForTree: { id: 'TREE-CONT-0001', name: 'No Tent For Tree' },
  noTreeForTent: { id: 'TREE-CONT-0002', name: 'No Tree For Tent' },
  tooFewTents: { id: 'TREE-CONT-0003', name: 'Too Few Tents' },
  tooManyTents: { id: 'TREE-CONT-0004', name: 'Too Many Tents' },
  touchingTents: { id: 'TREE-CONT-0005', name: 'Touching Tents' },
  // Its `cells` are those of a line with a clue, which has no filling.
  noRoom: { id: 'TREE-TECH-0010', name: 'No Room In Line' },
  // The position has no pairing. Its `cells` only show where.
  noPairing: { id: 'TREE-TECH-0011', name: 'No Pairing' },
} as const;

/** By the `rule` of a step. */
export const techniqueById: ReadonlyMap<string, TechniqueEntry> = new Map(
  Object.values(techniques).map((technique) => [technique.id, technique]),
);
