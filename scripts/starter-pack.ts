/** Rebuilds resources/starter-pack.json, the levels that a first start opens. */
import { writeFileSync } from 'node:fs';
import { entryOf } from '../src/core/campaign/entry.ts';
import { generateNear } from '../src/core/campaign/generate-near.ts';
import { orderCampaign } from '../src/core/campaign/order.ts';
import { missingRatings } from '../src/core/campaign/shortfall.ts';
import { registry } from '../src/kinds/index.ts';
import { unattended } from '../src/kit/control.ts';

/** In play order. */
const titles = `
  First Pitch, Morning Dew, Birch Hollow, Picnic Meadow, Name Tags, Bunk Beds,
  Lemonade Stand, Canoe Landing, Skipping Stones, Firefly Glade, Hammock Hour, Rope Bridge,
  Berry Picking, Lazy River, Pine Needle Trail, Postcard Home, Kindling, Paper Boats,
  Heron Lake, Trail Mix, Pancake Breakfast, Fern Gully, Beaver Dam, Daisy Chain,
  Compass Rose, Tug of War, Afternoon Nap, Log Pile, Campfire Stories, Switchbacks,
  Marshmallows, Hidden Falls, Owl Ridge, Rainy Day, Mossy Steps, Lantern Walk,
  Otter Slide, Wildflowers, Treasure Hunt, Cocoa Break, Willow Bend, Stepping Stones,
  Granite Scramble, Dragonfly Pond, Old Boathouse, Echo Canyon, Cloud Watching, Fox Tracks,
  Cedar Grove, White Water, Porch Swing, Thunder Pass, Eagle Peak, Quiet Cove,
  Moonlit Paddle, Night Hike, Last Embers, Golden Hour, Meteor Shower, Under the Stars`
  .split(',')
  .map((title) => title.trim());

const made = missingRatings([], titles.length).map((target, index) => {
  const kind = registry.kinds[index % registry.kinds.length].name;
  return generateNear(registry, { kind, target, seed: `summer-camp/${index}` }, unattended);
});

// The first start opens on the easiest level of the first kind.
const entries = made.map(({ level, rating }, index) => ({
  ...entryOf(registry, String(index), level, rating),
  isPinned: index === 0,
}));

const lines = orderCampaign(entries).map((slot, index) => {
  const { size, rating } = entries[Number(slot.id)];
  const { level } = made[Number(slot.id)];
  const title = titles[index];
  console.log(`${title}: ${level.kind} ${size}, rated ${rating?.overall} (${slot.tone})`);
  return JSON.stringify({ ...level, id: title.toLowerCase().replaceAll(' ', '-'), title });
});

// One level to a line keeps the file small, and its changes readable.
writeFileSync(
  new URL('../resources/starter-pack.json', import.meta.url),
  `{"id":"summer-camp","name":"Summer Camp","levels":[\n${lines.join(',\n')}\n]}\n`,
);
