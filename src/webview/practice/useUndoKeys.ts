import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Undo and redo, on the keys of every platform. */
export function useUndoKeys(onUndo: () => void, onRedo: () => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.target instanceof HTMLInputElement)
        return;
      // A Korean layout reports a Hangul letter, and then the key's place says which one is meant.
      const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
      if (letter === 'Z' && !event.shiftKey) onUndo();
      else if (letter === 'Z' || (letter === 'Y' && !event.shiftKey)) onRedo();
      else return;
      event.preventDefault();
      // Or the editor would hear it too.
      event.stopPropagation();
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [onUndo, onRedo]);
}

/** Buttons such as Stop vanish when pressed. The focus then goes to the board, rather than nowhere. */
export function useFocusFallback(view: RefObject<HTMLElement | null>): void {
  const focused = useRef<Element | null>(null);
  // Read while rendering, which is before the button is removed.
  focused.current = document.activeElement;
  useLayoutEffect(() => {
    if (focused.current?.isConnected !== false || !document.hasFocus()) return;
    view.current?.querySelector<HTMLElement>('.square[tabindex="0"]')?.focus({ preventScroll: true });
  });
}
