import { expect, test } from 'vitest';
import { escaped } from '../kit/picture/svg.ts';
import { fit } from './fit/index.ts';
import { stack } from './stack/index.ts';
import { tents } from './tents/index.ts';

const wordsIn = ({ svg }) => [...svg.matchAll(/>([^<]+)</g)].map(([, words]) => words);

test('text cannot become markup', () => {
  expect(escaped('<b a="&">\0🌲')).toBe('&#60;b a=&#34;&#38;&#34;&#62; 🌲');
});

test('a Tents puzzle keeps planned tents and hidden clues to itself', () => {
  const level = { ...tents.blank(), grid: ['RX'], rowClues: [null], colClues: [0, 1] };
  const editor = { cluesFollow: true, tents: [[0, 1] as [number, number]], rowClues: [1] };
  expect(tents.pictureOf({ ...level, editor })).toEqual(tents.pictureOf(level));
  expect(wordsIn(tents.pictureOf(level))).toEqual(['0', '1']);
});

test('a Fit puzzle has room for unseated pieces, and does not give their homes away', () => {
  const homedAt = (row) =>
    fit.pictureOf({ ...fit.blank(), pieces: [{ id: 'A', shape: ['#', '#'], home: [row, 0] }] });
  expect(homedAt(0)).toEqual(homedAt(1));
  expect(homedAt(0).height).toBeCloseTo(fit.pictureOf(fit.blank()).height + 3);
});

test('a Stack puzzle states its goal, and its solution has a frame for each piece', () => {
  const level = { ...stack.blank(), field: ['____XXXXXX', '____XXXXXX'], queue: 'II' };
  expect(wordsIn(stack.pictureOf(level))).toContain('Goal: Clear every block');
  const { solution } = stack.analyse(level);
  expect(wordsIn(stack.pictureOf(level, solution))).toEqual(['1: I', '2: I']);
});
