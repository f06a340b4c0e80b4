/** The master palette: ramps from dark to light. Shadows lean purple-blue and lights lean yellow. */
const RAMPS = {
  ink: ['0b0a1f', '1a1638', '2d2654'],
  slate: ['3d3f63', '5a5f84', '8389a8', 'b0b6cc', 'dde0ea', 'fffdf2'],
  blue: ['141c5c', '1c2a82', '263ea8', '3560cc', '5a90ec', '9cc6ff'],
  cyan: ['124a6b', '16819b', '2cc0cf', '9af2ea'],
  violet: ['381a66', '5f2a9e', '9247d6', 'c686f2', 'efc8ff'],
  pink: ['7a1f63', 'c23487', 'f56ba8', 'ffb3c7'],
  red: ['4f1233', '8f1c3a', 'd1343f', 'f56e5a'],
  orange: ['b8491f', 'ec7f28', 'ffb054'],
  gold: ['6b4020', 'a66f1f', 'dba626', 'ffd940', 'fff3a1'],
  green: ['123d3a', '1c6b42', '35a048', '7ccf4e', 'cbf078'],
  skin: ['2b1424', '47222b', '66352f', '874b36', 'a86542', 'c58453', 'dfa46f', 'f0c391', 'fde0b8', 'fff1d6'],
  rose: ['8a4452', 'bd6f68', 'e59c86', 'f9c5a8'],
  wood: ['33202e', '553a38', '7d5a45', 'a8825a', 'd2b27e'],
};

/** Each colour's name (its ramp and step, as in `blue3`) with its value as 0xRRGGBB. */
export const PALETTE = new Map(
  Object.entries(RAMPS).flatMap(([ramp, steps]) =>
    steps.map((hex, step) => [`${ramp}${step}`, parseInt(hex, 16)]),
  ),
);

/**
 * Skin tones as outline, shadow, half shadow, base and light. A portrait and its hands share one.
 * @type {Record<string, string[]>}
 */
export const SKIN_TONES = {
  fair: ['rose0', 'rose2', 'rose3', 'skin8', 'skin9'],
  light: ['skin3', 'rose1', 'skin6', 'skin7', 'skin8'],
  tan: ['skin2', 'skin4', 'skin5', 'skin6', 'skin7'],
  bronze: ['skin1', 'skin3', 'skin4', 'skin5', 'skin6'],
  brown: ['skin0', 'skin2', 'skin3', 'skin4', 'skin5'],
  deep: ['skin0', 'skin1', 'skin2', 'skin3', 'skin4'],
};
