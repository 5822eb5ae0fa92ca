import { supportText, USUAL, type Probing } from '../probing';

export const javascriptProbing: Probing = {
  ...USUAL,
  declare: (name, value) => `const ${name} = ${value}`,
  around: (probes, owner, body) =>
    owner.role === 'function' && body.role !== 'block'
      ? [`{ ${USUAL.before(probes)}return (`, '); }']
      : USUAL.around(probes),
  support: { epilogue: supportText('javascript', 'probe', 'es') },
  seeing: {
    see: (number, { name }) => `nq_see(${number}, () => ${name})`,
    support: { epilogue: supportText('javascript', 'variables', 'es') },
  },
};
