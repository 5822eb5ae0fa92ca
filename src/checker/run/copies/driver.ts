import type { Driver, Interpreting, Switching } from '../../languages/mending';
import type { Edit } from '../../syntax/edits';
import { inOrder } from '../../syntax/span';
import type { Program } from '../program';
import type { Runner } from '../runner';
import { withCommon } from './steps';
import { Switchboard } from './switchboard';
import type { Editable, Variant } from './variant';

/** A driver that has been built, and the names by which it knows the copies that it holds. */
export interface BuiltDriver<Key> {
  readonly runner: Runner;
  readonly names: ReadonlyMap<Key, string>;
  /** Those that no switch can hold. */
  readonly unheld: readonly Key[];
}

export interface DriverOrder<Key> {
  readonly original: Runner;
  readonly editable: Editable;
  readonly variants: ReadonlyMap<Key, Variant>;
  /** Made in every copy. */
  readonly common: readonly Edit[];
}

const ERROR_LINE = /^(?!.*\b(?:warning|note)\b ?\w*:).*?\b[mM]ain\.\w+[:(](\d+)/gm;
const ERROR_TEXT = /\b[mM]ain\.\w+[:(]\d.*/;
const MOST_BUILDS = 6;

function tryDriver(
  original: Runner,
  program: Program,
  { toolchain, ...driver }: Driver,
): Promise<Runner | string> {
  return original.rebuilt({ ...program, ...driver }, toolchain);
}

async function interpreted<Key>(
  { original, editable: { program }, variants, common }: DriverOrder<Key>,
  trials: Interpreting,
): Promise<BuiltDriver<Key> | undefined> {
  const edits = [...variants.values()].map(({ changes }) =>
    inOrder(withCommon(common, changes))
      .map(({ start, end, text }) => [start, end, text] as const)
      .reverse(),
  );
  const runner = await tryDriver(original, program, trials.driver(program, original.toolchain, edits));
  const names = new Map([...variants.keys()].map((key, index) => [key, String(index)]));
  return typeof runner === 'string' ? undefined : { runner, names, unheld: [] };
}

/** Builds again without the edits that the compiler rejects. */
async function switched<Key>(
  { original, editable, variants, common }: DriverOrder<Key>,
  trials: Switching,
): Promise<BuiltDriver<Key> | undefined> {
  let wanted = [...variants].map(([key, variant]) => ({ key, ...variant }));
  const unheld: Key[] = [];
  const driverOf = (board: Switchboard): Driver =>
    trials.driver({ ...editable.program, text: board.write() }, original.toolchain, board.size);
  const buildsBare = async (): Promise<boolean> =>
    typeof (await tryDriver(
      original,
      editable.program,
      driverOf(new Switchboard(editable, trials, common)),
    )) !== 'string';
  for (let builds = 0; builds < MOST_BUILDS; builds++) {
    const board = new Switchboard(editable, trials, common);
    const held = wanted.flatMap((variant) => {
      const choices = board.add(variant.changes);
      if (!choices) unheld.push(variant.key);
      return choices ? [{ ...variant, choices }] : [];
    });
    const driver = driverOf(board);
    const runner = await tryDriver(original, editable.program, driver);
    if (typeof runner !== 'string')
      return { runner, unheld, names: new Map(held.map(({ key, choices }) => [key, choices.join() || '0'])) };

    const lines = [...runner.matchAll(ERROR_LINE)].map(([, line]) => Number(line));
    const blamed = Switchboard.choicesOn(driver.text, new Set(lines));
    // A wrong type may be blamed on the switch, which stands on the line before its option.
    const rejected =
      blamed.size > 0 ? blamed : Switchboard.choicesOn(driver.text, new Set(lines.map((line) => line + 1)));
    if (rejected.size > 0) wanted = held.filter(({ choices }) => !choices.some((each) => rejected.has(each)));
    else if (builds === 0 && !(await buildsBare())) return undefined;
    else if (held.some(({ changesFlow }) => changesFlow))
      wanted = held.filter(({ changesFlow }) => !changesFlow);
    else wanted = held.slice(0, held.length / 4 + 1);
    // It may be the switch around an edit that the compiler rejects.
    const kept = new Set(wanted);
    unheld.push(...held.flatMap((variant) => (kept.has(variant) ? [] : [variant.key])));
    original.log(
      `${held.length - wanted.length} of ${held.length} edits are left out: ${ERROR_TEXT.exec(runner)?.[0] ?? ''}`,
    );
  }
  return undefined;
}

/** One program that can run each of the copies. Undefined if it cannot be built. */
export function buildDriver<Key>(
  order: DriverOrder<Key>,
  trials: Switching | Interpreting,
): Promise<BuiltDriver<Key> | undefined> {
  return trials.kind === 'switching' ? switched(order, trials) : interpreted(order, trials);
}
