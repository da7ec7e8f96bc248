/** The text of a worker that gives hints, which vite.player.config.ts builds. */
declare module 'virtual:hints/*' {
  const script: string;
  export default script;
}
