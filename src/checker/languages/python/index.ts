import { PYTHON_LIMITS, type Language } from '../language';
import { adapt } from './adapt';
import { grammar } from './grammar';
import { harmless } from './harmless';
import { joining } from './joining';
import { mending } from './mending';
import { probing } from './probing';
import { otherHome } from './python2';
import { starter } from './starter';
import { pypyTools, tools } from './tools';

export const python: Language = {
  ...tools,
  id: 'python',
  name: 'Python',
  extensions: ['.py', '.py3', '.ipynb'],
  sourceFile: 'main.py',
  limits: PYTHON_LIMITS,
  grammar,
  harmless,
  adapt,
  otherHome,
  joining,
  starter,
  probing,
  mending,
};

export const pypy: Language = {
  ...python,
  ...pypyTools,
  name: 'PyPy',
};
