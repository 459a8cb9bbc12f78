export type Dialect = 'dsc' | 'winget';
