import type { Services } from '../services';

export function registerSolutions(services: Services): void {
  console.log(typeof services);
}
