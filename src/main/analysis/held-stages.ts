const holdMilliseconds = 40;

/**
 * Runs `work`, holding its early stages back so that a quick answer arrives whole and nothing
 * flickers. Each stage that is sent holds all that is known so far; none is sent after the end.
 */
export async function withHeldStages<Result>(
  work: (onStage: (part: Partial<Result>) => void) => Promise<Result>,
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
      if (passing) send(known);
    });
  } finally {
    clearTimeout(timer);
    passing = false;
  }
}
