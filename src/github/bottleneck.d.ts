/** The build of bottleneck without Redis, which Octokit's plugins use, has no types of its own. */
declare module 'bottleneck/light.js' {
  export { default } from 'bottleneck';
}
