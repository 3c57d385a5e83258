// The script of the pages under /crystecks.
import '../../../browser/page/page.ts';
import './sprite.ts';
import { first } from '../../../browser/dom.ts';
import { openBuilder } from './builder/builder.ts';
import { openGallery } from './builder/gallery.ts';

openGallery();
const builder = first('#builder');
if (builder) openBuilder(builder);
