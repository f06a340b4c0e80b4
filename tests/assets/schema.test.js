import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import Ajv from 'ajv';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const schema = read('docs/rule-pack.schema.json');
const validate = new Ajv().compile(schema);
const faultsOf = (pack) => (validate({ srps: 'rule-pack', name: 'Test', ...pack }) ? [] : validate.errors);

test('the example pack fits the schema', () =>
  assert.deepEqual(faultsOf(read('docs/example-pack.json')), []));

test("the schema knows every key and name of the game's own data", () => {
  const [tuning, npcs, dialogue] = ['tuning', 'roster', 'jessie'].map((name) =>
    read(`data/classic/${name}.json`),
  );
  assert.deepEqual(faultsOf({ tuning, npcs, dialogue }), []);
  assert.deepEqual(
    schema.definitions.strategy.enum,
    Object.keys(read('data/classic/glossary.json').strategies),
  );
});

test("the schema knows every key and name of the Circuit's data, and its example fits", () => {
  const lists = ['rings', 'pairs', 'foes', 'events'].map((name) => [name, read(`data/circuit/${name}.json`)]);
  assert.deepEqual(faultsOf({ circuit: Object.fromEntries(lists) }), []);
  assert.deepEqual(faultsOf(read('docs/example-circuit-pack.json')), []);
});

test('the schema counts characters, not bytes', () => {
  const faultsOfGreeting = (greeting) => faultsOf({ npcs: [{ id: 'npc_001', greeting }] });
  assert.deepEqual(faultsOfGreeting('石🪨'.repeat(512)), []);
  assert.equal(faultsOfGreeting(`${'石🪨'.repeat(512)}!`)[0].keyword, 'maxLength');
});

test('the schema refuses a misspelt key and a number out of range', () => {
  assert.equal(faultsOf({ npcs: [{ id: 'npc_001', greting: 'Hi' }] })[0].keyword, 'additionalProperties');
  assert.equal(faultsOf({ tuning: { match: { winsNeeded: 0 } } })[0].keyword, 'minimum');
});
