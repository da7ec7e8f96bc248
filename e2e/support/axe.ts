import type { Page } from '@playwright/test';
import axe from 'axe-core';

/** What axe finds wrong with the window, a line for each element. */
export async function axeViolations(page: Page, options: axe.RunOptions = {}): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  // Behind a modal dialog the page is inert, and axe does not always see why.
  const enabled = (await page.locator('.overlay').count()) === 0;
  const rules = options.runOnly
    ? {}
    : { 'landmark-one-main': { enabled }, 'page-has-heading-one': { enabled } };
  const violations = await page.evaluate(
    async (given) => (await window.axe.run({ ...given, resultTypes: ['violations'] })).violations,
    { ...options, rules: { ...rules, ...options.rules } },
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`),
  );
}
