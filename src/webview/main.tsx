import '@vscode/codicons/dist/codicon.css';
import './ui/base.css';
import * as l10n from '@vscode/l10n';
import { render } from 'preact';
import { App } from './shell/App';
import { listen, send } from './shell/host';

listen('start', ({ translations, notation, destination }) => {
  l10n.config({ contents: translations });
  const root = document.getElementById('root');
  if (root) render(<App notation={notation} destination={destination} />, root);
});
send({ type: 'ready' });
