export type Kind = 'resource' | 'adapter' | 'group' | 'importer' | 'exporter';
