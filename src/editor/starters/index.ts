import type { Services } from '../services';

export function registerStarters(services: Services): void {
  console.log(typeof services);
}
