import path from 'node:path';
import { findEditor } from './editor/find';
import { main } from './main';
import { packageExtension, VSIX } from './vsix';

main(async () => {
  await packageExtension();
  const editor = await findEditor();
  const profile = path.resolve('.vscode-test/start');
  await editor.install(profile, VSIX);
  await editor.present({ profile, folder: path.resolve('examples') }, path.resolve('examples/queens.js'));
});
