/** The manifests that have the keyword `frog-jump-strategy`, each named for its folder. */
export declare const findStrategies: (root: string) => {
  readonly name: string;
  readonly folder: string;
  readonly description?: string;
  readonly exports?: Record<string, unknown>;
}[];
