import type * as vscode from 'vscode';
import { findMarkers, type Marker } from './markers';

const scans = new WeakMap<vscode.TextDocument, { key: string; markers: readonly Marker[] }>();

/** The `nqueen N` comments of a document, scanned once for each version. */
export function markersOf(document: vscode.TextDocument): readonly Marker[] {
  const key = `${document.version} ${document.languageId}`;
  let scan = scans.get(document);
  if (scan?.key !== key) {
    scan = { key, markers: findMarkers(document.getText(), document.languageId) };
    scans.set(document, scan);
  }
  return scan.markers;
}
