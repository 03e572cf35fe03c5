"""Sum out a confounder, for seeing and for doing."""


def see_and_do(shares: list, treated: list, success: list) -> list:
    """The chance of success if the treatment is seen, and if it is done."""
    seen = kept = done = 0
    for share, chosen, rate in zip(shares, treated, success, strict=True):
        kept += share * chosen
        seen += share * chosen * rate
        done += share * rate  # the arrow into the treatment is rubbed out
    return [seen / kept, done]


cases = [
    see_and_do([0.49, 0.51], [0.767, 0.244], [0.73, 0.931]),
    see_and_do([0.2, 0.8], [0.5, 0.5], [0.4, 0.9]),
    see_and_do([0.5, 0.3, 0.2], [0.1, 0.5, 1], [0.9, 0.6, 0.3]),
]
for seeing, doing in cases:
    print(f"{seeing:.3f}, {doing:.3f}")
