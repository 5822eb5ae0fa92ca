import { NODE_LIMITS, type Language } from '../language';
import { adapt, otherHome } from './adapt';
import { javascriptGrammar, typescriptGrammar } from './grammar';
import { harmless } from './harmless';
import { joiningOf } from './joining';
import { javascriptMending } from './mending';
import { newerFeature } from './newer';
import { javascriptProbing } from './probing';
import { javascriptStarter, typescriptStarter } from './starter';
import { javascriptTools, typescriptTools } from './tools';

const shared = {
  harmless,
  limits: NODE_LIMITS,
  otherHome,
  newer: { tool: 'node', featureIn: newerFeature },
  probing: javascriptProbing,
  mending: javascriptMending,
} as const;

export const javascript: Language = {
  ...shared,
  ...javascriptTools,
  id: 'javascript',
  name: 'JavaScript',
  extensions: ['.js', '.mjs', '.cjs'],
  sourceFile: 'main.js',
  grammar: javascriptGrammar,
  adapt: (source, entry) => {
    const adapted = adapt(source, entry);
    return { ...adapted, sourceFile: adapted.main };
  },
  joining: joiningOf(['.js', '.mjs', '.cjs']),
  starter: javascriptStarter,
};

export const typescript: Language = {
  ...shared,
  ...typescriptTools,
  id: 'typescript',
  name: 'TypeScript',
  extensions: ['.ts', '.mts', '.cts'],
  sourceFile: 'main.ts',
  grammar: typescriptGrammar,
  adapt,
  joining: joiningOf(['.ts', '.mts', '.cts', '.js']),
  starter: typescriptStarter,
};
