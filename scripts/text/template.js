// Writes the template for translators. Usage: node template.js FILE
import { writeFileSync } from 'node:fs';
import { allMessages, asPo } from './extract.js';

writeFileSync(process.argv[2], asPo(allMessages()));
