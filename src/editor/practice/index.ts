import type { Services } from '../services';

export function registerPractice(services: Services): void {
  console.log(typeof services);
}
