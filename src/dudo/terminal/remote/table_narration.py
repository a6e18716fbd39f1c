"""Tells what has changed among the people at a table."""

from dudo.bots import characters
from dudo.bots.styles import STYLES
from dudo.engine.rules import Rules
from dudo.protocol.replies import Reaction, SeatReturned
from dudo.protocol.state import Player, Settings, State
from dudo.terminal.cast import Cast, shown_name
from dudo.terminal.rulebook import rules_in_brief
from dudo.terminal.screen import GOLD, QUIET, Screen
from dudo.terminal.words import count, listed, plain

_STAND_INS = {
    None: "{} is playing again.",
    "absent": "A bot plays for {} until they return.",
    "away": "A bot plays for {}, who is away.",
    "returning": "A bot finishes this round for {}.",
    "left": "{} has left, and a bot has the seat.",
}
_REACTIONS = {
    "laugh": "laughs",
    "wow": "is amazed",
    "think": "thinks hard",
    "clap": "claps",
    "cry": "weeps",
    "suspicious": "looks suspicious",
}


def name_of(state: State, player: int | None) -> str:
    return next((shown_name(p.name) for p in state.players if p.id == player), "Someone")


def remarks(state: State, player: Player) -> str:
    found = [
        "you" if player.id == state.me else "",
        "host" if player.id == state.host else "",
        _kind_of_bot(player),
        "" if player.present or player.bot else _absence(state, player),
        "a bot stands in" if player.stand_in else "",
        count(player.wins, "win") if player.wins else "",
    ]
    return ", ".join(filter(None, found))


def _kind_of_bot(player: Player) -> str:
    if not player.bot:
        return ""
    kind = f"{plain(player.bot)} bot"
    if player.style and player.style in STYLES:  # A newer server may know more.
        return f"{kind} that {characters.line(player.bot, player.style)}"
    return kind


def _absence(state: State, player: Player) -> str:
    playing = state.phase == "playing" and player.id in state.seats
    return "not connected" if player.tonight or playing else "not here tonight"


def show_table(screen: Screen, state: State) -> None:
    here = [player for player in state.players if player.stand_in != "left"]
    cast = Cast([player.name for player in here])
    name = f": {shown_name(state.settings.name)}" if state.settings.name else ""
    screen.heading(f"Table {shown_name(state.code)}{name}")
    for place, player in enumerate(here):
        screen.say(cast.column(place), "  ", (remarks(state, player), QUIET))
    _show_settings(screen, state.settings, None)
    screen.say(("Every cup is shown to everyone once a game is over.", QUIET))
    screen.say()


def show_next_step(screen: Screen, state: State) -> None:
    if state.me == state.host:
        game = "a rematch" if state.game else "the game"
        screen.say(f"You are the host. Type start for {game}, add for a bot, or help.")
    else:
        screen.say(f"{name_of(state, state.host)} is the host, and starts the game.")


def tell_changes(screen: Screen, before: State, state: State) -> None:
    for line in _people(before, state):
        screen.say((line, QUIET))
    _show_settings(screen, state.settings, before.settings)
    tell_pause(screen, before, state)
    if state.host != before.host and state.host is not None:
        mine = state.host == state.me
        host = "You are" if mine else f"{name_of(state, state.host)} is"
        screen.say((f"{host} the host now.{' Type help.' if mine else ''}", GOLD))
    if state.can_skip and not before.can_skip:
        screen.say(("Only bots are left. Type skip to jump to the end.", GOLD))
    tell_requests(screen, before, state)


def tell_event(screen: Screen, state: State, event: Reaction | SeatReturned) -> None:
    name = name_of(state, event.player)
    if isinstance(event, Reaction):
        screen.say((f"{name} {_REACTIONS[event.emote]}.", GOLD))
    else:
        screen.say((f"{name_of(state, event.by)} let {name} back in.", GOLD))


def tell_new_game(screen: Screen, before: State, state: State) -> None:
    """What someone who was disconnected or looking away would miss between two games."""
    if before.phase == "playing":
        wins = {player.id: player.wins for player in before.players}
        for player in state.players:
            if state.phase == "playing" and player.wins > wins.get(player.id, 0):
                bot = "A bot in the seat of " if player.stand_in == "left" else ""
                screen.say(f"{bot}{shown_name(player.name)} won while you were not connected.")
    if missing := [p.name for p in state.players if not p.tonight and p.id not in state.seats]:
        names = listed([shown_name(name) for name in missing], "and")
        screen.say((f"Not here tonight, and so not dealt in: {names}.", QUIET))
    if before.game and state.rules != before.rules:
        rules = rules_in_brief(Rules.from_dict(state.rules))
        screen.say(("This game has new rules. ", f"bold {GOLD}"), f"{rules}. Type rules for more.")


def tell_pause(screen: Screen, before: State | None, state: State) -> None:
    line, told = _pause(state), _pause(before) if before else None
    if line != told and state.phase == "playing":
        screen.say((line or "The game goes on.", GOLD))


def _pause(state: State) -> str | None:
    if not state.paused or state.phase != "playing":
        return None
    hosted = any(player.id == state.host and player.present for player in state.players)
    gone = "" if hosted else f", and the host, {name_of(state, state.host)}, is not connected"
    mine = state.can_resume or state.host == state.me
    return f"The game is paused{gone}.{' Type resume to go on.' if mine else ''}"


def tell_requests(screen: Screen, before: State | None, state: State) -> None:
    """Tells each new request, and tells it again when it becomes this player's to answer."""
    told = {each.id: state.me in each.answerers for each in before.requests} if before else {}
    for request in state.requests:
        mine = state.me in request.answerers
        if request.id not in told or (mine and not told[request.id]):
            names = [name_of(state, player) for player in (request.player, *request.also)]
            line = f"Someone asks to be let back in as {listed(names, 'and')}."
            if request.line:
                line = f"Someone called {names[0]} played here before. Is this the same person?"
            screen.say((line + " Type allow or deny." if mine else line, GOLD))


def _people(before: State, state: State) -> list[str]:
    earlier, lines = {player.id: player for player in before.players}, []
    for player in state.players:
        was, name = earlier.pop(player.id, None), shown_name(player.name)
        if was is None:
            lines.append(f"{name} joins{f': {_kind_of_bot(player)}' if player.bot else ''}.")
        elif player.name != was.name:
            lines.append(f"{shown_name(was.name)} is now called {name}.")
        elif player.stand_in != was.stand_in and state.phase == "playing":
            lines.append(_STAND_INS.get(player.stand_in, "A bot plays for {}.").format(name))
        elif player.stand_in == "left" != was.stand_in:
            lines.append(f"{name} has left.")
        elif player.present != was.present and (state.phase == "playing" or was.present):
            lines.append(f"{name} {'is back' if player.present else 'lost the connection'}.")
    gone = [player for player in earlier.values() if player.stand_in != "left"]
    return lines + [f"{shown_name(player.name)} has left." for player in gone]


def _show_settings(screen: Screen, settings: Settings, before: Settings | None) -> None:
    rules = rules_in_brief(Rules.from_dict(settings.rules))
    if before is None:
        screen.say((rules, QUIET))
    elif settings.rules != before.rules:
        screen.say(("The rules for the next game have changed. ", GOLD), rules)
    if before and settings.name != before.name:
        name = f"is now called {shown_name(settings.name)}" if settings.name else "has no name now"
        screen.say((f"The table {name}.", GOLD))
    if before is None or _manners(settings) != _manners(before):
        screen.say((_manners(settings), QUIET))


def _manners(settings: Settings) -> str:
    parts = [
        "seats by a roll" if settings.roll_seats else "seats as arranged",
        f"{settings.wait} s wait for the absent" if settings.wait else "no bot for the absent",
        f"{settings.clock} s a turn" if settings.clock else "",
        f"{settings.speed} speed" if settings.speed != "normal" else "",
        "" if settings.side_calls else "no side calls",
        "hints" if settings.hints else "",
        "locked" if settings.locked else "",
    ]
    return " · ".join(filter(None, parts))
