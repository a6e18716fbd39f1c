/** South American animals. Each is drawn as its left half, in layers of [fill, path], and mirrored. */

const INK = "#24130b";
const CREAM = "#fbf0d8";
const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const eye = (x: number, y: number, r = 2.3): [string, string][] => [
  [INK, dot(x, y, r)],
  ["#fff", dot(x + 0.6, y - 0.8, r / 3)],
];

const FACES: Record<string, [string, string][]> = {
  Llama: [
    ["#e6d3ae", "M15 48V32h10v16zM13 19Q7 8 13 3q6 5 6 13z"],
    [CREAM, "M25 11q-6-2-8 3q-6 1-5 8q-2 17 13 19z"],
    ["#e0457b", dot(10.5, 18, 3)],
    ["#d9b98c", "M25 26q-8 0-8 7t8 7z"],
    [INK, "M25 29h-4l3.3 3v3l-3 1v1l3.7-.7z"],
    ...eye(17, 23),
  ],
  Zorro: [
    ["#e2702c", "M25 14h-6L8 4Q5 14 9 22l-4 8q10 11 20 13z"],
    [INK, "M10 9l6 7-5 3z"],
    [CREAM, "M5 30q13-4 17 6h3v7Q14 42 5 30z"],
    [INK, dot(24, 37, 3)],
    ...eye(16, 25),
  ],
  Tucán: [
    ["#3d3a4a", "M25 7Q7 7 7 26q0 14 3 22h15z"],
    ["#ffe066", "M25 15Q10 10 10 26q1 16 15 19z"],
    ["#4cc3e8", dot(15, 22, 4.2)],
    ["#f2762a", "M25 15q-7 1-6.5 10q1 13 5.5 20h1z"],
    [INK, "M25 37h-4.2l3.2 8h1z"],
    ...eye(15, 22),
  ],
  Puma: [
    ["#b9803f", dot(12, 13, 6)],
    [INK, dot(12, 13, 2.8)],
    ["#d9a35c", "M25 11Q8 10 8 27q1 15 17 16z"],
    [CREAM, `${dot(20, 35, 5)}M11 22q6-3 9 4q-7 3-9-4z`],
    ["#8c3b34", "M25 29h-5l4 5h1z"],
    ...eye(16, 24),
  ],
  Jaguar: [
    ["#c98a1e", dot(11, 13, 5.5)],
    ["#f2b63c", "M25 10Q7 10 7 27q1 15 18 16z"],
    [CREAM, dot(20, 35, 5)],
    [
      INK,
      [
        dot(11, 12, 2),
        dot(21, 14, 1.4),
        dot(16, 17, 1.3),
        dot(22, 20, 1),
        dot(10.5, 28, 1.4),
        dot(13, 33, 1.3),
      ].join(""),
    ],
    [INK, "M25 29h-5l4 5h1z"],
    ["#d6f08a", "M12 22q6-2 8 4q-7 2-8-4z"],
    ...eye(16.3, 24, 1.8),
  ],
  Cóndor: [
    ["#5a5560", "M25 34Q5 34 2 48h23z"],
    ["#fff", "M25 30H13q-6 2-3 7q1 5 7 5q3 4 8 3z"],
    ["#d9837a", "M25 9Q13 9 13 22q0 12 12 15z"],
    ["#a23a3a", "M25 3q-5 1-4 14h4z"],
    [CREAM, "M25 22q-6 1-5 6l4 11h1z"],
    ...eye(17.5, 21, 2),
  ],
  Tapir: [
    ["#fff", dot(11, 12, 5.5)],
    ["#5d5566", dot(11.5, 13, 4.2)],
    ["#8a8196", "M25 9Q9 9 9 25q1 13 16 17z"],
    ["#b9b0c4", "M25 22q-5 1-5 10l-1 9q1 4 6 4z"],
    [INK, `${dot(21.8, 41, 1.2)}M21 31h4v.8h-4zM20.6 34.5h4.4v.8h-4.4z`],
    ...eye(15.5, 23),
  ],
  Vicuña: [
    ["#c47f3e", "M18 48V32h7v16zM15 19Q5 13 5 5q10 2 15 11z"],
    ["#dd9c58", "M25 11q-13 0-13 12q1 12 13 18z"],
    [CREAM, "M25 28q-6 0-6 6t6 7zM17 48l2-6 6 2v4z"],
    [INK, "M25 31h-3.5l3 3h.5zM15 22l-4-2 .5 2z"],
    ...eye(16.5, 24, 2.9),
  ],
};

/** The server names bots after these animals, and numbers them once the animals run out. */
export function BotFace({ name }: { name: string }) {
  const layers = FACES[name.split(" ")[0] ?? ""] ?? FACES.Llama ?? [];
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
