// The only script of the page with a strict policy.
window.violations = [];
document.addEventListener('securitypolicyviolation', ({ violatedDirective, sample }) =>
  window.violations.push(`${violatedDirective} ${sample}`),
);

await import('../../src/index.ts');
await import('../../src/helpers.ts');
window.readLevel = (await import('../../src/levels.ts')).readLevel;
