import { expect, test } from 'vitest';
import { rules } from '../../proof/rules.ts';
import { exampleOf } from './examples.ts';

test.each(rules)('the picture of $name is a valid use of it', (rule) => {
  const [before, step, ...cases] = exampleOf(rule).tree;
  expect(step.title).toBe(rule.name);
  expect(cases).toHaveLength(rule.kind === 'case' ? 2 : 0);
  if (rule.kind === 'direct') expect(step.state).not.toEqual(before.state);
});
