/** It sits on the point. */
export function Frog({ x, y }: { x: number; y: number }) {
  return (
    <g class="frog" style={{ transform: `translate(${x}px, ${y}px)` }}>
      <ellipse cx={-10} cy={-3} rx={6} ry={4} />
      <ellipse cx={10} cy={-3} rx={6} ry={4} />
      <ellipse cy={-10} rx={12} ry={10} />
      {[-6, 6].map((cx) => (
        <g key={cx}>
          <circle cx={cx} cy={-19} r={5} />
          <circle cx={cx} cy={-19.5} r={3} fill="#fff" />
          <circle cx={cx + 0.8} cy={-19.5} r={1.5} fill="#10241c" />
        </g>
      ))}
      <path d="M-5 -11q5 4 10 0" fill="none" stroke="#10241c" stroke-linecap="round" />
    </g>
  );
}
