import pytest

pytest.importorskip("pettingzoo")

from pettingzoo.test import api_test, seed_test

from dudo import DudoError, Game, IllegalMove, Rules, bots
from dudo.env import action_of, env, move_of, observe

RULES = [
    "dudo",
    "perudo",
    "cacho",
    "liars",
    Rules.preset(supply="box"),
    Rules.preset(supply="unlimited"),
]


def play(table, choose):
    """Plays an episode, and gives each agent's (reward, terminated, truncated) at its end."""
    endings = {}
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, _ = table.last()
        assert table.observation_space(agent).contains(observation)
        if terminated or truncated:
            endings[agent] = (reward, terminated, truncated)
            table.step(None)
            continue
        view = table.view(agent)
        assert all(observe(view)[key].tolist() == observation[key].tolist() for key in observation)
        actions = observation["action_mask"].nonzero()[0]
        assert {move_of(action, view) for action in actions} == set(view.legal)
        if view.rules.name != "cacho":
            assert set(map(move_of, actions)) == set(view.legal)
        table.step(action_of(choose(view), view))
    return endings


# PettingZoo gives this advice to every environment with an action mask but its own.
@pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy", "ignore:Observation space for each"
)
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_pettingzoo_accepts_it(rules, players):
    table = env(rules, players=players)
    for seed, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(seed)  # api_test draws its moves from these.
    api_test(table, num_cycles=100)
    seed_test(lambda: env(rules, players=players), num_cycles=100)


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_one_player_wins_and_the_rest_lose(rules):
    table = env(rules, players=3)
    table.reset(seed=1)
    endings = play(table, bots.create("medium", 1).choose)
    assert sorted(endings.values()) == [(-1, True, False), (-1, True, False), (1, True, False)]


def test_a_long_game_is_truncated():
    table = env(max_moves=3)
    table.reset(seed=1)
    assert list(play(table, lambda view: view.legal[0]).values()) == [(0, False, True)] * 2


def test_a_game_that_outgrows_the_actions_is_truncated():
    def parry_everything(view):
        if "parry" in view.legal:
            return "parry"
        return view.legal[0] if len(view.moves) < 20 else "doubt"

    table = env(Rules.preset(supply="unlimited"))
    table.reset(seed=1)
    assert list(play(table, parry_everything).values()) == [(0, False, True)] * 2
    assert max(table.view("player_0").dice) > 20


def test_a_view_past_the_highest_count_keeps_the_shape_and_a_move():
    rules = Rules.preset(dice=2, supply="unlimited")
    game = Game(["Ana", "Ben"], rules, roll=lambda count: [2] * count, roll_seats=False)
    while game.position.ceiling < 9:  # The highest count is 8.
        for move in ["1x2", "parry", "1x3", "parry", "1x4", "parry", "1x5", "1x6", "doubt"]:
            game.play(move)
    game.play("8x2")
    before = observe(game.view(game.turn))
    game.play("9x2")
    game.play("parry")
    after = observe(game.view(game.turn))
    assert env(rules).observation_space("player_0").contains(after)
    assert [str(move_of(n)) for n in after["action_mask"].nonzero()[0]] == ["doubt"]
    assert after["observation"][-96:].tolist() == before["observation"][-96:].tolist()


def test_the_observation_holds_one_cup_and_what_was_said():
    table = env(players=3, render_mode="ansi")
    table.reset(seed=1)
    table.step(action_of("2x3"))
    table.step(action_of("parry"))
    cup = table.view("player_2").cup
    bidders, parries = [0] * 30, [0] * 30
    bidders[8], parries[8] = 2, 1
    assert table.observe("player_2")["observation"].tolist() == [
        *[cup.count(face) for face in range(1, 7)],
        *[0, 1, 0, 2, 3, 1],
        *[5, 0, 0, 0, 0, 0] * 3,
        *bidders,
        *parries,
    ]
    assert table.render() == "Round 1, dice [5, 5, 5]\nplayer_0: 2x3\nplayer_1: parry"


@pytest.mark.parametrize(
    ("action", "error"), [(0, IllegalMove), (999, IllegalMove), (-1, DudoError), (None, DudoError)]
)
def test_a_refused_action_changes_nothing(action, error):
    table = env()
    table.reset(seed=1)
    before = table.view("player_0")
    with pytest.raises(error):
        table.step(action)
    assert (table.agent_selection, table.view("player_0")) == ("player_0", before)


@pytest.mark.parametrize(
    "options", [{"rules": "poker"}, {"players": 1}, {"max_moves": 0}, {"render_mode": "human"}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(DudoError):
        env(**options)


def test_the_calls_of_cacho_follow_the_highest_bid():
    view = Game(["Ana", "Ben", "Caro"], Rules.preset("cacho")).view(0)
    moves = ["15x6", "open", "closed", "reverse", "paso"]
    assert [action_of(move, view) for move in moves] == [92, 93, 94, 95, 96]
    assert len(observe(view)["action_mask"]) == 97
    with pytest.raises(DudoError, match="give a view"):
        action_of("paso")


def test_an_open_round_shows_the_other_cups_and_not_ones_own():
    rules = Rules.preset("cacho", dice=2)
    game = Game(["Ana", "Ben", "Caro"], rules, roll=lambda count: [2] * count, roll_seats=False)
    for move in ["6x6", "doubt", "open", "reverse"]:
        game.play(move)
    numbers = observe(game.view(1))["observation"].tolist()
    assert numbers[:6] == [0] * 6
    ben, caro, ana = [0] * 11, [0, 2, *[0] * 9], [0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 0]
    assert numbers[-35:] == [1, 0, *ben, *caro, *ana]


def test_calza_out_of_turn_is_refused_with_the_reason():
    with pytest.raises(DudoError, match="act in turn"):
        env(Rules.preset("perudo", calza_by="others"), players=3)
