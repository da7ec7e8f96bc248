export const words = {
  'fit.board': 'Fit board',
  'fit.goal': 'Fill the board with the pieces.',
  'fit.help.touch': 'Drag a piece, or tap it and then its place.',
  'fit.help.mouse': 'Drag a piece, or click it and then its place.',
  'fit.help.keys': 'Pick one with comma and full stop, move it with the arrows and press Space.',
  'fit.rule.pieces': 'Move every piece onto the board.',
  'fit.rule.whole': 'Leave no gap. Pieces cannot overlap.',
  'fit.rule.pocket': 'A pocket that no piece fits is a dead end.',
  'fit.lesson.Choosing A Piece':
    'More than one piece fits here. Choose one that leaves room for the rest.',
  'fit.lesson.Twins': 'Pieces of one shape can take each other’s place.',
  'fit.lesson.Holes': 'No piece may cover a hole in the board.',
  'fit.lesson.Turning': 'Pick up a piece, and you can turn it.',
  'fit.lesson.Flipping': 'Pick up a piece, and you can flip it over.',
  'fit.turn': 'Turn',
  'fit.flip': 'Flip',
  'fit.fits': 'piece {piece} fits at row {row}, column {column}',
  'fit.fitsNot': 'piece {piece} does not fit here',
  'fit.placed': {
    one: '{placed} of {count} piece placed',
    other: '{placed} of {count} pieces placed',
  },
};
