import { readFileSync } from 'node:fs';
import { DEVICES } from './support/devices.js';
import { expect, test as base } from './support/fixtures.js';
import { layoutFaults } from './support/layout.js';
import { Player } from './support/player.js';
import { assemblePseudoSite, PSEUDO_LOCALE } from './support/pseudo-locale.js';
import { serveSite } from './support/server.js';
import { tour } from './support/tour.js';

const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use, { workerIndex }) => {
      const site = await serveSite({
        folder: assemblePseudoSite(`build/browser-tests/pseudo-${workerIndex}`),
      });
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
});

const read = (file) => JSON.parse(readFileSync(`data/${file}.json`, 'utf8'));
const RIVALS = [
  ...read('classic/roster').map(({ name }) => name),
  ...read('circuit/crew').map(({ shortName }) => shortName),
];
const TYPED_ON_THE_TOUR = /\b(Wolfgang Mwamwam|Alex|Kit|ann|bob?|tour)\b|Zoë/gi;
/** Of a run, which for the daily one changes with the date, and of an invitation. */
const CODES = /\b[\dA-Z]{4,5}(-[\dA-Z]{4,5})+\b/g;
const PLACES_IN_FILES = /\S*(srps_|\.json)\S*|"\w+"/g;

/** Words with a plain vowel, but for those that are the same in every language. */
function untranslatedIn({ screen, text, controls, inputs }) {
  if (screen === 'rule-pack') return []; // it quotes the pack, line by line
  const labels = [...controls, ...inputs]
    .filter(({ id }) => !/^key-(\d+|sheet)$/.test(id))
    .map(({ label }) => label);
  const said = RIVALS.reduce((rest, name) => rest.replaceAll(name, ''), [text, ...labels].join('\n'));
  const words = said.replace(CODES, '').replace(TYPED_ON_THE_TOUR, '').replace(PLACES_IN_FILES, '');
  return words.split(/\s/).filter((word) => /[aeiou]/i.test(word) && word.length > 1 && word !== 'AM');
}

for (const name of ['small-phone', 'phone-landscape']) {
  test.describe(name, () => {
    test.use({ ...DEVICES[name], locale: PSEUDO_LOCALE });

    test('in a language a third longer, every screen fits and has no English left', async ({ player }) => {
      test.slow();
      await player.leaveCanvasBlank();
      await tour(player, async (stop) => {
        expect.soft(await layoutFaults(player), stop).toEqual([]);
        expect.soft(untranslatedIn(await player.look()), stop).toEqual([]);
      });
    });
  });
}

test.describe('a browser in that language', () => {
  test.use({ locale: PSEUDO_LOCALE });

  test('names it on the page, and stores what an English one does', async ({ player, browser, site }) => {
    const playFirstMatch = async (each) => {
      await each.open();
      await each.playUntil(({ screen }) => screen === 'bracket');
      await each.playUntil(({ screen }) => screen === 'match-result');
      return { lang: await each.page.getAttribute('html', 'lang'), stored: await each.storage() };
    };
    const english = await browser.newPage({ locale: 'fr-FR', reducedMotion: 'reduce' });
    const theirs = await playFirstMatch(new Player(english, site.url, false));
    const ours = await playFirstMatch(player);
    await english.close();
    expect([ours.lang, theirs.lang]).toEqual([PSEUDO_LOCALE, 'en']);
    expect(ours.stored).toEqual(theirs.stored);
  });

  test('starts in English when the catalogue cannot be fetched', async ({ player }) => {
    await player.page.route(`**/${PSEUDO_LOCALE}-*`, (route) => route.abort());
    await player.open();
    expect((await player.control('play')).label).toBe('Play');
  });
});
