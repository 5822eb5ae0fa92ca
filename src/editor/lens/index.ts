import * as vscode from 'vscode';
import { range } from '../../queens/position';
import { describeError } from '../errors';
import { format } from '../formats';
import type { KnownCounts, SourcedCounts } from '../knownCounts';
import type { Services } from '../services';
import { onSettingsChange, settings } from '../settings';
import { registerClaims } from './claims';
import { markersOf } from './documentMarkers';
import type { Marker } from './markers';

class CountLens extends vscode.CodeLens {
  constructor(
    readonly marker: Marker,
    readonly n: number,
  ) {
    super(new vscode.Range(marker.line, 0, marker.line, 0));
  }
}

export function registerLenses({ context, counts }: Services): void {
  const changed = new vscode.EventEmitter<void>();
  const provider: vscode.CodeLensProvider<CountLens> = {
    onDidChangeCodeLenses: changed.event,
    provideCodeLenses: (document) =>
      settings.codeLensEnabled() ? markersOf(document).flatMap(lensesOf) : [],
    // Called for visible lenses only, so a file counts no more than is on screen.
    async resolveCodeLens(lens) {
      lens.command = {
        title: await titleOf(lens, counts).catch(describeError),
        tooltip: vscode.l10n.t('Show the board for N = {0}', lens.n),
        command: 'nqueens.solve',
        arguments: [lens.n],
      };
      return lens;
    },
  };
  context.subscriptions.push(
    changed,
    vscode.languages.registerCodeLensProvider('*', provider),
    onSettingsChange(() => changed.fire()),
    counts.onDidChange(() => changed.fire()),
    registerClaims(counts),
  );
}

function lensesOf(marker: Marker): CountLens[] {
  return range(marker.last - marker.first + 1).map((step) => new CountLens(marker, marker.first + step));
}

async function titleOf({ marker, n }: CountLens, counts: KnownCounts): Promise<string> {
  const known = await counts.quick(n);
  if (!known) return vscode.l10n.t('No count is bundled for N = {0}', n);
  if (marker.first < marker.last) return labelled(`N=${n}: ${format.number(known.all)}`, known);

  const solutions = labelled(
    known.all === 1n ? vscode.l10n.t('1 solution') : vscode.l10n.t('{0} solutions', format.number(known.all)),
    known,
  );
  if (!marker.claim) return solutions;
  if (marker.claim.count === known.all) return `$(check)\u00a0${solutions}`;
  return `$(warning)\u00a0${vscode.l10n.t('{0}, not {1}', solutions, format.number(marker.claim.count))}`;
}

function labelled(title: string, { source }: SourcedCounts): string {
  return source === 'published' ? vscode.l10n.t('{0} (published)', title) : title;
}
