import * as vscode from 'vscode';
import type { Finding, Picture } from '../../../checker/report';
import type { Tone, WordedFinding } from '../../../protocol/check';
import { wordsFor } from './explanations';

type Code = Finding['code'];

/** A judge rejects these whatever the counts are. */
const OBJECTIONS: readonly Code[] = [
  'extra-output',
  'case-label',
  'reads-file',
  'writes-file',
  'nonportable',
  'judge-class-name',
  'waits-for-input',
];

const TONES: Partial<Record<Code, Tone>> = {
  ...Object.fromEntries(OBJECTIONS.map((code) => [code, 'warning'])),
  'missing-return': 'warning',
  'unreadable-output': 'warning',
  'search-not-written': 'neutral',
  'untrusted-workspace': 'neutral',
  'too-slow': 'slow',
  'out-of-time': 'slow',
};

const ACTIONS: Partial<Record<Code, WordedFinding['action']>> = {
  'too-slow': 'run-anyway',
  'untrusted-workspace': 'trust',
  'missing-toolchain': 'settings',
  'unknown-language': 'settings',
  'cannot-start': 'settings',
  'bad-setting': 'settings',
};

const CAPTIONS: Record<Picture['kind'], () => string> = {
  accepted: () => vscode.l10n.t('Counted, but not a solution'),
  missed: () => vscode.l10n.t('A solution that is missed'),
  repeated: () => vscode.l10n.t('A solution that is counted more than once'),
};

export function isObjection({ code }: Finding): boolean {
  return OBJECTIONS.includes(code);
}

export function wordFinding(finding: Finding): WordedFinding {
  const { code, line } = finding;
  const picture = finding.picture && { ...finding.picture, caption: CAPTIONS[finding.picture.kind]() };
  const [title, advice] = wordsFor(finding);
  return { code, title, advice, tone: TONES[code] ?? 'bad', line, picture, action: ACTIONS[code] };
}

/** Both parts as one text, for Problems, the Testing view and the API. */
export function messageOf({ title, advice }: WordedFinding): string {
  return advice ? `${title}\n${advice}` : title;
}
