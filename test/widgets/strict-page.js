// Runs in a page with a strict policy, and gives the test what that refused.
const violations = [];
addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));

await import('../../src/widgets.ts');
await new Promise(requestAnimationFrame);
await import('../../src/index.ts');
window.violations = violations;
