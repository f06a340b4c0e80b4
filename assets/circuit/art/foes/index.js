import { absoluteZero } from './absolute-zero.js';
import { admiralUndertow } from './admiral-undertow.js';
import { Figure } from './figure.js';
import * as frost from './frost.js';
import * as jungle from './jungle.js';
import * as lava from './lava.js';
import { madameCaldera } from './madame-caldera.js';
import { oldGrowth } from './old-growth.js';
import { queenCumulus } from './queen-cumulus.js';
import { runnerUp } from './runner-up.js';
import * as spirit from './spirit.js';
import * as storm from './storm.js';
import * as water from './water.js';

const [MINION, BRUTE, ELITE, BOSS] = [
  [48, 48],
  [64, 64],
  [64, 80],
  [96, 96],
];

/** @type {Record<string, [foe: import('./figure.js').Foe, size: number[]]>} */
const FOES = {
  cinder_imp: [lava.cinderImp, MINION],
  soot_moth: [lava.sootMoth, MINION],
  slag_pup: [lava.slagPup, MINION],
  anvil_head: [lava.anvilHead, BRUTE],
  magma_toad: [lava.magmaToad, BRUTE],
  glassblower: [lava.glassblower, ELITE],
  madame_caldera: [madameCaldera, BOSS],
  puffer_punk: [water.pufferPunk, MINION],
  spark_eel: [water.sparkEel, MINION],
  kelp_kid: [water.kelpKid, MINION],
  hermit_bouncer: [water.hermitBouncer, BRUTE],
  frost_walrus: [water.frostWalrus, BRUTE],
  angler_dealer: [water.anglerDealer, ELITE],
  admiral_undertow: [admiralUndertow, BOSS],
  wisp: [spirit.wisp, MINION],
  paper_crane: [spirit.paperCrane, MINION],
  grave_cat: [spirit.graveCat, MINION],
  bell_warden: [spirit.bellWarden, BRUTE],
  empty_armour: [spirit.emptyArmour, BRUTE],
  ferryman: [spirit.ferryman, ELITE],
  runner_up: [runnerUp, BOSS],
  kite_goblin: [storm.kiteGoblin, MINION],
  static_sheep: [storm.staticSheep, MINION],
  weathercock: [storm.weathercock, MINION],
  drum_ogre: [storm.drumOgre, BRUTE],
  balloon_baron: [storm.balloonBaron, BRUTE],
  forecaster: [storm.forecaster, ELITE],
  queen_cumulus: [queenCumulus, BOSS],
  snap_sprout: [jungle.snapSprout, MINION],
  dart_frog: [jungle.dartFrog, MINION],
  spore_cap: [jungle.sporeCap, MINION],
  moss_gorilla: [jungle.mossGorilla, BRUTE],
  idol_head: [jungle.idolHead, BRUTE],
  mantis: [jungle.mantis, ELITE],
  old_growth: [oldGrowth, BOSS],
  snow_urchin: [frost.snowUrchin, MINION],
  penguin_tout: [frost.penguinTout, MINION],
  icicle_bat: [frost.icicleBat, MINION],
  yeti_porter: [frost.yetiPorter, BRUTE],
  mammoth: [frost.mammoth, BRUTE],
  figure_skater: [frost.figureSkater, ELITE],
  absolute_zero: [absoluteZero, BOSS],
};

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const [id, [{ body, face, wince }, [width, height]]] of Object.entries(FOES)) {
    const figure = new Figure();
    body(figure);
    const hurt = figure.copy();
    face(figure);
    wince(hurt);
    yield [`foe/${id}`, figure.pixels(width, height)];
    yield [`foe/${id}/hurt`, hurt.pixels(width, height)];
  }
}
