import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

const pages = ['README.md', 'CHANGELOG.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith('.md'),
);
const read = (path) => readFileSync(path, 'utf8').replace(/```[^]*?```/g, '');
const anchorsIn = (page) =>
  [...read(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

for (const page of pages) {
  test(`every link in ${page} leads somewhere`, () => {
    for (const [link, file, anchor] of read(page).matchAll(
      /(?:\]\(|src=")(?!https:)([^#)"]*)(?:#([^)]+))?/g,
    )) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(target), link);
      if (anchor) assert.ok(anchorsIn(target).includes(anchor), link);
    }
  });

  test(`every source path in ${page} exists`, () => {
    for (const [, path] of read(page).matchAll(
      /`((?:assets|data|docs|engine|scripts|shell|tests|web)\/[\w./-]*)[` ]/g,
    ))
      assert.ok(existsSync(path), path);
  });
}
