import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../support/eventually';
import { extension } from '../support/extension';

// This file sorts first, so the extension has not been used yet.
describe('activation', () => {
  it('follows from opening any file, and starts no worker until a count is wanted', async () => {
    let started = 0;
    const onWorker = () => started++;
    process.on('worker', onWorker);
    const document = await vscode.workspace.openTextDocument({ language: 'lua', content: '-- nqueen 24' });
    await eventually(() => assert.ok(extension().isActive));
    const [lens] = await vscode.commands.executeCommand('vscode.executeCodeLensProvider', document.uri, 1);
    assert.match(lens.command.title, /published/);
    assert.equal(started, 0);

    await extension().exports.count(8);
    process.off('worker', onWorker);
    assert.equal(started, 1);
  });
});
