"""A spam filter from scratch: naive Bayes on word counts."""

import re
from collections import Counter
from math import exp, log

mail = {
    "spam": ["win a free prize", "claim your free prize now", "win money now"],
    "ham": [
        "lunch at noon",
        "are you free for lunch",
        "meeting at noon",
        "notes for the meeting",
        "call me now",
    ],
}
message = "claim free lunch prize today"


def words_in(text: str) -> list[str]:
    """Each Chinese character, and each run of other letters or digits."""
    han = r"\u4e00-\u9fff"  # the range of common Chinese characters
    return re.findall(rf"[{han}]|[^\W_{han}]+", text.lower())


def count_words(texts: list[str]) -> Counter[str]:
    """How often each word occurs in the texts."""
    return Counter(words_in(" ".join(texts)))


def train(mail: dict[str, list[str]], alpha: float = 1) -> tuple[dict, dict]:
    """P(class), and the smoothed P(word | class) of every known word."""
    every = [text for texts in mail.values() for text in texts]
    known = count_words(every)
    priors, likelihoods = {}, {}
    for c, texts in mail.items():
        if not texts:
            raise ValueError(f"mail[{c!r}] is empty: it needs a text or more")
        counts = count_words(texts)
        total = counts.total() + alpha * len(known)
        priors[c] = len(texts) / len(every)
        likelihoods[c] = {w: (counts[w] + alpha) / total for w in known}
    return priors, likelihoods


def classify(text: str, priors: dict, likelihoods: dict) -> dict[str, float]:
    """P(class | text). Words that training never saw are skipped."""
    scores = {}
    for c, chance in likelihoods.items():
        words = [w for w in words_in(text) if w in chance]
        scores[c] = log(priors[c]) + sum(log(chance[w]) for w in words)
    best = max(scores.values())
    weights = {c: exp(score - best) for c, score in scores.items()}
    return {c: weight / sum(weights.values()) for c, weight in weights.items()}


priors, likelihoods = train(mail)
verdict = classify(message, priors, likelihoods)

if __name__ == "__main__":
    for name, probability in verdict.items():
        print(f"P({name} | {message}) = {probability:.1%}")
