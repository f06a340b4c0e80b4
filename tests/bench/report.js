export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const report = (name, figure, target) =>
  console.log(`${name.padEnd(58)}${figure.padEnd(30)}${target}`);
