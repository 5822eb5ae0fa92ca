import { bundle } from './bundle';
import { main } from './main';

main(() => bundle({ minify: false }));
