import type { Page } from '@playwright/test';

/** The board as it is drawn, such as `R t . 1 / . . . 0 / 0 1 0`, without the spaces. */
export function drawnTents(page: Page): Promise<string> {
  return page.getByTestId('board').evaluate((board) => {
    const frame = board.querySelector('.tents-board')!;
    const [width, height] = ['data-width', 'data-height'].map((name) =>
      Number(frame.getAttribute(name)),
    );
    const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
    for (const figure of board.querySelectorAll<SVGUseElement>('[data-figure]')) {
      rows[figure.y.baseVal.value][figure.x.baseVal.value] = figure.dataset.figure!;
    }
    const clues = [...board.querySelectorAll('.tents-clue')].map((clue) =>
      clue.classList.contains('hidden') ? 'x' : clue.textContent,
    );
    const lines = rows.map((cells, row) => cells.join('') + clues[row]);
    return [...lines, clues.slice(height).join('')].join('/');
  });
}
