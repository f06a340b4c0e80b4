// Small pictures that several icons share.
import { bare, grid, repainted, stacked } from '../../../lib/icon-kit.js';

export const TWINKLE = grid`
  .Y.
  YWY
  .Y.`;

export const SPARKLE = grid`
  ..Y..
  ..H..
  YHWHY
  ..H..
  ..Y..`;

export const VIOLET_TWINKLE = repainted(TWINKLE, 'Y', 'V');
export const VIOLET_SPARKLE = repainted(SPARKLE, 'YH', 'VU');

export const SMALL_STAR = grid`
  ...H...
  ..HHY..
  HHHWYYy
  .YHYYy.
  ..YYY..
  .YYyyy.
  .y...Z.`;

export const STAR = grid`
  .....H.....
  ....HHY....
  ....HHY....
  HHHHHWYYYYy
  .YHHWWYYyy.
  ..YYHYYyy..
  ...YHYYy...
  ..YHYYYyy..
  ..YYyZyyy..
  .YYy...Zyy.
  .y.......Z.`;

export const SWEAT_DROP = grid`
  ..C..
  ..C..
  .CCc.
  CWCcc
  CWccd
  Ccccd
  .ddd.`;

export const MUSIC_NOTE = grid`
  ..HH.
  ..HYY
  ..H.y
  ..Y..
  HHY..
  Yyy..`;

export const JESSIE_HEAD = grid`
  ....qoooqXqq...
  ..qoooq344X33q.
  .qooq34443XX33X
  .qoq3443SfSXX3X
  qoqX43SfFFfSXqX
  qq3XSffffffSS3X
  XoqSkkfffkkSXqX
  qqXfWEfffEWSXXX
  XoqffffSfffSXqX
  qqXSfXWWWXfSXXX
  XqYxSfRrRfSxYqX
  .XXxxSfffSxxXX.`;

const JESSIE_JACKET = grid`
  ...YHYsssYYy...
  .YccYYSSsYyddy.
  YcccdYW43yddddy
  Yccdddy3yddddaZ`;

export const JESSIE_BUST = stacked(16, [bare(0, 12, JESSIE_JACKET), bare(0, 0, JESSIE_HEAD)]);
