/** Takes a sample from each sampler in turn, starting one further on in each round. */
export async function interleave(samplers, rounds) {
  const samples = samplers.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < samplers.length; turn++) {
      const index = (round + turn) % samplers.length;
      samples[index].push(await samplers[index]());
    }
  }
  return samples;
}

/** Maps one item at a time, so that no two pages compete for the processor. */
export async function mapInTurn(items, convert) {
  const results = [];
  for (const item of items) results.push(await convert(item));
  return results;
}
