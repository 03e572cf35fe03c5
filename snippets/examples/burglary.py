"""The alarm sounds. Then you hear of an earthquake. Was there a burglar?"""

from snippets.methods.network import query

# Pearl's example, with the numbers of Russell and Norvig.
nights = 1_000_000  # to imagine, when you count
p_burglary, p_quake = 0.001, 0.002
sounds = {  # P(alarm), by (burglary, earthquake)
    (True, True): 0.95,
    (True, False): 0.94,
    (False, True): 0.29,
    (False, False): 0.001,
}
house = {
    "burglary": ([], {(): p_burglary}),
    "earthquake": ([], {(): p_quake}),
    "alarm": (["burglary", "earthquake"], sounds),
}
asked = "burglary"
at_first = {"alarm": True}
later = {"alarm": True, "earthquake": True}
if_alarm = query(house, asked, at_first)
if_both = query(house, asked, later)

# The same by counting, in the order of `sounds`.
chances = list(sounds.values())
counts = [
    nights * burgled * shaken
    for burgled in (p_burglary, 1 - p_burglary)
    for shaken in (p_quake, 1 - p_quake)
]
alarms = [n * chance for n, chance in zip(counts, chances, strict=True)]
all_alarms = sum(alarms)

if __name__ == "__main__":
    first, second = (
        ", ".join(name if seen[name] else f"no {name}" for name in seen)
        for seen in (at_first, later)
    )
    print(f"P({asked} | {first}) = {if_alarm:.1%}")
    print(f"P({asked} | {second}) = {if_both:.2%}")
