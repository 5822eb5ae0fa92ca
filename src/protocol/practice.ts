export type PracticeToHost = { type: 'practice/seat' };
export type PracticeToPage = { type: 'practice/seat' };
