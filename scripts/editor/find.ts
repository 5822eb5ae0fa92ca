import { codeServer } from './codeServer';
import { desktop } from './desktop';
import { hasDisplay, type Editor } from './editor';

/** Desktop VS Code where it can be had, else code-server. NQUEENS_EDITOR insists on one of them. */
export async function findEditor(): Promise<Editor> {
  const wanted = process.env.NQUEENS_EDITOR;
  if (wanted === 'desktop') return desktop();
  if (wanted === 'code-server' || !hasDisplay()) return codeServer();
  try {
    return await desktop();
  } catch (error) {
    console.log(`Desktop VS Code cannot be had (${String(error)}). Using code-server.`);
    return codeServer();
  }
}
