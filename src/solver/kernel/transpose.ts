/**
 * Moves an 8 x 8 block of 16-bit counts, whose rows are 128 bytes apart, to `to` with its rows and columns
 * swapped, and leaves zeros. Interleaving each row with the one four further on, three times over, does that.
 */
export function takeTransposed(from: usize, to: usize): void {
  const row0 = takeRow(from);
  const row1 = takeRow(from + 128);
  const row2 = takeRow(from + 256);
  const row3 = takeRow(from + 384);
  const row4 = takeRow(from + 512);
  const row5 = takeRow(from + 640);
  const row6 = takeRow(from + 768);
  const row7 = takeRow(from + 896);
  inline.always(storeFourColumns(to, low(row0, row4), low(row1, row5), low(row2, row6), low(row3, row7)));
  inline.always(
    storeFourColumns(to + 64, high(row0, row4), high(row1, row5), high(row2, row6), high(row3, row7)),
  );
}

function takeRow(at: usize): v128 {
  const row = v128.load(at);
  v128.store(at, i32x4.splat(0));
  return row;
}

function storeFourColumns(to: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(to, low(low(a, c), low(b, d)), 0);
  v128.store(to, high(low(a, c), low(b, d)), 16);
  v128.store(to, low(high(a, c), high(b, d)), 32);
  v128.store(to, high(high(a, c), high(b, d)), 48);
}

function low(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function high(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}
