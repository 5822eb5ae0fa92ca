import { useLayoutEffect } from 'preact/hooks';
import { shortcutLetter } from '../ui/keys';

/** Undo and redo, on the keys of every platform. */
export function useUndoKeys(onUndo: () => void, onRedo: () => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.target instanceof HTMLInputElement) return;
      const letter = shortcutLetter(event);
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
