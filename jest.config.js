export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/set-up.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
  transform: {
    '^.+\\.ts$': [
      'ts-jest',
      { useESM: true, tsconfig: { module: 'esnext', esModuleInterop: true, isolatedModules: true } },
    ],
  },
  // Workers mostly wait for child processes, so no core needs to be kept free.
  maxWorkers: '100%',
  // Tests start real processes, which a busy machine can be slow to schedule.
  testTimeout: 120_000,
};
