import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { Player } from './player.js';

export const MATCHES = 'srps_friend_guest';

/** From the page's next load. */
export function useRelays(player, relays) {
  const value = encodeURIComponent(relays.map(({ url }) => url).join(' '));
  return player.page.context().addCookies([{ name: 'relays', value, url: player.url }]);
}

/** As a camera would. */
export async function scanQrCode(player) {
  await player.page.evaluate(() => new Promise(requestAnimationFrame));
  const { data, width, height } = PNG.sync.read(await player.page.screenshot({ scale: 'css' }));
  return jsQR(data, width, height).data;
}

export async function enterLobby(player) {
  await player.tap('friend');
  await player.reach('friend');
}

export async function tapInList(player, ...ids) {
  for (const id of ids) {
    await player.scrollTo(id);
    await player.tap(id);
  }
}

/** From the title, as far as the answer of the relays. `tabs` set the terms. */
export async function invite(player, name, ...tabs) {
  await enterLobby(player);
  await tapInList(player, 'invite');
  await player.fill({ name });
  await player.tap(...tabs.map((tab) => `tab-${tab}`), 'start');
  return player.reach('friend-invitation', 'friend-no-relay');
}

export async function followLink(player, link) {
  await player.page.goto(`${player.url}licences.txt`);
  await player.page.goto(link);
  await player.reach('friend-invited');
}

export async function join(player, link, name) {
  await followLink(player, link);
  await player.tap('open');
  await player.reach('friend-join');
  await player.fill({ name });
  await player.tap('join');
}

export async function makeCode(player) {
  await player.tap('show-code');
  const code = player.page.locator('[aria-live] p', { hasText: /^\w{4}-\w{4}-\w{4}$/ });
  return code.textContent();
}

export async function typeCode(player, code) {
  await enterLobby(player);
  await tapInList(player, 'enter-code');
  await player.fill({ code });
  await player.tap('find');
}

/** From the title, to the newest match by link. */
export async function reopen(player) {
  await enterLobby(player);
  await tapInList(player, 'match-0');
  await player.look();
}

export const storedLink = async (player) => JSON.parse((await player.storage())[MATCHES]).links[0];

const WAITS = ['friend-waiting', 'friend-invitation', 'friend-end'];

/** Taps until it is the other's move. Returns whether there was anything to tap. */
export async function takeTurn(player) {
  const { own } = await storedLink(player);
  for (let hasTapped = false; ; hasTapped = true) {
    const view = await player.look();
    if (WAITS.includes(view.screen)) return hasTapped;
    player.turns = (player.turns ?? (own.party === 'host' ? 0 : 1000)) + 1;
    const control = Player.wayForward(view, player.turns);
    await player.press(control);
    if (/^(ready|show|keep-)/.test(control.id)) return true;
  }
}

/** Until both are at the ending. `afterMove` is told who has just moved. */
export async function playOut(players, afterMove = async () => {}) {
  for (let isOver = false; !isOver;) {
    for (const player of players) if (await takeTurn(player)) await afterMove(player);
    isOver = (await Promise.all(players.map((player) => player.screen()))).every(
      (screen) => screen === 'friend-end',
    );
  }
}
