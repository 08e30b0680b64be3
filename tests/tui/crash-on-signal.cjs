// Preloaded into the program, to stand for a bug that nothing catches.
process.on('SIGUSR2', () => {
  throw new Error('A fault that nobody expected');
});
