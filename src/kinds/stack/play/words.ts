import type { Say } from '../../../kit/phrases.ts';
import type { StackLevel } from '../level.ts';
import { rulesOf } from '../rules.ts';

export const words = {
  'stack.board': 'Stack board',
  'stack.goal.clear': 'Clear every block.',
  'stack.goal.clearIn': {
    one: 'Clear every block in {count} line.',
    other: 'Clear every block in {count} lines.',
  },
  'stack.goal.lines': { one: 'Clear {count} line.', other: 'Clear {count} lines.' },
  'stack.goal.spin': 'Make a {spin}.',
  'stack.goal.combo': {
    one: 'Clear a line with one piece.',
    other: 'Clear a line with each of {count} pieces in a row.',
  },
  'stack.goal.dig': 'Clear every grey block.',
  'stack.goal.useAll': 'Do it with the last piece.',
  'stack.goal.srsPlus': 'Kicks are SRS+.',
  'stack.goal.noSoftDrop': 'There is no soft drop.',
  'stack.spin.0': 'T-spin that clears no line',
  'stack.spin.1': 'T-spin single',
  'stack.spin.2': 'T-spin double',
  'stack.spin.3': 'T-spin triple',
  'stack.spin.mini': 'mini {spin}',
  'stack.help.touch': 'Slide to move or lower, tap to turn, and flick down to drop.',
  'stack.help.mouse': 'Use the buttons, or the arrows, Z, X and Space. Nothing falls by itself.',
  'stack.help.keys': 'Arrows move, Z and X turn, Space drops and C holds. Nothing falls by itself.',
  'stack.rule.steer': 'Move and turn each piece, and then drop it. Take your time.',
  'stack.rule.lines': 'A full line goes. Reach the goal before the pieces run out.',
  'stack.lesson.Hold': 'Hold puts the piece aside, so that you can play another first.',
  'stack.lesson.Tuck': 'Lower a piece, and then slide it under an overhang.',
  'stack.lesson.Kick': 'A piece that has no room to turn hops to a place nearby.',
  'stack.lesson.Half Turn': 'A half turn gets where two quarter turns cannot.',
  'stack.lesson.T-Spin': 'Turn the T into its slot as its very last move.',
  'stack.fault.game-over': 'The stack has reached the top.',
  'stack.fault.too-soon': 'The goal must be met with the last piece.',
  'stack.fault.too-many-lines': 'You have cleared too many lines.',
  'stack.fault.out-of-pieces': 'No piece is left.',
  'stack.hold': 'Hold',
  'stack.noHold': 'No hold',
  'stack.queue': 'Queue',
  'stack.turnLeft': 'Turn left',
  'stack.turnRight': 'Turn right',
  'stack.halfTurn': 'Half turn',
  'stack.left': 'Left',
  'stack.right': 'Right',
  'stack.down': 'Down',
  'stack.top': 'To the top',
  'stack.drop': 'Drop',
  'stack.place': '{piece} at column {column}',
  'stack.combo': 'Combo {done} of {count}',
  'stack.lines': { one: '{count} line cleared', other: '{count} lines cleared' },
};

export type StackWord = keyof typeof words;

export function spinSaid(say: Say<StackWord>, isMini: boolean, lines: number): string {
  const spin = say(`stack.spin.${lines as 0 | 1 | 2 | 3}`);
  return isMini ? say('stack.spin.mini', { spin }) : spin;
}

export function goalSaid(level: StackLevel, say: Say<StackWord>): string {
  const { kicks, softDrop } = rulesOf(level);
  const terms = [
    level.useAll && 'stack.goal.useAll',
    kicks === 'srs+' && 'stack.goal.srsPlus',
    !softDrop && 'stack.goal.noSoftDrop',
  ] as const;
  return [orderOf(level, say), ...terms.flatMap((term) => (term ? say(term) : []))].join(' ');
}

function orderOf({ goal }: StackLevel, say: Say<StackWord>): string {
  if (goal.type === 'spin')
    return say('stack.goal.spin', { spin: spinSaid(say, goal.mini ?? false, goal.lines) });
  if (goal.type === 'combo') return say('stack.goal.combo', { count: goal.clears });
  if (goal.type === 'dig' || goal.lines === undefined) return say(`stack.goal.${goal.type}`);
  return say(goal.type === 'clear' ? 'stack.goal.clearIn' : 'stack.goal.lines', {
    count: goal.lines,
  });
}
