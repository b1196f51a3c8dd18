interface Props {
  readonly label: string;
  /** For a button that changes between two labels, the longer. It is always as wide as that. */
  readonly longest?: string;
  readonly isOff?: boolean;
  readonly isMain?: boolean;
  onPress(): void;
}

/** One that cannot be used keeps the keyboard's focus, which a disabled button would lose. */
export function Button({ label, longest, isOff, isMain, onPress }: Props) {
  return (
    <button
      type="button"
      class={isMain ? "main" : undefined}
      data-longest={longest}
      aria-disabled={isOff}
      onClick={() => !isOff && onPress()}
    >
      {label}
    </button>
  );
}
