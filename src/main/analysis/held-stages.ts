/** Short enough for an early verdict to be drawn in the frame after the move. */
const holdMilliseconds = 12;

/**
 * Runs `work`, holding its early stages back so that a quick answer arrives whole and nothing
 * flickers. Each stage that is sent holds all that is known so far; none is sent after the end.
 * The walk is by far the largest part and is shown only from the whole answer, so it is left out.
 */
export async function withHeldStages<Result extends { walk?: unknown }>(
  work: (onPhase: (part: Partial<Result>) => void) => Promise<Result>,
  send: (known: Partial<Result>) => void,
): Promise<Result> {
  let known: Partial<Result> | undefined;
  let passing = false;
  const timer = setTimeout(() => {
    passing = true;
    if (known) send(known);
  }, holdMilliseconds);
  try {
    return await work((part) => {
      known = { ...known, ...part };
      delete known.walk;
      if (passing) send(known);
    });
  } finally {
    clearTimeout(timer);
    passing = false;
  }
}
