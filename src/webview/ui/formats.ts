import { formatsFor } from '../../format';

export const format = formatsFor(document.documentElement.lang);
