import { main } from './main';
import { packageExtension } from './vsix';

main(packageExtension);
