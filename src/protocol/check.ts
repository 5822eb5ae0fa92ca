export type CheckToHost = { type: 'check/seat' };
export type CheckToPage = { type: 'check/seat' };
