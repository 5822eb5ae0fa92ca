/** The letter pressed with Ctrl or Cmd, in upper case. */
export function shortcutLetter(event: KeyboardEvent): string | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  // A Korean layout reports a Hangul letter, and then the key's place says which one is meant.
  return /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
}

/** The key, unless it is part of a shortcut such as Ctrl+PageDown, which belongs to the editor. */
export function plainKey(event: KeyboardEvent): string {
  return event.ctrlKey || event.metaKey || event.altKey ? '' : event.key;
}
