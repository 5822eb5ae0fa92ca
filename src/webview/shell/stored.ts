import { useCallback, useState } from 'preact/hooks';
import * as v from 'valibot';
import { editor } from './host';

/** Released state must open in every later release: change a value's shape only with a migration here. */
const VERSION = 1;

const saved = v.safeParse(
  v.object({ version: v.literal(VERSION), values: v.record(v.string(), v.unknown()) }),
  editor.getState(),
);
const values: Record<string, unknown> = saved.success ? saved.output.values : {};

export type Update<Value> = (next: Value | ((previous: Value) => Value)) => void;

/** State that survives a change of tab, hiding the panel and reloading the window. */
export function useStored<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
): [Value, Update<Value>] {
  const [value, setValue] = useState(() => {
    const parsed = v.safeParse(schema, values[key]);
    return (values[key] = parsed.success ? parsed.output : initial);
  });
  const update = useCallback<Update<Value>>(
    (next) => {
      const updated =
        typeof next === 'function' ? (next as (previous: Value) => Value)(values[key] as Value) : next;
      values[key] = updated;
      editor.setState({ version: VERSION, values });
      setValue(updated);
    },
    [key],
  );
  return [value, update];
}

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const squareSchema = v.pipe(v.tuple([wholeNumber, wholeNumber]), v.readonly());
const squaresSchema = v.pipe(v.array(squareSchema), v.readonly());
export const positionSchema = v.object({ n: wholeNumber, queens: squaresSchema, blocked: squaresSchema });
