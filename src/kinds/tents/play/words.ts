export const words = {
  'tents.board': 'Tents board',
  'tents.goal': 'Give each tree a tent beside it. Tents never touch, and the numbers count them.',
  'tents.help.touch': 'Tap for a tent, and sweep for grass.',
  'tents.help.mouse':
    'Click for a tent, sweep or right-click for grass, and drag from a tree to link it.',
  'tents.help.keys': 'Arrows move, T puts a tent and G grass.',
  'tents.rule.beside': 'Each tree has a tent of its own, straight beside it.',
  'tents.rule.apart': 'Tents never touch, not even at a corner.',
  'tents.rule.count': 'A number counts the tents in its line.',
  'tents.tent': 'Tent',
  'tents.grass': 'Grass',
  'tents.tree': 'Tree',
  'tents.unknown': 'Unknown',
  'tents.fill': 'Fill plain grass',
  'tents.rowClue': 'clue of row {line}: {clue}',
  'tents.columnClue': 'clue of column {line}: {clue}',
  'tents.noClue': 'none',
};
