// Fills src/generated. The validators come first, since they clear the folder.
await import('./generate-validators.js');
await import('./generate-catalogue.js');
