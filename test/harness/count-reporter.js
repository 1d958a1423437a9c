function testsIn(suite) {
  return suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : [];
}

function count(sessions) {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const session of sessions) {
    const failedBefore = counts.failed;
    for (const test of testsIn(session.testResults)) {
      counts[test.skipped ? 'skipped' : test.passed ? 'passed' : 'failed']++;
    }
    // A file that didn't load, timed out or broke in a hook may have no failed test to show it.
    if (!session.passed && counts.failed === failedBefore) counts.failed++;
  }
  return counts;
}

/** Ends a run with the line that .ci/run sums. */
export function countReporter(engine) {
  return {
    stop({ sessions }) {
      const { passed, failed, skipped } = count(sessions);
      console.log(`${engine}: ${passed} passed, ${failed} failed, ${skipped} skipped`);
    },
  };
}
