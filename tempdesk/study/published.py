"""The figures that the two papers report, to stand beside ours."""

from tempdesk.analysis import Tense
from tempdesk.tense import Sequencing

Rows = dict[str, list[float]]

# Cao et al.: accuracy on the close test, and on open tests 1 and 2.
FEATURES: Rows = {
    "VS": [0.534, 0.48, 0.30],
    "VC": [0.566, 0.56, 0.49],
    "TR": [0.502, 0.46, 0.28],
    "P": [0.524, 0.49, 0.30],
    "PS": [0.59, 0.53, 0.38],
    "VV": [0.51, 0.49, 0.29],
    "VA": [0.57, 0.50, 0.37],
    "C": [0.626, 0.52, 0.45],
    "U": [0.518, 0.50, 0.32],
    "T": [0.572, 0.48, 0.32],
    "D": [0.596, 0.55, 0.47],
    "EC": [0.724, 0.69, 0.68],
}
GROUPS: Rows = {
    "M": [0.71, 0.58, 0.40],
    "C": [0.75, 0.65, 0.57],
    "E": [0.666, 0.69, 0.68],
    "M + C": [0.848, 0.70, 0.56],
    "M + E": [0.766, 0.72, 0.66],
    "C + E": [0.824, 0.84, 0.81],
    "M + C + E": [0.898, 0.84, 0.80],
    "DM": [0.502, 0.46, 0.28],
}
MODELS: Rows = {"DM": GROUPS["DM"], "SRG": GROUPS["M + C + E"], "WSRG": [0.876, 0.89, 0.87]}
WEIGHTS = 7.2, 5.8, 3.0

# Ye and Zhang: precision, recall and F, and accuracy.
TENSES = {
    Sequencing.SENTENCE: {
        Tense.PAST: [0.6757, 0.7955, 0.7210],
        Tense.PRESENT: [0.4250, 0.2748, 0.3207],
        Tense.FUTURE: [0.2966, 0.2556, 0.2156],
    },
    Sequencing.PARAGRAPH: {
        Tense.PAST: [0.6912, 0.7572, 0.7159],
        Tense.PRESENT: [0.3879, 0.3244, 0.3396],
        Tense.FUTURE: [0.3316, 0.3025, 0.2659],
    },
}
TENSE_ACCURACY = {Sequencing.SENTENCE: 0.5821, Sequencing.PARAGRAPH: 0.5805}
KAPPAS = 0.409, 0.440, 0.317, 0.325
