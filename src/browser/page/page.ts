// What every page does. A page with a script of its own imports this one first.
import './dates.ts';
import './door.ts';
import './forgotten.ts';
import './preferences.ts';
import './table-options.ts';
import './typed-nickname.ts';
import { guardPresses } from './press.ts';
import { retryRequests } from './retry.ts';
import { enableSharing } from './share.ts';

guardPresses();
retryRequests();
enableSharing();
