"""Players without screens, who set a table up for the ones that have them."""

from functools import cache

from harness.browser.device import PATIENCE

SCRIPT = """() => {
  for (const {socket} of Object.values(window.seats ?? {})) socket.close();
  window.seats = {};
  window.post = async (path, body) => {
    const headers = {"Content-Type": "application/json"};
    const reply = await fetch(path, {method: "POST", headers, body: JSON.stringify(body)});
    if (!reply.ok) throw new Error(await reply.text());
    return reply.json();
  };
  window.connect = (code, name, token) => new Promise((resolve) => {
    const address = new URL(`api/tables/${code}/socket`, location.href);
    const socket = new WebSocket(address.href.replace("http", "ws"));
    const seat = seats[name] = {socket};
    socket.onopen = () => socket.send(JSON.stringify({type: "hello", token}));
    socket.onmessage = ({data}) => {
      const message = JSON.parse(data);
      if (message.type === "state") resolve(seat.state = message);
      if (message.type === "error") seat.error = message.message;
      if (message.type === "pong") seat.pong();
    };
  });
  // A socket's commands are handled in order, so the pong comes after the command's effects.
  window.send = async (name, command) => {
    const seat = seats[name];
    seat.error = null;
    if (command) seat.socket.send(JSON.stringify(command));
    seat.socket.send('{"type": "ping"}');
    await new Promise((resolve) => { seat.pong = resolve; });
    if (seat.error) throw new Error(seat.error);
    return seat.state;
  };
}"""


@cache
def _socket_page(browser, root):
    """One page holds the sockets, for one table after another: a new page is slow to open."""
    page = browser.new_page(ignore_https_errors=True)
    page.goto(root + "healthz")
    return page


class Extras:
    """Opens a table for `names`, who keep that order. The first is the host.

    The extras of the table before this one go home.
    """

    def __init__(self, browser, root, names, **rules):
        self.page = _socket_page(browser, root)
        self.page.evaluate(SCRIPT)
        self.host = names[0]
        opened = self.post("api/tables", {"name": self.host, "rules": rules})
        self.code = opened["code"]
        self.tokens = {}
        self._connect(self.host, opened["token"])
        for name in names[1:]:
            self.add(name)
        self.send(type="configure", roll_seats=False)

    def _call(self, function, *arguments):
        return self.page.evaluate(f"values => {function}(...values)", list(arguments))

    def post(self, path, body):
        return self._call("post", path, body)

    def _connect(self, name, token):
        self.tokens[name] = token
        self._call("connect", self.code, name, token)

    def add(self, name):
        joined = self.post(f"api/tables/{self.code}/players", {"name": name})
        self._connect(name, joined["token"])

    def add_bots(self, count):
        script = """async ([host, count]) => {
          while (count--) await send(host, {type: "add_bot", level: "easy"});
        }"""
        self.page.evaluate(script, [self.host, count])

    def open_tabs(self, name, count):
        for tab in range(count):
            self._call("connect", self.code, f"{name}, tab {tab}", self.tokens[name])

    def hang_up(self, name):
        self.page.evaluate("name => seats[name].socket.close()", name)

    def send(self, by=None, **command):
        """Returns the sender's state afterwards."""
        return self._call("send", by or self.host, command or None)

    def on_turn(self):
        """Waits until one of them may move, and returns the name; None if the game is over."""
        step = self.send()["step"]
        found = self.page.wait_for_function(
            """([host, step]) => seats[host].state.phase === "over" ? [null]
                : Object.entries(seats).map(([name, {state}]) => [name, state])
                    .find(([, {legal, you, turn, step: at}]) =>
                      legal.length && you === turn && at >= step)""",
            arg=[self.host, step],
            polling=10,
            timeout=PATIENCE,
        )
        return found.json_value()[0]

    def play(self, *moves):
        """Plays each for whoever is on turn. "low" is the first legal move."""
        for move in moves:
            name = self.on_turn()
            state = self.send(name)
            text = state["legal"][0] if move == "low" else move
            self.send(name, type="move", move=text, step=state["step"])

    def play_out(self):
        while self.on_turn():
            self.play("doubt" if self.send()["claim"] else "low")

    def down_to_one_die(self, name):
        """They claim that every die is an ace, and are doubted."""
        while (state := self.send(name))["dice"][state["you"]] > 1:
            while self.on_turn() != name:
                self.play("low")
            self.play(f"{state['ceiling']}x{1 if self.send()['claim'] else 6}", "doubt")
