import assert from 'node:assert/strict';
import { test } from 'node:test';
import { artPack } from '../../scripts/art/pack.js';
import { squeeze, SqueezedArt } from '../../shell/art/squeeze.js';

test('the art pack comes back from its download byte for byte', async () => {
  const pack = await artPack();
  const art = new SqueezedArt(squeeze(pack));
  assert.deepEqual(art.catalogue, pack.catalogue);
  assert.ok(pack.pictures.every(({ pixels }, index) => Buffer.from(pixels).equals(art.pixelsOf(index))));
});
