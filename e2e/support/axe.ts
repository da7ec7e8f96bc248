import type { Page } from '@playwright/test';
import axe from 'axe-core';

/** What axe finds wrong with the window, a line for each element. */
export async function axeViolations(page: Page, options: axe.RunOptions = {}): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async (given) => (await window.axe.run({ ...given, resultTypes: ['violations'] })).violations,
    options,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`),
  );
}
