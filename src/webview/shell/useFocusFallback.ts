import { useLayoutEffect } from 'preact/hooks';

/**
 * The focus is nowhere when the panel opens, and when a button such as Cancel vanishes on being pressed.
 * It then goes to the first element that matches `selector`.
 */
export function useFocusFallback(selector: string): void {
  useLayoutEffect(() => {
    function fallBack(): void {
      if (document.hasFocus() && document.activeElement === document.body)
        document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    }
    const observer = new MutationObserver(fallBack);
    observer.observe(document.body, { childList: true, subtree: true });
    window.addEventListener('focus', fallBack);
    return () => {
      observer.disconnect();
      window.removeEventListener('focus', fallBack);
    };
  }, [selector]);
}
