// Starts at random, so that an answer meant for the page before a reload matches nothing in this one.
let last = Math.floor(Math.random() * 2 ** 40);

export function newRequestId(): number {
  return ++last;
}
