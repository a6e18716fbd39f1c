/** Animals of the Andes. Each is drawn as its left half, in layers of [fill, path], and mirrored. */

const INK = "#24130b";
const CREAM = "#fbf0d8";
const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const eye = (x: number, y: number, r = 2.3): [string, string][] => [
  [INK, dot(x, y, r)],
  ["#fff", dot(x + 0.6, y - 0.8, r / 3)],
];

const FACES: Record<string, [string, string][]> = {
  llama: [
    ["#e6d3ae", "M15 48V32h10v16zM13 19Q7 8 13 3q6 5 6 13z"],
    [CREAM, "M25 11q-6-2-8 3q-6 1-5 8q-2 17 13 19z"],
    ["#e0457b", dot(10.5, 18, 3)],
    ["#d9b98c", "M25 26q-8 0-8 7t8 7z"],
    [INK, "M25 29h-4l3.3 3v3l-3 1v1l3.7-.7z"],
    ...eye(17, 23),
  ],
  fox: [
    ["#e2702c", "M25 14h-6L8 4Q5 14 9 22l-4 8q10 11 20 13z"],
    [INK, "M10 9l6 7-5 3z"],
    [CREAM, "M5 30q13-4 17 6h3v7Q14 42 5 30z"],
    [INK, dot(24, 37, 3)],
    ...eye(16, 25),
  ],
  owl: [
    ["#9a6a43", "M25 11h-7L8 6q0 6 2 10q-7 16 2 32h13z"],
    [CREAM, dot(16, 24, 8)],
    ["#f2b134", `${dot(16.5, 24, 5)}M25 27l-4 3 3 8h1z`],
    ["#c9a173", "M14 39l3 4 3-4zM21 43l3 4 3-4z"],
    ...eye(16.5, 24, 3),
  ],
  puma: [
    ["#b9803f", dot(12, 13, 6)],
    [INK, dot(12, 13, 2.8)],
    ["#d9a35c", "M25 11Q8 10 8 27q1 15 17 16z"],
    [CREAM, `${dot(20, 35, 5)}M11 22q6-3 9 4q-7 3-9-4z`],
    ["#8c3b34", "M25 29h-5l4 5h1z"],
    ...eye(16, 24),
  ],
  frog: [
    ["#6fae4e", `M25 17Q4 16 4 31q2 12 21 12z${dot(14, 16, 7.5)}`],
    ["#6fae4e", dot(14, 20, 6)],
    ["#dcebaa", "M8 33q8 4 17 4v6Q12 43 8 33z"],
    [CREAM, dot(14, 16, 5)],
    [INK, `M7 31q8 5 18 5v1.6Q14 38 7 31z${dot(21, 26, 0.9)}`],
    ...eye(14.5, 16, 2.8),
  ],
  condor: [
    ["#5a5560", "M25 34Q5 34 2 48h23z"],
    ["#fff", "M25 30H13q-6 2-3 7q1 5 7 5q3 4 8 3z"],
    ["#d9837a", "M25 9Q13 9 13 22q0 12 12 15z"],
    ["#a23a3a", "M25 3q-5 1-4 14h4z"],
    [CREAM, "M25 22q-6 1-5 6l4 11h1z"],
    ...eye(17.5, 21, 2),
  ],
  bear: [
    ["#6b4a3a", `${dot(11, 12, 5.5)}`],
    ["#6b4a3a", "M25 9Q6 9 6 27q1 17 19 17z"],
    ["#ecd3a0", `${dot(16, 23, 6)}`],
    ["#ecd3a0", "M25 24q-8 3-8 10q1 7 8 7z"],
    [INK, "M25 30q-6 0-4 3l3.3 2v2l-3 .6v1l3.7-.3z"],
    ...eye(16.5, 23, 2.7),
  ],
  viscacha: [
    ["#a9a297", "M16 22Q6 10 12 1q9 4 10 18z"],
    ["#e7a9a4", "M16 17q-5-7-3-12q5 4 5 12z"],
    ["#bdb6a8", "M25 16Q10 16 8 33q2 11 17 11z"],
    [CREAM, dot(20.5, 36, 4.5)],
    [
      INK,
      "M25 31h-4l3 3.5h1zM12 26h8q-1 3.5-4 3.5t-4-3.5zM16 35L3 33v.8l13 2zM16 37L5 40v.8l11-3z",
    ],
  ],
};

export function BotFace({ id }: { id: number }) {
  const faces = Object.values(FACES);
  const layers = faces[Math.abs(id) % faces.length] ?? [];
  return (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      {layers.map(([fill, path]) => (
        <g key={path} fill={fill}>
          <path d={path} />
          <path d={path} transform="matrix(-1 0 0 1 48 0)" />
        </g>
      ))}
    </svg>
  );
}
