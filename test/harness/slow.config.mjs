import base, { SLOW } from '../../web-test-runner.config.mjs';

export default { ...base, files: SLOW };
