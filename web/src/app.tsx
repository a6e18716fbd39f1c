import { Toasts } from "./controls/toasts";
import { Home } from "./home/home";
import { route } from "./page/route";
import { TablePage } from "./table/table-page";

function Page() {
  const here = route.value;
  switch (here.page) {
    case "table":
      return <TablePage key={`${here.code} ${here.role}`} code={here.code} role={here.role} />;
    default:
      return <Home />;
  }
}

export function App() {
  return (
    <>
      <Page />
      <Toasts />
    </>
  );
}
