// The script of a draft's lab.
import '../../../browser/page/page.ts';
import './sprite.ts';
