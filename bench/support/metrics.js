/**
 * By how much each of Chromium's performance metrics grows during an action. Durations are the main
 * thread's processor time, which other processes don't inflate, or by `timeTicks` the time that passes.
 */
export async function metricsDuring(page, action, timeDomain = 'threadTicks') {
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain });
  const read = async () => (await session.send('Performance.getMetrics')).metrics;
  const before = await read();
  await action();
  const after = await read();
  await session.detach();
  return Object.fromEntries(after.map(({ name, value }, at) => [name, value - before[at].value]));
}

/** The bytes that a page's script objects and DOM hold, once all garbage is collected. */
export async function heapInUse(page) {
  const session = await page.createCDPSession();
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize + embedderHeapUsedSize;
}
