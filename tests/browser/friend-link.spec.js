import { inflateSync } from 'fflate';
import { TestRelay } from '../relay/relay.js';
import { DEVICES } from './support/devices.js';
import { expect, test as base, watchForFaults } from './support/fixtures.js';
import {
  enterLobby,
  followLink,
  invite,
  join,
  makeCode,
  playOut,
  reopen,
  scanQrCode,
  storedLink,
  takeTurn,
  tapInList,
  typeCode,
  useRelays,
} from './support/friends.js';
import { Player } from './support/player.js';
import { GUEST, savedRun } from './support/runs.js';
import { savedCareer } from './support/saves.js';

const test = base.extend({
  /** Starts a relay for each set of limits, and then gives browsers that know of those relays alone. */
  world: async ({ browser, site }, use) => {
    const [faults, contexts] = [[], []];
    const world = {
      relays: [],
      async start(...limits) {
        world.relays = await Promise.all(limits.map(TestRelay.start));
      },
      async newPlayer({ device = 'narrow-window', storage = {}, secondsAhead = 0 } = {}) {
        const context = await browser.newContext({
          ...DEVICES[device],
          reducedMotion: 'reduce',
          serviceWorkers: 'block',
        });
        const player = new Player(await context.newPage(), site.url, DEVICES[device].hasTouch);
        watchForFaults(player.page, faults);
        await player.page.addInitScript((ahead) => {
          const { now } = Date;
          window.secondsAhead = ahead;
          Date.now = () => now() + 1000 * window.secondsAhead;
        }, secondsAhead);
        await useRelays(player, world.relays);
        await player.open(storage, 1000 * contexts.push(context));
        return player;
      },
    };
    await use(world);
    await Promise.all([
      ...contexts.map((context) => context.close()),
      ...world.relays.map((relay) => relay.kill()),
    ]);
    expect(faults).toEqual([]);
  },
});

test.beforeEach(() => test.slow());

const says = (player, text) => expect(player.page.locator('[aria-live]')).toContainText(text);

async function seatTwo(world, tabs, hosts = {}, guests = {}) {
  const [host, guest] = [await world.newPlayer(hosts), await world.newPlayer(guests)];
  await invite(host, 'Annabel', ...tabs);
  const link = await scanQrCode(host);
  await join(guest, link, 'Bohumil');
  return [host, guest, link];
}

const bothAt = (players, screen) => Promise.all(players.map((player) => player.reach(screen)));

async function expectOneResult(host, guest) {
  const [hosts, guests] = [await storedLink(host), await storedLink(guest)];
  expect(hosts.own.ending).toMatchObject({ ground: 'played', ...guests.own.ending });
  expect([hosts.own.entries, hosts.peer.entries]).toEqual([guests.peer.entries, guests.own.entries]);
  const told = [];
  for (const player of [host, guest]) {
    const result = (await player.text()).match(/\w+ beat \w+\./)[0];
    await player.tap('replay');
    told.push([result, (await player.text()).match(/^\d+\. .*/gm).slice(0, 6)]);
    await player.tap('back');
  }
  expect(told[0]).toEqual(told[1]);
}

async function expectNothingInTheClear(relays, secrets) {
  const events = (await Promise.all(relays.map((relay) => relay.events()))).flat();
  expect(events).not.toEqual([]);
  for (const event of events) {
    const bytes = Buffer.from(event.content, 'base64');
    expect(event.tags.map(([name]) => name)).toEqual(['d', 'expiration']);
    expect(JSON.stringify(event.tags) + bytes.toString('latin1') + inflated(bytes)).not.toMatch(secrets);
  }
}

function inflated(bytes) {
  try {
    return Buffer.from(inflateSync(bytes)).toString();
  } catch {
    return '';
  }
}

test('a phone and a laptop draft crews, taunt, finish with one result, and play a rematch', async ({
  world,
}) => {
  await world.start({}, {}, {});
  const [host, guest] = await seatTwo(
    world,
    ['crew-2', 'one-bout'],
    { device: 'phone' },
    { device: 'laptop' },
  );
  await bothAt([host, guest], 'friend-draft');
  await takeTurn(host);
  await says(host, 'Your move has gone out. Waiting for Bohumil to choose.');
  await says(guest, 'Annabel has chosen, and is waiting for you.');
  await host.tap('taunt', 'taunt-hurry');
  await says(guest, "Annabel: It's three signs. Take your time.");
  await playOut([host, guest]);
  await expectOneResult(host, guest);
  await expectNothingInTheClear(world.relays, /Annabel|Bohumil|scissors|paper|entries|hurry/i);
  expect(await guest.text()).toMatch(/Elo 1016[^]*Elo 984|Elo 984[^]*Elo 1016/);
  await guest.tap('rematch');
  await says(host, 'Bohumil wants a rematch!');
  await host.tap('rematch');
  await bothAt([host, guest], 'friend-draft');
  for (const player of [host, guest]) await takeTurn(player);
  await bothAt([host, guest], 'friend-show');
  await host.tap('menu', 'give-up', 'confirm-give-up');
  await says(guest, 'Annabel gave up.');
  await guest.tap('done');
  await tapInList(guest, 'people');
  expect(await guest.text()).toMatch(/Won (2 and lost 0|1 and lost 1) against Annabel/);
});

test('two who are never there together finish a match, and the title says whose move it was', async ({
  world,
}) => {
  await world.start({}, {});
  const [host, guest] = [await world.newPlayer(), await world.newPlayer()];
  const leave = async (player) => {
    await expect
      .poll(async () => {
        const { own, progressOut } = await storedLink(player);
        return progressOut - 2 * own.entries.length - (own.seal ? 1 : 0);
      })
      .toBe(0);
    await player.page.goto(`${player.url}licences.txt`);
  };
  await invite(host, 'Annabel', 'bare', 'days');
  const link = await scanQrCode(host);
  await leave(host);
  await join(guest, link, 'Bohumil');
  await says(guest, 'Waiting for Annabel to open the match.');
  await leave(guest);
  const titles = new Set();
  const visit = async (player) => {
    await player.page.goto(player.url);
    titles.add((await player.text()).match(/.*(move|invitation|start).*/)?.[0]);
    const { stamp } = await storedLink(player);
    await reopen(player);
    await expect.poll(async () => (await storedLink(player)).stamp).toBeGreaterThan(stamp);
    while (await takeTurn(player));
    return (await player.screen()) === 'friend-end';
  };
  for (let ended = 0, turn = 0; ended < 2; turn++) {
    const player = [host, guest][turn % 2];
    if (await visit(player)) ended++;
    await leave(player);
  }
  expect([...titles]).toEqual(expect.arrayContaining(["It was Bohumil's move", "It was Annabel's move"]));
  for (const player of [host, guest]) await visit(player);
  await expectOneResult(host, guest);
});

test('a match outlasts a relay that is killed, one that limits, one that drops, and a restart of all', async ({
  world,
}) => {
  await world.start({ drops: true }, { writesAMinute: 6 }, {}, {});
  const [host, guest] = await seatTwo(world, ['bare', 'three-bouts']);
  let moves = 0;
  await playOut([host, guest], async () => {
    if (++moves === 3) await world.relays[2].kill();
    if (moves === 9) await Promise.all(world.relays.map((relay) => relay.restart()));
    if (moves === 12) await world.relays[3].kill();
  });
  await expectOneResult(host, guest);
  expect(world.relays[0].writes.length, 'the one that drops is rested').toBeLessThan(moves / 2);
});

test('with clocks five minutes apart and a reload after every move, no choice is lost or changed', async ({
  world,
}) => {
  await world.start({}, {});
  const [host, guest] = await seatTwo(world, ['bare', 'one-bout'], { secondsAhead: 300 });
  await playOut([host, guest], async (player) => {
    const { own, sealed } = await storedLink(player);
    const made = [...own.entries, ...(sealed ? [sealed] : [])];
    await player.page.goto(`${player.url}licences.txt`);
    await player.page.goto(player.url);
    await reopen(player);
    const after = await storedLink(player);
    expect([...after.own.entries, after.sealed].slice(0, made.length)).toEqual(made);
  });
  await expectOneResult(host, guest);
});

test('a move that no relay takes says so, and goes out when one is back', async ({ world }) => {
  await world.start({});
  const [host, guest] = await seatTwo(world, ['bare']);
  await bothAt([host, guest], 'friend-show');
  await world.relays[0].kill();
  await takeTurn(host);
  await says(host, 'Your move has not gone out');
  await world.relays[0].restart();
  await says(host, 'Your move has gone out');
  await says(guest, 'Annabel has chosen');
  await world.relays[0].kill();
  await says(host, 'No relay can be reached');
});

test('a move that cannot be saved is not sent', async ({ world }) => {
  await world.start({});
  const [host, guest] = await seatTwo(world, ['bare']);
  await bothAt([host, guest], 'friend-show');
  await host.page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await takeTurn(host);
  await says(host, 'will not until this browser has room');
  await takeTurn(guest);
  await says(guest, 'Waiting for Annabel to choose.');
  await host.page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await host.tap('taunt');
  await guest.reach('friend-gut-check');
});

test('whoever goes silent forfeits, and is told why', async ({ world }) => {
  await world.start({});
  const [host, guest] = await seatTwo(world, ['bare']);
  await bothAt([host, guest], 'friend-show');
  for (const player of [host, guest]) await takeTurn(player);
  await bothAt([host, guest], 'friend-gut-check');
  await takeTurn(host);
  await says(host, 'They have 10 minutes left.');
  for (const player of [guest, host]) await player.page.evaluate(() => (window.secondsAhead = 601));
  await host.page.mouse.move(5, 200);
  for (const player of [host, guest]) await says(player, 'Bohumil did not move in time, and forfeits.');
});

test('a typed code leads to the match, a name stays text, and a third is told that it is full', async ({
  world,
}) => {
  await world.start({}, {});
  const [host, guest, third] = [await world.newPlayer(), await world.newPlayer(), await world.newPlayer()];
  const name = "<i>{name}'</i>";
  await invite(host, name, 'bare');
  const link = await scanQrCode(host);
  await typeCode(guest, (await makeCode(host)).toLowerCase());
  await says(guest, `${name} wants a game.`);
  expect(await guest.page.locator('i').count()).toBe(0);
  expect(await host.screen(), 'looking takes no seat').toBe('friend-invitation');
  await guest.fill({ name: 'Bo' });
  await guest.tap('join');
  await host.reach('friend-show');
  await third.page.goto(link); // over the open title, where only the fragment changes
  await third.reach('friend-invited');
  await third.tap('open');
  await says(third, 'This match is full');
});

test('no relay is contacted, nor the library fetched, until the player chooses to be', async ({ world }) => {
  await world.start({});
  const player = await world.newPlayer();
  const asked = [];
  player.page.on('request', (request) => asked.push(request.url()));
  await followLink(player, `${player.url}#match=${'a'.repeat(96)}`);
  expect(await player.text()).toContain('see your IP address but not your game');
  await player.tap('back', 'bare-hands', 'take-turns', 'uncover');
  expect([world.relays[0].connections, asked.filter((url) => url.includes('post-'))]).toEqual([0, []]);
});

test('when no relay takes the test message, it says so and offers one device, or a file', async ({
  world,
}) => {
  await world.start({ drops: true }, { writesAMinute: 0 }, {});
  await world.relays[2].kill();
  const player = await world.newPlayer({ storage: savedRun({ phase: 'map' }) });
  expect((await invite(player, 'Annabel')).text).toContain('No relay took the test message');
  await player.tap('withdraw');
  expect([await player.screen(), await storedLink(player)]).toEqual(['friend', undefined]);
  await tapInList(player, 'send-save');
  await player.tap('send-circuit');
  await player.reach('friend-no-relay');
  expect(JSON.parse((await player.download('as-file')).bytes).srps).toBe('progress');
});

test('a finished career goes to another device by its QR code, with no password and nothing in the clear', async ({
  world,
}) => {
  await world.start({}, {});
  const from = await world.newPlayer({ storage: savedCareer({ season: 10, phase: 'finished' }) });
  const to = await world.newPlayer();
  await from.tap('saves');
  await tapInList(from, 'send-save', 'send-career-0');
  await from.reach('friend-sent');
  await followLink(to, await scanQrCode(from));
  await to.tap('open');
  expect((await to.reach('import')).text).toContain('One career');
  await to.tap('new-account');
  await to.submit({ username: 'bo' });
  await to.reach('import');
  await to.tap('confirm-import');
  expect(await to.bucket('stats')).toEqual(await from.bucket('stats'));
  await expectNothingInTheClear(world.relays, /buckets|srps_|Alex|schemaVersion/);
});

test("a Circuit profile goes by a typed code into whoever's signed in", async ({ world }) => {
  await world.start({});
  const from = await world.newPlayer({ storage: savedRun({ phase: 'map' }) });
  const to = await world.newPlayer({ storage: savedCareer({ season: 1, phase: 'match' }) });
  await enterLobby(from);
  await tapInList(from, 'send-save', 'send-circuit');
  await from.reach('friend-sent');
  await typeCode(to, await makeCode(from));
  await to.reach('import');
  await to.tap('confirm-import');
  const [, received] = Object.entries(await to.storage()).find(([key]) => key.startsWith('srps_circuit_of_'));
  expect(JSON.parse(received).run).toEqual(JSON.parse((await from.storage())[GUEST]).run);
});
