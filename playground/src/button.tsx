/** One that cannot be used keeps the keyboard's focus, which a disabled button would lose. */
export function Button(props: {
  label: string;
  isOff?: boolean;
  isMain?: boolean;
  onPress(): void;
}) {
  const { label, isOff, isMain, onPress } = props;
  return (
    <button
      type="button"
      class={isMain ? "main" : undefined}
      aria-disabled={isOff}
      onClick={() => isOff || onPress()}
    >
      {label}
    </button>
  );
}
