// What every page does. A page with a script of its own imports this one first.
import './dates.ts';
import './preferences.ts';
