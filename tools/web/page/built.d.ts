// The build writes built.js; see site.py.
export const words: Record<string, Record<string, string>>;
export const version: string;
export const backup: { format: number; manifest: string };
