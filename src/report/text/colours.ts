import type picocolors from 'picocolors';

export type Colours = ReturnType<typeof picocolors.createColors>;

export type Colour = 'red' | 'yellow' | 'green' | 'cyan' | 'magenta' | 'dim';
