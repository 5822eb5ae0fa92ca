// Runs a second probed copy, which also writes the variables at the sites that the steps are anchored to.
import type { Judge } from '../../../judge/judge';
import { LAST_EVENT, LOG_FILE, type Probing } from '../../../languages/probing';
import type { Event } from '../log';
import { AFTER_SITE, probedCopyOf, type Looks } from '../probedCopy';
import type { Recording } from '../recorder';
import type { Anchor } from './anchors';

/** By the number of a variable's name, the text of its value. */
export type Look = ReadonlyMap<number, string>;

/** What to look at, at each site: the number of each variable's name, and the expression that writes it. */
export type LookPlan = (anchor: Anchor) => ReadonlyMap<number, string>;

/** Without the frame, which later probes renumber, and the lists, which may hold memory that was never set. */
const gistOf = (text: string): string => text.replace(/\t\d+/, '').replace(/\[[^\t]*/g, '');

/** It is believed only as far as it takes the very steps of the recording. */
function readLooks(
  log: string,
  { events }: Recording,
  anchors: readonly Anchor[],
  plan: LookPlan,
): Map<Anchor, Look> {
  const wanted = { at: new Map<Event, Anchor[]>(), after: new Map<Event, Anchor[]>() };
  for (const anchor of anchors) {
    const group = anchor.isAfter ? wanted.after : wanted.at;
    if (!group.get(anchor.event)?.push(anchor)) group.set(anchor.event, [anchor]);
  }
  const [looks, texts, latest] = [
    new Map<Anchor, Look>(),
    new Map<number, string>(),
    new Map<number, Event>(),
  ];
  const keep = (group: readonly Anchor[] = []): void => {
    for (const anchor of group)
      looks.set(anchor, new Map([...plan(anchor).keys()].map((name) => [name, texts.get(name) ?? ''])));
  };
  let [probes, index] = [0, 0];
  for (const line of log.split('\n').slice(0, -1)) {
    const rest = line.slice(line.indexOf('\t') + 1);
    if (line.startsWith('=')) {
      texts.set(parseInt(line.slice(1)), rest);
      continue;
    }
    probes++;
    const isAfter = parseInt(line) === AFTER_SITE;
    const event = isAfter ? latest.get(parseInt(rest)) : events[index++];
    if (!event || (!isAfter && line !== event.text && gistOf(line) !== gistOf(event.text))) break;
    if (!isAfter) latest.set(event.site.kind === 'entry' ? probes : parseInt(rest), event);
    keep((isAfter ? wanted.after : wanted.at).get(event));
  }
  return looks;
}

/** Undefined if the copy does not build. */
export async function takeLooks(
  judge: Judge,
  probing: Probing,
  recording: Recording,
  anchors: readonly Anchor[],
  plan: LookPlan,
): Promise<ReadonlyMap<Anchor, Look> | undefined> {
  const { sites, events, position } = recording;
  const looks = { at: new Map<number, string[]>(), after: new Map<number, string[]>() } satisfies Looks;
  for (const anchor of anchors) {
    const [group, site] = [anchor.isAfter ? looks.after : looks.at, sites.indexOf(anchor.event.site)];
    if (!group.has(site)) group.set(site, [...plan(anchor).values()]);
  }
  const { source } = judge.program;
  const { text } = probedCopyOf(source, probing, judge.shape.calling.function !== undefined, looks);
  const [probes, { support }] = [probing.support, probing.seeing];
  const built = await judge.copies.edited([{ start: 0, end: source.text.length, text }], {
    prelude: [probes.prelude, support.prelude].join('\n'),
    epilogue: [probes.epilogue, support.epilogue].join('\n'),
  });
  if (!built) return undefined;

  const afters = events.filter(({ site }) => looks.after.has(sites.indexOf(site))).length;
  const copy = judge.over(built);
  const { outcome } = await copy.runAnew(position, {
    timeLimitMs: 2 * copy.runner.timeLimitMs(position.n),
    environment: { [LAST_EVENT]: String(events.length + afters) },
    collect: LOG_FILE,
    isExperiment: true,
  });
  return readLooks(outcome.collected ?? '', recording, anchors, plan);
}
