/** How pieces move. */
export interface Rules {
  kicks: 'srs' | 'srs+';
  halfTurn: boolean;
  softDrop: boolean;
}

export const usualRules: Rules = { kicks: 'srs', halfTurn: false, softDrop: true };

export function rulesOf({ rules = {} }: { rules?: Partial<Rules> }): Rules {
  const { kicks = 'srs', halfTurn = false, softDrop = true } = rules;
  return { kicks, halfTurn, softDrop };
}

/** Only what differs from the usual, and nothing if nothing does. */
export function unusualIn({ kicks, halfTurn, softDrop }: Rules): Partial<Rules> | undefined {
  const unusual = {
    ...(kicks !== 'srs' && { kicks }),
    ...(halfTurn && { halfTurn }),
    ...(!softDrop && { softDrop }),
  };
  return Object.keys(unusual).length > 0 ? unusual : undefined;
}

/** The level's `rules` after a change. A studio's own fields among them stay. */
export function changedRules(
  level: { rules?: Partial<Rules> },
  changed: Partial<Rules>,
): Partial<Rules> | undefined {
  const { kicks: _kicks, halfTurn: _halfTurn, softDrop: _softDrop, ...own } = level.rules ?? {};
  const rules = { ...own, ...unusualIn({ ...rulesOf(level), ...changed }) };
  return Object.keys(rules).length > 0 ? rules : undefined;
}

/** Such as "SRS+" and "half turns". The usual rules have none. */
export function rulePhrases({ kicks, halfTurn, softDrop }: Rules): string[] {
  return [kicks === 'srs+' && 'SRS+', halfTurn && 'half turns', !softDrop && 'no soft drop'].filter(
    (phrase) => phrase !== false,
  );
}
