/**
 * The game's service worker. The network comes first, so that a new release shows at once, and what it
 * gave last serves when it fails. The page says what to fetch ahead, and all else is then dropped.
 */
interface WorkerEvent extends Event {
  data: string[];
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: { scope: string };
  skipWaiting(): void;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
const { scope } = worker.registration;
const opened = (): Promise<Cache> => caches.open(`levelproof ${scope}`);

async function answer(request: Request): Promise<Response> {
  try {
    return await fetch(request);
  } catch (error) {
    const kept = await (
      await opened()
    ).match(request, { ignoreVary: true, ignoreSearch: request.mode === 'navigate' });
    if (kept) return kept;
    throw error;
  }
}

async function keep(addresses: string[]): Promise<void> {
  const cache = await opened();
  const wanted = new Set(addresses.filter((address) => address.startsWith(scope)));
  const present = new Set((await cache.keys()).map(({ url }) => url));
  // A stage's address holds its checksum, so it is fetched once. The page and the catalogue come last,
  // so that a fetch that is cut short leaves the earlier release whole.
  const isIndex = (address: string): boolean => /(\/|\.html|\.json)$/.test(address);
  const missing = [...wanted].filter(
    (address) => !address.includes('?v=') || !present.has(address),
  );
  for (const address of missing.sort((a, b) => Number(isIndex(a)) - Number(isIndex(b)))) {
    const response = await fetch(address);
    if (response.ok) await cache.put(address, response);
  }
  for (const address of present)
    if (!wanted.has(address)) await cache.delete(address, { ignoreVary: true });
}

worker.addEventListener('install', () => worker.skipWaiting());
worker.addEventListener('message', (event) => event.waitUntil(keep(event.data)));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope))
    event.respondWith(answer(event.request));
});
