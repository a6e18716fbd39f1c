import "./icon.css";

const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2q-1.5 1-1.5 2.2M12 17v.01`,
  smile: `${RING}M8.5 14q3.5 4 7 0M9 9.5v.5M15 9.5v.5`,
  again: "M4 5v5h5M4.5 10A8 8 0 1 1 4.5 15M12 8v4.5l3 1.5",
  eye: "M2 12q10-13 20 0q-10 13-20 0M12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5",
  shut: "M3 9q9 10 18 0M12 14v4M6.5 12.5l-2 3M17.5 12.5l2 3",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  swap: "M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4",
  clockwise: "M20 4v5.5h-5.5M19.6 9.5A8 8 0 1 0 19.4 15",
  up: "M5 15l7-7 7 7",
  plus: "M12 5v14M5 12h14",
  tick: "M4 13l5 5L20 7",
  bot: "M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2M12 8V4M9 13v2M15 13v2",
  crown: "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
  people:
    "M9 5a3 3 0 1 0 0 6a3 3 0 0 0 0-6M3 20q0-6 6-6t6 6M16 5.2a3 3 0 0 1 0 5.6M18 14.5q3 1.5 3 5.5",
  phone: "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M11 18h2",
  tv: "M3 5h18v12H3zM8 21h8",
  book: "M12 6Q8 3.5 3 5v14q5-1.5 9 1q4-2.5 9-1V5q-5-1.5-9 1v14",
  link: "M10 14l4-4M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9q2 3 0 6M19 6q4 6 0 12",
  mute: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  pause: "M8 5v14M16 5v14",
  away: "M19 14A8 8 0 1 1 10 4a7 7 0 0 0 9 10",
  shield: "M12 3l8 3q0 11-8 15Q4 17 4 6z",
  chart: "M4 4v16h16M8 14l4-5 3 3 5-6",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3q0 5 4.5 5M17 6h4q0 5-4.5 5M12 14v6M8 20h8",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  nose: "M13 3q-1 6-7 12q-1 3 3 3q2 3 5 1M12 16q5-3 5 1q0 2-3 2",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  home: "M3 11l9-8 9 8M6 9v11h12V9",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  bulb: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.01",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name, look = "" }: { name: IconName; look?: "inline" | "crown" | "" }) {
  return (
    <svg class={`icon ${look}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
