export { needsFiles } from './select.js';
