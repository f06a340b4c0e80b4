/**
 * The Name of engine/account/names.h.
 * @param {string} typed
 */
export function readName(typed) {
  const text = typed.normalize('NFC').trim();
  const visible = text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // Going through capitals makes "ß" match "SS", and both Greek sigmas match.
  const folded = visible.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC').trim();
  const characters = Intl.Segmenter ? new Intl.Segmenter().segment(text) : text;
  return { text, folded, length: [...characters].length };
}
