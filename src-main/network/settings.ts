export type Settings = Record<string, number | string | boolean>;
