"""The network of `hard` in NumPy, with the gradients to train it."""

import json
from itertools import pairwise

import numpy as np
from numba import njit

from dudo.bots.hard.network import ONE
from training.compiled import luck

LAYERS = ("first", "second", "last")
HIDDEN = (80, 48)
# A favour, a value, and what each kind of luck adds to the value, which only training needs.
# Logits span several times the range of values.
OUTPUT_SCALE = np.array([6, 1, *[1] * luck.WIDTH], np.float32)
# Holds each batch's policy near the one that played its games.
CAUTION = 0.05
# A move that is never made has no gradient. One that looks good learns as if made this often.
REVIVAL = 0.03
# The running average of the weights reaches back over about one in this many of the steps.
RECENCY = 8
# The columns of the notes on a move.
CONSIDERED, LOG_POLICY, WORTH, TARGET, KNOWN, TYPICAL, PROMISING, LUCK = range(8)


class Batch:
    """Decisions side by side: a row for each, and a run of rows for the moves of each."""

    def __init__(self, situations, moves, sizes):
        self.situations, self.moves, self.sizes = situations, moves, sizes
        self.starts = np.cumsum(sizes) - sizes

    def total(self, values):
        """For each move, the sum over its decision."""
        return np.add.reduceat(values, self.starts).repeat(self.sizes)

    def below_best(self, favours):
        return favours - np.maximum.reduceat(favours, self.starts).repeat(self.sizes)

    def log_policy(self, favours, considered):
        favours = np.maximum(self.below_best(np.where(considered, favours, -1e4)), -30)
        return favours - np.log(self.total(np.exp(favours)))


def new_layers(inputs, random, hidden=HIDDEN):
    """The last row of a layer is its bias."""
    layers = [
        np.vstack([random.normal(0, n**-0.5, (n, m)), np.zeros(m)]).astype(np.float32)
        for n, m in pairwise((inputs, *hidden, len(OUTPUT_SCALE)))
    ]
    layers[-1] *= 0.05
    return layers


def load(path):
    saved = json.loads(path.read_text())
    layers = [np.array(saved[name], np.float32) / ONE for name in LAYERS]
    layers[-1] = np.pad(layers[-1], ((0, 0), (0, luck.WIDTH))) / OUTPUT_SCALE
    return layers


def save(layers, path):
    layers = [*layers[:-1], (layers[-1] * OUTPUT_SCALE)[:, :2]]
    whole = [np.rint(layer * ONE).astype(int).tolist() for layer in layers]
    text = json.dumps(dict(zip(LAYERS, whole, strict=True)), separators=(",", ":"))
    path.write_text(text + "\n")


def forward(layers, batch):
    """Both hidden layers, then the outputs for each move."""
    first, second, last = layers
    split = batch.situations.shape[1]
    low = batch.moves @ first[split:-1]
    _rectify(low, batch.situations @ first[:split] + first[-1], batch.sizes)
    high = low @ second[:-1]
    _rectify(high, second[-1:], np.array([len(high)]))
    return low, high, (high @ last[:-1] + last[-1]) * OUTPUT_SCALE


@njit
def _rectify(signals, shared, sizes):
    """Adds a row of `shared` to each run of rows, and cuts at zero."""
    row = 0
    for run, size in enumerate(sizes):
        for _ in range(size):
            for unit in range(signals.shape[1]):
                signals[row, unit] = max(signals[row, unit] + shared[run, unit], np.float32(0))
            row += 1


@njit
def _unrectify(gradients, signals, sizes):
    """Stops the gradients of silent units, and returns the sum of each run of rows."""
    sums, row = np.zeros((len(sizes), signals.shape[1]), np.float32), 0
    for run, size in enumerate(sizes):
        for _ in range(size):
            for unit in range(signals.shape[1]):
                gradients[row, unit] *= np.float32(signals[row, unit] > 0)
                sums[run, unit] += gradients[row, unit]
            row += 1
    return sums


class Learner:
    def __init__(self, layers):
        self.layers = layers
        self.moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in layers]
        # Self-play circles round its goal, so a running average of the weights is nearer to it.
        self.average = [layer.copy() for layer in layers]
        self.steps = 0

    def learn(self, batch, notes, temperature, rate):
        """One step towards the moves that did well, with `temperature` dice paid for entropy."""
        considered, old_log_policy, worth, target, known, typical, promising = notes[:, :LUCK].T
        low, high, out = forward(self.layers, batch)
        log_policy = batch.log_policy(out[:, 0], considered > 0)
        policy = np.exp(log_policy)
        gain = worth - temperature * log_policy - CAUTION * (log_policy - old_log_policy)
        by_favour = np.maximum(policy, REVIVAL * promising) * (batch.total(policy * gain) - gain)
        by_favour -= policy * batch.total(by_favour)
        by_value = known * (out[:, 1] - target)
        lucks = notes[:, LUCK:]
        by_luck = by_value + known * np.einsum("ij,ij->i", out[:, 2:], lucks)
        by_out = (
            np.column_stack([by_favour, typical * by_value, by_luck[:, None] * lucks])
            * OUTPUT_SCALE
        )
        self.descend(batch, low, high, by_out, rate)

    def descend(self, batch, low, high, by_out, rate):
        """One step, given the hidden layers and the gradient of each unscaled output."""
        by_high = by_out @ self.layers[2][:-1].T
        by_bias = _unrectify(by_high, high, np.array([len(high)]))
        by_low = by_high @ self.layers[1][:-1].T
        by_situation = _unrectify(by_low, low, batch.sizes)
        gradients = [
            [batch.situations.T @ by_situation, batch.moves.T @ by_low, by_situation.sum(0)],
            [low.T @ by_high, by_bias],
            [high.T @ by_out, by_out.sum(0)],
        ]
        self._adam([np.vstack(parts) for parts in gradients], rate)

    def _adam(self, gradients, rate):
        self.steps += 1
        rate *= (1 - 0.995**self.steps) ** 0.5 * min(1, self.steps / 50)
        fading = RECENCY / (self.steps + RECENCY)
        for layer, gradient, (mean, square), average in zip(
            self.layers, gradients, self.moments, self.average, strict=True
        ):
            # The tiny terms keep a dead unit's numbers from going subnormal, which is slow.
            mean += 0.1 * (gradient - mean) + 1e-20
            square += 0.005 * (gradient**2 - square) + 1e-20
            layer -= rate * (mean / (np.sqrt(square) + 1e-4) + 0.01 * layer)
            average += fading * (layer - average)
