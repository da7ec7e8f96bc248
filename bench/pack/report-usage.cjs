// Loaded into the timed command, as Node cannot tell a child's CPU time or memory.
const { writeSync } = process.getBuiltinModule('node:fs');

if (process.getBuiltinModule('node:worker_threads').isMainThread) {
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));
}
