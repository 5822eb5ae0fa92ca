import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Notation } from '../../queens/notation';
import { termsOf, type Terms } from '../../queens/teaching/listings/terms';
import { strategyOf, type Method } from '../../queens/teaching/methods';
import { firstDisagreement, searchOf, type Search } from '../../queens/teaching/search';
import type { Step } from '../../queens/teaching/step';
import { useNotation } from '../board/notation';
import { useStored } from '../shell/stored';
import type { ViewProps } from '../shell/view';
import { QUESTIONS, SCENE_SIZE } from './questions';
import { FIRST_STATE, watchSchema, type QuestionId, type WatchState } from './state';
import { usePlayback } from './usePlayback';

/** Everything that the view shows and can do. All that it remembers of the search is a step's number. */
export interface Watch {
  readonly state: WatchState;
  readonly notation: Notation;
  /** Whether the index is not the one in the user's settings. */
  readonly swapped: boolean;
  readonly terms: Terms;
  readonly search: Search;
  readonly step: Step;
  readonly playing: boolean;
  readonly change: (changes: Partial<WatchState>) => void;
  readonly togglePlay: () => void;
  /** Pauses, so that the step stays on the screen. */
  readonly seek: (step: number) => void;
  readonly resize: (n: number) => void;
  readonly setMethod: (method: Method) => void;
  readonly setIndex: (index: Notation['index']) => void;
  readonly ask: (question: QuestionId | undefined) => void;
}

export function useWatch({ n, navigate }: ViewProps): Watch {
  const setting = useNotation();
  const [state, setState] = useStored<WatchState>('watch', watchSchema, FIRST_STATE);
  const [playing, setPlaying] = useState(false);
  const { method, at, index = setting.index } = state;
  const number = at.n === n ? at.step : 1;

  const notation = useMemo(() => ({ index, base: setting.base }), [index, setting.base]);
  const terms = useMemo(() => termsOf(n, method, notation), [n, method, notation]);
  const search = searchOf(n, method);
  const step = useMemo(() => search.at(number), [search, number]);
  const lastStep = search.total.steps;

  const change = (changes: Partial<WatchState>): void => setState((from) => ({ ...from, ...changes }));
  const resize = (size: number): void => navigate({ tab: 'watch', n: size });

  useLayoutEffect(() => setPlaying(false), [search]);
  usePlayback(playing, state.speed, (steps) => {
    change({ at: { n, step: Math.min(number + steps, lastStep) } });
    if (number + steps >= lastStep) setPlaying(false);
  });

  function seek(to: number): void {
    setPlaying(false);
    change({ at: { n, step: to } });
  }

  function togglePlay(): void {
    if (step.kind === 'done') seek(1);
    setPlaying(!playing);
  }

  function ask(question: QuestionId | undefined): void {
    change({ question });
    if (!question) return;
    const scene = QUESTIONS[question];
    setPlaying(false);
    change({
      method: scene.method,
      open: scene.open,
      at: { n: SCENE_SIZE, step: scene.step() ?? 1 },
    });
    resize(SCENE_SIZE);
  }

  return {
    state,
    notation,
    swapped: index !== setting.index,
    terms,
    search,
    step,
    playing,
    change,
    togglePlay,
    seek,
    resize,
    setMethod: (to) => change({ method: to, at: { n, step: matchingStep(search, step, to) } }),
    setIndex: (to) => change({ index: to === setting.index ? undefined : to }),
    ask,
  };
}

/** Where to enter another method so that the two can be compared. */
function matchingStep(search: Search, { kind, work }: Step, method: Method): number {
  const other = searchOf(search.n, method);
  if (strategyOf(method) === strategyOf(search.method)) return firstDisagreement(search, other) ?? 1;
  if (kind === 'done') return other.total.steps;
  return other.find('solutions', work.solutions)?.work.steps ?? 1;
}
