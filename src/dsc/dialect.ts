/** `winget-0.2` stands for WinGet's formats 0.1 and 0.2, which come before DSC v3. */
export type Dialect = 'dsc' | 'winget' | 'winget-0.2';
